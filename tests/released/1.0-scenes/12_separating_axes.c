/* The three ways in which two boxes meet, each with the axis on which they overlap least.
 *
 * There is no gravity. Each pair leans its own way, and a force presses its upper box onto the lower. */
#include <hooke/scene_tools.h>

enum {
    FACE,
    CORNER,
    EDGE,
    PAIRS
};
enum {
    AXES = 15,
    FIRST_EDGE_AXIS = 6
};

static const char *const names[PAIRS] = {"face", "corner", "edge"};
static const vec3s lower_size = {{1.3f, 0.5f, 0.9f}}, upper_size = {{0.6f, 0.45f, 1}};

typedef struct Pair {
    HkBodyId lower, upper;
    vec3s up;
} Pair;

static Pair pairs[PAIRS];
static HkBodyId beads[2]; /* mark the closest points of the two edges */

static void add_pair(HkWorld *world, int which, HkQuat lean, HkQuat lower_turn, HkQuat upper_turn)
{
    Pair *pair = &pairs[which];
    const vec3s centre = {{4.6f * (float)(which - 1), 1.7f, 0}};
    pair->up = quat_get_rotation_matrix(lean).col[1];
    pair->lower = HK_BODY(world, .name = hk_format("%s_a", names[which]).text,
                          .shape = {HK_BOX, .half_size = lower_size}, .position = centre,
                          .orientation = quat_multiply(lean, lower_turn), .colour = 1);
    pair->upper = HK_BODY(world, .name = hk_format("%s_b", names[which]).text,
                          .shape = {HK_BOX, .half_size = upper_size}, .mass = 2,
                          .position = glms_vec3_add(centre, glms_vec3_scale(pair->up, 3.2f)),
                          .orientation = quat_multiply(lean, upper_turn), .colour = 2);
}

static void build(HkWorld *world)
{
    hk_world_set_gravity(world, glms_vec3_zero());
    HK_BODY(world, .name = "floor", .shape = hk_plane(0, 1, 0));
    add_pair(world, FACE, hk_turn(1, 2, 1, 25), hk_turn(0, 1, 0, 0), hk_turn(0, 1, 0, 40));
    add_pair(world, CORNER, hk_turn(1, -2, -1, 20), hk_turn(-0.9f, 0, 1.3f, 70), hk_turn(0, 1, 0, 60));
    add_pair(world, EDGE, hk_turn(1, -3, 1, 30), hk_turn(1, 0, 0, -55),
             quat_multiply(hk_turn(0, 1, 0, -20), hk_turn(0, 0, 1, 40)));
    for (int i = 0; i < 2; i++)
        beads[i] = HK_BODY(world, .name = i == 0 ? "point_a" : "point_b", .shape = hk_sphere(0.12f),
                           .no_collisions = true, .colour = 6);
}

static HkBox box_of(HkBodyId body, vec3s half_size)
{
    return (HkBox){hk_body_position(body), half_size, hk_body_rotation(body)};
}

/* Returns the index of the axis with the least overlap, or -1 while the hooks give none. */
static int best_axis(const Pair *pair, HkOverlap *least)
{
    const HkBox a = box_of(pair->lower, lower_size), b = box_of(pair->upper, upper_size);
    int best = -1;
    for (int index = 0; index < AXES; index++) {
        const vec3s axis = separating_axis(&a, &b, index);
        if (glms_vec3_norm(axis) == 0)
            continue;
        const HkOverlap overlap = overlap_on_axis(&a, &b, axis);
        /* Several axes may be the same line; then the first of them keeps the honour. */
        if (best < 0 || overlap.depth < least->depth - 0.002f) {
            best = index;
            *least = overlap;
        }
    }
    return best;
}

static void step(HkWorld *world, float time)
{
    for (int i = 0; i < PAIRS; i++)
        hk_body_apply_force(pairs[i].upper, glms_vec3_scale(pairs[i].up, -1.5f));

    const HkBox a = box_of(pairs[EDGE].lower, lower_size), b = box_of(pairs[EDGE].upper, upper_size);
    const HkEdge of_a = furthest_edge(&a, 0, pairs[EDGE].up);
    const HkEdge of_b = furthest_edge(&b, 2, glms_vec3_negate(pairs[EDGE].up));
    HkContact closest = {.point_a = of_a.centre, .point_b = of_b.centre};
    closest_points_of_edges(&of_a, &of_b, &closest);
    hk_body_set_position(beads[0], closest.point_a);
    hk_body_set_position(beads[1], closest.point_b);
}

static void annotate(const HkWorld *world, float time, HkSketch *sketch)
{
    for (int i = 0; i < PAIRS; i++) {
        HkOverlap least = {0};
        const int index = best_axis(&pairs[i], &least);
        if (index < 0)
            continue;
        const char *kind = index < FIRST_EDGE_AXIS ? "a face" : "two edges";
        const HkText caption =
            hk_format("axis %d, of %s: gap %.2f m", index, kind, fabs((double)least.depth));
        hk_sketch_vector(sketch, hk_body_position(pairs[i].lower), least.normal, 4.2f);
        hk_sketch_caption(sketch, pairs[i].lower, -2.2f, caption.text);
    }
}

const HkScene hk_scene = {
    .number = 12,
    .title = "Separating axes",
    .sheet = 5,
    .look_for =
        "Face on face, face on corner, edge on edge: each upper box sinks against its arrow and stops "
        "when the gap is 0. Two beads mark the closest points of the edges, and meet.",
    .camera = {.eye = {{0, 4.2f, 12.5f}}, .target = {{0, 2.7f, 0}}},
    .picture_time = 2.3f,
    .duration = 4,
    .comparison = {.tolerance = 0.05f, .horizon = 4},
    .build = build,
    .step = step,
    .sketch = annotate,
};
