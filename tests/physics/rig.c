/* Worlds and measurements for the physics tests. */
#include "rig.h"

#include "physics/world.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const HkHooks answers = HK_LINKED_HOOKS;

static void fail_on_refusal(HkMessageKind kind, const char *message, void *unused)
{
    (void)unused;
    ck_assert_msg(kind != HK_REFUSAL, "%s", message);
}

static void set_sleeping(HkWorld *world, bool sleeping)
{
    HkSettings settings = hk_world_settings(world);
    settings.sleeping = sleeping;
    hk_world_set_settings(world, settings);
}

HkWorld *world_with(const HkHooks *hooks, int sheet)
{
    HkWorld *world = hk_world_new(hooks, sheet);
    ck_assert_ptr_nonnull(world);
    hk_world_on_message(world, fail_on_refusal, NULL);
    set_sleeping(world, false);
    return world;
}

HkWorld *new_world(int sheet)
{
    return world_with(&answers, sheet);
}

void allow_sleep(HkWorld *world)
{
    set_sleeping(world, true);
}

static void fail_on_any_message(HkMessageKind kind, const char *message, void *unused)
{
    (void)kind, (void)unused;
    ck_abort_msg("%s", message);
}

HkWorld *default_world(void)
{
    HkWorld *world = hk_world_new(&answers, HK_LAST_SHEET);
    ck_assert_ptr_nonnull(world);
    hk_world_on_message(world, fail_on_any_message, NULL);
    return world;
}

HkWorld *weightless_world(void)
{
    HkWorld *world = default_world();
    hk_world_set_gravity(world, V(0, 0, 0));
    return world;
}

void set_step(HkWorld *world, float dt)
{
    HkSettings settings = hk_world_settings(world);
    settings.dt = dt;
    hk_world_set_settings(world, settings);
}

void run_for(HkWorld *world, double seconds)
{
    for (long steps = lround(seconds / hk_world_settings(world).dt); steps > 0; steps--)
        hk_world_step(world);
}

HkBodyId add_floor(HkWorld *world, HkMaterial material)
{
    return hk_body_new(world, &(HkBodyDef){.shape = hk_plane(0, 1, 0), .material = material});
}

static HkBodyId add_body(HkWorld *world, HkShape shape, vec3s position, float mass, HkMaterial material)
{
    return hk_body_new(
        world, &(HkBodyDef){.shape = shape, .position = position, .mass = mass, .material = material});
}

HkBodyId add_ball(HkWorld *world, vec3s position, float mass, HkMaterial material)
{
    return add_body(world, hk_sphere(0.5f), position, mass, material);
}

HkBodyId add_cube(HkWorld *world, vec3s position, float mass, HkMaterial material)
{
    return add_body(world, hk_box(0.5f, 0.5f, 0.5f), position, mass, material);
}

HkBodyId add_pivot(HkWorld *world, vec3s position)
{
    return hk_body_new(world,
                       &(HkBodyDef){.shape = hk_sphere(0.1f), .position = position, .no_collisions = true});
}

static void add_links(HkWorld *world, int sheet, const HkBodyId *bodies)
{
    HkLinkId links[6];
    for (int i = 0; i < 6; i += 3) {
        links[i] = hk_spring_new(bodies[i], bodies[i + 1], (HkSpring){1, 20, 0.5f});
        links[i + 1] = hk_rope_new(add_pivot(world, V(0, 5, 0)), bodies[i + 2], 3);
        links[i + 2] = hk_rod_new(bodies[i + 6], bodies[i + 7], 1.5f);
    }
    for (int i = 0; sheet >= 6 && i < 3; i++)
        hk_link_set_anchors(links[i], (HkAnchors){V(0.1f, 0.2f, 0), V(0, 0.2f, 0.1f)});
}

void add_playground(HkWorld *world, int sheet)
{
    enum {
        COUNT = 30
    };
    Random random = {7};
    HkMaterial material = {0.4f, 0.6f, 0.5f, 0.01f};
    add_floor(world, material);
    HkBodyId bodies[COUNT];
    for (int i = 0; i < COUNT; i++) {
        HkBodyDef def = {.shape = i % 2 ? hk_box(0.3f, 0.4f, 0.5f) : hk_sphere(0.4f), .material = material};
        def.mass = random_between(&random, 1, 4);
        def.position = glms_vec3_add(V(0, 2.5f, 0), any_vector(&random, 1.5f));
        def.orientation = any_orientation(&random);
        def.angular_velocity = any_vector(&random, 2);
        bodies[i] = hk_body_new(world, &def);
    }
    add_ball(world, hk_body_position(bodies[1]), 1, material);
    hk_body_apply_force(bodies[0], V(1, 2, 3));
    if (sheet >= 3)
        add_links(world, sheet, bodies);
    if (sheet >= 8) {
        hk_plane_joint_add(bodies[COUNT - 1]);
        hk_plane_joint_set_motor(bodies[COUNT - 1], HK_MOTOR_X, 1, 5);
    }
}

double total_energy(const HkWorld *world)
{
    HkTotals totals = hk_inspect_totals(world);
    return totals.kinetic_energy + totals.potential_energy;
}

double steady_energy(const HkWorld *world)
{
    double energy = total_energy(world);
    for (int i = 0; i < world->bodies.count; i++) {
        const Body *body = world->bodies.items[i];
        energy += body->mass * glms_vec3_dot(world->settings.gravity, body->state.velocity) *
                  body->motion.velocity_age;
    }
    return energy;
}

float speed_of(HkBodyId body)
{
    return glms_vec3_norm(hk_body_velocity(body));
}

float spin_of(HkBodyId body)
{
    return glms_vec3_norm(hk_body_angular_velocity(body));
}

vec3s any_vector(Random *random, float reach)
{
    vec3s v;
    for (int i = 0; i < 3; i++)
        v.raw[i] = random_between(random, -reach, reach);
    return v;
}

HkQuat any_orientation(Random *random)
{
    vec3s axis = glms_vec3_normalize(any_vector(random, 1));
    HkQuat q;
    quat_set_rotation(&q, axis, random_between(random, -GLM_PIf, GLM_PIf));
    return q;
}

HkQuat turn_about(vec3s axis, float angle)
{
    HkQuat q;
    quat_set_rotation(&q, axis, angle);
    return q;
}

float width_for(int trial, int trials)
{
    return 0.01f * powf(1000, (float)trial / (float)(trials - 1));
}

double worst(double so_far, double value)
{
    return isnan(so_far) || so_far > value ? so_far : value;
}

Random corruption;

void corrupt(void *result, size_t size)
{
    static const float values[] = {NAN, INFINITY, -INFINITY, 1e30f, -1e30f, 1e6f, -3, 0, 1e-44f};
    if (random_below(&corruption, 300) == 0) {
        size_t place = random_below(&corruption, size / sizeof(float));
        memcpy((float *)result + place, &values[random_below(&corruption, sizeof values / sizeof values[0])],
               sizeof(float));
    }
}

void assert_within(const char *what, double figure, double limit)
{
    if (getenv("HOOKE_FIGURES")) {
        printf("%12.4g  (limit %g)  %s\n", figure, limit, what);
        (void)fflush(stdout);
    }
    ck_assert_msg(fabs(figure) <= limit, "%s is %g; the limit is %g", what, figure, limit);
}

Suite *suite_of(const char *name, const TTest *const tests[])
{
    Suite *suite = suite_create(name);
    TCase *all = tcase_create(name);
    for (int i = 0; tests[i]; i++)
        tcase_add_test(all, tests[i]);
    suite_add_tcase(suite, all);
    return suite;
}
