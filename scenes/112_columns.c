/* Five equal columns, each with twice as many passes as the one before, and all without warm starting.
 *
 * In a column every contact only pushes harder from pass to pass. The jumper shows whether a contact can
 * pull. */
#include "sheet9_piles.h"

enum {
    COLUMNS = 5
};

static const float JUMP_SPEED = 6; /* m/s */

static Pile columns[COLUMNS], lone_ball;
static HkBodyId tops[COLUMNS], jumper;

static float x_of(int column)
{
    return 2.2f * (float)(column - 2);
}

static void build(HkWorld *world)
{
    HkSettings settings = hk_world_settings(world);
    settings.passes = 1;
    settings.warm_starting = false;
    hk_world_set_settings(world, settings);

    const HkBodyId floor = HK_BODY(world, .name = "floor", .shape = hk_plane(0, 1, 0));
    for (int i = 0; i < COLUMNS; i++) {
        begin_pile(&columns[i], floor);
        tops[i] = add_column(&columns[i], x_of(i), hk_format("%d", i).text);
    }
    begin_pile(&lone_ball, floor);
    jumper = add_ball(&lone_ball, (HkBodyDef){.name = "jumper",
                                              .shape = hk_sphere(0.4f),
                                              .mass = 3,
                                              .position = {{x_of(COLUMNS), 0.4f, 0}},
                                              .velocity = {{0, JUMP_SPEED, 0}},
                                              .colour = GREEN});
}

static void run_own_loop(HkWorld *world)
{
    HkSettings settings = hk_world_settings(world);
    step_pile(&lone_ball, settings);
    for (int i = 0; i < COLUMNS; i++, settings.passes *= 2)
        step_pile(&columns[i], settings);
}

static void annotate(const HkWorld *world, float time, HkSketch *sketch)
{
    const float full_height = 2 * COLUMN_RADIUS * COLUMN_BALLS;
    hk_sketch_line(sketch, (vec3s){{x_of(0) - 1, full_height, 0}},
                   (vec3s){{x_of(COLUMNS - 1) + 1, full_height, 0}});
    for (int i = 0; i < COLUMNS; i++) {
        const int passes = columns[i].passes_made;
        hk_sketch_label(
            sketch, (vec3s){{x_of(i), full_height + 0.35f, 0}},
            hk_format("%s: %.0f cm low", hk_body_name(tops[i]), 100 * fmax(sag_of(tops[i]), 0)).text);
        hk_sketch_label(sketch, (vec3s){{x_of(i), -0.3f, 0.5f}},
                        hk_format("%d %s", passes, passes == 1 ? "pass" : "passes").text);
    }
    hk_sketch_caption(sketch, jumper, 0.8f, "jumper");
}

const HkScene hk_scene = {
    .number = 112,
    .title = "Columns, pass by pass",
    .sheet = 9,
    .look_for = "Each column has twice as many passes as its left neighbour, and sinks half as far below the "
                "line. The jumper leaves the floor, and lands on it again without a bounce.",
    .camera = {.eye = {{1, 3.4f, 11.3f}}, .target = {{1, 2.45f, 0}}},
    .picture_time = 4,
    .duration = 4,
    .comparison = {.tolerance = 0.05f, .horizon = 4},
    .build = build,
    .own_loop = run_own_loop,
    .sketch = annotate,
};
