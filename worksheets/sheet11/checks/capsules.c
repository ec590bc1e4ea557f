/* The cases and laws that task 11.2 (Capsules) is checked with. */
#include "capsules.h"

#define POINTS_MEET "Moving b by depth times normal should bring the two points together."

static float dice_margin(Dice *dice, float size)
{
    return dice_chance(dice, 0.3f) ? 0 : dice_size(dice, size / 10, size);
}

/* A distance on either side of the limit, and usually within it. */
static float dice_around(Dice *dice, float limit)
{
    const float side = dice_chance(dice, 0.25f) ? 1.0f : -1.0f;
    return limit * (1 + side * dice_size(dice, 0.01f, 0.9f));
}

/* A point of the capsule's line, up to `reach` half lengths from its midpoint. */
static vec3s dice_on_line(Dice *dice, const HkCapsule *capsule, float reach)
{
    const HkEdge *axis = &capsule->axis;
    return moved(axis->centre, axis->direction, axis->half_length * dice_between(dice, -reach, reach));
}

/* ---- Against a sphere ---- */

typedef CollideCapsuleSphereCall SphereCall;

/* The sphere has a radius of 1. */
static SphereCall sphere_at(vec3s centre, float margin)
{
    return (SphereCall){.capsule = capsule_along_x(), .sphere = {centre, 1}, .margin = margin};
}

static void sphere_examples(Cases *cases)
{
    EXAMPLE(cases, "A sphere beside the capsule should be pushed straight away from the axis.",
            sphere_at(xyz(3, 2.5f, 0), 0));
    EXAMPLE(cases, "A gap wider than the margin should give no contact.", sphere_at(xyz(3, 4, 0), 0.5f));
    EXAMPLE(cases, "A gap within the margin should be a contact with a negative depth.",
            sphere_at(xyz(-3, 0, 3.25f), 0.5f));
    EXAMPLE(cases, "A sphere beyond an end should be pushed away from that end of the axis.",
            sphere_at(xyz(5.2f, 1.6f, 0), 0));
    EXAMPLE(cases, "The capsule has two round ends.", sphere_at(xyz(-5.2f, 1.6f, 0), 0));
    EXAMPLE(cases, "A sphere far beyond an end should give no contact.", sphere_at(xyz(9, 1, 0), 0));

    SPECIAL_EXAMPLE(cases, "Where the centre lies on the axis, the normal should be +y.",
                    sphere_at(xyz(3, 0, 0), 0));
    SphereCall call = sphere_at(xyz(1.2f, 1.6f, 0), 0);
    call.capsule.axis.half_length = 0;
    SPECIAL_EXAMPLE(cases, "A capsule whose axis has no length should act as a sphere.", call);
}

static void draw_sphere(Dice *dice, SphereCall *call)
{
    const float size = dice_size(dice, 1e-2f, 1e3f);
    call->capsule = dice_capsule(dice, size);
    call->sphere.radius = dice_size(dice, size / 5, size * 2);
    call->margin = dice_margin(dice, size);
    const vec3s on_line = dice_on_line(dice, &call->capsule, 1.5f);
    const float distance = dice_around(dice, call->capsule.radius + call->sphere.radius + call->margin);
    call->sphere.centre = moved(on_line, dice_sideways(dice, &call->capsule), distance);
}

static void align_sphere(const SphereCall *given, const SphereCall *expected, SphereCall *got)
{
    (void)given;
    align_contact(expected->result, &expected->contact, &got->contact);
}

static bool sphere_normal_is_unit(const SphereCall *given, const SphereCall *got)
{
    (void)given;
    return !got->result || has_length_one(got->contact.normal);
}

static bool point_a_is_on_capsule(const SphereCall *given, const SphereCall *got)
{
    return !got->result || is_one_radius_out(&given->capsule, got->contact.point_a, got->contact.normal);
}

static bool sphere_points_meet(const SphereCall *given, const SphereCall *got)
{
    return !got->result || points_meet(&got->contact, given->capsule.radius + given->sphere.radius);
}

HOOK_CHECKS(collide_capsule_sphere,
            .rule = "The contact should be that of the capsule's sphere that is nearest to the other sphere.",
            .examples = sphere_examples, .draw = draw_sphere, .align = align_sphere,
            .laws = {
                {sphere_normal_is_unit, "The normal should have length 1."},
                {point_a_is_on_capsule,
                 "point_a should lie one radius along the normal from the axis, between the axis's ends."},
                {sphere_points_meet, POINTS_MEET}});

/* ---- Against a plane ---- */

typedef CollidePlaneCapsuleCall PlaneCall;

/* The floor passes through the origin. */
static PlaneCall over_floor(float height, vec3s direction, float margin)
{
    PlaneCall call = {.plane = {xyz(0, 0, 0), xyz(0, 1, 0)}, .capsule = capsule_along_x(), .margin = margin};
    call.capsule.axis.centre.y = height;
    call.capsule.axis.direction = direction;
    return call;
}

static void plane_examples(Cases *cases)
{
    const vec3s level = xyz(1, 0, 0);
    EXAMPLE(cases, "A capsule that lies in the floor should give a contact at each end.",
            over_floor(1.5f, level, 0));
    EXAMPLE(cases, "A capsule further off than the margin should give no contact.",
            over_floor(3, level, 0.5f));
    EXAMPLE(cases, "Ends within the margin should be contacts with a negative depth.",
            over_floor(2.25f, level, 0.5f));
    for (int side = -1; side <= 1; side += 2)
        EXAMPLE(cases, "A capsule that leans should give one contact, at whichever end is lower.",
                over_floor(4, xyz(0.8f, 0.6f * (float)side, 0), 0));

    SPECIAL_EXAMPLE(cases, "A capsule wholly behind the plane should give both ends.",
                    over_floor(-9, xyz(0.8f, 0.6f, 0), 0));
    PlaneCall call = over_floor(5, level, 0);
    call.manifold.count = 2;
    SPECIAL_EXAMPLE(cases, "The count should be set afresh: here it was 2 before the call.", call);
}

static void draw_plane(Dice *dice, PlaneCall *call)
{
    const float size = dice_size(dice, 1e-2f, 1e3f);
    call->capsule = dice_capsule(dice, size);
    call->margin = dice_margin(dice, size);
    call->manifold.count = 0;
    call->plane.normal = dice_direction(dice);
    const vec3s on_line = dice_on_line(dice, &call->capsule, 2);
    const vec3s beside = moved(on_line, glms_vec3_cross(call->plane.normal, dice_place(dice, size)), 1);
    call->plane.point =
        moved(beside, call->plane.normal, -dice_around(dice, call->capsule.radius + call->margin));
}

/* Puts two contacts into the expected order. If the count is wrong, the contacts are ignored. */
static void align_plane(const PlaneCall *given, const PlaneCall *expected, PlaneCall *got)
{
    (void)given;
    const HkContact *wanted = expected->manifold.contacts;
    HkContact *contacts = got->manifold.contacts;
    const int count = got->manifold.count == expected->manifold.count ? got->manifold.count : 0;
    if (count == 2 && glms_vec3_dot(glms_vec3_sub(contacts[1].point_b, contacts[0].point_b),
                                    glms_vec3_sub(wanted[1].point_b, wanted[0].point_b)) < 0) {
        const HkContact first = contacts[0];
        contacts[0] = contacts[1];
        contacts[1] = first;
    }
    for (int i = 0; i < (int)COUNT_OF(got->manifold.contacts); i++)
        align_contact(i < count, &wanted[i], &contacts[i]);
}

static bool points_b_are_on_capsule(const PlaneCall *given, const PlaneCall *got)
{
    for (int i = 0; i < got->manifold.count; i++)
        if (!is_one_radius_out(&given->capsule, got->manifold.contacts[i].point_b,
                               glms_vec3_negate(given->plane.normal)))
            return false;
    return true;
}

HOOK_CHECKS(collide_plane_capsule,
            .rule = "Each end whose sphere is behind the plane or within the margin should give one contact.",
            .examples = plane_examples, .draw = draw_plane, .align = align_plane,
            .laws = {{points_b_are_on_capsule,
                      "Each point_b should lie one radius from an end of the axis, against the normal."}});

/* ---- Against another capsule ---- */

typedef CollideCapsuleCapsuleCall PairCall;

/* Capsule b has a half length of 3 and a radius of 1. */
static PairCall with_b_at(vec3s centre, vec3s direction, float margin)
{
    return (PairCall){.a = capsule_along_x(), .b = {{centre, direction, 3}, 1}, .margin = margin};
}

static void pair_examples(Cases *cases)
{
    const vec3s along = xyz(1, 0, 0), across = xyz(0, 0, 1), slanted = xyz(0.6f, 0, 0.8f);
    EXAMPLE(cases, "Capsules that cross should touch where one passes over the other.",
            with_b_at(xyz(2, 2.5f, 1), across, 0));
    EXAMPLE(cases, "A gap wider than the margin should give no contact.",
            with_b_at(xyz(2, 4, 1), across, 0.5f));
    EXAMPLE(cases, "A gap within the margin should be a contact with a negative depth.",
            with_b_at(xyz(2, 3.25f, 1), across, 0.5f));
    EXAMPLE(cases, "Capsules need not cross at right angles.", with_b_at(xyz(2, 2.5f, 2), slanted, 0));
    PairCall call = with_b_at(xyz(2, 0, 0), slanted, 0);
    call.a.axis.centre.y = 2.5f;
    EXAMPLE(cases, "Capsule a may be anywhere, and b may lie below it.", call);
    EXAMPLE(cases, "The end of one capsule may touch the side of the other.",
            with_b_at(xyz(3, 1.2f, 4), slanted, 0));

    SPECIAL_EXAMPLE(cases, "Parallel capsules should touch somewhere along the stretch that they share.",
                    with_b_at(xyz(2, 2.5f, 0), along, 0));
    SPECIAL_EXAMPLE(cases, "Parallel capsules may share a stretch that holds neither of their midpoints.",
                    with_b_at(xyz(6, 0, 2.5f), along, 0));
    SPECIAL_EXAMPLE(cases, "Axes that point in opposite directions are parallel too.",
                    with_b_at(xyz(-6, 2.5f, 0), xyz(-1, 0, 0), 0));
    SPECIAL_EXAMPLE(cases, "Parallel capsules that share no stretch should touch end to end.",
                    with_b_at(xyz(8.2f, 1.6f, 0), along, 0));
    /* Do not make these any closer to parallel, or some right formulas will lose too many digits. */
    SPECIAL_EXAMPLE(cases, "Capsules that are almost parallel should still touch where they are nearest.",
                    with_b_at(xyz(0, 2.5f, 0), xyz(0.99995f, 0.01f, 0), 0));
    SPECIAL_EXAMPLE(cases, "Where the axes meet, the normal should be +y.",
                    with_b_at(xyz(2, 0, 1), across, 0));
}

/* Puts b beside a, with its axis at that angle to a's, and slides each along its own line. */
static void place_b(Dice *dice, PairCall *call, float cosine, float sine)
{
    const vec3s up = dice_sideways(dice, &call->a);
    const vec3s along = call->a.axis.direction;
    call->b.axis.direction = moved(glms_vec3_scale(along, cosine), glms_vec3_cross(along, up), sine);
    const vec3s on_line = dice_on_line(dice, &call->a, 1.3f);
    call->b.axis.centre =
        moved(on_line, up, dice_around(dice, call->a.radius + call->b.radius + call->margin));
    call->b.axis.centre = dice_on_line(dice, &call->b, 1.3f);
}

static void draw_pair(Dice *dice, PairCall *call)
{
    const float size = dice_size(dice, 1e-2f, 1e3f);
    call->a = dice_capsule(dice, size);
    call->b = dice_capsule(dice, size);
    call->margin = dice_margin(dice, size);
    const float cosine = dice_between(dice, -0.98f, 0.98f);
    place_b(dice, call, cosine, sqrtf(1 - cosine * cosine));
}

static void make_parallel(Dice *dice, PairCall *call)
{
    place_b(dice, call, dice_sign(dice), 0);
}

static bool points_are_on_capsules(const PairCall *given, const PairCall *got)
{
    const HkContact *contact = &got->contact;
    return !got->result ||
           (is_one_radius_out(&given->a, contact->point_a, contact->normal) &&
            is_one_radius_out(&given->b, contact->point_b, glms_vec3_negate(contact->normal)));
}

/* The contact of parallel capsules may be anywhere that both reach, so it is slid to the expected place. */
static void align_pair(const PairCall *given, const PairCall *expected, PairCall *got)
{
    align_contact(expected->result, &expected->contact, &got->contact);
    const vec3s along = given->a.axis.direction;
    if (!expected->result ||
        glms_vec3_norm(glms_vec3_cross(along, given->b.axis.direction)) > HK_PARALLEL_SINE ||
        !points_are_on_capsules(given, got))
        return;
    HkContact *contact = &got->contact;
    const float slide = glms_vec3_dot(glms_vec3_sub(expected->contact.point_a, contact->point_a), along);
    contact->point_a = moved(contact->point_a, along, slide);
    contact->point_b = moved(contact->point_b, along, slide);
}

static bool pair_points_meet(const PairCall *given, const PairCall *got)
{
    return !got->result || points_meet(&got->contact, given->a.radius + given->b.radius);
}

HOOK_CHECKS(collide_capsule_capsule,
            .rule = "The contact should be that of the two spheres, one of each capsule, that are nearest.",
            .examples = pair_examples, .draw = draw_pair, .make_special = make_parallel, .align = align_pair,
            .laws = {
                {points_are_on_capsules,
                 "Each point should lie one radius from its own capsule's axis, toward the other capsule."},
                {pair_points_meet, POINTS_MEET}});
