/* Task 11.4 with signed areas and volumes as the weights, and a table of the sides. */
#include <hooke/sheet11/hooks.h>

static const int SIDES[4][3] = {{1, 2, 3}, {0, 2, 3}, {0, 1, 3}, {0, 1, 2}};

HkNearest gjk_nearest_on_segment(vec3s a, vec3s b)
{
    float length = glms_vec3_distance(a, b);
    float from_b = glms_vec3_dot(b, glms_vec3_normalize(glms_vec3_sub(b, a)));
    float weight_a = glm_clamp(from_b, 0, length) / length;
    return (HkNearest){glms_vec3_lerp(b, a, weight_a), {weight_a, 1 - weight_a}};
}

static HkNearest best_side(const vec3s corners[4], int count)
{
    HkNearest best = {0};
    for (int i = 0; i < count; i++) {
        vec3s p = corners[SIDES[i][0]], q = corners[SIDES[i][1]], r = corners[SIDES[i][2]];
        HkNearest side = count == 3 ? gjk_nearest_on_segment(p, q) : gjk_nearest_on_triangle(p, q, r);
        if (i > 0 && glms_vec3_norm2(side.point) > glms_vec3_norm2(best.point))
            continue;
        best = (HkNearest){.point = side.point};
        for (int k = 0; k < count - 1; k++)
            best.weights[SIDES[i][k]] = side.weights[k];
    }
    return best;
}

static HkNearest from_shares(const vec3s corners[4], const float shares[4], int count)
{
    float total = shares[0] + shares[1] + shares[2] + shares[3];
    HkNearest result = {0};
    for (int i = 0; i < count; i++) {
        result.weights[i] = shares[i] / total;
        if (result.weights[i] <= 0)
            return best_side(corners, count);
        result.point = glms_vec3_muladds(corners[i], result.weights[i], result.point);
    }
    return result;
}

static float triple(vec3s u, vec3s v, vec3s w)
{
    return glms_vec3_dot(u, glms_vec3_cross(v, w));
}

HkNearest gjk_nearest_on_triangle(vec3s a, vec3s b, vec3s c)
{
    vec3s n = glms_vec3_crossn(glms_vec3_sub(b, a), glms_vec3_sub(c, a));
    vec3s corners[4] = {a, b, c};
    float areas[4] = {triple(n, b, c), triple(n, c, a), triple(n, a, b)};
    return from_shares(corners, areas, 3);
}

HkNearest gjk_nearest_in_tetrahedron(vec3s a, vec3s b, vec3s c, vec3s d)
{
    vec3s corners[4] = {a, b, c, d};
    float volumes[4] = {triple(b, c, d), -triple(a, c, d), triple(a, b, d), -triple(a, b, c)};
    return from_shares(corners, volumes, 4);
}
