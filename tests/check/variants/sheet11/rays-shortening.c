/* Task 11.1 with the school formula for the roots, slabs with a swap and an epsilon, and a beam that is cut
 * short at each hit. */
#include <hooke/sheet11/hooks.h>

bool beam_enters_sphere(const HkBeam *beam, const HkSphere *sphere, HkEcho *echo)
{
    vec3s w = glms_vec3_sub(beam->end, beam->start), s = glms_vec3_sub(beam->start, sphere->centre);
    float a = glms_vec3_dot(w, w), b = 2 * glms_vec3_dot(s, w);
    float c = glms_vec3_dot(s, s) - powf(sphere->radius, 2);
    if (b * b <= 4 * a * c)
        return false;
    float root = sqrtf(b * b - 4 * a * c);
    float f = fminf((-b + root) / (2 * a), (-b - root) / (2 * a));
    echo->fraction = f;
    echo->point = glms_vec3_lerp(beam->start, beam->end, f);
    echo->normal = glms_vec3_normalize(glms_vec3_muladds(w, f, s));
    return f > 0 && f < 1;
}

bool beam_enters_box(const HkBeam *beam, const HkBox *box, HkEcho *echo)
{
    float first = 0, last = 1;
    bool entered = false;
    for (int i = 0; i < 3; i++) {
        vec3s u = box->rotation.col[i];
        float h = box->half_size.raw[i];
        float s = glms_vec3_dot(glms_vec3_sub(beam->start, box->centre), u);
        float w = glms_vec3_dot(glms_vec3_sub(beam->end, beam->start), u);
        if (fabsf(w) < HK_TINY_DISTANCE) {
            if (s < -h || s > h)
                return false;
            continue;
        }
        float in = (-h - s) / w, out = (h - s) / w, side = -1;
        if (in > out) {
            float spare = in;
            in = out;
            out = spare;
            side = 1;
        }
        if (in >= first) {
            first = in;
            entered = true;
            echo->normal = glms_vec3_scale(u, side);
        }
        if (out < last)
            last = out;
    }
    echo->fraction = first;
    echo->point = glms_vec3_lerp(beam->start, beam->end, first);
    return entered && first <= last;
}

bool beam_first_echo(const HkBeam *beam, const HkObstacles *obstacles, HkEcho *echo)
{
    HkBeam rest = *beam;
    bool found = false;
    for (int i = 0; i < obstacles->box_count + obstacles->sphere_count; i++) {
        HkEcho e;
        if (i < obstacles->box_count
                ? beam_enters_box(&rest, &obstacles->boxes[i], &e)
                : beam_enters_sphere(&rest, &obstacles->spheres[i - obstacles->box_count], &e)) {
            *echo = e;
            rest.end = e.point;
            found = true;
        }
    }
    echo->fraction = glms_vec3_distance(beam->start, rest.end) / glms_vec3_distance(beam->start, beam->end);
    return found;
}
