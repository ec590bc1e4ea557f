/* Seeded random sequences of API calls, good and bad, also from inside the callbacks.
 *
 * A call must fail exactly if it leaves a refusal, an id must be valid exactly as long as it should, and a
 * sequence must repeat bit for bit. Under `make SANITIZE=1 test` this also hunts for memory errors. */
#include "fixture.h"

enum {
    SEEDS = 48,
    CALLS = 3000,
    BODIES = 24,
    LINKS = 16
};

static Random dice;
/* Whether some numbers are absurd but legal, so that the bodies may fly off to infinity and NaN. */
static bool wild;
static HkBodyId bodies[BODIES];
static bool alive[BODIES];
static HkLinkId links[LINKS];
static int steps;

static int roll(int sides)
{
    return (int)random_below(&dice, (size_t)sides);
}

static float number(float low, float high)
{
    static const float odd[] = {NAN, INFINITY, 0, -1, 1e-30f, 1e-42f, 1e9f, 3e38f, -3e38f};
    return roll(40) == 0 ? odd[roll(wild ? COUNT_OF(odd) : 4)] : random_between(&dice, low, high);
}

static vec3s vector(float low, float high)
{
    vec3s result;
    for (int i = 0; i < 3; i++)
        result.raw[i] = number(low, high);
    return result;
}

static HkBodyDef any_def(void)
{
    HkBodyDef def = {.shape.kind = roll(12) == 0 ? HK_PLANE : (HkShapeKind)roll(2)};
    def.shape.radius = number(0.2f, 1);
    def.shape.half_size = vector(0.2f, 1);
    def.shape.normal = VECTOR(0, 1, number(-0.3f, 0.3f));
    def.mass = def.shape.kind == HK_PLANE || roll(6) == 0 ? 0 : number(0.5f, 5);
    def.position = vector(-2, 2);
    def.orientation = random_turn(&dice);
    def.material.restitution = number(0, 1);
    def.material.static_friction = number(0, 1);
    def.material.rolling_resistance = number(0, 0.1f);
    def.no_collisions = roll(10) == 0;
    def.sensor = roll(8) == 0;
    def.group = roll(3);
    return def;
}

static bool change_life(int slot)
{
    const HkBodyDef def = any_def();
    const int choice = roll(6);
    if (choice < 2) {
        const bool done = choice == 0 ? hk_body_free(bodies[slot]) : hk_body_destroy(bodies[slot]);
        alive[slot] = alive[slot] && !done;
        return done;
    }
    if (choice == 2 || alive[slot]) {
        const bool done = hk_body_init(bodies[slot], &def);
        alive[slot] = alive[slot] || done;
        return done;
    }
    const HkBodyId made = hk_body_new(world, &def);
    alive[slot] = hk_body_is_valid(made);
    if (alive[slot])
        bodies[slot] = made;
    return alive[slot];
}

static bool change_link(HkBodyId a, HkBodyId b, HkLinkId *link)
{
    const HkSpring spring = {.rest_length = number(0.5f, 3), .stiffness = 40, .damping = 1};
    const HkAnchors anchors = {.on_b = vector(-0.5f, 0.5f)};
    HkLinkId made;
    switch (roll(11)) {
    case 0:
        made = hk_spring_new(a, b, spring);
        break;
    case 1:
        made = hk_rope_new(a, b, spring.rest_length);
        break;
    case 2:
        made = hk_rod_new(a, b, spring.rest_length);
        break;
    case 3:
        return hk_link_set_anchors(*link, anchors);
    case 4:
        return hk_link_set_length(*link, spring.rest_length);
    case 5:
        return hk_apply_damped_spring(a, b, spring, anchors);
    case 6:
        return hk_link_set_collisions(*link, roll(2) == 0);
    case 7:
        return hk_pair_set_material(a, b, (HkMaterial){.restitution = number(0, 1)});
    case 8:
        return hk_pair_clear_material(a, b);
    default:
        return hk_link_free(*link);
    }
    if (hk_link_is_valid(made))
        *link = made;
    return hk_link_is_valid(made);
}

static HkVelocityFunction meddle_with_velocity;
static HkPositionFunction meddle_with_position;

static bool change_body(HkBodyId body)
{
    static bool (*const with_vector[])(HkBodyId, vec3s) = {
        hk_body_set_position,         hk_body_set_velocity, hk_body_set_force,
        hk_body_set_angular_velocity, hk_body_set_torque,   hk_body_apply_force,
        hk_body_apply_impulse,        hk_body_apply_torque, hk_body_apply_angular_impulse};
    static bool (*const with_offset[])(HkBodyId, vec3s, vec3s) = {
        hk_body_apply_force_at, hk_body_apply_impulse_at, hk_body_apply_couple};
    static bool (*const plain[])(HkBodyId) = {hk_body_wake, hk_body_reset_forces, hk_plane_joint_add,
                                              hk_plane_joint_remove};
    const vec3s v = vector(-2, 2), offset = vector(-0.5f, 0.5f);
    const float amount = number(0.5f, 5);
    switch (roll(16)) {
    case 0:
        return hk_body_set_mass(body, amount);
    case 1:
        return hk_body_set_inertia(body, vector(0.5f, 1));
    case 2:
        return hk_body_set_axis_angle(body, v, amount);
    case 3:
        return hk_body_slew(body, v, amount);
    case 4:
        return hk_plane_joint_set_motor(body, (HkMotorKind)roll(4), v.x, amount);
    case 5:
        return hk_body_set_velocity_function(body, roll(3) == 0 ? meddle_with_velocity : NULL);
    case 6:
        return hk_body_set_position_function(body, roll(3) == 0 ? meddle_with_position : NULL);
    case 7:
    case 8:
        return plain[roll(COUNT_OF(plain))](body);
    case 9:
        return with_offset[roll(COUNT_OF(with_offset))](body, v, offset);
    case 10:
        return hk_body_set_group(body, roll(4) - 1);
    case 11:
        return hk_world_set_group_collisions(world, roll(4) - 1, roll(3), roll(3) != 0);
    default:
        return with_vector[roll(COUNT_OF(with_vector))](body, v);
    }
}

static bool change_settings(void)
{
    HkSettings settings = {.gravity = vector(-5, 5)};
    settings.damping = number(0.1f, 1);
    settings.dt = number(0.004f, 0.01f);
    settings.passes = roll(10);
    settings.warm_starting = roll(4) != 0;
    settings.explicit_euler = roll(8) == 0;
    settings.sleeping = roll(4) != 0;
    return hk_world_set_settings(world, settings);
}

static void make_any_call(void)
{
    const int slot = roll(BODIES), other = roll(BODIES), choice = roll(20), refusals_before = refusals;
    const bool done = choice == 0   ? change_settings()
                      : choice < 6  ? change_life(slot)
                      : choice < 10 ? change_link(bodies[slot], bodies[other], &links[roll(LINKS)])
                                    : change_body(bodies[slot]);
    if (done != (refusals == refusals_before) || hk_body_is_valid(bodies[slot]) != alive[slot])
        ck_abort_msg("choice %d returned %d; the last message is \"%s\"", choice, done,
                     hk_world_last_message(world));
}

static void meddle_with_velocity(HkBodyId body, vec3s gravity, float damping, float dt)
{
    make_any_call();
    hk_body_update_velocity(body, gravity, damping, dt);
}

static void meddle_with_position(HkBodyId body, float dt)
{
    hk_body_update_position(body, dt);
    make_any_call();
}

static void meddle_with_touch(const HkTouch *touch, void *unused)
{
    (void)unused;
    if (!hk_body_is_valid(touch->a) || !hk_body_is_valid(touch->b))
        ck_abort_msg("a touch of a body that is gone");
    if (roll(4) == 0)
        make_any_call();
}

static void meddle_with_visit(const HkSensorEvent *event, void *unused)
{
    (void)unused;
    if (event->entered && !(hk_body_is_valid(event->sensor) && hk_body_is_valid(event->visitor)))
        ck_abort_msg("a body that is gone has entered");
    make_any_call();
}

static void fill_slots(void)
{
    for (int i = 0; i < BODIES; i++) {
        bodies[i] = hk_body_alloc(world);
        alive[i] = false;
    }
    for (int i = 0; i < LINKS; i++)
        links[i] = (HkLinkId){.world = world};
}

/* Returns a hash of where the bodies end up. */
static uint64_t play(int seed)
{
    dice = (Random){(uint64_t)seed};
    wild = seed % 3 == 0;
    steps = 0;
    start_world(seed % 2 == 0 ? HK_LAST_SHEET : 1 + seed / 2 % HK_LAST_SHEET);
    hk_world_on_contact(world, meddle_with_touch, NULL);
    hk_world_on_sensor(world, meddle_with_visit, NULL);
    fill_slots();
    for (int call = 0; call < CALLS; call++) {
        make_any_call();
        if (roll(8) == 0) {
            HkRayHit hit;
            hk_world_ray_cast(world, vector(-3, 3), GLMS_XUP, INFINITY, &hit);
            steps += hk_world_step(world);
        }
    }
    uint64_t hash = 0;
    for (int i = 0; i < BODIES; i++) {
        const vec3s position = hk_body_position(bodies[i]);
        ck_assert(wild || glms_vec3_isvalid(position));
        hash = hash_bytes(hash, &position, sizeof position);
    }
    refusals = 0;
    return hash;
}

START_TEST(random_calls_leave_the_world_sound_and_repeat_exactly)
{
    const uint64_t first = play(_i);
    ck_assert_int_gt(steps, CALLS / 10);
    ck_assert_uint_eq(play(_i), first);
}

Suite *sequence_suite(void)
{
    Suite *suite = suite_create("random sequences");
    tcase_add_loop_test(world_case(suite), random_calls_leave_the_world_sound_and_repeat_exactly, 0, SEEDS);
    return suite;
}
