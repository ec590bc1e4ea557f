/* Task 11.4 with every side tried, and with the point mixed from the corners even if it is the origin. */
#include <hooke/sheet11/hooks.h>

HkNearest gjk_nearest_on_segment(vec3s a, vec3s b)
{
    HkNearest nearest = {0};
    vec3s ab = glms_vec3_sub(b, a);
    float lb = -glms_vec3_dot(a, ab) / glms_vec3_dot(ab, ab);
    lb = glm_clamp(lb, 0.0f, 1.0f);
    nearest.weights[0] = 1.0f - lb;
    nearest.weights[1] = lb;
    nearest.point = glms_vec3_add(a, glms_vec3_scale(ab, lb));
    return nearest;
}

HkNearest gjk_nearest_on_triangle(vec3s a, vec3s b, vec3s c)
{
    HkNearest nearest = {0};
    vec3s k[] = {a, b, c};
    vec3s n = glms_vec3_cross(glms_vec3_sub(b, a), glms_vec3_sub(c, a));
    bool inside = true;
    for (int i = 0; i < 3; i++) {
        vec3s p = k[(i + 1) % 3];
        vec3s q = k[(i + 2) % 3];
        vec3s z = glms_vec3_cross(n, glms_vec3_sub(q, p));
        nearest.weights[i] = -glms_vec3_dot(p, z) / glms_vec3_dot(glms_vec3_sub(k[i], p), z);
        nearest.point = glms_vec3_add(nearest.point, glms_vec3_scale(k[i], nearest.weights[i]));
        if (nearest.weights[i] < 0.0f) {
            inside = false;
        }
    }
    if (inside) {
        return nearest;
    }
    float best = INFINITY;
    for (int i = 0; i < 3; i++) {
        HkNearest edge = gjk_nearest_on_segment(k[(i + 1) % 3], k[(i + 2) % 3]);
        if (glms_vec3_norm(edge.point) < best) {
            best = glms_vec3_norm(edge.point);
            nearest.point = edge.point;
            nearest.weights[i] = 0.0f;
            nearest.weights[(i + 1) % 3] = edge.weights[0];
            nearest.weights[(i + 2) % 3] = edge.weights[1];
        }
    }
    return nearest;
}

HkNearest gjk_nearest_in_tetrahedron(vec3s a, vec3s b, vec3s c, vec3s d)
{
    HkNearest nearest = {0};
    vec3s k[] = {a, b, c, d};
    bool inside = true;
    for (int i = 0; i < 4; i++) {
        vec3s p = k[(i + 1) % 4];
        vec3s z = glms_vec3_cross(glms_vec3_sub(k[(i + 2) % 4], p), glms_vec3_sub(k[(i + 3) % 4], p));
        nearest.weights[i] = -glms_vec3_dot(p, z) / glms_vec3_dot(glms_vec3_sub(k[i], p), z);
        nearest.point = glms_vec3_add(nearest.point, glms_vec3_scale(k[i], nearest.weights[i]));
        if (nearest.weights[i] < 0.0f) {
            inside = false;
        }
    }
    if (inside) {
        return nearest;
    }
    float best = INFINITY;
    for (int i = 0; i < 4; i++) {
        HkNearest face = gjk_nearest_on_triangle(k[(i + 1) % 4], k[(i + 2) % 4], k[(i + 3) % 4]);
        if (glms_vec3_norm(face.point) < best) {
            best = glms_vec3_norm(face.point);
            nearest.point = face.point;
            nearest.weights[i] = 0.0f;
            nearest.weights[(i + 1) % 4] = face.weights[0];
            nearest.weights[(i + 2) % 4] = face.weights[1];
            nearest.weights[(i + 3) % 4] = face.weights[2];
        }
    }
    return nearest;
}
