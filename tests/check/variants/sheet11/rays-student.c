/* Task 11.1 straight from the sheet, with a test for exactly 0 and a running latest entry and earliest exit.
 */
#include <hooke/sheet11/hooks.h>

bool beam_enters_sphere(const HkBeam *beam, const HkSphere *sphere, HkEcho *echo)
{
    vec3s w = glms_vec3_sub(beam->end, beam->start);
    vec3s s = glms_vec3_sub(beam->start, sphere->centre);
    float A = glms_vec3_dot(w, w);
    float B = glms_vec3_dot(s, w);
    float C = glms_vec3_dot(s, s) - sphere->radius * sphere->radius;
    float under = B * B - A * C;
    if (under < 0.0f) {
        return false;
    }
    float f = (-B - sqrtf(under)) / A;
    if (f < 0.0f || f > 1.0f) {
        return false;
    }
    echo->fraction = f;
    echo->point = glms_vec3_add(beam->start, glms_vec3_scale(w, f));
    echo->normal = glms_vec3_divs(glms_vec3_sub(echo->point, sphere->centre), sphere->radius);
    return true;
}

bool beam_enters_box(const HkBeam *beam, const HkBox *box, HkEcho *echo)
{
    vec3s w = glms_vec3_sub(beam->end, beam->start);
    vec3s s = glms_vec3_sub(beam->start, box->centre);
    float last_in = -INFINITY;
    float first_out = INFINITY;
    vec3s normal = glms_vec3_zero();
    for (int i = 0; i < 3; i++) {
        vec3s u = box->rotation.col[i];
        float h = box->half_size.raw[i];
        float si = glms_vec3_dot(s, u);
        float wi = glms_vec3_dot(w, u);
        if (wi == 0.0f) {
            if (fabsf(si) > h) {
                return false;
            }
        } else {
            float f1 = (-h - si) / wi;
            float f2 = (h - si) / wi;
            if (fminf(f1, f2) > last_in) {
                last_in = fminf(f1, f2);
                normal = u;
                if (wi > 0.0f) {
                    normal = glms_vec3_negate(u);
                }
            }
            first_out = fminf(first_out, fmaxf(f1, f2));
        }
    }
    if (last_in > first_out || last_in < 0.0f || last_in > 1.0f) {
        return false;
    }
    echo->fraction = last_in;
    echo->point = glms_vec3_add(beam->start, glms_vec3_scale(w, last_in));
    echo->normal = normal;
    return true;
}

bool beam_first_echo(const HkBeam *beam, const HkObstacles *obstacles, HkEcho *echo)
{
    echo->fraction = INFINITY;
    HkEcho mine;
    for (int i = 0; i < obstacles->sphere_count; i++) {
        if (beam_enters_sphere(beam, &obstacles->spheres[i], &mine) && mine.fraction < echo->fraction) {
            *echo = mine;
        }
    }
    for (int i = 0; i < obstacles->box_count; i++) {
        if (beam_enters_box(beam, &obstacles->boxes[i], &mine) && mine.fraction < echo->fraction) {
            *echo = mine;
        }
    }
    return echo->fraction <= 1.0f;
}
