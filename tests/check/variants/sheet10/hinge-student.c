/* Takes the angle's axes from its own first hook. */
#include <hooke/sheet10/hooks.h>

void find_hinge_axes(const HkHinge *hinge, const HkBody *a, const HkBody *b, HkHingeAxes *axes)
{
    vec3s ua = glms_mat3_mulv(a->rotation, hinge->on_a.axle);
    vec3s ma = glms_mat3_mulv(a->rotation, hinge->on_a.mark);
    vec3s ub = glms_mat3_mulv(b->rotation, hinge->on_b.axle);
    axes->free = ua;
    axes->locked[0] = ma;
    axes->locked[1] = glms_vec3_cross(ua, ma);
    vec3s turn = glms_vec3_cross(ua, ub);
    for (int i = 0; i < 2; i++) {
        axes->tilt[i] = glms_vec3_dot(turn, axes->locked[i]);
    }
}

float measure_hinge_angle(const HkHinge *hinge, const HkBody *a, const HkBody *b)
{
    HkHingeAxes axes = {0};
    find_hinge_axes(hinge, a, b, &axes);
    vec3s mb = glms_mat3_mulv(b->rotation, hinge->on_b.mark);
    float x = glms_vec3_dot(mb, axes.locked[0]);
    float y = glms_vec3_dot(mb, axes.locked[1]);
    return atan2f(y, x);
}

float locked_row_impulse(const HkJointRow *row, float target_speed)
{
    return row->mass * target_speed - row->mass * row->speed;
}
