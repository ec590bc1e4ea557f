/* The cases and laws that task 2.1 (Sphere against sphere) is checked with. */
#include "checker/cases/checks.h"
#include "checker/cases/thresholds.h"

typedef CollideSphereSphereCall Call;

/* Sphere a is at the origin and has a radius of 2. Sphere b has a radius of 1. */
static Call spheres(vec3s b, float margin)
{
    return (Call){.a = {xyz(0, 0, 0), 2}, .b = {b, 1}, .margin = margin};
}

static void examples(Cases *cases)
{
    EXAMPLE(cases, "Spheres that overlap should give the contact that leads b just out of a.",
            spheres(xyz(2.5f, 0, 0), 0));
    EXAMPLE(cases, "Spheres with a gap wider than the margin should give no contact.",
            spheres(xyz(4, 0, 0), 0.5f));
    EXAMPLE(cases, "A gap within the margin should be a contact with a negative depth.",
            spheres(xyz(0, 3.25f, 0), 0.5f));
    EXAMPLE(cases, "The normal should follow the line between the centres.", spheres(xyz(1.2f, 0, -1.6f), 0));
    EXAMPLE(cases, "A sphere inside another should be in contact too.", spheres(xyz(0, 0, 0.5f), 0));
    EXAMPLE(cases, "A narrow gap should be a contact too.", spheres(xyz(3.01f, 0, 0), 0.5f));
    EXAMPLE(cases, "A gap just within the margin should give a contact.", spheres(xyz(3.499f, 0, 0), 0.5f));
    EXAMPLE(cases, "A gap just past the margin should give no contact.", spheres(xyz(3.501f, 0, 0), 0.5f));

    SPECIAL_EXAMPLE(cases, "Where the centres coincide, the normal should be +y.",
                    (Call){.a = {xyz(1, 2, 3), 2}, .b = {xyz(1, 2, 3), 1}});
    SPECIAL_EXAMPLE(cases, "Closer than HK_TINY_DISTANCE, the normal should be +y.",
                    spheres(xyz(9e-7f, 0, 0), 0));
    SPECIAL_EXAMPLE(cases, "From HK_TINY_DISTANCE on, the centres should give the normal.",
                    spheres(xyz(1.1e-6f, 0, 0), 0));
}

static void place_apart(Dice *dice, Call *call, float distance)
{
    call->a.centre = dice_place(dice, distance);
    call->b.centre = moved(call->a.centre, dice_direction(dice), distance);
}

static void draw(Dice *dice, Call *call)
{
    const float scale = dice_size(dice, 1e-3f, 1e3f);
    call->a.radius = dice_size(dice, scale / 10, scale * 10);
    call->b.radius = dice_size(dice, scale / 10, scale * 10);
    call->margin = dice_chance(dice, 0.3f) ? 0 : dice_size(dice, scale / 10, scale);
    /* Land on either side of the threshold, anywhere from very close to it to far away. */
    const float limit = call->a.radius + call->b.radius + call->margin;
    const float side = dice_chance(dice, 0.3f) ? 1.0f : -1.0f;
    place_apart(dice, call, clear_of(limit, limit * (1 + side * dice_size(dice, 1e-3f, 0.99f))));
}

static void make_special(Dice *dice, Call *call)
{
    /* The radii are large, so it does not matter which of the two nearly equal centres an answer measures
     * a point from. */
    call->a.radius = dice_size(dice, 0.5f, 10);
    call->b.radius = dice_size(dice, 0.5f, 10);
    place_apart(dice, call, dice_size(dice, 1e-8f, 1e-4f));
}

static void align(const Call *given, const Call *expected, Call *got)
{
    (void)given;
    align_contact(expected->result, &expected->contact, &got->contact);
}

static bool normal_is_unit(const Call *given, const Call *got)
{
    (void)given;
    return !got->result || has_length_one(got->contact.normal);
}

static bool lies_on_sphere(const HkSphere *sphere, vec3s point)
{
    return is_near(glms_vec3_distance(point, sphere->centre), sphere->radius,
                   sphere->radius + glms_vec3_norm(point));
}

static bool points_are_on_surfaces(const Call *given, const Call *got)
{
    return !got->result || (lies_on_sphere(&given->a, got->contact.point_a) &&
                            lies_on_sphere(&given->b, got->contact.point_b));
}

static bool points_span_the_depth(const Call *given, const Call *got)
{
    return !got->result || points_meet(&got->contact, given->a.radius + given->b.radius);
}

HOOK_CHECKS(collide_sphere_sphere,
            .rule = "Spheres within the margin of each other, and only those, should give their contact.",
            .examples = examples, .draw = draw, .make_special = make_special, .align = align,
            .laws = {{normal_is_unit, "The normal should have length 1."},
                     {points_are_on_surfaces, "Each point should lie on its sphere's surface."},
                     {points_span_the_depth,
                      "Moving b by depth times normal should bring the two points together."}});
