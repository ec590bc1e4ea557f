/* The cases and laws that task 11.1 (A laser scanner) is checked with. */
#include "checker/cases/boxes.h"
#include "checker/cases/checks.h"

static vec3s path_of_beam(const HkBeam *beam)
{
    return glms_vec3_sub(beam->end, beam->start);
}

/* A beam toward `target`, from `distance` away. Most reach it, but some stop short or start beyond it. */
static HkBeam beam_toward(Dice *dice, vec3s target, float distance)
{
    const vec3s start = moved(target, dice_vector(dice, 0.6f * distance, 3 * distance), 1);
    const float length = dice_chance(dice, 0.1f) ? -dice_size(dice, 0.5f, 3) : dice_size(dice, 0.4f, 8);
    return (HkBeam){start, glms_vec3_lerp(start, target, length)};
}

static bool point_is_at_fraction(const HkBeam *beam, const HkEcho *echo)
{
    return vector_is_near(echo->point, glms_vec3_lerp(beam->start, beam->end, echo->fraction),
                          glms_vec3_norm(beam->start) + glms_vec3_norm(echo->point));
}

static bool normal_faces_beam(const HkBeam *beam, const HkEcho *echo)
{
    return has_length_one(echo->normal) && glms_vec3_dot(echo->normal, path_of_beam(beam)) <= 0;
}

#define POINT_IS_AT_FRACTION "The point should lie on the beam, at the echo's fraction of the way to its end."
#define NORMAL_FACES_BEAM "Where a beam enters, the normal should have length 1 and point against the beam."

/* ---- A sphere ---- */

typedef BeamEntersSphereCall SphereCall;

/* The sphere is at (10, 0, 0), and has a radius of 5. */
static SphereCall at_sphere(vec3s start, vec3s end)
{
    return (SphereCall){.beam = {start, end}, .sphere = {xyz(10, 0, 0), 5}};
}

static void sphere_examples(Cases *cases)
{
    EXAMPLE(cases, "A beam that is aimed at the centre should enter on the near side.",
            at_sphere(xyz(0, 0, 0), xyz(20, 0, 0)));
    EXAMPLE(cases, "A beam need not be aimed at the centre.", at_sphere(xyz(2, 3, 0), xyz(12, 3, 0)));
    EXAMPLE(cases, "A beam that passes by should give no echo.", at_sphere(xyz(0, 6, 0), xyz(20, 6, 0)));
    EXAMPLE(cases, "A beam that ends before the sphere should give no echo.",
            at_sphere(xyz(0, 0, 0), xyz(4.998f, 0, 0)));
    EXAMPLE(cases, "A beam that ends just inside the sphere should give an echo.",
            at_sphere(xyz(0, 0, 0), xyz(5.002f, 0, 0)));
    EXAMPLE(cases, "A sphere behind the start should give no echo.", at_sphere(xyz(2, 0, 0), xyz(-18, 0, 0)));
    EXAMPLE(cases, "A beam that starts just outside should give an echo.",
            at_sphere(xyz(4.9f, 0, 0), xyz(24.9f, 0, 0)));
    SPECIAL_EXAMPLE(cases, "A beam that starts inside should give no echo, although it leaves.",
                    at_sphere(xyz(8, 0, 0), xyz(20, 0, 0)));
}

static void draw_sphere(Dice *dice, SphereCall *call)
{
    const float radius = dice_size(dice, 1e-2f, 1e3f);
    call->sphere = (HkSphere){dice_place(dice, radius), radius};
    const vec3s target = moved(call->sphere.centre, dice_vector(dice, radius / 3, 1.5f * radius), 1);
    call->beam = beam_toward(dice, target, 5 * radius);
}

static void start_in_sphere(Dice *dice, SphereCall *call)
{
    const float radius = call->sphere.radius;
    call->beam.start = moved(call->sphere.centre, dice_vector(dice, radius / 10, 0.9f * radius), 1);
}

static void align_sphere(const SphereCall *given, const SphereCall *expected, SphereCall *got)
{
    (void)given;
    if (!expected->result)
        got->echo = expected->echo;
}

static bool point_is_on_sphere(const SphereCall *given, const SphereCall *got)
{
    return !got->result || is_near(glms_vec3_distance(got->echo.point, given->sphere.centre),
                                   given->sphere.radius, given->sphere.radius);
}

static bool sphere_point_is_at_fraction(const SphereCall *given, const SphereCall *got)
{
    return !got->result || point_is_at_fraction(&given->beam, &got->echo);
}

static bool sphere_normal_faces_beam(const SphereCall *given, const SphereCall *got)
{
    return !got->result || normal_faces_beam(&given->beam, &got->echo);
}

HOOK_CHECKS(
    beam_enters_sphere,
    .rule = "There should be an echo only if the beam enters the sphere between its start and its end.",
    .examples = sphere_examples, .draw = draw_sphere, .make_special = start_in_sphere, .align = align_sphere,
    .laws = {{point_is_on_sphere, "The point should lie on the sphere's surface."},
             {sphere_point_is_at_fraction, POINT_IS_AT_FRACTION},
             {sphere_normal_faces_beam, NORMAL_FACES_BEAM}});

/* ---- A box ---- */

typedef BeamEntersBoxCall BoxCall;

/* The box is at the origin, and has the half sides 1, 2 and 3. */
static BoxCall at_box(vec3s start, vec3s end)
{
    return (BoxCall){.beam = {start, end}, .box = box_at(xyz(0, 0, 0), xyz(1, 2, 3))};
}

static void box_examples(Cases *cases)
{
    EXAMPLE(cases, "A beam should enter the box where it enters the last of the three slabs.",
            at_box(xyz(-5, -3, -1), xyz(5, 2, 1)));
    EXAMPLE(cases, "A beam may run against the box's axes.", at_box(xyz(2, 6, 1), xyz(-2, -2, -1)));
    EXAMPLE(cases, "A beam that leaves one slab before it enters another should give no echo.",
            at_box(xyz(-5, 0, -1), xyz(5, 10, 1)));
    EXAMPLE(cases, "A beam that ends before the box should give no echo.",
            at_box(xyz(-5, -1, -1), xyz(-1.002f, 1, 1)));
    EXAMPLE(cases, "A beam that ends just inside the box should give an echo.",
            at_box(xyz(-5, -1, -1), xyz(-0.998f, 1, 1)));
    EXAMPLE(cases, "A box behind the start should give no echo.", at_box(xyz(3, 1, 1), xyz(13, 2, 2)));
    EXAMPLE(cases, "A beam that starts just outside should give an echo.",
            at_box(xyz(-1.05f, 0, 0), xyz(8.95f, 1, 1)));
    BoxCall call = at_box(xyz(0, 0, -1), xyz(10, 0, 1));
    call.box.centre = xyz(5, 0, 0);
    call.box.rotation = turn_by_hand();
    EXAMPLE(cases, "A box may be moved and turned.", call);

    SPECIAL_EXAMPLE(cases, "A beam that runs between two faces, parallel to them, may still enter the box.",
                    at_box(xyz(-5, 1, 2), xyz(5, 1, 2)));
    for (int side = -1; side <= 1; side += 2)
        SPECIAL_EXAMPLE(cases, "A beam that runs parallel to a face, but outside it, should give no echo.",
                        at_box(xyz(-5, 2.5f * (float)side, 0), xyz(5, 2.5f * (float)side, 0)));
    for (int side = -1; side <= 1; side += 2)
        SPECIAL_EXAMPLE(cases, "A beam that is almost parallel to a face may still enter through it.",
                        at_box(xyz(0, 2.002f * (float)side, -2), xyz(0, 1.998f * (float)side, 2)));
    SPECIAL_EXAMPLE(cases, "A beam that starts inside should give no echo, although it leaves.",
                    at_box(xyz(0, 1, 1), xyz(5, 2, 2)));
    SPECIAL_EXAMPLE(cases, "A beam that enters through an edge should get the normal of one of its faces.",
                    at_box(xyz(-3, -4, -1), xyz(1, 0, 1)));
}

static vec3s somewhere_by(Dice *dice, const HkBox *box, float half_sides)
{
    vec3s place;
    for (int i = 0; i < 3; i++)
        place.raw[i] = dice_between(dice, -half_sides, half_sides);
    return place_by_box(box, place);
}

static void draw_box(Dice *dice, BoxCall *call)
{
    call->box = dice_box(dice, dice_size(dice, 1e-2f, 1e3f));
    const vec3s target = somewhere_by(dice, &call->box, 1.3f);
    call->beam = beam_toward(dice, target, 4 * glms_vec3_norm(call->box.half_size));
}

/* The beam either starts inside, or runs exactly parallel to two of the faces. */
static void make_box_special(Dice *dice, BoxCall *call)
{
    if (dice_chance(dice, 0.3f)) {
        call->beam.start = somewhere_by(dice, &call->box, 0.9f);
        return;
    }
    call->box.rotation = glms_mat3_identity();
    const int axis = dice_below(dice, 3);
    call->beam.start.raw[axis] = call->beam.end.raw[axis] = somewhere_by(dice, &call->box, 1.6f).raw[axis];
}

/* True if the normal is that of a face of the box, and the point lies in that face's plane. */
static bool is_face_at(const HkBox *box, vec3s normal, vec3s point)
{
    for (int i = 0; i < 3; i++)
        for (int side = -1; side <= 1; side += 2) {
            const vec3s outward = glms_vec3_scale(box->rotation.col[i], (float)side);
            const float height = glms_vec3_dot(glms_vec3_sub(point, box->centre), outward);
            if (vector_is_near(normal, outward, 0.1f) &&
                is_near(height, box->half_size.raw[i], glms_vec3_norm(box->half_size) / 10))
                return true;
        }
    return false;
}

/* At an edge, this accepts the normal of the other face. */
static void align_box(const BoxCall *given, const BoxCall *expected, BoxCall *got)
{
    if (!expected->result)
        got->echo = expected->echo;
    else if (!vector_is_near(got->echo.normal, expected->echo.normal, 1) &&
             normal_faces_beam(&given->beam, &got->echo) &&
             is_face_at(&given->box, got->echo.normal, expected->echo.point))
        got->echo.normal = expected->echo.normal;
}

static bool point_is_on_box(const BoxCall *given, const BoxCall *got)
{
    return !got->result || lies_on_box(&given->box, got->echo.point);
}

static bool box_point_is_at_fraction(const BoxCall *given, const BoxCall *got)
{
    return !got->result || point_is_at_fraction(&given->beam, &got->echo);
}

static bool box_normal_faces_beam(const BoxCall *given, const BoxCall *got)
{
    return !got->result || normal_faces_beam(&given->beam, &got->echo);
}

static bool normal_is_the_faces(const BoxCall *given, const BoxCall *got)
{
    return !got->result || is_face_at(&given->box, got->echo.normal, got->echo.point);
}

HOOK_CHECKS(beam_enters_box,
            .rule = "There should be an echo only if the beam enters the box between its start and its end.",
            .examples = box_examples, .draw = draw_box, .make_special = make_box_special, .align = align_box,
            .laws = {{point_is_on_box, "The point should lie on the box's surface."},
                     {box_point_is_at_fraction, POINT_IS_AT_FRACTION},
                     {box_normal_faces_beam, NORMAL_FACES_BEAM},
                     {normal_is_the_faces,
                      "The normal should be that of the face on which the point lies, in world axes."}});

/* ---- The first of several ---- */

typedef BeamFirstEchoCall FirstCall;

static HkSphere ball_at(float x, float y)
{
    return (HkSphere){xyz(x, y, 0), 1};
}

static HkBox cube_at(float x, float y)
{
    return box_at(xyz(x, y, 0), xyz(1, 1, 1));
}

/* The beam runs along x, from 0 to 10. */
static FirstCall among_balls(HkSphere first, HkSphere second)
{
    return (FirstCall){.beam = {xyz(0, 0, 0), xyz(10, 0, 0)},
                       .obstacles = {.sphere_count = 2, .spheres = {first, second}}};
}

static void first_examples(Cases *cases)
{
    EXAMPLE(cases, "The nearer sphere should give the echo, even if it is later in the list.",
            among_balls(ball_at(8, 0), ball_at(4, 0)));
    EXAMPLE(cases, "The nearer sphere should give the echo, even if it is earlier in the list.",
            among_balls(ball_at(4, 0), ball_at(8, 0)));
    EXAMPLE(cases, "A sphere that the beam misses should not spoil the echo of another.",
            among_balls(ball_at(8, 0), ball_at(4, 3)));
    EXAMPLE(cases, "If the beam misses everything, there should be no echo.",
            among_balls(ball_at(8, 3), ball_at(4, 3)));
    EXAMPLE(cases, "An echo from the very end of the beam should count.",
            among_balls(ball_at(10.995f, 0), ball_at(4, 3)));

    /* This beam is parallel to no face, which would be a special case. */
    FirstCall call = {.beam = {xyz(0, 0, 0), xyz(10, 0.5f, 0.5f)},
                      .obstacles = {1, {ball_at(8, 0)}, 2, {cube_at(6, 0), cube_at(3, 0)}}};
    EXAMPLE(cases, "A box should hide whatever is behind it.", call);
    call.obstacles.spheres[0] = ball_at(1.5f, 0);
    EXAMPLE(cases, "A sphere should hide a box that is behind it.", call);

    SPECIAL_EXAMPLE(cases, "With no obstacles at all, there should be no echo.",
                    (FirstCall){.beam = {xyz(0, 0, 0), xyz(10, 0, 0)}});
    SPECIAL_EXAMPLE(cases, "A beam that starts inside one obstacle should still find the next.",
                    among_balls(ball_at(0.5f, 0), ball_at(4, 0)));
}

/* A place near the beam, and far enough from its start for that to be outside the obstacle. */
static vec3s beside_beam(Dice *dice, const HkBeam *beam, float size)
{
    const vec3s on_line = glms_vec3_lerp(beam->start, beam->end, dice_between(dice, 0.35f, 1.1f));
    return moved(on_line, dice_vector(dice, size / 3, 2 * size), 1);
}

static void draw_first(Dice *dice, FirstCall *call)
{
    const float size = dice_size(dice, 1e-2f, 1e2f);
    call->beam.start = dice_place(dice, size);
    call->beam.end = moved(call->beam.start, dice_vector(dice, 15 * size, 25 * size), 1);
    HkObstacles *obstacles = &call->obstacles;
    const int most = dice->tame ? 2 : (int)COUNT_OF(obstacles->spheres);
    obstacles->sphere_count = dice_below(dice, most + 1);
    obstacles->box_count = dice_below(dice, most + 1);
    for (int i = 0; i < obstacles->sphere_count; i++) {
        obstacles->spheres[i].centre = beside_beam(dice, &call->beam, size);
        obstacles->spheres[i].radius = dice_size(dice, size / 2, 2 * size);
    }
    for (int i = 0; i < obstacles->box_count; i++) {
        obstacles->boxes[i] = dice_box(dice, size / 2);
        obstacles->boxes[i].centre = beside_beam(dice, &call->beam, size);
    }

    /* The first places that are not in use hold solids that a loop would find if it ran too far. */
    const vec3s in_the_way = glms_vec3_lerp(call->beam.start, call->beam.end, 0.2f);
    if (obstacles->sphere_count < (int)COUNT_OF(obstacles->spheres))
        obstacles->spheres[obstacles->sphere_count] = (HkSphere){in_the_way, size};
    if (obstacles->box_count < (int)COUNT_OF(obstacles->boxes))
        obstacles->boxes[obstacles->box_count] = box_at(in_the_way, xyz(size, size, size));
}

static void align_first(const FirstCall *given, const FirstCall *expected, FirstCall *got)
{
    (void)given;
    if (!expected->result)
        got->echo = expected->echo;
}

static bool first_point_is_at_fraction(const FirstCall *given, const FirstCall *got)
{
    return !got->result || point_is_at_fraction(&given->beam, &got->echo);
}

HOOK_CHECKS(beam_first_echo, .rule = "The echo should come from the obstacle that the beam enters first.",
            .examples = first_examples, .draw = draw_first, .align = align_first,
            .laws = {{first_point_is_at_fraction, POINT_IS_AT_FRACTION}});
