/* Running a workload on Bullet. It uses the sequential impulse solver with its default 10 iterations, and
 * takes one step for each frame. */
#include "engine.h"

#include <btBulletDynamicsCommon.h>

#include <vector>

namespace
{

const Layout *layout;
btDiscreteDynamicsWorld *world;
std::vector<btRigidBody *> bodies;

btVector3 to_bullet(Vector v)
{
    return btVector3(btScalar(v.x), btScalar(v.y), btScalar(v.z));
}

Vector from_bullet(const btVector3 &v)
{
    return {v.x(), v.y(), v.z()};
}

/* Bullet has no distance joint, so this is the cheapest possible one: a single row for its solver. */
struct Rod : btTypedConstraint {
    btScalar length;

    Rod(btRigidBody &a, btRigidBody &b, btScalar wanted)
        : btTypedConstraint(CONTACT_CONSTRAINT_TYPE, a, b), length(wanted)
    {
    }

    void getInfo1(btConstraintInfo1 *info) override
    {
        info->m_numConstraintRows = 1;
        info->nub = 5;
    }

    void getInfo2(btConstraintInfo2 *info) override
    {
        const btVector3 apart = m_rbB.getCenterOfMassPosition() - m_rbA.getCenterOfMassPosition();
        const btVector3 direction = apart.normalized();
        for (int i = 0; i < 3; i++) {
            info->m_J1linearAxis[i] = direction[i];
            info->m_J2linearAxis[i] = -direction[i];
        }
        info->m_constraintError[0] = info->fps * info->erp * (apart.length() - length);
    }

    void setParam(int, btScalar, int) override
    {
    }

    btScalar getParam(int, int) const override
    {
        return 0;
    }
};

btRigidBody *add_body(btCollisionShape *shape, btScalar mass, const btVector3 &position,
                      const btQuaternion &orientation = btQuaternion::getIdentity())
{
    btRigidBody::btRigidBodyConstructionInfo info(mass, nullptr, shape);
    if (mass > 0)
        shape->calculateLocalInertia(mass, info.m_localInertia);
    info.m_startWorldTransform = btTransform(orientation, position);
    info.m_friction = btSqrt(btScalar(FRICTION)); /* Bullet multiplies the two bodies' values */
    auto *body = new btRigidBody(info);
    if (mass > 0)
        body->setActivationState(DISABLE_DEACTIVATION);
    if (layout->collisions)
        world->addRigidBody(body);
    else
        world->addRigidBody(body, 0, 0);
    return body;
}

/* In Bullet, a box on a plane gains only one contact point in each step, so boxes stand on a large slab
 * instead. */
void add_wall(const Wall &wall)
{
    const btVector3 normal = to_bullet(wall.normal);
    const btScalar offset = btScalar(wall.offset), half_slab = 50;
    if (layout->boxes)
        add_body(new btBoxShape(btVector3(half_slab, half_slab, half_slab)), 0,
                 normal * (offset - half_slab));
    else
        add_body(new btStaticPlaneShape(normal, 0), 0, normal * offset);
}

/* Bullet thickens a hull by its margin. With the usual 4 cm, the hulls would be larger than Hooke's and never
 * touch. A margin of 1 mm takes about as long, and still hides up to 2 mm of its penetration. */
btCollisionShape *shape_of(const Hull &hull)
{
    static btConvexHullShape *shapes[HULL_KINDS];
    btConvexHullShape *&shape = shapes[hull.index];
    if (shape == nullptr) {
        shape = new btConvexHullShape;
        shape->setMargin(btScalar(0.001));
        for (const Vector &corner : hull.corners)
            shape->addPoint(to_bullet(corner));
    }
    return shape;
}

/* A piece shares its shape with the one before it if their sizes are the same. */
btCollisionShape *shape_of(const Piece &piece)
{
    if (piece.hull != nullptr)
        return shape_of(*piece.hull);
    const btVector3 half_size = to_bullet(piece.half_size);
    if (!bodies.empty() && half_size == to_bullet(layout->pieces[bodies.size() - 1].half_size))
        return bodies.back()->getCollisionShape();
    if (layout->boxes && !piece.is_ball)
        return new btBoxShape(half_size);
    return new btSphereShape(half_size.x());
}

void add_piece(const Piece &piece)
{
    const Quaternion q = piece.pose.orientation;
    btRigidBody *body = add_body(shape_of(piece), btScalar(piece.mass), to_bullet(piece.pose.position),
                                 btQuaternion(btScalar(q.x), btScalar(q.y), btScalar(q.z), btScalar(q.w)));
    body->setLinearVelocity(to_bullet(piece.velocity));
    body->setAngularVelocity(to_bullet(piece.spin));
    if (has_equal_sides(&piece))
        body->setFlags(0);
    bodies.push_back(body);
}

/* The joints of Bullet's own ragdoll demo, with their default settings. A hinge turns about the z of its
 * frames, and counts a's angle relative to b. A cone lies along the x of its frames. */
void add_joint(const Joint &joint)
{
    btRigidBody &a = *bodies[joint.a], &b = *bodies[joint.b];
    const bool is_hinge = joint.max_swing == 0;
    const btVector3 own_axis = is_hinge ? btVector3(0, 0, -1) : btVector3(1, 0, 0);
    const btTransform frame(shortestArcQuat(own_axis, to_bullet(joint.axis)), to_bullet(joint.point));
    const btTransform in_a = a.getWorldTransform().inverse() * frame;
    const btTransform in_b = b.getWorldTransform().inverse() * frame;
    if (is_hinge) {
        auto *hinge = new btHingeConstraint(a, b, in_a, in_b);
        hinge->setLimit(0, btScalar(joint.max_turn));
        world->addConstraint(hinge, true);
    } else {
        auto *cone = new btConeTwistConstraint(a, b, in_a, in_b);
        cone->setLimit(btScalar(joint.max_swing), btScalar(joint.max_swing), btScalar(joint.max_turn));
        world->addConstraint(cone, true);
    }
}

void start(const Layout *wanted)
{
    layout = wanted;
    auto *configuration = new btDefaultCollisionConfiguration;
    world = new btDiscreteDynamicsWorld(new btCollisionDispatcher(configuration), new btDbvtBroadphase,
                                        new btSequentialImpulseConstraintSolver, configuration);
    world->setGravity(to_bullet({0, -layout->gravity, 0}));
    world->setForceUpdateAllAabbs(false);
    for (int i = 0; i < layout->wall_count; i++)
        add_wall(layout->walls[i]);

    for (int i = 0; i < layout->piece_count; i++)
        add_piece(layout->pieces[i]);
    for (int i = 0; i < layout->joint_count; i++)
        add_joint(layout->joints[i]);
    for (int i = 0; i < layout->link_count && layout->stiffness == 0; i++) {
        const Link &link = layout->links[i];
        world->addConstraint(new Rod(*bodies[link.a], *bodies[link.b], btScalar(link.length)));
    }
}

void apply_spring(const Link &link)
{
    btRigidBody *a = bodies[link.a], *b = bodies[link.b];
    const Vector apart = from_bullet(b->getCenterOfMassPosition() - a->getCenterOfMassPosition());
    const Vector parting = from_bullet(b->getLinearVelocity() - a->getLinearVelocity());
    const btVector3 force = to_bullet(spring_force(layout, &link, apart, parting));
    a->applyCentralForce(force);
    b->applyCentralForce(-force);
}

void advance()
{
    for (int i = 0; i < layout->link_count && layout->stiffness > 0; i++)
        apply_spring(layout->links[i]);
    world->stepSimulation(btScalar(1) / FRAMES_PER_SECOND, 0);
}

Pose pose(int piece)
{
    const btQuaternion q = bodies[piece]->getOrientation();
    return {from_bullet(bodies[piece]->getCenterOfMassPosition()), {q.x(), q.y(), q.z(), q.w()}};
}

} // namespace

const Engine bullet_engine = {"bullet", start, advance, pose};
