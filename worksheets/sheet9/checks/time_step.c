/* The cases and laws that task 9.1 (The time step) is checked with.
 *
 * The steps are long, so that bodies move far in one of them and the order of the phases matters. */
#include "places.h"

typedef StepSmallWorldCall Call;

/* A step of half a second in a world without gravity or damping. */
static Call world_of(HkBody body)
{
    return (Call){.world = {.damping = 1, .passes = 1, .body_count = 1, .bodies = {body}}, .dt = 0.5f};
}

static void add_body(Call *call, float mass, vec3s position, vec3s velocity)
{
    HkBody *body = &call->world.bodies[call->world.body_count++];
    *body = body_at(mass, position);
    body->velocity = velocity;
}

static void add_spring(Call *call, int a, int b, HkSpring spring)
{
    call->world.springs[call->world.spring_count++] = (HkSmallSpring){a, b, spring};
}

static void add_rope(Call *call, int a, int b, float length)
{
    call->world.ropes[call->world.rope_count++] = (HkSmallRope){.a = a, .b = b, .rope = {length}};
}

/* A body of 2 kg, 3 m below an anchor at the origin. */
static Call below_anchor(vec3s velocity)
{
    Call call = world_of(body_at(0, xyz(0, 0, 0)));
    add_body(&call, 2, xyz(0, -3, 0), velocity);
    return call;
}

/* The same, with gravity, on a rope that is stretched by just the slop. */
static Call hanging(void)
{
    Call call = below_anchor(xyz(0, 0, 0));
    call.world.gravity = xyz(0, -10, 0);
    call.world.slop = 0.5f;
    add_rope(&call, 0, 1, 2.5f);
    return call;
}

static void free_examples(Cases *cases)
{
    Call call = world_of(body_moving(2, xyz(4, 0, 0)));
    EXAMPLE(cases, "A body should move by its velocity, once.", call);
    call.world.gravity = xyz(0, -10, 0);
    EXAMPLE(cases, "A body should move by the velocity that it has once gravity has acted.", call);

    call = world_of(body_moving(2, xyz(4, 0, 0)));
    call.world.damping = 0.25f;
    EXAMPLE(cases, "The world's damping should slow a body down.", call);

    call = world_of(body_at(2, xyz(0, 0, 0)));
    call.world.bodies[0].acceleration = xyz(6, 0, 0);
    EXAMPLE(cases, "A push from before the step should act in this step, and only in this one.", call);
}

static void spring_examples(Cases *cases)
{
    const HkSpring spring = {.rest_length = 2, .stiffness = 8};
    Call call = below_anchor(xyz(0, 0, 0));
    add_spring(&call, 0, 1, spring);
    EXAMPLE(cases, "A stretched spring should move its body within the same step.", call);
    call.world.bodies[1].velocity = xyz(0, -1, 0);
    EXAMPLE(cases, "A spring should pull as it does at the start of the step.", call);

    add_body(&call, 4, xyz(4, -3, 0), xyz(0, 0, 0));
    add_spring(&call, 2, 1, spring);
    EXAMPLE(cases, "All the springs on a body should act on it together.", call);
}

static void rope_examples(Cases *cases)
{
    Call call = hanging();
    EXAMPLE(cases, "A body that hangs on a taut rope should stay at rest, with its weight as the tension.",
            call);
    call.world.ropes[0].tension = 7;
    EXAMPLE(cases, "A rope's tension should not depend on what it was in the last step.", call);
    call.world.ropes[0].rope.length = 8;
    EXAMPLE(cases, "A slack rope should do nothing, and have a tension of 0.", call);
    call.world.ropes[0].rope.length = 4;
    EXAMPLE(cases, "A rope that becomes too long during the step should be pulled in, up to the slop.", call);

    call = hanging();
    call.world.ropes[0].rope.length = 2.75f;
    EXAMPLE(cases, "A rope that is stretched by less than the slop is taut, and should hold its body.", call);

    call = hanging();
    call.world.restitution = 0.5f;
    EXAMPLE(cases, "A rope should throw its body back as the world's restitution asks.", call);

    call = hanging();
    add_body(&call, 2, xyz(0, -6, 0), xyz(0, 0, 0));
    add_rope(&call, 1, 2, 2.5f);
    EXAMPLE(cases, "The ropes should take their turns in the order of their list.", call);
    call.world.passes = 2;
    EXAMPLE(cases, "Each pass should go over all the ropes, and each impulse should add to the tension.",
            call);
}

static void examples(Cases *cases)
{
    free_examples(cases);
    spring_examples(cases);
    rope_examples(cases);

    Call call = hanging();
    call.world.bodies[0].velocity = xyz(0, 2, 0);
    SPECIAL_EXAMPLE(cases, "A fixed body that has a velocity should move, and take its rope along.", call);
    call = hanging();
    make_fixed(&call.world.bodies[1]);
    SPECIAL_EXAMPLE(cases, "A rope between two fixed bodies should do nothing.", call);
    SPECIAL_EXAMPLE(cases, "An empty world should stay as it is.",
                    (Call){.world = {.damping = 1, .passes = 1}, .dt = 0.5f});
}

/* The sizes around which a random world is drawn. */
typedef struct Scales {
    float length, mass, time; /* m, kg, s */
} Scales;

static void draw_bodies(Dice *dice, Call *call, int count, Scales scales)
{
    const float speed = scales.length / scales.time;
    for (int i = 0; i < count; i++) {
        const vec3s position = dice_vector(dice, scales.length / 2, scales.length * 3);
        const vec3s velocity = dice_vector(dice, speed / 10, speed);
        add_body(call, dice_size(dice, scales.mass / 3, scales.mass * 3), position, velocity);
        if (dice_chance(dice, 0.5f))
            call->world.bodies[i].acceleration =
                dice_vector(dice, speed / scales.time / 10, speed / scales.time);
    }
    if (dice_chance(dice, 0.5f)) {
        HkBody *anchor = &call->world.bodies[dice_below(dice, count)];
        *anchor = body_at(0, anchor->position);
    }
}

static void draw_spring(Dice *dice, Call *call, Scales scales)
{
    const float damping = scales.mass / scales.time, stiffness = damping / scales.time;
    HkSpring spring = {.rest_length = dice_size(dice, scales.length / 2, scales.length * 4)};
    spring.stiffness = dice_size(dice, stiffness / 30, stiffness / 2);
    spring.damping = dice_size(dice, damping / 30, damping / 2);
    int a, b;
    dice_two_places(dice, call->world.body_count, &a, &b);
    add_spring(call, a, b, spring);
}

/* Most ropes start taut, and none starts close to its length. */
static void draw_rope(Dice *dice, Call *call, Scales scales)
{
    int a, b;
    dice_two_places(dice, call->world.body_count, &a, &b);
    const float distance =
        fmaxf(glms_vec3_distance(call->world.bodies[a].position, call->world.bodies[b].position),
              scales.length / 100);
    const bool is_taut = dice_chance(dice, 0.75f);
    add_rope(call, a, b,
             is_taut ? dice_size(dice, 0.5f * distance, 0.95f * distance)
                     : dice_size(dice, 1.05f * distance, 1.5f * distance));
    if (dice_chance(dice, 0.5f))
        call->world.ropes[call->world.rope_count - 1].tension =
            dice_size(dice, 0.5f, 5) * scales.mass * scales.length / (scales.time * scales.time);
}

static void draw(Dice *dice, Call *call)
{
    Scales scales = {.length = dice_size(dice, 0.01f, 100)};
    scales.mass = dice_size(dice, 0.01f, 1000);
    scales.time = dice_size(dice, 1e-3f, 1.5f);
    const float acceleration = scales.length / (scales.time * scales.time);
    HkSmallWorld *world = &call->world;
    call->dt = scales.time;
    world->gravity = dice_vector(dice, acceleration / 10, acceleration);
    world->damping = dice_chance(dice, 0.5f) ? 1 : dice_between(dice, 0.1f, 0.95f);
    world->slop = dice_size(dice, scales.length / 100, scales.length / 4);
    world->restitution = dice_chance(dice, 0.4f) ? 0 : dice_between(dice, 0.05f, 1);
    world->body_count = world->spring_count = world->rope_count = 0;

    const bool is_full = !dice->tame && dice_chance(dice, 0.04f);
    world->passes = is_full ? 1 : dice_count(dice, 1, 3);
    draw_bodies(dice, call, is_full ? (int)COUNT_OF(world->bodies) : dice_count(dice, 2, 4), scales);
    for (int left = is_full ? (int)COUNT_OF(world->springs) : dice_count(dice, 0, 2); left > 0; left--)
        draw_spring(dice, call, scales);
    for (int left = is_full ? (int)COUNT_OF(world->ropes) : dice_count(dice, 0, 3); left > 0; left--)
        draw_rope(dice, call, scales);
}

static void make_special(Dice *dice, Call *call)
{
    HkBody *driven = &call->world.bodies[dice_below(dice, call->world.body_count)];
    make_fixed(driven);
    driven->acceleration = xyz(0, 0, 0);
}

static bool accelerations_are_used_up(const Call *given, const Call *got)
{
    for (int i = 0; i < given->world.body_count; i++)
        if (glms_vec3_norm(got->world.bodies[i].acceleration) > 0)
            return false;
    return true;
}

/* Only ropes move a body in any other way. */
static bool bodies_move_by_new_velocities(const Call *given, const Call *got)
{
    for (int i = 0; i < given->world.body_count && given->world.rope_count == 0; i++) {
        const vec3s start = given->world.bodies[i].position;
        const HkBody *body = &got->world.bodies[i];
        if (!vector_is_near(body->position, moved(start, body->velocity, given->dt),
                            glms_vec3_norm(start) + glms_vec3_norm(body->position)))
            return false;
    }
    return true;
}

static bool ropes_only_pull(const Call *given, const Call *got)
{
    for (int i = 0; i < given->world.rope_count; i++)
        if (got->world.ropes[i].tension < 0)
            return false;
    return true;
}

HOOK_CHECKS(step_small_world,
            .rule = "Every body, spring and rope should take part in each of its phases, in the right order.",
            .examples = examples, .draw = draw, .make_special = make_special,
            .laws = {{accelerations_are_used_up, "When the step is over, every acceleration should be 0."},
                     {bodies_move_by_new_velocities,
                      "A body should move for dt seconds at the velocity with which it ends the step."},
                     {ropes_only_pull, "A rope can only pull, so its tension should not be negative."}});
