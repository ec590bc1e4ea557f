/* The body API against the real Chipmunk, on seeded random bodies that move in the plane z = 0. */
#include "fixture.h"

#include <chipmunk/chipmunk.h>

enum {
    SEEDS = 20
};

/* The same body in both engines. */
typedef struct Twins {
    HkBodyId ours;
    cpBody *theirs;
} Twins;

static cpVect random_pair(Random *random, float reach)
{
    const vec3s vector = random_vector(random, reach);
    return cpv(vector.x, vector.y);
}

static vec3s to_3d(cpVect v)
{
    return VECTOR((float)v.x, (float)v.y, 0);
}

static Twins make_twins(Random *random)
{
    const float mass = random_between(random, 0.2f, 20), moment = random_between(random, 0.5f, 10);
    const float angle = random_between(random, -3, 3), spin = random_between(random, -2, 2);
    const cpVect position = random_pair(random, 5), velocity = random_pair(random, 3);

    const Twins twins = {add_ball(mass, to_3d(position)), cpBodyNew(mass, moment)};
    hk_body_set_inertia(twins.ours, glms_vec3_fill(moment));
    hk_body_set_axis_angle(twins.ours, GLMS_ZUP, angle);
    hk_body_set_velocity(twins.ours, to_3d(velocity));
    hk_body_set_angular_velocity(twins.ours, VECTOR(0, 0, spin));
    cpBodySetPosition(twins.theirs, position);
    cpBodySetAngle(twins.theirs, angle);
    cpBodySetVelocity(twins.theirs, velocity);
    cpBodySetAngularVelocity(twins.theirs, spin);
    return twins;
}

/* Chipmunk takes a point in the world where Hooke takes an offset from the centre. */
static cpVect at_offset(const Twins *twins, cpVect offset)
{
    return cpvadd(cpBodyGetPosition(twins->theirs), offset);
}

static void assert_same_motion(const Twins *twins, float tolerance)
{
    ASSERT_NEAR(hk_body_velocity(twins->ours), to_3d(cpBodyGetVelocity(twins->theirs)), tolerance);
    ASSERT_NEAR(hk_body_angular_velocity(twins->ours),
                VECTOR(0, 0, (float)cpBodyGetAngularVelocity(twins->theirs)), tolerance);
}

static void compare_integration(uint64_t seed)
{
    Random random = {seed};
    start_world(HK_LAST_SHEET);
    const Twins twins = make_twins(&random);
    const cpVect gravity = random_pair(&random, 10);
    const float damping = random_between(&random, 0.05f, 1), dt = random_between(&random, 0.002f, 0.03f);
    cpSpace *space = cpSpaceNew();
    cpSpaceAddBody(space, twins.theirs);
    cpSpaceSetGravity(space, gravity);
    cpSpaceSetDamping(space, damping);
    hk_world_set_gravity(world, to_3d(gravity));
    hk_world_set_damping(world, damping);
    set_dt(dt);

    /* Chipmunk moves a body before it changes its velocity, and Hooke after. So Chipmunk starts one
     * move back, and its position is compared with Hooke's from the step before. */
    cpBodyUpdatePosition(twins.theirs, -dt);
    for (int step = 0; step < 100; step++) {
        const cpVect force = random_pair(&random, 20), offset = random_pair(&random, 1);
        /* Every third step has no force, to see that both clear the last one. */
        if (step % 3 != 0) {
            hk_body_apply_force_at(twins.ours, to_3d(force), to_3d(offset));
            cpBodyApplyForceAtWorldPoint(twins.theirs, force, at_offset(&twins, offset));
        }
        cpSpaceStep(space, dt);
        ASSERT_NEAR(hk_body_position(twins.ours), to_3d(cpBodyGetPosition(twins.theirs)), 1e-3f);
        ASSERT_NEAR(hk_body_rotation(twins.ours).col[0], to_3d(cpBodyGetRotation(twins.theirs)), 1e-2f);
        run_steps(1);
        assert_same_motion(&twins, 3e-4f);
    }
    cpSpaceFree(space);
    cpBodyFree(twins.theirs);
}

/* All seeds in one process, since Chipmunk prints a banner for the first space in each process. */
START_TEST(damping_gravity_and_forces_change_the_velocity_alike)
{
    for (uint64_t seed = 0; seed < SEEDS; seed++)
        compare_integration(seed);
}

START_TEST(forces_at_offsets_add_up_alike)
{
    Random random = {(uint64_t)_i};
    const Twins twins = make_twins(&random);
    for (int i = 0; i < 5; i++) {
        const cpVect force = random_pair(&random, 20), offset = random_pair(&random, 2);
        hk_body_apply_force_at(twins.ours, to_3d(force), to_3d(offset));
        cpBodyApplyForceAtWorldPoint(twins.theirs, force, at_offset(&twins, offset));
        ASSERT_NEAR(hk_body_force(twins.ours), to_3d(cpBodyGetForce(twins.theirs)), 1e-4f);
        ASSERT_NEAR(hk_body_torque(twins.ours), VECTOR(0, 0, (float)cpBodyGetTorque(twins.theirs)), 1e-4f);
    }
    cpBodyFree(twins.theirs);
}

START_TEST(impulses_at_offsets_act_alike)
{
    Random random = {(uint64_t)_i};
    const Twins twins = make_twins(&random);
    for (int i = 0; i < 5; i++) {
        const cpVect impulse = random_pair(&random, 5), offset = random_pair(&random, 2);
        hk_body_apply_impulse_at(twins.ours, to_3d(impulse), to_3d(offset));
        cpBodyApplyImpulseAtWorldPoint(twins.theirs, impulse, at_offset(&twins, offset));
        assert_same_motion(&twins, 1e-4f);
    }
    cpBodyFree(twins.theirs);
}

START_TEST(coordinates_convert_alike)
{
    Random random = {(uint64_t)_i};
    const Twins twins = make_twins(&random);
    const cpVect point = random_pair(&random, 5);
    ASSERT_NEAR(hk_body_local_to_world(twins.ours, to_3d(point)),
                to_3d(cpBodyLocalToWorld(twins.theirs, point)), 1e-5f);
    ASSERT_NEAR(hk_body_world_to_local(twins.ours, to_3d(point)),
                to_3d(cpBodyWorldToLocal(twins.theirs, point)), 1e-5f);
    cpBodyFree(twins.theirs);
}

Suite *chipmunk_suite(void)
{
    Suite *suite = suite_create("against Chipmunk");
    TCase *tests = world_case(suite);
    tcase_add_test(tests, damping_gravity_and_forces_change_the_velocity_alike);
    tcase_add_loop_test(tests, forces_at_offsets_add_up_alike, 0, SEEDS);
    tcase_add_loop_test(tests, impulses_at_offsets_act_alike, 0, SEEDS);
    tcase_add_loop_test(tests, coordinates_convert_alike, 0, SEEDS);
    return suite;
}
