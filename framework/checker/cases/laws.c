/* Approximate comparisons for laws, and the alignments that several checks share. */
#include "checker/cases/laws.h"

static const float LAW_TOLERANCE = 1e-3f;

bool is_near(float value, float other, float scale)
{
    return fabsf(value - other) <= LAW_TOLERANCE * scale;
}

bool vector_is_near(vec3s vector, vec3s other, float scale)
{
    return is_near(glms_vec3_distance(vector, other), 0.0f, scale);
}

bool has_length_one(vec3s vector)
{
    return is_near(glms_vec3_norm(vector), 1.0f, 1.0f);
}

static float sum_of_lengths(vec3s before, vec3s after)
{
    return glms_vec3_norm(before) + glms_vec3_norm(after);
}

bool changes_balance(float inverse_mass_a, vec3s a_before, vec3s a_after, float inverse_mass_b,
                     vec3s b_before, vec3s b_after)
{
    if (inverse_mass_a == 0.0f || inverse_mass_b == 0.0f)
        return true;
    const vec3s gained = glms_vec3_divs(glms_vec3_sub(a_after, a_before), inverse_mass_a);
    const vec3s lost = glms_vec3_divs(glms_vec3_sub(b_before, b_after), inverse_mass_b);
    return vector_is_near(gained, lost,
                          sum_of_lengths(a_before, a_after) / inverse_mass_a +
                              sum_of_lengths(b_before, b_after) / inverse_mass_b);
}

bool change_is_along(vec3s before, vec3s after, vec3s direction)
{
    const vec3s across = glms_vec3_cross(glms_vec3_sub(after, before), direction);
    return is_near(glms_vec3_norm(across), 0.0f, sum_of_lengths(before, after) * glms_vec3_norm(direction));
}

bool points_meet(const HkContact *contact, float scale)
{
    return vector_is_near(glms_vec3_muladds(contact->normal, contact->depth, contact->point_b),
                          contact->point_a, glms_vec3_norm(contact->point_b) + scale);
}

void align_direction(vec3s expected, vec3s *got)
{
    if (glms_vec3_dot(expected, *got) < 0)
        *got = glms_vec3_negate(*got);
}

static float quat_dot(HkQuat a, HkQuat b)
{
    return glms_vec3_dot((vec3s){{a.x, a.y, a.z}}, (vec3s){{b.x, b.y, b.z}}) + a.w * b.w;
}

float quat_length(HkQuat q)
{
    return sqrtf(quat_dot(q, q));
}

void align_quat(HkQuat expected, HkQuat *got)
{
    if (quat_dot(expected, *got) < 0.0f)
        *got = (HkQuat){-got->x, -got->y, -got->z, -got->w};
}

void align_contact(bool reported, const HkContact *expected, HkContact *got)
{
    if (!reported)
        *got = *expected;
    got->restitution = expected->restitution;
}

void align_rope_contact(bool reported, const HkContact *expected, HkContact *got)
{
    align_contact(reported, expected, got);
    if (glms_vec3_dot(expected->normal, got->normal) < 0.0f) {
        got->normal = glms_vec3_negate(got->normal);
        got->depth = -got->depth;
    }
}
