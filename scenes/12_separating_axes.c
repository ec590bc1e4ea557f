/* The three ways in which two boxes meet, each with its shadows on the axis on which they overlap least.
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
    FIRST_EDGE_AXIS = 6,
    CORNERS = 8,
    MAX_HATCHES = 100
};

static const char *const names[PAIRS] = {"face", "corner", "edge"};
static const vec3s lower_size = {{1.3f, 0.5f, 0.9f}}, upper_size = {{0.6f, 0.45f, 1}};

typedef struct Pair {
    HkBodyId lower, upper;
    vec3s up;
} Pair;

static Pair pairs[PAIRS];
static int chosen_axis;   /* the index of the axis to draw, or -1 for each pair's best */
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
    chosen_axis = (int)lroundf(hk_knob("axis", "", -1, -1, AXES - 1));
    const float roll = hk_knob("roll", "degrees", 40, 0, 90);
    hk_world_set_gravity(world, glms_vec3_zero());
    HK_BODY(world, .name = "floor", .shape = hk_plane(0, 1, 0));
    add_pair(world, FACE, hk_turn(1, 2, 1, 25), hk_turn(0, 1, 0, 0), hk_turn(0, 1, 0, 40));
    add_pair(world, CORNER, hk_turn(1, -2, -1, 20), hk_turn(-0.9f, 0, 1.3f, 70), hk_turn(0, 1, 0, 60));
    add_pair(world, EDGE, hk_turn(1, -3, 1, 30), hk_turn(1, 0, 0, -55),
             quat_multiply(hk_turn(0, 1, 0, -20), hk_turn(0, 0, 1, roll)));
    for (int i = 0; i < 2; i++)
        beads[i] = HK_BODY(world, .name = i == 0 ? "point_a" : "point_b", .shape = hk_sphere(0.12f),
                           .no_collisions = true, .colour = 6);
}

static HkBox box_of(HkBodyId body, vec3s half_size)
{
    return (HkBox){hk_body_position(body), half_size, hk_body_rotation(body)};
}

/* Returns the index of the axis with the least overlap, or -1 while the hooks give none. */
static int best_axis(const HkBox *a, const HkBox *b)
{
    int best = -1;
    float least = 0;
    for (int index = 0; index < AXES; index++) {
        const vec3s axis = separating_axis(a, b, index);
        if (glms_vec3_norm(axis) == 0)
            continue;
        const float depth = overlap_on_axis(a, b, axis).depth;
        /* Several axes may be the same line; the first of them wins. */
        if (best < 0 || depth < least - 0.002f) {
            best = index;
            least = depth;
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

/* A straight line, and how a point casts its shadow onto it. */
typedef struct Screen {
    vec3s origin;
    vec3s along, across; /* length 1; `across` leads away from the boxes */
} Screen;

static vec3s shadow_of(const Screen *screen, vec3s point)
{
    const float distance = glms_vec3_dot(glms_vec3_sub(point, screen->origin), screen->along);
    return glms_vec3_add(screen->origin, glms_vec3_scale(screen->along, distance));
}

/* Joins the two outermost corners to their shadows. It tries all eight, and so needs no hook. */
static void sketch_rays(HkSketch *sketch, const Screen *screen, HkBodyId body, vec3s half_size)
{
    vec3s first = hk_body_position(body), last = first;
    for (int i = 0; i < CORNERS; i++) {
        const vec3s signs = {{i & 1 ? 1 : -1, i & 2 ? 1 : -1, i & 4 ? 1 : -1}};
        const vec3s corner = hk_body_local_to_world(body, glms_vec3_mul(signs, half_size));
        if (glms_vec3_dot(glms_vec3_sub(corner, first), screen->along) < 0)
            first = corner;
        if (glms_vec3_dot(glms_vec3_sub(corner, last), screen->along) > 0)
            last = corner;
    }
    hk_sketch_line(sketch, first, shadow_of(screen, first));
    hk_sketch_line(sketch, last, shadow_of(screen, last));
}

/* Draws a hatched bar on one side of the line. Its length comes from the student's hook, since a box
 * overlaps itself by the whole length of its shadow. If the hook is right, the bar ends where the rays do. */
static void sketch_shadow(HkSketch *sketch, const Screen *screen, const HkBox *box, float width)
{
    const vec3s length = glms_vec3_scale(screen->along, overlap_on_axis(box, box, screen->along).depth);
    const vec3s start = glms_vec3_sub(shadow_of(screen, box->centre), glms_vec3_scale(length, 0.5f));
    const vec3s side = glms_vec3_scale(screen->across, width);
    const int hatches = (int)fminf(1 + glms_vec3_norm(length) / 0.05f, MAX_HATCHES);
    for (int i = 0; i <= hatches; i++) {
        const vec3s point = glms_vec3_add(start, glms_vec3_scale(length, (float)i / (float)hatches));
        hk_sketch_line(sketch, point, glms_vec3_add(point, side));
    }
    hk_sketch_line(sketch, glms_vec3_add(start, side), glms_vec3_add(glms_vec3_add(start, length), side));
}

/* Only the direction of an axis matters, so its line is drawn beside or above the boxes, as the camera sees
 * them. */
static Screen screen_beside(const HkBox *a, const HkBox *b, vec3s normal)
{
    const vec3s middle = glms_vec3_center(a->centre, b->centre);
    const vec3s sideways = glms_vec3_cross(normal, glms_vec3_sub(hk_scene.camera.eye, middle));
    const vec3s across =
        glms_vec3_normalize(sideways.x + sideways.y < 0 ? glms_vec3_negate(sideways) : sideways);
    const float distance = 1.85f + 0.7f * across.y * across.y; /* m: a pair is taller than it is wide */
    return (Screen){glms_vec3_add(middle, glms_vec3_scale(across, distance)), normal, across};
}

static void annotate_pair(HkSketch *sketch, const Pair *pair)
{
    const HkBox a = box_of(pair->lower, lower_size), b = box_of(pair->upper, upper_size);
    hk_sketch_caption(sketch, pair->lower, -1.5f, hk_body_name(pair->lower));
    hk_sketch_caption(sketch, pair->upper, 1.1f, hk_body_name(pair->upper));
    const int index = chosen_axis >= 0 ? chosen_axis : best_axis(&a, &b);
    if (index < 0)
        return;
    const vec3s axis = separating_axis(&a, &b, index);
    if (glms_vec3_norm(axis) == 0) {
        hk_sketch_caption(sketch, pair->lower, -2.2f, hk_format("axis %d is left out", index).text);
        return;
    }
    const HkOverlap overlap = overlap_on_axis(&a, &b, axis);
    const Screen screen = screen_beside(&a, &b, overlap.normal);
    hk_sketch_vector(sketch, glms_vec3_sub(screen.origin, glms_vec3_scale(screen.along, 2.5f)), screen.along,
                     4.9f);
    sketch_rays(sketch, &screen, pair->lower, lower_size);
    sketch_rays(sketch, &screen, pair->upper, upper_size);
    sketch_shadow(sketch, &screen, &a, -0.18f);
    sketch_shadow(sketch, &screen, &b, 0.18f);
    /* A depth that is shown as 0.00 counts as a gap, or the word would flicker while the boxes touch. */
    const HkText caption =
        hk_format("axis %d (%s): %s %.2f m", index, index < FIRST_EDGE_AXIS ? "face" : "edges",
                  overlap.depth < 0.005f ? "gap" : "overlap", fabs((double)overlap.depth));
    hk_sketch_caption(sketch, pair->lower, -2.2f, caption.text);
}

static void annotate(const HkWorld *world, float time, HkSketch *sketch)
{
    for (int i = 0; i < PAIRS; i++)
        annotate_pair(sketch, &pairs[i]);
    hk_sketch_label(sketch, glms_vec3_add(hk_body_position(beads[0]), (vec3s){{-0.7f, -0.15f, 0}}),
                    "point_a");
    hk_sketch_label(sketch, glms_vec3_add(hk_body_position(beads[1]), (vec3s){{0.7f, 0.15f, 0}}), "point_b");
}

const HkScene hk_scene = {
    .number = 12,
    .title = "Separating axes",
    .sheet = 5,
    .look_for = "The hatched bars are the boxes' shadows on an axis, and end where the rays from the corners "
                "do. Each upper box sinks until the gap between the shadows is 0. The beads point_a and "
                "point_b then meet.",
    .camera = {.eye = {{0.4f, 4.2f, 13}}, .target = {{0.4f, 2.6f, 0}}},
    .picture_time = 1.85f,
    .duration = 4,
    .comparison = {.tolerance = 0.05f, .horizon = 4},
    .build = build,
    .step = step,
    .sketch = annotate,
};
