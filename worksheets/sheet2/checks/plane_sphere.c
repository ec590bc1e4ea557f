/* The cases and laws that task 2.2 (Sphere against plane) is checked with. */
#include "checker/cases/checks.h"
#include "checker/cases/thresholds.h"

typedef CollidePlaneSphereCall Call;

/* A sphere of radius 2 over a floor that passes through the origin. */
static Call over_floor(vec3s centre, float margin)
{
    return (Call){.plane = {xyz(0, 0, 0), xyz(0, 1, 0)}, .sphere = {centre, 2}, .margin = margin};
}

static void examples(Cases *cases)
{
    EXAMPLE(cases, "A sphere that dips into the plane should give the contact that leads it just out.",
            over_floor(xyz(3, 1.5f, 0), 0));
    EXAMPLE(cases, "A sphere further off than the margin should give no contact.",
            over_floor(xyz(0, 3, 0), 0.5f));
    EXAMPLE(cases, "A gap within the margin should be a contact with a negative depth.",
            over_floor(xyz(0, 2.25f, 0), 0.5f));

    Call call = over_floor(xyz(0, -2, 0), 0);
    call.plane.point = xyz(5, -3, 0);
    EXAMPLE(cases, "A plane need not pass through the origin.", call);

    call = over_floor(xyz(1, 1, 4), 0);
    call.plane.normal = xyz(0.6f, 0.8f, 0);
    EXAMPLE(cases, "A plane may be tilted.", call);
    EXAMPLE(cases, "A sphere that barely dips into the plane should give a contact too.",
            over_floor(xyz(0, 1.99998f, 0), 0.5f));
    EXAMPLE(cases, "A gap just within the margin should give a contact.",
            over_floor(xyz(0, 2.4995f, 0), 0.5f));
    EXAMPLE(cases, "A gap just past the margin should give no contact.",
            over_floor(xyz(0, 2.5005f, 0), 0.5f));

    SPECIAL_EXAMPLE(cases, "A sphere behind the plane should be in contact, however deep it lies.",
                    over_floor(xyz(0, -5, 0), 0));
    SPECIAL_EXAMPLE(cases, "A centre that lies on the plane should give a contact like any other.",
                    over_floor(xyz(1, 0, 0), 0));
}

static void place_at_height(Dice *dice, Call *call, float height)
{
    const vec3s sideways = glms_vec3_cross(call->plane.normal, dice_place(dice, call->sphere.radius));
    call->sphere.centre = moved(glms_vec3_add(call->plane.point, sideways), call->plane.normal, height);
}

static void draw(Dice *dice, Call *call)
{
    const float radius = dice_size(dice, 1e-4f, 1e4f);
    call->sphere.radius = radius;
    call->plane.point = dice_place(dice, radius);
    call->plane.normal = dice_direction(dice);
    call->margin = dice_chance(dice, 0.3f) ? 0 : dice_size(dice, radius / 30, radius);
    /* Land on either side of the threshold, anywhere from very close to it to far away. */
    const float side = dice_chance(dice, 0.3f) ? 1.0f : -1.0f;
    const float limit = radius + call->margin;
    place_at_height(dice, call, clear_of(limit, limit * (1 + side * dice_size(dice, 1e-3f, 0.95f))));
}

static void make_special(Dice *dice, Call *call)
{
    place_at_height(dice, call, -call->sphere.radius * dice_size(dice, 0.1f, 1e3f));
}

static void align(const Call *given, const Call *expected, Call *got)
{
    (void)given;
    align_contact(expected->result, &expected->contact, &got->contact);
}

static bool normal_is_the_planes(const Call *given, const Call *got)
{
    return !got->result || vector_is_near(got->contact.normal, given->plane.normal, 1);
}

static bool points_span_the_depth(const Call *given, const Call *got)
{
    return !got->result || points_meet(&got->contact, given->sphere.radius);
}

HOOK_CHECKS(collide_plane_sphere,
            .rule = "A sphere within the margin of the plane, and only such a one, should give its contact.",
            .examples = examples, .draw = draw, .make_special = make_special, .align = align,
            .laws = {{normal_is_the_planes, "The normal should lead out of the solid."},
                     {points_span_the_depth,
                      "Moving b by depth times normal should bring the two points together."}});
