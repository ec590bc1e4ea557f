/* Running a workload on ODE. It uses the QuickStep solver with its default 20 iterations, and takes one step
 * for each frame. */
#include "engine.h"

#include "base/memory.h"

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
    const dReal side = 2 * layout->radius;
    dBodyID body = dBodyCreate(world);
    dBodySetPosition(body, piece->position.x, piece->position.y, piece->position.z);
    dMass mass;
    if (layout->boxes)
        dMassSetBoxTotal(&mass, 1, side, side, side);
    else
        dMassSetSphereTotal(&mass, 1, layout->radius);
    dBodySetMass(body, &mass);
    /* Cubes and spheres have no gyroscopic torque, so ODE need not spend time on it. */
    dBodySetGyroscopicMode(body, false);
    if (piece->fixed) {
        dBodySetKinematic(body);
        dBodySetGravityMode(body, false);
    }
    if (layout->collisions)
        dGeomSetBody(
            layout->boxes ? dCreateBox(space, side, side, side) : dCreateSphere(space, layout->radius), body);
    return body;
}

static void add_rod(const Link *link)
{
    const Vector a = layout->pieces[link->a].position, b = layout->pieces[link->b].position;
    dJointID joint = dJointCreateDBall(world, NULL);
    dJointAttach(joint, bodies[link->a], bodies[link->b]);
    dJointSetDBallAnchor1(joint, a.x, a.y, a.z);
    dJointSetDBallAnchor2(joint, b.x, b.y, b.z);
}

static void start(const Layout *wanted)
{
    layout = wanted;
    dInitODE();
    world = dWorldCreate();
    dWorldSetGravity(world, 0, -GRAVITY, 0);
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
}

static void collide(void *unused, dGeomID a, dGeomID b)
{
    (void)unused;
    dContactGeom points[MAX_CONTACTS];
    const int count = dCollide(a, b, MAX_CONTACTS, points, sizeof points[0]);
    for (int i = 0; i < count; i++) {
        /* Without dContactApprox1, mu would be a force and not a coefficient. */
        const dContact contact = {.surface = {.mode = dContactApprox1, .mu = FRICTION}, .geom = points[i]};
        dJointAttach(dJointCreateContact(world, contacts, &contact), dGeomGetBody(a), dGeomGetBody(b));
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

static Vector position(int piece)
{
    const dReal *p = dBodyGetPosition(bodies[piece]);
    return (Vector){p[0], p[1], p[2]};
}

const Engine ode_engine = {"ode", start, advance, position};
