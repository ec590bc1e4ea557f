/* A cloth: a grid of small masses, each tied to its eight neighbours by springs. */
#include <hooke/scene_tools.h>

enum {
    COLUMNS = 11,
    ROWS = 8
};

static const float pitch = 0.6f; /* m */

static HkBodyId knots[ROWS][COLUMNS];

static void sew(HkBodyId a, HkBodyId b, float stiffness)
{
    const float length = glms_vec3_distance(hk_body_position(a), hk_body_position(b));
    hk_spring_new(a, b, (HkSpring){.rest_length = length, .stiffness = stiffness, .damping = 0.2f});
}

static void add_knot(HkWorld *world, int row, int column)
{
    const bool pinned = row == 0 && column % 5 == 0;
    const HkBodyId knot = knots[row][column] = HK_BODY(
        world, .name = hk_format("knot%d_%d", row, column).text, .shape = hk_sphere(pinned ? 0.16f : 0.1f),
        .mass = pinned ? 0 : 0.1f, .position = {{pitch * (column - 5), 7, pitch * row}},
        .no_collisions = true, .colour = pinned ? 0 : 1);
    if (column > 0)
        sew(knots[row][column - 1], knot, 80);
    if (row > 0)
        sew(knots[row - 1][column], knot, 80);
    /* The diagonals keep the squares from folding into diamonds. */
    if (row > 0 && column > 0)
        sew(knots[row - 1][column - 1], knot, 10);
    if (row > 0 && column + 1 < COLUMNS)
        sew(knots[row - 1][column + 1], knot, 10);
}

/* It starts exactly at its knot, where its spring has no direction. */
static void add_tassel(HkWorld *world, HkBodyId knot)
{
    const HkBodyId tassel = HK_BODY(world, .name = "tassel", .shape = hk_sphere(0.25f), .mass = 0.5f,
                                    .position = hk_body_position(knot), .velocity = {{0, -1, 0}},
                                    .no_collisions = true, .colour = 2);
    hk_spring_new(knot, tassel, (HkSpring){.rest_length = 0.5f, .stiffness = 20, .damping = 0.5f});
}

static void build(HkWorld *world)
{
    hk_world_set_damping(world, 0.4f);
    HK_BODY(world, .name = "floor", .shape = hk_plane(0, 1, 0));
    for (int row = 0; row < ROWS; row++)
        for (int column = 0; column < COLUMNS; column++)
            add_knot(world, row, column);
    add_tassel(world, knots[ROWS - 1][COLUMNS - 1]);
}

const HkScene hk_scene = {
    .number = 9,
    .title = "A cloth of springs",
    .sheet = 3,
    .look_for = "The cloth swings down and hangs in two scallops from its three pins, with a tassel at one "
                "corner. Each knot has up to eight springs, so it holds only if their effects add up.",
    .camera = {.eye = {{4, 5.5f, 9.5f}}, .target = {{0, 4.3f, 0}}},
    .picture_time = 3,
    .duration = 4,
    .comparison = {.tolerance = 0.05f, .horizon = 4},
    .build = build,
};
