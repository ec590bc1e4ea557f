/* Dice and capsules tumble into a bumpy hollow, and a ball swings to and fro in a smooth lane in front of it.
 *
 * The terrain is one mesh of triangles. Every contact with it is found by GJK, on the student's hooks. */
#include "colours.h"
#include "sheet11_dice.h"

enum {
    MAX_COLUMNS = 129,
    MAX_ROWS = 65,
    THROWN = 7
};

static const float WIDTH = 16, DEPTH = 8; /* m, along x and z */
static const float LANE_EDGE = 1.5f;      /* m, the z at which the lane ends and the hollow begins */
static const float BALL_RADIUS = 0.45f;   /* m */
static const HkMaterial felt = {.static_friction = 0.7f};

static HkBodyId ball, thrown[THROWN];
static int thrown_count;

static float height_at(float x, float z)
{
    const float across = sinf(GLM_PIf * fmaxf(LANE_EDGE - z, 0) / (LANE_EDGE + DEPTH / 2));
    const float bumps = 0.22f * sinf(1.5f * x) * cosf(1.4f * z);
    return 1.6f + 0.045f * x * x + across * (bumps - 1.1f * across);
}

static void build_terrain(HkWorld *world, float cell)
{
    static float heights[MAX_COLUMNS * MAX_ROWS];
    const int cells_deep = (int)glm_clamp(roundf(DEPTH / cell), 2, MAX_ROWS - 1);
    const int rows = cells_deep + 1, columns = 2 * cells_deep + 1;
    const float spacing = DEPTH / (float)cells_deep;
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++)
            heights[row * columns + column] =
                height_at((float)column * spacing - WIDTH / 2, (float)row * spacing - DEPTH / 2);
    HK_BODY(world, .name = "terrain", .shape = hk_terrain(world, heights, columns, rows, spacing),
            .material = felt);
}

static void throw_in(HkWorld *world, const char *name, HkShape shape, float x)
{
    const float turn = (float)thrown_count;
    const float z = -1.25f + 0.7f * sinf(2.4f * turn);
    thrown[thrown_count] =
        HK_BODY(world, .name = name, .shape = shape, .mass = 1, .position = {{x, height_at(x, z) + 2, z}},
                .orientation = hk_turn(1, turn, 2, 40 + 50 * turn), .angular_velocity = {{0, 1, 0.6f * x}},
                .material = {.restitution = 0.2f, .static_friction = 0.7f, .rolling_resistance = 0.03f},
                .colour = thrown_count % 5 + AMBER);
    thrown_count++;
}

/* A ray finds the triangle below the ball, so that the ball starts at rest on it. */
static void place_ball(HkWorld *world, float x, float z)
{
    HkRayHit ground = {.normal = {{0, 1, 0}}};
    hk_world_ray_cast(world, (vec3s){{x, 10, z}}, (vec3s){{0, -1, 0}}, INFINITY, &ground);
    ball = HK_BODY(world, .name = "ball", .shape = hk_sphere(BALL_RADIUS), .mass = 2,
                   .position = {{x, ground.point.y + BALL_RADIUS / ground.normal.y, z}}, .material = felt,
                   .colour = RED);
}

static void build(HkWorld *world)
{
    HK_BODY(world, .name = "floor", .shape = hk_plane(0, 1, 0), .no_collisions = true);
    build_terrain(world, hk_knob("cell", "m", 0.5f, 0.125f, 1));
    place_ball(world, -6.2f, 2.85f);
    throw_in(world, "d20", shape_of_hull(world, die_with_faces(20, 0.6f)), -5.6f);
    throw_in(world, "d6", hk_box(0.4f, 0.4f, 0.4f), -3.7f);
    throw_in(world, "pill0", hk_capsule(0.25f, 0.45f), -1.9f);
    throw_in(world, "d4", shape_of_hull(world, die_with_faces(4, 0.7f)), 0);
    throw_in(world, "d8", shape_of_hull(world, die_with_faces(8, 0.65f)), 1.9f);
    throw_in(world, "pill1", hk_capsule(0.3f, 0.35f), 3.7f);
    throw_in(world, "d12", shape_of_hull(world, die_with_faces(12, 0.6f)), 5.6f);
}

static void annotate(const HkWorld *world, float time, HkSketch *sketch)
{
    hk_sketch_caption(sketch, ball, 1, "ball");
    for (int i = 0; i < THROWN; i++)
        hk_sketch_caption(sketch, thrown[i], 1.2f, hk_body_name(thrown[i]));
}

const HkScene hk_scene = {
    .number = 133,
    .title = "Dice on a terrain",
    .sheet = 11,
    .look_for =
        "Nothing falls through the terrain or hovers over it. The dice and the pills come to rest in the "
        "hollow, though perhaps not where the reference's do. The ball swings almost as high as it began.",
    .camera = {.eye = {{0.3f, 11.5f, 14}}, .target = {{0, 2.2f, 0}}},
    .picture_time = 1.2f,
    .duration = 8,
    .comparison = {.tolerance = 0.15f, .horizon = 2, .summary_only = true},
    .build = build,
    .sketch = annotate,
    .plain_bodies = true,
};
