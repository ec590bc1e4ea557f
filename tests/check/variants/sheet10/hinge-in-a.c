/* Works in a's own axes, and reads the tilts and the angle off the coordinates of b's axle and mark. */
#include <hooke/sheet10/hooks.h>

/* Its parts along a's mark, along the second locked axis, and along a's axle. */
static vec3s in_hinge(const HkHinge *hinge, const HkBody *a, const HkBody *b, vec3s on_b)
{
    vec3s v = glms_mat3_mulv(glms_mat3_mul(glms_mat3_transpose(a->rotation), b->rotation), on_b);
    vec3s side = glms_vec3_cross(hinge->on_a.axle, hinge->on_a.mark);
    return (vec3s){
        {glms_vec3_dot(v, hinge->on_a.mark), glms_vec3_dot(v, side), glms_vec3_dot(v, hinge->on_a.axle)}};
}

void find_hinge_axes(const HkHinge *hinge, const HkBody *a, const HkBody *b, HkHingeAxes *axes)
{
    vec3s axle = in_hinge(hinge, a, b, hinge->on_b.axle);
    *axes = (HkHingeAxes){glms_mat3_mulv(a->rotation, hinge->on_a.axle),
                          {glms_mat3_mulv(a->rotation, hinge->on_a.mark),
                           glms_mat3_mulv(a->rotation, glms_vec3_cross(hinge->on_a.axle, hinge->on_a.mark))},
                          {-axle.y, axle.x}};
}

float measure_hinge_angle(const HkHinge *hinge, const HkBody *a, const HkBody *b)
{
    vec3s mark = in_hinge(hinge, a, b, hinge->on_b.mark);
    return (float)atan2((double)mark.y, (double)mark.x);
}

float locked_row_impulse(const HkJointRow *row, float target_speed)
{
    return row->mass * target_speed - row->mass * row->speed;
}
