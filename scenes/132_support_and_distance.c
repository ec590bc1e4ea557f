/* Above, the support points of three shapes, for a direction that goes round. Below, the distance between two
 * hulls, and the same distance as GJK sees it: from their Minkowski difference to the origin.
 *
 * The scene places every body itself. The beads are bodies too, so that the run can be compared and plotted.
 */
#include "colours.h"
#include "sheet11_dice.h"

#include <hooke/sheet11/hooks.h>

enum {
    CRATE,
    PILL,
    GEM,
    SHAPES
};

static const vec3s crate_size = {{0.85f, 0.45f, 0.55f}};
static const float PILL_RADIUS = 0.45f, PILL_HALF_LENGTH = 0.65f; /* m */
static const float BEAD_RADIUS = 0.11f;                           /* m */
static const float ORIGIN_RADIUS = 0.001f;                        /* m, since a body cannot be a mere point */

/* Two bodies, and the beads that mark where they are nearest. */
typedef struct Gauge {
    HkBodyId a, b;
    HkBodyId beads[2];
    bool has_answer;
    HkDistance gap;
} Gauge;

static HkBodyId shapes[SHAPES], support_beads[SHAPES];
static HkHull gem;
static vec3s direction;
static Gauge hulls, difference;
static float spacing; /* m, between the centres of the two hulls, on average */

static HkBodyId place(HkWorld *world, const char *name, HkShape shape, vec3s position, HkQuat turn,
                      int colour)
{
    return HK_BODY(world, .name = name, .shape = shape, .position = position, .orientation = turn,
                   .no_collisions = true, .colour = colour);
}

static HkBodyId new_bead(HkWorld *world, const char *name)
{
    return place(world, name, hk_sphere(BEAD_RADIUS), glms_vec3_zero(), (HkQuat){0}, RED);
}

/* ---- Support points ---- */

static void build_shapes(HkWorld *world)
{
    gem = die_with_faces(12, 0.95f);
    shapes[CRATE] = place(world, "crate", (HkShape){HK_BOX, .half_size = crate_size},
                          (vec3s){{-4.6f, 7.3f, 0}}, hk_turn(1, 1.2f, 0.9f, 48), YELLOW);
    shapes[PILL] = place(world, "pill", hk_capsule(PILL_RADIUS, PILL_HALF_LENGTH), (vec3s){{0, 7.3f, 0}},
                         hk_turn(0.3f, 0, 1, 62), GREEN);
    shapes[GEM] =
        place(world, "gem", shape_of_hull(world, gem), (vec3s){{4.6f, 7.3f, 0}}, hk_turn(1, 2, 3, 50), PINK);
    for (int i = 0; i < SHAPES; i++)
        support_beads[i] = new_bead(world, hk_format("on_%s", hk_body_name(shapes[i])).text);
}

static vec3s support_point(int shape)
{
    const vec3s centre = hk_body_position(shapes[shape]);
    const mat3s rotation = hk_body_rotation(shapes[shape]);
    if (shape == CRATE)
        return box_support_point(&(HkBox){centre, crate_size, rotation}, direction);
    if (shape == PILL)
        return capsule_support_point(&(HkCapsule){{centre, rotation.col[1], PILL_HALF_LENGTH}, PILL_RADIUS},
                                     direction);
    const int index = hull_support_corner(&gem, &rotation, direction);
    return index >= 0 && index < gem.count ? hk_body_local_to_world(shapes[GEM], gem.corners[index]) : centre;
}

/* The line through the bead is a wall at right angles to the direction, seen edge on. */
static void annotate_support(HkSketch *sketch, int shape)
{
    const vec3s point = hk_body_position(support_beads[shape]);
    const vec3s along_wall = {{-direction.y, direction.x, 0}};
    hk_sketch_line(sketch, glms_vec3_muladds(along_wall, -1.1f, point),
                   glms_vec3_muladds(along_wall, 1.1f, point));
    hk_sketch_vector(sketch, point, direction, 0.8f);
    hk_sketch_caption(sketch, shapes[shape], -1.45f, hk_body_name(shapes[shape]));
}

/* ---- The distance ---- */

/* Every corner of a minus every corner of b. Neither hull turns, so the difference keeps this shape. */
static HkHull difference_of(const HkHull *a, mat3s rotation_a, const HkHull *b, mat3s rotation_b)
{
    HkHull result = {0};
    for (int i = 0; i < a->count; i++)
        for (int k = 0; k < b->count; k++)
            result.corners[result.count++] = glms_vec3_sub(glms_mat3_mulv(rotation_a, a->corners[i]),
                                                           glms_mat3_mulv(rotation_b, b->corners[k]));
    return result;
}

static void build_gauges(HkWorld *world)
{
    const HkHull a = die_with_faces(8, 1), b = die_with_faces(4, 0.95f);
    const vec3s anywhere = {0};
    hulls.a = place(world, "a", shape_of_hull(world, a), (vec3s){{-5.4f, 2.9f, 0}}, hk_turn(1, 2, 1.5f, 55),
                    LIGHT_BLUE);
    hulls.b = place(world, "b", shape_of_hull(world, b), anywhere, hk_turn(2, -1, 1, 25), AMBER);
    hulls.beads[0] = new_bead(world, "on_a");
    hulls.beads[1] = new_bead(world, "on_b");

    const HkHull a_minus_b = difference_of(&a, hk_body_rotation(hulls.a), &b, hk_body_rotation(hulls.b));
    difference.a = place(world, "difference", shape_of_hull(world, a_minus_b), anywhere, (HkQuat){0}, BLUE);
    /* The difference is drawn around an origin of its own, so that it does not hide the hulls. */
    difference.b =
        place(world, "origin", hk_sphere(ORIGIN_RADIUS), (vec3s){{5.6f, 2.9f, 0}}, (HkQuat){0}, RED);
    difference.beads[0] = new_bead(world, "on_difference");
    difference.beads[1] = new_bead(world, "on_origin");
}

static void measure(Gauge *gauge)
{
    gauge->has_answer = hk_body_distance(gauge->a, gauge->b, &gauge->gap);
    if (!gauge->has_answer)
        gauge->gap =
            (HkDistance){.point_a = hk_body_position(gauge->a), .point_b = hk_body_position(gauge->b)};
    hk_show_motion(gauge->beads[0], gauge->gap.point_a, glms_vec3_zero());
    hk_show_motion(gauge->beads[1], gauge->gap.point_b, glms_vec3_zero());
}

static void annotate_gauge(HkSketch *sketch, const Gauge *gauge, float label_x)
{
    if (gauge->has_answer)
        hk_sketch_line(sketch, gauge->gap.point_a, gauge->gap.point_b);
    hk_sketch_label(sketch, (vec3s){{label_x, 0.2f, 0}},
                    gauge->has_answer ? hk_format("distance %.2f m", (double)gauge->gap.distance).text
                                      : "GJK finds no answer");
}

/* ---- The scene ---- */

static void move_to(float time)
{
    const float angle = 0.3f + 0.8f * time;
    direction = (vec3s){{cosf(angle), sinf(angle), 0}};
    for (int i = 0; i < SHAPES; i++)
        hk_show_motion(support_beads[i], support_point(i), glms_vec3_zero());

    const vec3s a_to_b = {
        {spacing + 0.7f * cosf(1.1f * time), 0.9f * sinf(1.6f * time), 0.8f * sinf(0.7f * time)}};
    hk_body_set_position(hulls.b, glms_vec3_add(hk_body_position(hulls.a), a_to_b));
    hk_body_set_position(difference.a, glms_vec3_sub(hk_body_position(difference.b), a_to_b));
    measure(&hulls);
    measure(&difference);
    difference.gap.distance += ORIGIN_RADIUS;
}

static void build(HkWorld *world)
{
    spacing = hk_knob("spacing", "m", 2.7f, 0, 4);
    HK_BODY(world, .name = "floor", .shape = hk_plane(0, 1, 0));
    build_shapes(world);
    build_gauges(world);
    move_to(0);
}

static void run_own_loop(HkWorld *world)
{
    move_to((float)hk_world_time(world) + hk_world_settings(world).dt);
}

static void annotate(const HkWorld *world, float time, HkSketch *sketch)
{
    for (int i = 0; i < SHAPES; i++)
        annotate_support(sketch, i);
    hk_sketch_caption(sketch, hulls.a, 1.4f, "a");
    hk_sketch_caption(sketch, hulls.b, 1.3f, "b");
    hk_sketch_label(sketch, glms_vec3_add(hk_body_position(difference.a), (vec3s){{-2.5f, 0, 0}}),
                    "difference");
    hk_sketch_caption(sketch, difference.b, 0.6f, "origin");
    annotate_gauge(sketch, &hulls, -4);
    annotate_gauge(sketch, &difference, 4);
}

const HkScene hk_scene = {
    .number = 132,
    .title = "Support points and distances",
    .sheet = 11,
    .look_for =
        "Above, each line touches its shape at the bead, and never cuts it. Below, the shortest line from "
        "a to b is just as long as that from their difference to the origin, and parallel to it.",
    .camera = {.eye = {{0, 5.6f, 15}}, .target = {{0, 5, 0}}},
    .picture_time = 1.3f,
    .duration = 8,
    .comparison = {.tolerance = 0.05f, .horizon = 8},
    .build = build,
    .own_loop = run_own_loop,
    .sketch = annotate,
    .plain_bodies = true,
};
