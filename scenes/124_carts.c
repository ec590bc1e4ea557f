/* Two carts are dropped, and then carry a crate each over the same bumps. One has its wheels on springs, and
 * the other on plain hinges. Both face +x, and have a motor in every wheel. */
#include "colours.h"

#include <hooke/scene_tools.h>

enum {
    WHEELS = 4
};

static const float WHEEL_RADIUS = 0.26f; /* m */
static const float STRUT = 0.62f;        /* m, from the centre of a wheel up to that of the deck */
static const float DROP = 0.25f;         /* m */
static const float START_TIME = 2, BRAKING_TIME = 4.9f; /* s */
static const float MAX_TORQUE = 22;                     /* N m, of each motor */
static const HkMaterial GRIP = {.static_friction = 1};

typedef struct Cart {
    bool has_springs;
    HkBodyId deck, crate;
    HkBodyId wheels[WHEELS];
    HkLinkId joints[WHEELS];
} Cart;

static Cart sprung, rigid;
static float top_speed; /* m/s */

/* m, the point of the deck that is above a wheel, in the deck's own axes. */
static vec3s corner(int wheel)
{
    return (vec3s){{wheel < 2 ? 0.7f : -0.7f, 0, wheel % 2 == 0 ? 0.45f : -0.45f}};
}

static Cart add_cart(HkWorld *world, const char *name, bool has_springs, float z, int colour)
{
    const vec3s axle = {{0, 0, -1}}; /* a positive spin about this rolls the cart toward +x */
    const float height = DROP + WHEEL_RADIUS + STRUT;
    Cart cart = {.has_springs = has_springs};
    cart.deck = HK_BODY(world, .name = name, .shape = hk_box(0.9f, 0.05f, 0.5f), .mass = 80,
                        .position = {{-4, height, z}}, .material = GRIP, .colour = colour);
    cart.crate =
        HK_BODY(world, .name = hk_format("%s_crate", name).text, .shape = hk_box(0.25f, 0.18f, 0.25f),
                .mass = 2, .position = {{-4, height + 0.23f, z}}, .material = GRIP, .colour = YELLOW);
    for (int i = 0; i < WHEELS; i++) {
        vec3s centre = hk_body_local_to_world(cart.deck, corner(i));
        centre.y -= STRUT;
        cart.wheels[i] =
            HK_BODY(world, .name = hk_format("%s_wheel%d", name, i).text, .shape = hk_sphere(WHEEL_RADIUS),
                    .mass = 4, .position = centre, .material = GRIP, .colour = colour);
        cart.joints[i] = has_springs ? hk_wheel_joint_new(cart.deck, cart.wheels[i], axle, GLMS_YUP)
                                     : hk_hinge_new(cart.deck, cart.wheels[i], centre, axle);
    }
    return cart;
}

static void build(HkWorld *world)
{
    const float frequency = hk_knob("frequency", "Hz", 1.5f, 0.8f, 1000);
    const float damping_ratio = hk_knob("damping_ratio", "", 0.25f, 0, 3);
    top_speed = hk_knob("top_speed", "m/s", 3, 0, 6);

    HK_BODY(world, .name = "floor", .shape = hk_plane(0, 1, 0), .material = GRIP);
    for (int i = 0; i < 2; i++)
        HK_BODY(world, .name = "bump", .shape = hk_box(0.15f, 0.04f, 2.2f),
                .position = {{-0.6f + 2.1f * (float)i, 0.04f, 0}}, .material = GRIP);
    sprung = add_cart(world, "sprung", true, 1.3f, LIGHT_BLUE);
    rigid = add_cart(world, "rigid", false, -1.3f, AMBER);
    for (int i = 0; i < WHEELS; i++) {
        hk_joint_set_spring(sprung.joints[i], 0, frequency, damping_ratio);
        hk_joint_set_limits(sprung.joints[i], -0.1f, 0.35f);
    }
}

/* A motor whose target is 0 is a brake. */
static void drive(HkWorld *world, float time)
{
    const float spin = time > START_TIME && time < BRAKING_TIME ? top_speed / WHEEL_RADIUS : 0;
    for (int i = 0; i < WHEELS; i++) {
        hk_joint_set_motor(sprung.joints[i], spin, MAX_TORQUE);
        hk_joint_set_motor(rigid.joints[i], spin, MAX_TORQUE);
    }
}

/* A line from the deck down to a wheel, which zigzags if it stands for a spring. */
static void sketch_strut(HkSketch *sketch, const Cart *cart, int wheel)
{
    const int pieces = cart->has_springs ? 8 : 1;
    const vec3s top = hk_body_local_to_world(cart->deck, corner(wheel));
    const vec3s bottom = hk_body_position(cart->wheels[wheel]);
    vec3s last = top;
    for (int i = 1; i <= pieces; i++) {
        vec3s next = glms_vec3_lerp(top, bottom, (float)i / (float)pieces);
        if (i < pieces - 1)
            next.x += i % 2 == 0 ? 0.07f : -0.07f;
        hk_sketch_line(sketch, last, next);
        last = next;
    }
}

static void annotate(const HkWorld *world, float time, HkSketch *sketch)
{
    for (int i = 0; i < WHEELS; i++) {
        sketch_strut(sketch, &sprung, i);
        sketch_strut(sketch, &rigid, i);
    }
    hk_sketch_caption(sketch, rigid.deck, 0.95f, "rigid");
    hk_sketch_label(sketch, glms_vec3_add(hk_body_position(sprung.deck), (vec3s){{0, -0.8f, 1}}), "sprung");
}

const HkScene hk_scene = {
    .number = 124,
    .title = "Carts with and without springs",
    .sheet = 10,
    .look_for = "The sprung cart bounces a few times and settles. On the bumps its wheels give way and its "
                "crate stays put, while the rigid cart tosses its crate into the air.",
    .camera = {.eye = {{1.5f, 3.9f, 9}}, .target = {{0.2f, 0.6f, 0}}},
    .picture_time = 4,
    .duration = 6.5f,
    .comparison = {.tolerance = 0.05f, .horizon = 3.5f},
    .build = build,
    .step = drive,
    .sketch = annotate,
};
