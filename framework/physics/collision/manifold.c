/* Geometry on the points of a manifold: reducing them to four, and finding their centre. */
#include "physics/collision/contact.h"

/* Removes and returns the contact for which the depth plus the distance along `direction` is greatest. */
static HkContact take_furthest(HkManifold *found, vec3s direction)
{
    int best = 0;
    float best_score = -INFINITY;
    for (int i = 0; i < found->count; i++) {
        const HkContact *contact = &found->contacts[i];
        float score =
            distance_along(found->contacts[0].point_b, contact->point_b, direction) + contact->depth;
        if (score > best_score) {
            best_score = score;
            best = i;
        }
    }
    HkContact taken = found->contacts[best];
    found->contacts[best] = found->contacts[--found->count];
    return taken;
}

/* Keeps the four points that support a body best: the deepest, one opposite it, and one on either side. */
static void keep_best_four(HkManifold *found, HkContact *kept)
{
    /* Break ties in depth with a fixed bias, so that the choice is the same in every step. */
    const float bias = 0.01f;
    vec3s normal = found->contacts[0].normal;
    kept[0] = take_furthest(found, glms_vec3_scale(perpendicular(normal), bias));

    vec3s away = glms_vec3_zero();
    for (int i = 0; i < found->count; i++)
        away = glms_vec3_add(away, glms_vec3_sub(found->contacts[i].point_b, kept[0].point_b));
    kept[1] = take_furthest(found, glms_vec3_normalize(away));

    vec3s side =
        glms_vec3_normalize(glms_vec3_cross(normal, glms_vec3_sub(kept[1].point_b, kept[0].point_b)));
    kept[2] = take_furthest(found, side);
    kept[3] = take_furthest(found, glms_vec3_negate(side));
}

int hk_reduce_manifold(HkManifold *found, HkContact *kept)
{
    /* A wrong hook may have left any number in the count. */
    if (found->count <= 0 || found->count > (int)(sizeof found->contacts / sizeof found->contacts[0]))
        return 0;
    if (found->count > MAX_POINTS) {
        keep_best_four(found, kept);
        return MAX_POINTS;
    }
    for (int i = 0; i < found->count; i++)
        kept[i] = found->contacts[i];
    return found->count;
}

static const HkContact *furthest_from(const HkContact *found, int count, vec3s from)
{
    const HkContact *furthest = found;
    for (const HkContact *contact = found + 1; contact < found + count; contact++) {
        if (glms_vec3_distance2(contact->point_b, from) > glms_vec3_distance2(furthest->point_b, from))
            furthest = contact;
    }
    return furthest;
}

/* A point that does not depend on the order in which they were found. On a round face, any other start would
 * give other points in every step, and they would have no impulses to inherit. */
static vec3s steady_start(const HkContact *found, int count)
{
    const vec3s askew = {{0.8f, 0.5f, 0.3f}};
    vec3s start = found[0].point_b;
    for (int i = 1; count > MAX_POINTS && i < count; i++)
        start = distance_along(start, found[i].point_b, askew) > 0.0f ? found[i].point_b : start;
    return start;
}

/* Keeps the two points that are furthest apart, and the one that is furthest to each side of their line. */
static int keep_outline(const HkContact *found, int count, float spacing, HkContact *kept)
{
    kept[0] = *furthest_from(found, count, steady_start(found, count));
    kept[1] = *furthest_from(found, count, kept[0].point_b);
    vec3s line = glms_vec3_sub(kept[1].point_b, kept[0].point_b);
    vec3s across = glms_vec3_cross(found[0].normal, line);
    float length = glms_vec3_norm(across);
    if (!(length > spacing))
        return 0;

    /* Break ties with a fixed bias, so that the choice is the same in every step. */
    const float bias = 0.01f;
    int kept_count = 2;
    for (int side = -1; count > 2 && side <= 1; side += 2) {
        const HkContact *furthest = NULL;
        float best_score = -INFINITY;
        for (const HkContact *contact = found; contact < found + count; contact++) {
            float aside = distance_along(kept[0].point_b, contact->point_b, across);
            float score =
                (float)side * (aside + bias * distance_along(kept[0].point_b, contact->point_b, line));
            if ((float)side * aside > spacing * length && score > best_score) {
                best_score = score;
                furthest = contact;
            }
        }
        if (furthest)
            kept[kept_count++] = *furthest;
    }
    return kept_count;
}

int hk_choose_points(const HkContact *found, int count, float scale, HkContact *kept)
{
    if (count == 0)
        return 0;
    const HkContact *deepest = &found[deepest_contact(found, count)];
    int kept_count = count > 1 ? keep_outline(found, count, POINT_SPACING * scale, kept) : 0;
    if (kept_count > 0 &&
        deepest->depth < kept[deepest_contact(kept, kept_count)].depth + DEPTH_TOLERANCE * scale)
        return kept_count;

    /* The deepest point must be among them. If there is no room, it replaces the nearest one. */
    if (kept_count < MAX_POINTS) {
        kept[kept_count] = *deepest;
        return kept_count + 1;
    }
    HkContact *nearest = kept;
    for (HkContact *contact = kept + 1; contact < kept + MAX_POINTS; contact++) {
        if (glms_vec3_distance2(contact->point_b, deepest->point_b) <
            glms_vec3_distance2(nearest->point_b, deepest->point_b))
            nearest = contact;
    }
    *nearest = *deepest;
    return MAX_POINTS;
}

HkContact hk_mean_contact(const Row *points, const float *weights, int count)
{
    /* Summing offsets from the first point loses less to rounding than summing positions would. */
    HkContact mean = points[0].contact;
    vec3s shift_a = glms_vec3_zero();
    vec3s shift_b = glms_vec3_zero();
    float total = weights[0];
    for (int i = 1; i < count; i++) {
        shift_a = add_scaled(shift_a, glms_vec3_sub(points[i].contact.point_a, mean.point_a), weights[i]);
        shift_b = add_scaled(shift_b, glms_vec3_sub(points[i].contact.point_b, mean.point_b), weights[i]);
        total += weights[i];
    }
    if (count > 1 && total > 0.0f) {
        mean.point_a = add_scaled(mean.point_a, shift_a, 1.0f / total);
        mean.point_b = add_scaled(mean.point_b, shift_b, 1.0f / total);
    }
    return mean;
}
