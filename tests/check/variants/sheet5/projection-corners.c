/* Task 5.1 by brute force: the shadows of all sixteen corners. */
#include <hooke/hooks.h>

static double furthest(const HkBox *box, vec3s way)
{
    double reach = -HUGE_VAL;
    for (int corner = 0; corner < 8; corner++) {
        vec3s point = box->centre;
        for (int i = 0; i < 3; i++)
            point = glms_vec3_muladds(box->rotation.col[i],
                                      box->half_size.raw[i] * (corner >> i & 1 ? 1.0f : -1.0f), point);
        reach = fmax(reach, glms_vec3_dot(point, way));
    }
    return reach;
}

HkOverlap overlap_on_axis(const HkBox *a, const HkBox *b, vec3s axis)
{
    vec3s back = glms_vec3_negate(axis);
    double forward = furthest(a, axis) + furthest(b, back);
    double backward = furthest(a, back) + furthest(b, axis);
    return forward < backward ? (HkOverlap){axis, (float)forward} : (HkOverlap){back, (float)backward};
}
