/* A slider-crank, which turns rotation into motion along a line, and a gate on a leaning post.
 *
 * Nothing drives either of them. The crank keeps going on the spin that it starts with. */
#include "colours.h"

#include <hooke/scene_tools.h>

enum {
    MACHINE = 1 /* the collision group of its parts, which pass through each other */
};

static const vec3s SHAFT = {{-3.3f, 1.7f, 0}}; /* m */
static const float CRANK_RADIUS = 0.9f;        /* m */

static const float FRONT = 0.13f;          /* m, how far the rod and the piston are in front of the crank */
static const vec3s PIN = {{-0.38f, 0, 0}}; /* m, where the rod is joined to the piston, in its own axes */

static float rod_length; /* m */
static HkBodyId rod, piston, gate;
static HkLinkId shaft, gate_hinge;

static vec3s from_shaft(float x, float y, float z)
{
    return glms_vec3_add(SHAFT, (vec3s){{x, y, z}});
}

static HkBodyId add_part(HkWorld *world, const char *name, HkShape shape, float mass, vec3s position,
                         int colour)
{
    return HK_BODY(world, .name = name, .shape = shape, .mass = mass, .position = position, .colour = colour,
                   .group = MACHINE);
}

/* It starts at full stretch, with the crank and the rod in one line. */
static void add_machine(HkWorld *world)
{
    rod_length = hk_knob("rod_length", "m", 2.6f, 1.1f, 3.4f);
    const float spin = hk_knob("spin", "rad/s", 5, 0, 20), reach = CRANK_RADIUS + rod_length;
    hk_world_set_group_collisions(world, MACHINE, MACHINE, false);
    const HkBodyId stand =
        add_part(world, "stand", hk_box(0.2f, 0.95f, 0.12f), 0, from_shaft(0, -0.75f, -0.2f), 0);
    const HkBodyId bed =
        add_part(world, "bed", hk_box(1.3f, 0.7f, 0.25f), 0, from_shaft(rod_length - PIN.x, -1, -0.2f), 0);
    const HkBodyId crank = add_part(world, "crank", hk_box(1, 0.16f, 0.08f), 40, SHAFT, AMBER);
    const HkBodyId weight =
        add_part(world, "weight", hk_box(0.17f, 0.4f, 0.08f), 3, from_shaft(-1.17f, 0, 0), YELLOW);
    rod = add_part(world, "rod", hk_box(rod_length / 2, 0.07f, 0.05f), 2,
                   from_shaft(CRANK_RADIUS + rod_length / 2, 0, FRONT), LIGHT_BLUE);
    piston =
        add_part(world, "piston", hk_box(-PIN.x, 0.28f, 0.24f), 3, from_shaft(reach - PIN.x, 0, FRONT), BLUE);

    shaft = hk_hinge_new(stand, crank, from_shaft(0, 0, -0.08f), GLMS_ZUP);
    hk_weld_new(crank, weight, from_shaft(-1, 0, 0));
    hk_hinge_new(crank, rod, from_shaft(CRANK_RADIUS, 0, 0.08f), GLMS_ZUP);
    hk_ball_joint_new(rod, piston, hk_body_local_to_world(piston, PIN));
    hk_slider_new(bed, piston, GLMS_XUP);
    hk_body_set_angular_velocity(crank, (vec3s){{0, 0, spin}});
}

/* The post leans toward the camera, so that is where the gate is lowest. */
static void add_gate(HkWorld *world)
{
    const HkQuat lean = hk_turn(1, 0, -0.4f, 14);
    const HkBodyId post = HK_BODY(world, .name = "post", .shape = hk_box(0.09f, 1.5f, 0.09f),
                                  .position = {{2.8f, 1.4f, 0}}, .orientation = lean);
    gate = HK_BODY(world, .name = "gate", .shape = hk_box(0.75f, 0.6f, 0.04f), .mass = 15,
                   .position = hk_body_local_to_world(post, (vec3s){{0.88f, 0.4f, 0}}), .orientation = lean,
                   .colour = GREEN);
    gate_hinge = hk_hinge_new(post, gate, hk_body_local_to_world(post, (vec3s){{0, 0.4f, 0}}),
                              hk_body_rotation(post).col[1]);

    /* Knock it out of line. Only a hinge that measures its tilts can put that right. */
    hk_body_set_orientation(gate, quat_multiply(lean, hk_turn(1, 0, 0.3f, 20)));
}

static void build(HkWorld *world)
{
    HK_BODY(world, .name = "floor", .shape = hk_plane(0, 1, 0));
    add_machine(world);
    add_gate(world);
}

/* m, how far the piston's pin should be from the shaft. This is Pythagoras, with the rod as the longest side.
 */
static float closed_form(float angle)
{
    const float height = CRANK_RADIUS * sinf(angle);
    return CRANK_RADIUS * cosf(angle) + sqrtf(rod_length * rod_length - height * height);
}

static void annotate(const HkWorld *world, float time, HkSketch *sketch)
{
    const float angle = hk_joint_angle(shaft), expected = closed_form(angle);
    hk_sketch_label(sketch, from_shaft(0, 1.6f, 0), hk_format("crank: %.0f°", (double)glm_deg(angle)).text);
    hk_sketch_arrow(sketch, from_shaft(expected, 1.05f, FRONT), from_shaft(expected, 0.33f, FRONT));
    hk_sketch_label(sketch, from_shaft(expected, 1.25f, FRONT),
                    hk_format("formula: %.2f m", (double)expected).text);
    hk_sketch_caption(
        sketch, piston, -0.6f,
        hk_format("piston: %.2f m", (double)(hk_body_local_to_world(piston, PIN).x - SHAFT.x)).text);
    hk_sketch_caption(sketch, rod, 0.3f, "rod");
    hk_sketch_caption(sketch, gate, -1.2f,
                      hk_format("gate: %.0f°", (double)glm_deg(hk_joint_angle(gate_hinge))).text);
}

const HkScene hk_scene = {
    .number = 121,
    .title = "A slider-crank and a gate",
    .sheet = 10,
    .look_for =
        "The crank's angle keeps growing, and the piston's pin stays under the arrow, which is worked out "
        "from that angle. The gate straightens at once, and then swings about its leaning post.",
    .camera = {.eye = {{-0.6f, 2.7f, 8.1f}}, .target = {{-0.15f, 1.6f, 0}}},
    .picture_time = 3.8f,
    .duration = 6,
    .comparison = {.tolerance = 0.05f, .horizon = 4},
    .build = build,
    .sketch = annotate,
};
