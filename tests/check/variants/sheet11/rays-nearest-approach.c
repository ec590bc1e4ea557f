/* Task 11.1 in metres along a unit direction. The sphere goes by the line's nearest approach and Pythagoras,
 * and the box by trying each of its six faces. */
#include <hooke/sheet11/hooks.h>

bool beam_enters_sphere(const HkBeam *beam, const HkSphere *sphere, HkEcho *echo)
{
    float length = glms_vec3_distance(beam->start, beam->end);
    vec3s direction = glms_vec3_divs(glms_vec3_sub(beam->end, beam->start), length);
    vec3s to_centre = glms_vec3_sub(sphere->centre, beam->start);
    float nearest = glms_vec3_dot(to_centre, direction);
    float miss = glms_vec3_norm(glms_vec3_cross(to_centre, direction));
    if (glms_vec3_norm(to_centre) < sphere->radius || nearest < 0 || miss > sphere->radius)
        return false;
    float distance = nearest - sqrtf(sphere->radius * sphere->radius - miss * miss);
    echo->fraction = distance / length;
    echo->point = glms_vec3_muladds(direction, distance, beam->start);
    echo->normal = glms_vec3_divs(glms_vec3_sub(echo->point, sphere->centre), sphere->radius);
    return distance <= length;
}

bool beam_enters_box(const HkBeam *beam, const HkBox *box, HkEcho *echo)
{
    mat3s inward = glms_mat3_transpose(box->rotation);
    vec3s from = glms_mat3_mulv(inward, glms_vec3_sub(beam->start, box->centre));
    vec3s to = glms_mat3_mulv(inward, glms_vec3_sub(beam->end, box->centre));
    for (int face = 5; face >= 0; face--) {
        int i = face / 2, j = (i + 1) % 3, k = (i + 2) % 3;
        float side = face % 2 == 0 ? 1.0f : -1.0f;
        float before = side * from.raw[i] - box->half_size.raw[i];
        float after = side * to.raw[i] - box->half_size.raw[i];
        if (before < 0 || after >= 0)
            continue;
        float f = before / (before - after);
        vec3s at = glms_vec3_lerp(from, to, f);
        if (fabsf(at.raw[j]) <= box->half_size.raw[j] && fabsf(at.raw[k]) <= box->half_size.raw[k]) {
            echo->fraction = f;
            echo->point = glms_vec3_add(box->centre, glms_mat3_mulv(box->rotation, at));
            echo->normal = glms_vec3_scale(box->rotation.col[i], side);
            return true;
        }
    }
    return false;
}

bool beam_first_echo(const HkBeam *beam, const HkObstacles *obstacles, HkEcho *echo)
{
    bool found = false;
    for (int i = obstacles->sphere_count + obstacles->box_count - 1; i >= 0; i--) {
        HkEcho e;
        int box = i - obstacles->sphere_count;
        bool hit = box >= 0 ? beam_enters_box(beam, &obstacles->boxes[box], &e)
                            : beam_enters_sphere(beam, &obstacles->spheres[i], &e);
        if (hit && (!found || e.fraction <= echo->fraction)) {
            *echo = e;
            found = true;
        }
    }
    return found;
}
