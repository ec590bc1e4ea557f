/* A ragdoll falls down the stairs. Its joints, their limits and their friction all work together with its
 * contacts. The ragdoll itself is a table in sheet10_ragdoll.h. */
#include "sheet10_ragdoll.h"

#include <hooke/scene_tools.h>

static HkBodyId head;

static void build(HkWorld *world)
{
    const HkMaterial wood = {.static_friction = 0.6f, .kinetic_friction = 0.5f};
    const float speed = hk_knob("speed", "m/s", 2, 0, 6), friction = hk_knob("friction", "N m", 1, 0, 100);
    HK_BODY(world, .name = "floor", .shape = hk_plane(0, 1, 0), .material = wood);
    add_flight_of_stairs(world, wood);
    head = add_jointed_ragdoll(world, (vec3s){{0, 2.1f, 0}}, (vec3s){{0.2f, 0, speed}}, friction);
}

static void annotate(const HkWorld *world, float time, HkSketch *sketch)
{
    hk_sketch_caption(sketch, head, 0.3f, hk_body_is_asleep(head) ? "head: asleep" : "head");
}

const HkScene hk_scene = {
    .number = 123,
    .title = "A ragdoll on the stairs",
    .sheet = 10,
    .look_for = "No joint opens and turns red, and the knees and elbows bend only one way. At the end the "
                "ragdoll lies still "
                "and falls asleep. After the first second, every right answer tumbles a little differently.",
    .camera = {.eye = {{5.9f, 2.5f, 4.6f}}, .target = {{0, 1.45f, 1.9f}}},
    .picture_time = 0.9f,
    .duration = 6,
    .comparison = {.tolerance = 0.1f, .horizon = 1},
    .plain_bodies = true,
    .build = build,
    .sketch = annotate,
};
