/* Task 11.4 by solving for the weights: the normal equations for the triangle, and an inverse matrix for the
 * tetrahedron. The first weight is whatever the others leave, and every side is tried. */
#include <hooke/sheet11/hooks.h>

static HkNearest mixed(const vec3s corners[4], float wb, float wc, float wd)
{
    HkNearest result = {.weights = {1 - wb - wc - wd, wb, wc, wd}};
    for (int i = 0; i < 4; i++)
        result.point = glms_vec3_muladds(corners[i], result.weights[i], result.point);
    return result;
}

static HkNearest nearer(HkNearest one, HkNearest other)
{
    return glms_vec3_norm(one.point) < glms_vec3_norm(other.point) ? one : other;
}

HkNearest gjk_nearest_on_segment(vec3s a, vec3s b)
{
    vec3s corners[4] = {a, b};
    float before = glms_vec3_dot(a, glms_vec3_sub(a, b)), after = glms_vec3_dot(b, glms_vec3_sub(b, a));
    return mixed(corners, before <= 0 ? 0 : after <= 0 ? 1 : before / (before + after), 0, 0);
}

HkNearest gjk_nearest_on_triangle(vec3s a, vec3s b, vec3s c)
{
    vec3s corners[4] = {a, b, c};
    vec3s u = glms_vec3_sub(b, a), v = glms_vec3_sub(c, a);
    float uu = glms_vec3_dot(u, u), uv = glms_vec3_dot(u, v), vv = glms_vec3_dot(v, v);
    float au = glms_vec3_dot(a, u), av = glms_vec3_dot(a, v);
    float wb = (uv * av - vv * au) / (uu * vv - uv * uv), wc = (uv * au - uu * av) / (uu * vv - uv * uv);
    if (wb >= 0 && wc >= 0 && wb + wc <= 1)
        return mixed(corners, wb, wc, 0);
    HkNearest ab = gjk_nearest_on_segment(a, b), ac = gjk_nearest_on_segment(a, c);
    HkNearest bc = gjk_nearest_on_segment(b, c);
    return nearer(nearer(mixed(corners, ab.weights[1], 0, 0), mixed(corners, 0, ac.weights[1], 0)),
                  mixed(corners, bc.weights[0], bc.weights[1], 0));
}

HkNearest gjk_nearest_in_tetrahedron(vec3s a, vec3s b, vec3s c, vec3s d)
{
    vec3s corners[4] = {a, b, c, d};
    mat3s edges = {.col = {glms_vec3_sub(a, b), glms_vec3_sub(a, c), glms_vec3_sub(a, d)}};
    vec3s w = glms_mat3_mulv(glms_mat3_inv(edges), a);
    if (glms_vec3_min(w) >= 0 && w.x + w.y + w.z <= 1)
        return mixed(corners, w.x, w.y, w.z);
    HkNearest abc = gjk_nearest_on_triangle(a, b, c), abd = gjk_nearest_on_triangle(a, b, d);
    HkNearest acd = gjk_nearest_on_triangle(a, c, d), bcd = gjk_nearest_on_triangle(b, c, d);
    return nearer(nearer(mixed(corners, abc.weights[1], abc.weights[2], 0),
                         mixed(corners, abd.weights[1], 0, abd.weights[2])),
                  nearer(mixed(corners, 0, acd.weights[1], acd.weights[2]),
                         mixed(corners, bcd.weights[0], bcd.weights[1], bcd.weights[2])));
}
