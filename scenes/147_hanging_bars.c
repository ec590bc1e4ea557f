/* Two bars hang from a beam in the roof, and stretch under their own weight. A third sticks out from a wall.
 */
#include "colours.h"

#include <hooke/scene_tools.h>

enum {
    BARS = 2,
    SHELF_CELLS = 8
};

static const float ROOF = 4.8f, THICKNESS = 0.5f;                     /* m */
static const float WALL_X = 1.2f, SHELF_HEIGHT = 3, SHELF_LENGTH = 2; /* m */

typedef struct Bar {
    const char *name;
    float x, length; /* m */
    int colour;
    HkSoftBodyId solid;
} Bar;

static Bar bars[BARS] = {{.name = "short", .x = -3.8f, .length = 2, .colour = AMBER},
                         {.name = "long", .x = -1.6f, .length = 4, .colour = LIGHT_BLUE}};
static HkSoftBodyId shelf;

/* Pins the particles that lie at `place` along the axis. */
static void pin_face(HkSoftBodyId solid, int axis, float place)
{
    for (int i = 0; i < hk_soft_body_particle_count(solid); i++)
        if (fabsf(hk_particle_position(solid, i).raw[axis] - place) < 0.001f)
            hk_particle_pin(solid, i);
}

static void hang_bar(HkWorld *world, HkSolidDef def, Bar *bar)
{
    def.name = bar->name;
    def.colour = bar->colour;
    def.position = (vec3s){{bar->x, ROOF - bar->length / 2, 0}};
    def.half_size = (vec3s){{THICKNESS / 2, bar->length / 2, THICKNESS / 2}};
    def.cells[0] = def.cells[2] = 1;
    def.cells[1] = (int)(bar->length / THICKNESS);
    bar->solid = hk_solid_new(world, &def);
    pin_face(bar->solid, 1, ROOF);
}

static void add_shelf(HkWorld *world, HkSolidDef def)
{
    def.name = "shelf";
    def.colour = GREEN;
    def.position = (vec3s){{WALL_X + SHELF_LENGTH / 2, SHELF_HEIGHT, 0}};
    def.half_size = (vec3s){{SHELF_LENGTH / 2, THICKNESS / 2, THICKNESS / 2}};
    def.cells[0] = SHELF_CELLS;
    def.cells[1] = def.cells[2] = 2;
    shelf = hk_solid_new(world, &def);
    pin_face(shelf, 0, WALL_X);
}

static void build(HkWorld *world)
{
    HkSolidDef rubber = {.density = 1000, .damping_time = 0.01f};
    rubber.youngs_modulus = hk_knob("modulus", "Pa", 1e6f, 1e5f, 1e7f);
    rubber.poissons_ratio = hk_knob("poisson", "", 0.3f, 0, 0.45f);
    hk_world_set_damping(world, 0.02f);

    HK_BODY(world, .name = "floor", .shape = hk_plane(0, 1, 0));
    HK_BODY(world, .name = "roof", .shape = hk_box(1.8f, 0.1f, 0.5f), .position = {{-2.7f, ROOF + 0.1f, 0}},
            .no_collisions = true);
    HK_BODY(world, .name = "wall", .shape = hk_box(0.1f, 1.9f, 0.5f), .position = {{WALL_X - 0.1f, 1.9f, 0}},
            .no_collisions = true);
    for (int i = 0; i < BARS; i++)
        hang_bar(world, rubber, &bars[i]);
    add_shelf(world, rubber);
}

/* m. Particles 0 and 1 are at the bottom, and so are the first two of the second half. */
static float height_of_end(const Bar *bar)
{
    const int half = hk_soft_body_particle_count(bar->solid) / 2;
    float sum = 0;
    for (int i = 0; i < 2; i++)
        sum += hk_particle_position(bar->solid, i).y + hk_particle_position(bar->solid, half + i).y;
    return sum / 4;
}

static void annotate(const HkWorld *world, float time, HkSketch *sketch)
{
    for (const Bar *bar = bars; bar < bars + BARS; bar++) {
        const float unstretched = ROOF - bar->length, end = height_of_end(bar);
        hk_sketch_line(sketch, (vec3s){{bar->x - 0.5f, unstretched, THICKNESS / 2}},
                       (vec3s){{bar->x + 0.5f, unstretched, THICKNESS / 2}});
        hk_sketch_label(sketch, (vec3s){{bar->x, end - 0.35f, 0}},
                        hk_format("%s: %.0f mm longer", bar->name, 1000 * (double)(unstretched - end)).text);
    }
    const float drop = SHELF_HEIGHT - THICKNESS / 2 - hk_particle_position(shelf, SHELF_CELLS).y;
    hk_sketch_label(sketch, (vec3s){{WALL_X + 1.5f, SHELF_HEIGHT + 0.65f, 0}},
                    hk_format("shelf: droops %.0f cm", 100 * (double)drop).text);
}

const HkScene hk_scene = {
    .number = 147,
    .title = "Bars under their own weight",
    .sheet = 12,
    .look_for =
        "The long bar is twice as long as the short one, and stretches four times as far. The shelf is "
        "just like the short bar, but it bends, and so it gives way far more.",
    .camera = {.eye = {{0.6f, 3.2f, 9}}, .target = {{-0.5f, 2.65f, 0}}},
    .picture_time = 2.5f,
    .duration = 2.5f,
    .comparison = {.tolerance = 0.05f, .horizon = 2.5f},
    .build = build,
    .sketch = annotate,
    .plain_bodies = true,
};
