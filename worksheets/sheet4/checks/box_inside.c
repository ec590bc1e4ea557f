/* The cases and laws that task 4.2 (A sphere sunk into a box) is checked with. */
#include "checker/cases/boxes.h"
#include "checker/cases/checks.h"

typedef CollideBoxSphereInsideCall Call;

/* A sphere of radius 0.5 in a box at the origin with half sides 2, 3 and 4. */
static Call in_box(vec3s centre)
{
    return (Call){.box = box_at(xyz(0, 0, 0), xyz(2, 3, 4)), .sphere = {centre, 0.5f}};
}

static void examples(Cases *cases)
{
    EXAMPLE(cases, "The contact should lead the whole sphere out by the nearest face.",
            in_box(xyz(1.25f, 0, 0)));
    EXAMPLE(cases, "The nearest face may be on the negative side.", in_box(xyz(-1.25f, 0, 0)));
    EXAMPLE(cases, "The nearest face may be across any of the three axes.", in_box(xyz(0.5f, 2.75f, 1)));
    EXAMPLE(cases, "The face that counts is the nearest, whichever coordinate is largest.",
            in_box(xyz(1.75f, 0, -3)));

    Call call = in_box(xyz(5.9f, 1.2f, 0));
    call.box.centre = xyz(5, 0, 0);
    call.box.rotation = turn_by_hand();
    EXAMPLE(cases, "A box may be moved and turned.", call);

    SPECIAL_EXAMPLE(cases, "A centre on the surface should leave by that face.", in_box(xyz(1, -3, 1)));
    /* Try a tie between every pair of axes. A faulty chain of `else if` can get the pairs that include its
     * last axis right by luck. */
    const vec3s ties[] = {xyz(1, 2, 0), xyz(0, -2, 3), xyz(-1, 0, -3), xyz(1, -2, 3)};
    for (size_t i = 0; i < COUNT_OF(ties); i++)
        SPECIAL_EXAMPLE(cases, "Where faces tie for nearest, the sphere should leave by one of those.",
                        in_box(ties[i]));
    SPECIAL_EXAMPLE(cases, "From the very middle, the sphere should still get a normal of length 1.",
                    in_box(xyz(0, 0, 0)));
}

static void draw(Dice *dice, Call *call)
{
    const float size = dice_size(dice, 1e-4f, 1e4f);
    call->box = dice_box(dice, size);
    vec3s place;
    for (int i = 0; i < 3; i++)
        place.raw[i] = dice_between(dice, -0.99f, 0.99f);
    call->sphere = (HkSphere){place_by_box(&call->box, place), dice_size(dice, size / 10, size * 10)};
}

/* True if the normal is perpendicular to a face of the box, and point_a lies on that face. */
static bool leaves_by_a_face(const Call *given, const Call *got)
{
    const HkBox *box = &given->box;
    const vec3s normal = got->contact.normal;
    const float height = glms_vec3_dot(moved(got->contact.point_a, box->centre, -1), normal);
    for (int i = 0; i < 3; i++)
        if (is_near(fabsf(glms_vec3_dot(normal, box->rotation.col[i])), 1, 0.1f) &&
            is_near(height, box->half_size.raw[i], box->half_size.raw[i]))
            return has_length_one(normal);
    return false;
}

static bool points_span_the_depth(const Call *given, const Call *got)
{
    const HkSphere *sphere = &given->sphere;
    const vec3s centre = moved(got->contact.point_b, got->contact.normal, sphere->radius);
    return points_meet(&got->contact, sphere->radius) &&
           vector_is_near(centre, sphere->centre, glms_vec3_norm(centre) + sphere->radius);
}

/* Accepts a different face from the expected one if it is just as near. */
static void align(const Call *given, const Call *expected, Call *got)
{
    if (!vector_is_near(got->contact.normal, expected->contact.normal, 100) &&
        is_near(got->contact.depth, expected->contact.depth, expected->contact.depth / 100) &&
        leaves_by_a_face(given, got) && points_span_the_depth(given, got))
        got->contact = expected->contact;
    align_contact(true, &expected->contact, &got->contact);
}

HOOK_CHECKS(collide_box_sphere_inside,
            .rule = "The sphere should leave by the face that is nearest to its centre.",
            .examples = examples, .draw = draw, .align = align,
            .laws = {
                {leaves_by_a_face, "The normal should point straight out of the face on which point_a lies."},
                {points_span_the_depth,
                 "Moving b by depth times normal should bring the sphere's deepest point to point_a."}});
