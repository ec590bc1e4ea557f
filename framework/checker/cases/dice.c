/* Inputs for cases. They are stored in the key, so they need not come out alike on two machines. */
#include "checker/cases/dice.h"

#include <cglm/quat.h>

/* A tame size is within this factor of the value in its range that is nearest to 1. */
static const float TAME_FACTOR = 5.0f;
/* Limits and thresholds bite at the ends of a range, so those get more than their share. */
static const float CHANCE_OF_AN_END = 0.15f;
/* kg, and kg m^2. A guard at a millionth is harmless, and still passes. */
static const float HEAVY = 5e5f;

void dice_free(Dice *dice)
{
    for (size_t i = 0; i < HOOK_COUNT; i++)
        runner_close(dice->runners[i]);
}

static float rounded(float number)
{
    if (number == 0.0f)
        return 0.0f;
    const double unit = pow(10.0, floor(log10(fabs((double)number))) - 2.0);
    return (float)(round((double)number / unit) * unit);
}

bool dice_chance(Dice *dice, float probability)
{
    return random_between(&dice->random, 0.0f, 1.0f) < probability;
}

int dice_below(Dice *dice, int count)
{
    return (int)random_below(&dice->random, (size_t)count);
}

float dice_sign(Dice *dice)
{
    return dice_chance(dice, 0.5f) ? 1.0f : -1.0f;
}

float dice_between(Dice *dice, float low, float high)
{
    return glm_clamp(rounded(random_between(&dice->random, low, high)), low, high);
}

float dice_size(Dice *dice, float low, float high)
{
    if (dice->tame) {
        const float middle = glm_clamp(1.0f, low, high);
        low = fmaxf(low, middle / TAME_FACTOR);
        high = fminf(high, middle * TAME_FACTOR);
    } else if (dice_chance(dice, CHANCE_OF_AN_END)) {
        if (dice_chance(dice, 0.5f))
            high = fminf(high, 2.0f * low);
        else
            low = fmaxf(low, 0.5f * high);
    }
    return glm_clamp(rounded(expf(random_between(&dice->random, logf(low), logf(high)))), low, high);
}

/* A point on the unit sphere in `count` dimensions, with any of the components in `zeros` left at 0. */
static void draw_unit(Dice *dice, float *components, int count, int zeros)
{
    float square = 0.0f;
    while (square < 0.01f || square > 1.0f) {
        square = 0.0f;
        for (int i = 0; i < count; i++) {
            components[i] = (zeros >> i) % 2 == 1 ? 0.0f : random_between(&dice->random, -1.0f, 1.0f);
            square += components[i] * components[i];
        }
    }
    for (int i = 0; i < count; i++)
        components[i] /= sqrtf(square);
}

vec3s dice_direction(Dice *dice)
{
    vec3s direction;
    draw_unit(dice, direction.raw, 3, dice_chance(dice, 0.1f) ? 1 + dice_below(dice, 6) : 0);
    return direction;
}

vec3s dice_vector(Dice *dice, float low, float high)
{
    const vec3s direction = dice_direction(dice);
    const vec3s vector = glms_vec3_scale(direction, dice_size(dice, low, high));
    return xyz(rounded(vector.x), rounded(vector.y), rounded(vector.z));
}

vec3s dice_place(Dice *dice, float scale)
{
    return dice_vector(dice, 0.1f * scale, 3.0f * scale);
}

HkQuat dice_orientation(Dice *dice)
{
    float q[4];
    draw_unit(dice, q, 4, 0);
    return (HkQuat){q[0], q[1], q[2], q[3]};
}

mat3s dice_rotation(Dice *dice)
{
    return rotation_of(dice_orientation(dice));
}

HkBody dice_body(Dice *dice)
{
    HkBody body = {.id = 1 + dice_below(dice, 1000)};
    const float mass = dice_size(dice, 1e-3f, 1e5f);
    body.inverse_mass = 1.0f / mass;
    body.position = dice_vector(dice, 1e-3f, 1e4f);
    body.velocity = dice_vector(dice, 1e-4f, 1e4f);
    body.acceleration = dice_vector(dice, 1e-4f, 1e4f);
    body.angular_velocity = dice_vector(dice, 1e-3f, 1e2f);
    body.torque = dice_vector(dice, 1e-2f * mass, 1e2f * mass);
    body.orientation = dice_orientation(dice);
    body.rotation = rotation_of(body.orientation);
    for (int i = 0; i < 3; i++) {
        body.inertia.raw[i] = rounded(mass * dice_size(dice, 0.1f, 2.0f));
        body.inverse_inertia.raw[i][i] = body.inverse_mass;
    }
    return body;
}

HkBody dice_rigid_body(Dice *dice)
{
    WorldInverseInertiaCall call = {.body = dice_body(dice)};
    ASK_SOLUTION(dice, world_inverse_inertia, &call);
    call.body.inverse_inertia = call.result;
    return call.body;
}

void make_fixed(HkBody *body)
{
    body->inverse_mass = 0.0f;
    body->inertia = glms_vec3_zero();
    body->inverse_inertia = glms_mat3_zero();
}

void make_heavy(HkBody *body)
{
    body->inverse_mass = 1.0f / HEAVY;
    body->inertia = glms_vec3_fill(HEAVY);
    body->inverse_inertia = glms_mat3_scale(glms_mat3_identity(), 1.0f / HEAVY);
}

void dice_ask(Dice *dice, const Signature *hook, void *call)
{
    if (dice->failure.kind != FAILURE_NONE)
        return;
    const Task *task = course_task_of_hook(dice->solutions->course, hook);
    if (task == NULL) {
        failure_set(&dice->failure, FAILURE_NO_HOOK, "no task has the hook %s.", hook->name);
        return;
    }
    if (dice->runners[hook->id] == NULL)
        dice->runners[hook->id] = runner_open(dice->solutions, task);
    Batch batch = {.hook = hook, .calls = call, .count = 1};
    if (!runner_call(dice->runners[hook->id], &batch))
        dice->failure = batch.failure;
}

vec3s xyz(float x, float y, float z)
{
    return (vec3s){{x, y, z}};
}

vec3s moved(vec3s point, vec3s direction, float distance)
{
    return glms_vec3_muladds(direction, distance, point);
}

HkBody body_at(float mass, vec3s position)
{
    return (HkBody){.inverse_mass = mass > 0.0f ? 1.0f / mass : 0.0f,
                    .position = position,
                    .orientation = {.w = 1.0f},
                    .rotation = glms_mat3_identity()};
}

HkBody body_moving(float mass, vec3s velocity)
{
    HkBody body = body_at(mass, glms_vec3_zero());
    body.velocity = velocity;
    return body;
}

HkBody round_body(float mass, float moment, vec3s position)
{
    HkBody body = body_at(mass, position);
    for (int i = 0; i < 3 && mass > 0.0f; i++) {
        body.inertia.raw[i] = moment;
        body.inverse_inertia.raw[i][i] = 1.0f / moment;
    }
    return body;
}

mat3s rotation_of(HkQuat orientation)
{
    mat3s rotation;
    versor q = {orientation.x, orientation.y, orientation.z, orientation.w};
    glm_quat_mat3(q, rotation.raw);
    return rotation;
}
