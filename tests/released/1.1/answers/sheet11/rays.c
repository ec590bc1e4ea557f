/* Task 11.1: a laser scanner (worksheets/sheet11).
 * Look at scene 130; check with `./hooke check 11.1`.
 *
 * A beam runs from its start to its end, and a fraction from 0 to 1 names each point on the way. Find where
 * it enters a solid. If it does, fill in the echo and return true. A beam that starts inside never enters. */
#include <hooke/sheet11/hooks.h>

/* Where does the beam enter the sphere? */
bool beam_enters_sphere(const HkBeam *beam, const HkSphere *sphere, HkEcho *echo)
{
    /* The point at the fraction f is on the sphere if a f^2 + 2 b f + c = 0. */
    vec3s path = glms_vec3_sub(beam->end, beam->start);
    vec3s offset = glms_vec3_sub(beam->start, sphere->centre);
    float a = glms_vec3_norm2(path);
    float b = glms_vec3_dot(offset, path);
    float c = glms_vec3_norm2(offset) - sphere->radius * sphere->radius;
    float discriminant = b * b - a * c;
    if (discriminant < 0.0f)
        return false;

    /* The beam enters at the smaller root, and leaves at the larger. */
    float fraction = (-b - sqrtf(discriminant)) / a;
    if (fraction < 0.0f || fraction > 1.0f)
        return false;

    echo->fraction = fraction;
    echo->point = glms_vec3_add(beam->start, glms_vec3_scale(path, fraction));
    echo->normal = glms_vec3_normalize(glms_vec3_sub(echo->point, sphere->centre));
    return true;
}

/* Where does the beam enter the box? Mind that the box is turned, and that the beam may run along a face. */
bool beam_enters_box(const HkBeam *beam, const HkBox *box, HkEcho *echo)
{
    /* Each pair of opposite faces cuts off both ends of the beam. What is left is inside the box. */
    vec3s path = glms_vec3_sub(beam->end, beam->start);
    vec3s offset = glms_vec3_sub(beam->start, box->centre);
    float enters = -INFINITY;
    vec3s normal = glms_vec3_zero();
    float leaves = INFINITY;
    for (int i = 0; i < 3; i++) {
        float half_size = box->half_size.raw[i];
        vec3s axis = box->rotation.col[i];
        vec3s facing = glms_vec3_dot(path, axis) < 0.0f ? axis : glms_vec3_negate(axis);
        float height = glms_vec3_dot(offset, facing);
        float descent = -glms_vec3_dot(path, facing);
        if (descent == 0.0f) {
            if (fabsf(height) > half_size)
                return false;
            continue;
        }
        float at_front = (height - half_size) / descent;
        float at_back = (height + half_size) / descent;
        if (at_front > enters) {
            enters = at_front;
            normal = facing;
        }
        leaves = fminf(leaves, at_back);
    }
    if (enters > leaves || enters < 0.0f || enters > 1.0f)
        return false;

    echo->fraction = enters;
    echo->point = glms_vec3_add(beam->start, glms_vec3_scale(path, enters));
    echo->normal = normal;
    return true;
}

/* Of all the spheres and boxes, which does the beam enter first? */
bool beam_first_echo(const HkBeam *beam, const HkObstacles *obstacles, HkEcho *echo)
{
    HkEcho first = {.fraction = INFINITY};
    HkEcho next;
    for (int i = 0; i < obstacles->sphere_count; i++) {
        if (beam_enters_sphere(beam, &obstacles->spheres[i], &next) && next.fraction < first.fraction)
            first = next;
    }
    for (int i = 0; i < obstacles->box_count; i++) {
        if (beam_enters_box(beam, &obstacles->boxes[i], &next) && next.fraction < first.fraction)
            first = next;
    }
    if (first.fraction > 1.0f)
        return false;

    *echo = first;
    return true;
}
