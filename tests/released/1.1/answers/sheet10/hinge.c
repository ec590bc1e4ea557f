/* Task 10.3: the hinge (worksheets/sheet10).
 * Look at scene 121; check with `./hooke check 10.3`.
 *
 * A hinge is a ball joint that may turn about only one axis. The other two are locked, with one row each. The
 * engine builds sliders, welds and wheels from the same three functions. */
#include <hooke/sheet10/hooks.h>

/* Fill in the free axis, the two locked axes, and how far b is tilted about each of those. */
void find_hinge_axes(const HkHinge *hinge, const HkBody *a, const HkBody *b, HkHingeAxes *axes)
{
    axes->free = glms_mat3_mulv(a->rotation, hinge->on_a.axle);
    axes->locked[0] = glms_mat3_mulv(a->rotation, hinge->on_a.mark);
    axes->locked[1] = glms_vec3_cross(axes->free, axes->locked[0]);

    /* A cross product lies along the axis of the turn between two directions, and is as long as its sine. */
    vec3s turn = glms_vec3_cross(axes->free, glms_mat3_mulv(b->rotation, hinge->on_b.axle));
    axes->tilt[0] = glms_vec3_dot(turn, axes->locked[0]);
    axes->tilt[1] = glms_vec3_dot(turn, axes->locked[1]);
}

/* Return the angle from a's mark to b's, about a's axle, from -pi to pi. */
float measure_hinge_angle(const HkHinge *hinge, const HkBody *a, const HkBody *b)
{
    vec3s hinge_axle = glms_mat3_mulv(a->rotation, hinge->on_a.axle);
    vec3s mark_a = glms_mat3_mulv(a->rotation, hinge->on_a.mark);
    vec3s mark_b = glms_mat3_mulv(b->rotation, hinge->on_b.mark);

    /* The cosine alone cannot tell an angle from its opposite, so we need the sine too. */
    float cosine = glms_vec3_dot(mark_a, mark_b);
    float sine = glms_vec3_dot(glms_vec3_cross(mark_a, mark_b), hinge_axle);
    return atan2f(sine, cosine);
}

/* Return the impulse that gives the row its target speed. */
float locked_row_impulse(const HkJointRow *row, float target_speed)
{
    return row->mass * (target_speed - row->speed);
}
