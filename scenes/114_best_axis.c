/* Four boxes land on fixed ones, and are held up along the axis that the student's search finds.
 *
 * The boxes neither turn nor have friction, so a normal and a depth are all that a contact needs. */
#include "colours.h"

#include <hooke/scene_tools.h>
#include <hooke/sheet9/hooks.h>

enum {
    PAIRS = 4,
    FACE_AXES = 6,
    AXES = 15
};

static const float MARGIN = 0.001f; /* m */

/* Box a is fixed, and b falls on it. Boxes of different pairs pass through each other. */
typedef struct Pair {
    HkBodyId a, b;
    vec3s size_a, size_b; /* m, their half sizes */
    int gap_axis;         /* the last axis that showed a gap */
    int tries;            /* how many axes the last search for a gap has tried */
    bool touches;
    HkBestAxis best; /* if it touches */
} Pair;

static Pair pairs[PAIRS];
static int pair_count;
static float face_preference; /* m */

static void add_pair(HkWorld *world, HkBodyDef fixed, HkBodyDef falling)
{
    falling.mass = 2;
    falling.colour = pair_count + AMBER;
    Pair *pair = &pairs[pair_count++];
    pair->a = hk_body_new(world, &fixed);
    pair->b = hk_body_new(world, &falling);
    pair->size_a = fixed.shape.half_size;
    pair->size_b = falling.shape.half_size;
    hk_body_set_inertia(pair->b, glms_vec3_zero()); /* so that the mouse cannot set it spinning */
}

static HkBodyDef box(const char *name, HkShape shape, vec3s position, HkQuat orientation)
{
    return (HkBodyDef){.name = name, .shape = shape, .position = position, .orientation = orientation};
}

static void build(HkWorld *world)
{
    face_preference = hk_knob("face_preference", "m", 0.005f, 0.001f, 1);
    hk_world_set_damping(world, 0.4f);
    HK_BODY(world, .name = "floor", .shape = hk_plane(0, 1, 0));
    add_pair(world, box("block", hk_box(0.9f, 0.6f, 0.8f), (vec3s){{-6, 0.6f, 0}}, hk_turn(0, 1, 0, 20)),
             box("lid", hk_box(0.7f, 0.25f, 0.5f), (vec3s){{-5.9f, 3.6f, 0}}, hk_turn(0, 1, 0, -25)));
    add_pair(
        world, box("ramp", hk_box(1.3f, 0.2f, 1.3f), (vec3s){{-2.3f, 1.1f, 0}}, hk_turn(3, 0, 1, 8)),
        box("crate", hk_box(0.5f, 0.45f, 0.55f), (vec3s){{-2.1f, 3.6f, -0.6f}}, hk_turn(1, 0.3f, 1.2f, 50)));
    add_pair(world, box("spike", hk_box(0.65f, 0.7f, 0.6f), (vec3s){{1.8f, 0.7f, 0}}, hk_turn(1, 0, 1, 55)),
             box("slab", hk_box(1.1f, 0.15f, 1.2f), (vec3s){{1.8f, 3.6f, -0.5f}},
                 quat_multiply(hk_turn(1, 0, 0, 7), hk_turn(0, 1, 0, 15))));
    add_pair(world,
             box("rail", hk_box(0.35f, 0.35f, 1.6f), (vec3s){{5.8f, 1.2f, 0}},
                 quat_multiply(hk_turn(1, -2, 0, 18), hk_turn(0, 0, 1, 40))),
             box("bar", hk_box(1.4f, 0.3f, 0.3f), (vec3s){{5.9f, 3.6f, -0.8f}},
                 quat_multiply(hk_turn(0, 1, 0, 10), hk_turn(1, 0, 0, 50))));
}

static void push_apart(HkContact contact, HkBody *a, HkBody *b)
{
    contact.restitution = 0;
    apply_collision_impulse(&contact, a, b);
    resolve_interpenetration(&contact, a, b);
}

/* The boxes move little in one step, so the search for a gap starts where the last one was found. */
static void collide_pair(Pair *pair, HkBody *a, HkBody *b)
{
    const HkBox box_a = {a->position, pair->size_a, a->rotation},
                box_b = {b->position, pair->size_b, b->rotation};
    const int gap_axis = find_gap_axis(&box_a, &box_b, MARGIN, pair->gap_axis);
    pair->touches = gap_axis < 0 || gap_axis >= AXES;
    if (pair->touches) {
        pair->best = find_best_axis(&box_a, &box_b, face_preference);
        push_apart((HkContact){.normal = pair->best.overlap.normal, .depth = pair->best.overlap.depth}, a, b);
    } else {
        pair->tries = (gap_axis - pair->gap_axis + AXES) % AXES + 1;
        pair->gap_axis = gap_axis;
    }
}

static void collide_with_floor(HkBody *body, vec3s half_size)
{
    HkManifold corners = {0};
    collide_plane_box(&(HkPlane){.normal = {{0, 1, 0}}}, &(HkBox){body->position, half_size, body->rotation},
                      0, &corners);
    HkContact deepest = {.normal = {{0, 1, 0}}};
    for (int i = 0; i < corners.count && i < 8; i++)
        deepest.depth = fmaxf(deepest.depth, corners.contacts[i].depth);
    if (corners.count > 0)
        push_apart(deepest, &(HkBody){0}, body);
}

static void run_own_loop(HkWorld *world)
{
    const HkSettings settings = hk_world_settings(world);
    for (Pair *pair = pairs; pair < pairs + PAIRS; pair++) {
        HkBody a = hk_body_state(pair->a), b = hk_body_state(pair->b);
        integrate_velocity(&b, settings.gravity, settings.damping, settings.dt);
        integrate_position(&b, settings.dt);
        collide_pair(pair, &a, &b);
        collide_with_floor(&b, pair->size_b);
        hk_show_motion(pair->b, b.position, b.velocity);
    }
}

static HkText finding_of(const Pair *pair)
{
    const int index = pair->best.index;
    if (!pair->touches)
        return hk_format("gap on axis %d, at try %d", pair->gap_axis, pair->tries);
    return hk_format("axis %d: %s", index,
                     index < 3           ? "a face of a"
                     : index < FACE_AXES ? "a face of b"
                                         : "two edges");
}

static void annotate(const HkWorld *world, float time, HkSketch *sketch)
{
    for (const Pair *pair = pairs; pair < pairs + PAIRS; pair++) {
        hk_sketch_caption(sketch, pair->b, 1.9f, hk_body_name(pair->b));
        if (pair->touches)
            hk_sketch_vector(sketch, hk_body_position(pair->b), pair->best.overlap.normal, 1.5f);
        if (time > 0)
            hk_sketch_label(sketch, (vec3s){{0.85f * hk_body_position(pair->a).x, 0, 2.8f}},
                            finding_of(pair).text);
    }
}

const HkScene hk_scene = {
    .number = 114,
    .title = "Boxes on their best axis",
    .sheet = 9,
    .look_for =
        "Each box lands on its partner, without sinking in and without a gap. The arrow is the normal "
        "that you found. The lid stays, and the others slide off.",
    .camera = {.eye = {{0.2f, 4.6f, 12.8f}}, .target = {{0.2f, 1.5f, 0}}},
    .picture_time = 1.3f,
    .duration = 6,
    .comparison = {.tolerance = 0.05f, .horizon = 6},
    .build = build,
    .own_loop = run_own_loop,
    .sketch = annotate,
};
