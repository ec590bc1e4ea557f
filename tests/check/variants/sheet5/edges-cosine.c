/* Task 5.4 by dot products alone, starting from b. */
#include <hooke/hooks.h>

void closest_points_of_edges(const HkEdge *a, const HkEdge *b, HkContact *contact)
{
    vec3s r = glms_vec3_sub(a->centre, b->centre);
    float cosine = glms_vec3_dot(a->direction, b->direction);
    float on_a = glms_vec3_dot(r, a->direction);
    float on_b = glms_vec3_dot(r, b->direction);
    float t = glm_clamp((on_b - cosine * on_a) / (1 - cosine * cosine), -b->half_length, b->half_length);
    float s = glm_clamp(cosine * t - on_a, -a->half_length, a->half_length);
    t = glm_clamp(cosine * s + on_b, -b->half_length, b->half_length);
    contact->point_a = glms_vec3_muladds(a->direction, s, a->centre);
    contact->point_b = glms_vec3_muladds(b->direction, t, b->centre);
}
