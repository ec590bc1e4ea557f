/* Running a workload on ODE. It uses the QuickStep solver with its default 20 iterations, and takes one step
 * for each frame. */
#include "engine.h"

#include "base/memory.h"

#include <math.h>
#include <ode/ode.h>

enum {
    MAX_CONTACTS = 4 /* for one pair, as in the other two engines */
};

static const Layout *layout;
static dWorldID world;
static dSpaceID space;
static dJointGroupID contacts;
static dBodyID *bodies;

static dBodyID add_body(const Piece *piece)
{
    const Vector position = piece->pose.position;
    const Quaternion q = piece->pose.orientation;
    const Vector sides = {2 * piece->half_size.x, 2 * piece->half_size.y, 2 * piece->half_size.z};
    const dReal radius = piece->half_size.x;
    const bool is_box = layout->boxes && !piece->is_ball;
    dBodyID body = dBodyCreate(world);
    dBodySetPosition(body, position.x, position.y, position.z);
    dBodySetQuaternion(body, (dQuaternion){q.w, q.x, q.y, q.z});
    dBodySetLinearVel(body, piece->velocity.x, piece->velocity.y, piece->velocity.z);
    dBodySetAngularVel(body, piece->spin.x, piece->spin.y, piece->spin.z);
    dBodySetGyroscopicMode(body, !has_equal_sides(piece));
    if (piece->mass > 0) {
        dMass mass;
        if (is_box)
            dMassSetBoxTotal(&mass, piece->mass, sides.x, sides.y, sides.z);
        else
            dMassSetSphereTotal(&mass, piece->mass, radius);
        dBodySetMass(body, &mass);
    } else {
        dBodySetKinematic(body);
        dBodySetGravityMode(body, false);
    }
    if (layout->collisions)
        dGeomSetBody(is_box ? dCreateBox(space, sides.x, sides.y, sides.z) : dCreateSphere(space, radius),
                     body);
    return body;
}

static void add_rod(const Link *link)
{
    const Vector a = layout->pieces[link->a].pose.position, b = layout->pieces[link->b].pose.position;
    dJointID joint = dJointCreateDBall(world, NULL);
    dJointAttach(joint, bodies[link->a], bodies[link->b]);
    dJointSetDBallAnchor1(joint, a.x, a.y, a.z);
    dJointSetDBallAnchor2(joint, b.x, b.y, b.z);
}

/* ODE counts a's angle relative to b. */
static void add_hinge(const Joint *joint)
{
    dJointID hinge = dJointCreateHinge(world, NULL);
    dJointAttach(hinge, bodies[joint->a], bodies[joint->b]);
    dJointSetHingeAnchor(hinge, joint->point.x, joint->point.y, joint->point.z);
    dJointSetHingeAxis(hinge, -joint->axis.x, -joint->axis.y, -joint->axis.z);
    dJointSetHingeParam(hinge, dParamLoStop, 0);
    dJointSetHingeParam(hinge, dParamHiStop, joint->max_turn);
}

/* ODE has no cone. Its ragdolls usually limit three Euler angles with an angular motor instead. */
static void add_ball_joint(const Joint *joint)
{
    dJointID ball = dJointCreateBall(world, NULL);
    dJointAttach(ball, bodies[joint->a], bodies[joint->b]);
    dJointSetBallAnchor(ball, joint->point.x, joint->point.y, joint->point.z);

    dVector3 limb = {joint->axis.x, joint->axis.y, joint->axis.z}, across, unused;
    dPlaneSpace(limb, across, unused);
    dJointID stops = dJointCreateAMotor(world, NULL);
    dJointAttach(stops, bodies[joint->a], bodies[joint->b]);
    dJointSetAMotorMode(stops, dAMotorEuler);
    dJointSetAMotorAxis(stops, 0, 1, across[0], across[1], across[2]);
    dJointSetAMotorAxis(stops, 2, 2, limb[0], limb[1], limb[2]);
    for (int i = 0; i < 3; i++) {
        /* At a right angle, the middle one of the Euler angles would lock the other two. */
        const double limit = i == 2 ? joint->max_turn : fmin(joint->max_swing, 1.1);
        dJointSetAMotorParam(stops, dParamLoStop + i * dParamGroup, -limit);
        dJointSetAMotorParam(stops, dParamHiStop + i * dParamGroup, limit);
    }
}

static void start(const Layout *wanted)
{
    layout = wanted;
    dInitODE();
    world = dWorldCreate();
    dWorldSetGravity(world, 0, -layout->gravity, 0);
    /* On these workloads, sweep and prune is a faster broad phase than ODE's hash space or quadtree. It
     * sweeps along the axis on which the bodies are most spread out. */
    space = dSweepAndPruneSpaceCreate(NULL, layout->boxes ? dSAP_AXES_XZY : dSAP_AXES_ZXY);
    contacts = dJointGroupCreate(0);
    for (const Wall *wall = layout->walls; wall < layout->walls + layout->wall_count; wall++)
        dCreatePlane(space, wall->normal.x, wall->normal.y, wall->normal.z, wall->offset);
    bodies = NEW_ARRAY(dBodyID, layout->piece_count);
    for (int i = 0; i < layout->piece_count; i++)
        bodies[i] = add_body(&layout->pieces[i]);
    for (int i = 0; i < layout->link_count && layout->stiffness == 0; i++)
        add_rod(&layout->links[i]);
    for (int i = 0; i < layout->joint_count; i++)
        (layout->joints[i].max_swing == 0 ? add_hinge : add_ball_joint)(&layout->joints[i]);
}

static void collide(void *unused, dGeomID a, dGeomID b)
{
    (void)unused;
    dBodyID body_a = dGeomGetBody(a), body_b = dGeomGetBody(b);
    if (layout->joint_count > 0 && body_a && body_b &&
        dAreConnectedExcluding(body_a, body_b, dJointTypeContact))
        return;
    dContactGeom points[MAX_CONTACTS];
    const int count = dCollide(a, b, MAX_CONTACTS, points, sizeof points[0]);
    for (int i = 0; i < count; i++) {
        /* Without dContactApprox1, mu would be a force and not a coefficient. */
        const dContact contact = {.surface = {.mode = dContactApprox1, .mu = FRICTION}, .geom = points[i]};
        dJointAttach(dJointCreateContact(world, contacts, &contact), body_a, body_b);
    }
}

static Vector from_to(const dReal *a, const dReal *b)
{
    return (Vector){b[0] - a[0], b[1] - a[1], b[2] - a[2]};
}

static void apply_spring(const Link *link)
{
    dBodyID a = bodies[link->a], b = bodies[link->b];
    const Vector force = spring_force(layout, link, from_to(dBodyGetPosition(a), dBodyGetPosition(b)),
                                      from_to(dBodyGetLinearVel(a), dBodyGetLinearVel(b)));
    dBodyAddForce(a, force.x, force.y, force.z);
    dBodyAddForce(b, -force.x, -force.y, -force.z);
}

static void advance(void)
{
    for (int i = 0; i < layout->link_count && layout->stiffness > 0; i++)
        apply_spring(&layout->links[i]);
    dSpaceCollide(space, NULL, collide);
    dWorldQuickStep(world, 1.0 / FRAMES_PER_SECOND);
    dJointGroupEmpty(contacts);
}

static Pose pose(int piece)
{
    const dReal *p = dBodyGetPosition(bodies[piece]);
    const dReal *q = dBodyGetQuaternion(bodies[piece]);
    return (Pose){{p[0], p[1], p[2]}, {q[1], q[2], q[3], q[0]}};
}

const Engine ode_engine = {"ode", start, advance, pose};
