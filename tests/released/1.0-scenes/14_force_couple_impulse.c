/* Five ways to push a weightless body. The forces act for one second; the impulses come once, at the start.
 */
#include <hooke/scene_tools.h>

enum {
    FORCE,
    FORCE_AT,
    COUPLE,
    IMPULSE_AT,
    BALL,
    BODIES
};

static const char *const names[BODIES] = {"force", "force_at", "couple", "impulse_at", "ball"};
static const char *const captions[BODIES] = {"force", "force off centre", "couple", "impulse off centre",
                                             "the same, on a ball"};

static const vec3s push = {{0, 2.4f, 0}};       /* N for a second, or N s at once */
static const vec3s offset = {{0.6f, 0, 0.15f}}; /* m */
static const float pushing_time = 1.001f;       /* s */

static HkBodyId bodies[BODIES];

static vec3s start_of(int body)
{
    return (vec3s){{3.2f * (float)(body - 2), 1.6f, 0}};
}

static void build(HkWorld *world)
{
    hk_world_set_gravity(world, glms_vec3_zero());
    HK_BODY(world, .name = "floor", .shape = hk_plane(0, 1, 0));
    for (int i = 0; i < BODIES; i++)
        bodies[i] =
            HK_BODY(world, .name = names[i], .shape = i == BALL ? hk_sphere(0.8f) : hk_box(1.1f, 0.25f, 0.5f),
                    .mass = 2, .position = start_of(i), .orientation = hk_turn(2, 3, 0.5f, 25));
    hk_body_apply_impulse_at(bodies[IMPULSE_AT], push, offset);
    hk_body_apply_impulse_at(bodies[BALL], push, offset);
}

static void step(HkWorld *world, float time)
{
    if (time > pushing_time)
        return;
    hk_body_apply_force(bodies[FORCE], push);
    hk_body_apply_force_at(bodies[FORCE_AT], push, offset);
    hk_body_apply_couple(bodies[COUPLE], push, offset);
}

static void annotate(const HkWorld *world, float time, HkSketch *sketch)
{
    for (int i = 0; i < BODIES; i++) {
        hk_sketch_line(sketch, start_of(i), hk_body_position(bodies[i]));
        hk_sketch_label(sketch, glms_vec3_sub(start_of(i), (vec3s){{0, 2, 0}}), captions[i]);
    }
    if (time > pushing_time)
        return;
    const vec3s couple_centre = hk_body_position(bodies[COUPLE]);
    hk_sketch_vector(sketch, hk_body_position(bodies[FORCE]), push, 0.6f);
    hk_sketch_vector(sketch, glms_vec3_add(hk_body_position(bodies[FORCE_AT]), offset), push, 0.6f);
    hk_sketch_vector(sketch, glms_vec3_add(couple_centre, offset), push, 0.6f);
    hk_sketch_vector(sketch, glms_vec3_sub(couple_centre, offset), push, -0.6f);
}

const HkScene hk_scene = {
    .number = 14,
    .title = "Force, couple and impulse",
    .sheet = 6,
    .look_for = "A force lifts a body just as fast off centre as through it, and turns it as well. A couple "
                "only turns. An impulse gives at once the speed that the force builds up in a second.",
    .camera = {.eye = {{0, 4.5f, 12.7f}}, .target = {{0, 2.1f, 0}}},
    .picture_time = 0.95f,
    .duration = 3,
    .comparison = {.tolerance = 0.05f, .horizon = 3},
    .build = build,
    .step = step,
    .sketch = annotate,
};
