/* Two carts are dropped, and then carry a crate each over the same bumps. Both face +x, and have a motor in
 * every wheel. One has soft springs, and those of the other are far too stiff for the method of task 3.1. */
#include "colours.h"

#include <hooke/scene_tools.h>

enum {
    WHEELS = 4
};

static const float WHEEL_RADIUS = 0.26f; /* m */
static const float STRUT = 0.62f;        /* m, from the centre of a wheel up to that of the deck */
static const float START_X = -3.3f;      /* m */
static const float DROP = 0.25f;         /* m */
static const float START_TIME = 2, BRAKING_TIME = 4.4f; /* s */
static const float MAX_TORQUE = 22;                     /* N m, of each motor */
static const float STIFF_FREQUENCY = 60;                /* Hz */
static const HkMaterial GRIP = {.static_friction = 1};

typedef struct Cart {
    HkBodyId deck, crate;
    HkBodyId wheels[WHEELS];
    HkLinkId joints[WHEELS];
} Cart;

static Cart soft, stiff;
static float damping_ratio;
static float top_speed; /* m/s */

/* m, the point of the deck that is above a wheel, in the deck's own axes. */
static vec3s corner(int wheel)
{
    return (vec3s){{wheel < 2 ? 0.7f : -0.7f, 0, wheel % 2 == 0 ? 0.45f : -0.45f}};
}

static Cart add_cart(HkWorld *world, const char *name, float frequency, float z, int colour)
{
    const vec3s axle = {{0, 0, -1}}; /* a positive spin about this rolls the cart toward +x */
    const float height = DROP + WHEEL_RADIUS + STRUT;
    Cart cart = {0};
    cart.deck = HK_BODY(world, .name = name, .shape = hk_box(0.9f, 0.05f, 0.5f), .mass = 80,
                        .position = {{START_X, height, z}}, .material = GRIP, .colour = colour);
    cart.crate =
        HK_BODY(world, .name = hk_format("%s_crate", name).text, .shape = hk_box(0.25f, 0.18f, 0.25f),
                .mass = 2, .position = {{START_X, height + 0.23f, z}}, .material = GRIP, .colour = YELLOW);
    for (int i = 0; i < WHEELS; i++) {
        vec3s centre = hk_body_local_to_world(cart.deck, corner(i));
        centre.y -= STRUT;
        cart.wheels[i] =
            HK_BODY(world, .name = hk_format("%s_wheel%d", name, i).text, .shape = hk_sphere(WHEEL_RADIUS),
                    .mass = 4, .position = centre, .material = GRIP, .colour = colour);
        cart.joints[i] = hk_wheel_joint_new(cart.deck, cart.wheels[i], axle, GLMS_YUP);
        hk_joint_set_spring(cart.joints[i], 0, frequency, damping_ratio);
        hk_joint_set_limits(cart.joints[i], -0.1f, 0.35f);
    }
    return cart;
}

static void build(HkWorld *world)
{
    const float frequency = hk_knob("frequency", "Hz", 1.5f, 0.8f, 1000);
    damping_ratio = hk_knob("damping_ratio", "", 0.25f, 0, 3);
    top_speed = hk_knob("top_speed", "m/s", 3, 0, 6);

    HK_BODY(world, .name = "floor", .shape = hk_plane(0, 1, 0), .material = GRIP);
    for (int i = 0; i < 2; i++)
        HK_BODY(world, .name = "bump", .shape = hk_box(0.15f, 0.04f, 2.2f),
                .position = {{-0.4f + 1.9f * (float)i, 0.04f, 0}}, .material = GRIP);
    soft = add_cart(world, "soft", frequency, 1.3f, LIGHT_BLUE);
    stiff = add_cart(world, "stiff", STIFF_FREQUENCY, -1.3f, AMBER);
}

/* A motor whose target is 0 is a brake. */
static void drive(HkWorld *world, float time)
{
    const float spin = time > START_TIME && time < BRAKING_TIME ? top_speed / WHEEL_RADIUS : 0;
    for (int i = 0; i < WHEELS; i++) {
        hk_joint_set_motor(soft.joints[i], spin, MAX_TORQUE);
        hk_joint_set_motor(stiff.joints[i], spin, MAX_TORQUE);
    }
}

/* A zigzag from the deck down to a wheel. */
static void sketch_spring(HkSketch *sketch, const Cart *cart, int wheel)
{
    const int pieces = 8;
    const vec3s top = hk_body_local_to_world(cart->deck, corner(wheel));
    const vec3s bottom = hk_body_position(cart->wheels[wheel]);
    vec3s last = top;
    for (int i = 1; i <= pieces; i++) {
        vec3s next = glms_vec3_lerp(top, bottom, (float)i / (float)pieces);
        next.x += i % 2 == 0 ? 0.07f : -0.07f;
        hk_sketch_line(sketch, last, next);
        last = next;
    }
}

static void annotate(const HkWorld *world, float time, HkSketch *sketch)
{
    for (int i = 0; i < WHEELS; i++) {
        sketch_spring(sketch, &soft, i);
        sketch_spring(sketch, &stiff, i);
    }
    hk_sketch_caption(sketch, stiff.deck, 0.95f, "stiff");
    hk_sketch_label(sketch, glms_vec3_add(hk_body_position(soft.deck), (vec3s){{0, -0.8f, 0.9f}}), "soft");
}

const HkScene hk_scene = {
    .number = 124,
    .title = "A soft cart and a stiff one",
    .sheet = 10,
    .look_for = "The soft cart bounces a few times and settles. On the bumps its wheels give way and its "
                "deck floats on, while the stiff cart jolts, hops and falls behind.",
    .camera = {.eye = {{-2.2f, 3.1f, 8}}, .target = {{-0.2f, 0.5f, 0}}},
    .picture_time = 4.2f,
    .duration = 6,
    /* The stiff cart rattles differently for every right answer, so this ends soon after it sets off. */
    .comparison = {.tolerance = 0.05f, .horizon = 2.3f},
    .plain_bodies = true,
    .build = build,
    .step = drive,
    .sketch = annotate,
};
