/* Task 11.4: the heart of GJK (worksheets/sheet11).
 * Look at scenes 132 and 133; check with `./hooke check 11.4`.
 *
 * Find the point of a simplex that is nearest to the origin, and the weights that mix it from the corners:
 * weights[0] goes with a, weights[1] with b, and so on. A corner that plays no part gets 0, which tells GJK
 * to drop it. No simplex is flat. Each function can use the one before it. */
#include <hooke/sheet11/hooks.h>

/* The nearest point is one of the ends, or lies between them. */
HkNearest gjk_nearest_on_segment(vec3s a, vec3s b)
{
    vec3s a_to_b = glms_vec3_sub(b, a);
    float weight_b = glm_clamp(-glms_vec3_dot(a, a_to_b) / glms_vec3_norm2(a_to_b), 0.0f, 1.0f);
    vec3s point = glms_vec3_add(a, glms_vec3_scale(a_to_b, weight_b));
    return (HkNearest){point, {1.0f - weight_b, weight_b, 0.0f, 0.0f}};
}

/* A corner's weight is the origin's height above the opposite side, as a fraction of the corner's own. The
 * side passes through `on_side`, and `up` is at right angles to it. */
static float weight_of(vec3s corner, vec3s on_side, vec3s up)
{
    return -glms_vec3_dot(on_side, up) / glms_vec3_dot(glms_vec3_sub(corner, on_side), up);
}

/* Replaces `best` if the point on the side opposite corner i is nearer. That side's corners are the ones that
 * follow i, counting round the simplex's `count` corners. */
static void keep_nearer(HkNearest *best, HkNearest on_side, int i, int count)
{
    if (glms_vec3_norm2(on_side.point) >= glms_vec3_norm2(best->point))
        return;
    best->point = on_side.point;
    best->weights[i] = 0.0f;
    for (int j = 1; j < count; j++)
        best->weights[(i + j) % count] = on_side.weights[j - 1];
}

/* The nearest point lies inside the triangle, or on one of its three edges. */
HkNearest gjk_nearest_on_triangle(vec3s a, vec3s b, vec3s c)
{
    vec3s corners[3] = {a, b, c};
    vec3s normal = glms_vec3_cross(glms_vec3_sub(b, a), glms_vec3_sub(c, a));
    HkNearest in_plane = {.point = glms_vec3_proj(a, normal)};
    HkNearest on_edge = {.point = glms_vec3_broadcast(INFINITY)};
    bool is_inside = true;
    for (int i = 0; i < 3; i++) {
        vec3s p = corners[(i + 1) % 3];
        vec3s q = corners[(i + 2) % 3];
        in_plane.weights[i] = weight_of(corners[i], p, glms_vec3_cross(normal, glms_vec3_sub(q, p)));

        /* A negative weight means that the origin lies beyond the opposite edge. */
        if (in_plane.weights[i] < 0.0f) {
            is_inside = false;
            keep_nearer(&on_edge, gjk_nearest_on_segment(p, q), i, 3);
        }
    }
    return is_inside ? in_plane : on_edge;
}

/* The nearest point is the origin itself if that is inside. Otherwise it lies on one of the four faces. */
HkNearest gjk_nearest_in_tetrahedron(vec3s a, vec3s b, vec3s c, vec3s d)
{
    vec3s corners[4] = {a, b, c, d};
    HkNearest origin = {.point = glms_vec3_zero()};
    HkNearest on_face = {.point = glms_vec3_broadcast(INFINITY)};
    bool is_inside = true;
    for (int i = 0; i < 4; i++) {
        vec3s p = corners[(i + 1) % 4];
        vec3s q = corners[(i + 2) % 4];
        vec3s r = corners[(i + 3) % 4];
        origin.weights[i] =
            weight_of(corners[i], p, glms_vec3_cross(glms_vec3_sub(q, p), glms_vec3_sub(r, p)));

        if (origin.weights[i] < 0.0f) {
            is_inside = false;
            keep_nearer(&on_face, gjk_nearest_on_triangle(p, q, r), i, 4);
        }
    }
    return is_inside ? origin : on_face;
}
