/* The body API in three dimensions, the plane joint and joints, against the real ODE, on seeded random boxes.
 */
#include "fixture.h"

#include <hooke/sheet10/hooks.h>
#include <ode/ode.h>

enum {
    SEEDS = 20
};

static dWorldID ode_world;
/* The same box in both engines. */
static HkBodyId ours;
static dBodyID theirs;

static void open_ode(void)
{
    dInitODE();
    ode_world = dWorldCreate();
}

static void close_ode(void)
{
    dWorldDestroy(ode_world);
    dCloseODE();
}

static vec3s from_ode(const dReal *v)
{
    return VECTOR((float)v[0], (float)v[1], (float)v[2]);
}

static void make_twins(Random *random, vec3s position, HkQuat turn)
{
    const float mass = random_between(random, 0.5f, 10);
    const vec3s half = glms_vec3_adds(random_vector(random, 0.6f), 1);
    ours = HK_BODY(world, .shape = hk_box(half.x, half.y, half.z), .mass = mass, .position = position,
                   .orientation = turn);
    theirs = dBodyCreate(ode_world);
    dMass ode_mass;
    dMassSetBoxTotal(&ode_mass, mass, 2 * half.x, 2 * half.y, 2 * half.z);
    dBodySetMass(theirs, &ode_mass);
    dBodySetPosition(theirs, position.x, position.y, position.z);
    dBodySetQuaternion(theirs, (dQuaternion){turn.w, turn.x, turn.y, turn.z});
}

static void make_turned_twins(Random *random)
{
    const vec3s position = random_vector(random, 5);
    make_twins(random, position, random_turn(random));
}

static void push_theirs(vec3s force, vec3s offset)
{
    const dReal *centre = dBodyGetPosition(theirs);
    dBodyAddForceAtPos(theirs, force.x, force.y, force.z, centre[0] + offset.x, centre[1] + offset.y,
                       centre[2] + offset.z);
}

static void assert_same_motion(float tolerance)
{
    ASSERT_NEAR(hk_body_velocity(ours), from_ode(dBodyGetLinearVel(theirs)), tolerance);
    ASSERT_NEAR(hk_body_angular_velocity(ours), from_ode(dBodyGetAngularVel(theirs)), tolerance);
}

START_TEST(coordinates_convert_alike)
{
    Random random = {(uint64_t)_i};
    make_turned_twins(&random);
    const vec3s point = random_vector(&random, 5);
    dVector3 converted;
    dBodyGetRelPointPos(theirs, point.x, point.y, point.z, converted);
    ASSERT_NEAR(hk_body_local_to_world(ours, point), from_ode(converted), 1e-5f);
    dBodyGetPosRelPoint(theirs, point.x, point.y, point.z, converted);
    ASSERT_NEAR(hk_body_world_to_local(ours, point), from_ode(converted), 1e-5f);
}

START_TEST(forces_at_offsets_act_alike)
{
    Random random = {(uint64_t)_i};
    make_turned_twins(&random);
    for (int i = 0; i < 3; i++) {
        const vec3s force = random_vector(&random, 20), offset = random_vector(&random, 1);
        hk_body_apply_force_at(ours, force, offset);
        push_theirs(force, offset);
    }
    ASSERT_NEAR(hk_body_force(ours), from_ode(dBodyGetForce(theirs)), 1e-4f);
    ASSERT_NEAR(hk_body_torque(ours), from_ode(dBodyGetTorque(theirs)), 1e-4f);
    /* A short step, as the two differ in how a body that spins goes on to tumble. */
    set_dt(0.001f);
    run_steps(1);
    dWorldStep(ode_world, 0.001);
    assert_same_motion(2e-5f);
}

/* ODE has no impulses, but a force that acts for a step of one second has the same effect. */
START_TEST(impulses_at_offsets_act_alike)
{
    Random random = {(uint64_t)_i};
    make_turned_twins(&random);
    const vec3s impulse = random_vector(&random, 5), offset = random_vector(&random, 1);
    hk_body_apply_impulse_at(ours, impulse, offset);
    push_theirs(impulse, offset);
    dWorldStep(ode_world, 1);
    assert_same_motion(1e-4f);
}

static void set_motors(Random *random, dJointID joint)
{
    static void (*const set_parameter[])(dJointID, int,
                                         dReal) = {[HK_MOTOR_X] = dJointSetPlane2DXParam,
                                                   [HK_MOTOR_Y] = dJointSetPlane2DYParam,
                                                   [HK_MOTOR_ANGLE] = dJointSetPlane2DAngleParam};
    for (HkMotorKind motor = HK_MOTOR_X; motor <= HK_MOTOR_ANGLE; motor++) {
        const float speed = random_between(random, -4, 4);
        const float max_force = random_below(random, 4) == 0 ? 0 : random_between(random, 1, 60);
        ck_assert(hk_plane_joint_set_motor(ours, motor, speed, max_force));
        set_parameter[motor](joint, dParamVel, speed);
        set_parameter[motor](joint, dParamFMax, max_force);
    }
}

/* The motors get new settings every second, and work against gravity and pushes in all three dimensions. */
START_TEST(the_plane_joints_motors_drive_alike)
{
    Random random = {(uint64_t)_i};
    make_twins(&random, VECTOR(1, 2, 0), hk_turn(0, 0, 1, random_between(&random, -180, 180)));
    const vec3s gravity = random_vector(&random, 5);
    hk_world_set_gravity(world, gravity);
    dWorldSetGravity(ode_world, gravity.x, gravity.y, gravity.z);
    ck_assert(hk_plane_joint_add(ours));
    dJointID joint = dJointCreatePlane2D(ode_world, NULL);
    dJointAttach(joint, theirs, NULL);

    for (int step = 0; step < 360; step++) {
        if (step % 120 == 0)
            set_motors(&random, joint);
        const vec3s force = random_vector(&random, 10), offset = random_vector(&random, 1);
        hk_body_apply_force_at(ours, force, offset);
        push_theirs(force, offset);
        run_steps(1);
        dWorldStep(ode_world, hk_world_settings(world).dt);
        assert_same_motion(1e-3f);
    }
    ASSERT_NEAR(hk_body_position(ours), from_ode(dBodyGetPosition(theirs)), 1e-3f);
    dVector3 own_x;
    dBodyVectorToWorld(theirs, 1, 0, 0, own_x);
    ASSERT_NEAR(hk_body_rotation(ours).col[0], from_ode(own_x), 5e-3f);
}

typedef struct JointTwins {
    HkLinkId ours;
    dJointID theirs;
} JointTwins;

/* Joins the newest twins to a body in each engine. ODE measures its first body relative to its second. */
static JointTwins join_twins(Random *random, int kind, HkBodyId our_parent, dBodyID their_parent)
{
    static dJointID (*const create[])(dWorldID, dJointGroupID) = {dJointCreateHinge, dJointCreateSlider,
                                                                  dJointCreateBall, dJointCreateFixed};
    const vec3s point = glms_vec3_center(hk_body_position(our_parent), hk_body_position(ours));
    const vec3s axis = random_vector(random, 1);
    dJointID joint = create[kind](ode_world, NULL);
    dJointAttach(joint, theirs, their_parent);
    if (kind == 0) {
        dJointSetHingeAnchor(joint, point.x, point.y, point.z);
        dJointSetHingeAxis(joint, axis.x, axis.y, axis.z);
        return (JointTwins){hk_hinge_new(our_parent, ours, point, axis), joint};
    }
    if (kind == 1) {
        dJointSetSliderAxis(joint, axis.x, axis.y, axis.z);
        return (JointTwins){hk_slider_new(our_parent, ours, axis), joint};
    }
    if (kind == 2) {
        dJointSetBallAnchor(joint, point.x, point.y, point.z);
        return (JointTwins){hk_ball_joint_new(our_parent, ours, point), joint};
    }
    dJointSetFixed(joint);
    return (JointTwins){hk_weld_new(our_parent, ours, point), joint};
}

/* A chain of a driven hinge, a slider with stops, a ball joint and a weld falls for a second. The step is
 * short, because ODE's joints lose energy in proportion to it. */
START_TEST(a_chain_of_joints_moves_alike)
{
    const float dt = 0.001f;
    Random random = {(uint64_t)_i};
    ck_assert(hk_world_add_joint_hooks(world, &(HkJointHooks)HK_LINKED_JOINT_HOOKS));
    hk_world_set_gravity(world, VECTOR(0, -9.81f, 0));
    dWorldSetGravity(ode_world, 0, -9.81, 0);
    set_dt(dt);
    hk_world_set_group_collisions(world, 0, 0, false);
    ours = add_ball(0, VECTOR(0, 0, 0));
    theirs = NULL;
    JointTwins joints[4] = {0};
    for (int kind = 0; kind < 4; kind++) {
        const HkBodyId our_parent = ours;
        dBodyID their_parent = theirs;
        const vec3s position = glms_vec3_add(hk_body_position(ours), random_vector(&random, 2));
        make_twins(&random, position, random_turn(&random));
        joints[kind] = join_twins(&random, kind, our_parent, their_parent);
    }
    hk_joint_set_motor(joints[0].ours, 1.5f, 60);
    dJointSetHingeParam(joints[0].theirs, dParamVel, 1.5);
    dJointSetHingeParam(joints[0].theirs, dParamFMax, 60);
    hk_joint_set_limits(joints[1].ours, -0.3f, 0.5f);
    dJointSetSliderParam(joints[1].theirs, dParamLoStop, -0.3);
    dJointSetSliderParam(joints[1].theirs, dParamHiStop, 0.5);
    dJointSetSliderParam(joints[1].theirs, dParamStopERP, 0.01); /* or the stops would bounce */

    for (int step = 0; step < 1000; step++) {
        run_steps(1);
        dWorldStep(ode_world, dt);
    }
    ck_assert_float_eq_tol(hk_joint_angle(joints[0].ours), dJointGetHingeAngle(joints[0].theirs), 0.01f);
    ck_assert_float_eq_tol(hk_joint_travel(joints[1].ours), dJointGetSliderPosition(joints[1].theirs), 0.01f);
    ASSERT_NEAR(hk_body_position(ours), from_ode(dBodyGetPosition(theirs)), 0.02f);
    assert_same_motion(0.1f);
}

Suite *ode_suite(void)
{
    Suite *suite = suite_create("against ODE");
    TCase *tests = world_case(suite);
    tcase_add_checked_fixture(tests, open_ode, close_ode);
    tcase_add_loop_test(tests, coordinates_convert_alike, 0, SEEDS);
    tcase_add_loop_test(tests, forces_at_offsets_act_alike, 0, SEEDS);
    tcase_add_loop_test(tests, impulses_at_offsets_act_alike, 0, SEEDS);
    tcase_add_loop_test(tests, the_plane_joints_motors_drive_alike, 0, SEEDS);
    tcase_add_loop_test(tests, a_chain_of_joints_moves_alike, 0, SEEDS / 2);
    return suite;
}
