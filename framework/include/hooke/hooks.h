/* The hooks: the functions that you write, and that the simulation loop calls.
 *
 * This is the only header that a hook's file needs. Each comment says what a hook must achieve; the
 * worksheets say how. A hook changes only what its comment names, and keeps nothing between calls.
 * It may call the hooks of earlier sheets. */
#ifndef HOOKE_HOOKS_H
#define HOOKE_HOOKS_H

#include <hooke/types.h>
#include <math.h>
#include <stdbool.h>

/* m. Two points closer together than this have no direction between them. */
#define HK_TINY_DISTANCE 1e-6f
/* Two directions count as parallel where the sine of the angle between them is below this. */
#define HK_PARALLEL_SINE 1e-3f
/* m/s. Surfaces that slide more slowly than this count as sticking. */
#define HK_STICKING_SPEED 0.01f
/* A quaternion shorter than this is mostly rounding error, and stands for no particular rotation. */
#define HK_TINY_QUATERNION 1e-3f

/* Starts the prototype of a hook that a task declares in a header of its own. */
#define HK_HOOK __attribute__((visibility("default")))

/* Marks a hook as not written yet. Delete the line when you start on it. */
#define HK_TODO() hk_todo(__func__)

#pragma GCC visibility push(default)

void hk_todo(const char *hook);

/* ---- Sheet 1: motion ---- */

/* 1.1  assignments/sheet1/position.c */
/* Moves the body as far as its velocity carries it in dt seconds. A fixed body moves too: that is how
 * a platform is driven. */
void integrate_position(HkBody *body, float dt);

/* 1.2  assignments/sheet1/velocity.c */
/* Brings the velocity forward by dt seconds. First the old velocity is damped: `damping` is the fraction
 * that would be left of it after one whole second. Then gravity (m/s^2) and the body's own acceleration
 * act on it. A fixed body keeps its velocity. */
void integrate_velocity(HkBody *body, vec3s gravity, float damping, float dt);

/* 1.3  assignments/sheet1/force.c */
/* Lets a force (N) act on the centre, on top of those that are in the body's acceleration already. */
void apply_force(HkBody *body, vec3s force);

/* ---- Sheet 2: spheres and planes ----
 *
 * In every collide_ hook the first shape is body a and the second is body b. Where the gap between them
 * is wider than `margin` (m, 0 or more), the hook returns false and `contact` is not read. Otherwise it
 * fills in the normal, the depth and a point on the surface of each shape, and returns true. */

/* 2.1  assignments/sheet2/sphere_sphere.c */
/* Where the centres are closer than HK_TINY_DISTANCE, the normal is +y. */
bool collide_sphere_sphere(const HkSphere *a, const HkSphere *b, float margin, HkContact *contact);

/* 2.2  assignments/sheet2/plane_sphere.c */
/* A sphere behind the plane is in contact, however deep it lies. */
bool collide_plane_sphere(const HkPlane *plane, const HkSphere *sphere, float margin, HkContact *contact);

/* 2.3  assignments/sheet2/interpenetration.c */
/* Moves the bodies along the normal until they just touch, leaving their common centre of mass where it
 * is. A fixed body stays. Nothing changes if the depth is 0 or less, or if both are fixed. */
void resolve_interpenetration(const HkContact *contact, HkBody *a, HkBody *b);

/* ---- Sheet 3: springs, ropes, linear momentum and quaternions ---- */

/* 3.1  assignments/sheet3/spring.c */
/* Adds what a damped spring between the two centres does to the acceleration of each body. Where the
 * centres are closer than HK_TINY_DISTANCE, nothing is added. */
void spring_update_acceleration(const HkSpring *spring, HkBody *a, HkBody *b);

/* 3.2  assignments/sheet3/impulse.c */
/* Changes the velocities of two bodies that are closing along the normal, so that they part as the
 * contact's restitution asks and keep their total momentum. Returns the size of the impulse (N s).
 * If they are not closing, or both are fixed, nothing changes and the result is 0. */
float apply_collision_impulse(const HkContact *contact, HkBody *a, HkBody *b);

/* 3.3  assignments/sheet3/rope.c */
/* Returns false for a slack rope between the two centres. For an overstretched one it returns true, and
 * describes a collision at the centres: moving b by depth times normal leaves the rope just taut. Either
 * sign of the depth will do, if the normal agrees with it. */
bool rope_update_collision(const HkRope *rope, const HkBody *a, const HkBody *b, HkContact *contact);

/* 3.4  assignments/sheet3/quaternion.c */
/* Sets q to the turn by `angle` about `axis` (length 1), by the right-hand rule. */
void quat_set_rotation(HkQuat *q, vec3s axis, float angle);
/* The matrix that turns a vector as q (length 1) does. */
mat3s quat_get_rotation_matrix(HkQuat q);
/* Hamilton's product a * b, which turns by b first and then by a. It works for quaternions of any
 * length, and does not normalise the result. */
HkQuat quat_multiply(HkQuat a, HkQuat b);
/* Sets *q to *q * r. */
void quat_multiply_assign(HkQuat *q, HkQuat r);

/* ---- Sheet 4: boxes against spheres and planes ---- */

/* 4.1  assignments/sheet4/box_sphere.c */
/* It is called only if the sphere's centre is outside the box. point_a is the point of the box
 * that is nearest to that centre. */
bool collide_box_sphere(const HkBox *box, const HkSphere *sphere, float margin, HkContact *contact);

/* 4.2  assignments/sheet4/box_inside.c */
/* It is called only if the sphere's centre is inside the box or on its surface, so there is always a
 * contact. The sphere leaves by the face that is nearest to its centre. If faces tie, any of them will do. */
void collide_box_sphere_inside(const HkBox *box, const HkSphere *sphere, HkContact *contact);

/* 4.3  assignments/sheet4/plane_box.c */
/* Sets the manifold to one contact for each corner of the box that is behind the plane or no more than
 * `margin` in front of it; there may be none. point_b is the corner, and point_a is on the plane. */
void collide_plane_box(const HkPlane *plane, const HkBox *box, float margin, HkManifold *manifold);

/* ---- Sheet 5: box against box ---- */

/* 5.1  assignments/sheet5/projection.c */
/* Compares the projections ("shadows") of two boxes onto a line along `axis` (length 1). The normal is the
 * axis or its opposite, whichever gives the smaller depth (if they tie, either). */
HkOverlap overlap_on_axis(const HkBox *a, const HkBox *b, vec3s axis);

/* 5.2  assignments/sheet5/axes.c */
/* One of the 15 directions that can separate two boxes, with length 1 and either sign. Index 0 to 2 is
 * the normal of a's faces across its own x, y, z, and 3 to 5 the same for b. Index 6 + 3 i + j is at
 * right angles to a's edges along its axis i and b's along its axis j; where those are parallel
 * (HK_PARALLEL_SINE) there is no such direction, and the result is the zero vector. */
vec3s separating_axis(const HkBox *a, const HkBox *b, int index);

/* 5.3  assignments/sheet5/support.c */
/* Four edges run along the box's own axis `along` (0 to 2). Returns the one that lies furthest in
 * `direction` (length 1). If edges tie, any of them will do. */
HkEdge furthest_edge(const HkBox *box, int along, vec3s direction);

/* 5.4  assignments/sheet5/edges.c */
/* Sets point_a and point_b of the contact to the point of each edge that is nearest to the other edge,
 * which may be one of its ends. It is called only for edges that are not parallel. */
void closest_points_of_edges(const HkEdge *a, const HkEdge *b, HkContact *contact);

/* ---- Sheet 6: rotation ---- */

/* 6.1  assignments/sheet6/inertia.c */
/* The moments of inertia of a solid sphere and a solid box, about their own x, y and z. */
vec3s sphere_inertia(float mass, float radius);
vec3s box_inertia(float mass, vec3s half_size);
/* The angular momentum about the centre (kg m^2/s), from the body's spin, inertia and rotation. */
vec3s angular_momentum(const HkBody *body);
/* The inverse inertia tensor: the matrix that turns an angular momentum into the spin that goes with it, both
 * in world axes. It follows from the body's inertia and rotation. It gives no spin about any of the body's
 * own axes whose moment is 0. */
mat3s world_inverse_inertia(const HkBody *body);

/* 6.2  assignments/sheet6/offset.c */
/* Lets a force (N) act at `offset` from the centre (m, world axes): adds to acceleration and torque. */
void apply_force_at(HkBody *body, vec3s force, vec3s offset);
/* Lets an impulse (N s) act at `offset` from the centre: changes the velocity and the spin at once. */
void apply_impulse_at(HkBody *body, vec3s impulse, vec3s offset);

/* 6.3  assignments/sheet6/orientation.c */
/* Does for the spin what integrate_velocity does for the velocity: damps it, then lets the torque act
 * for dt seconds. A fixed body keeps its spin. */
void integrate_spin(HkBody *body, float damping, float dt);
/* Turns the orientation as far as the spin carries it in dt seconds, and leaves it with length 1. The
 * exact turn and one that is right to first order in dt will both do. The engine updates the matrices. */
void integrate_orientation(HkBody *body, float dt);

/* 6.4  assignments/sheet6/off_centre.c */
/* Fills in the axis along the contact's normal, which acts on a at point_a and on b at point_b. Its
 * accumulated impulse, the running total, starts at 0. */
void prepare_axis(const HkContact *contact, const HkBody *a, const HkBody *b, HkAxis *axis);
/* Changes the velocities and spins by the impulse that brings the axis's speed to `target_speed` (m/s),
 * and adds it to the running total. A contact cannot pull: where the total would fall below 0, apply
 * just enough to bring it to 0. */
void apply_axis_impulse(HkAxis *axis, float target_speed, HkBody *a, HkBody *b);

/* 6.5  assignments/sheet6/anchors.c */
/* Task 3.1's spring, tied to anchors: adds to each body's acceleration and torque. To keep it stable,
 * the damping is limited to the two bodies' reduced mass divided by dt. Nothing is added where
 * the anchors are closer than HK_TINY_DISTANCE, or both bodies are fixed. */
void spring_update_anchored(const HkSpring *spring, const HkAnchors *anchors, float dt, HkBody *a, HkBody *b);
/* Task 3.3's rope, tied to anchors: the contact's points are where the anchors are in the world. */
bool rope_update_anchored(const HkRope *rope, const HkAnchors *anchors, const HkBody *a, const HkBody *b,
                          HkContact *contact);

/* ---- Sheet 7: friction ---- */

/* 7.1  assignments/sheet7/sliding.c */
/* How b's material at point_b moves relative to a's at point_a, without the part along the normal (m/s). */
vec3s sliding_velocity(const HkContact *contact, const HkBody *a, const HkBody *b);

/* 7.2  assignments/sheet7/coefficient.c */
/* The coefficient of friction between two materials: the geometric mean of their static ones while they
 * stick (HK_STICKING_SPEED), and of their kinetic ones while they slide. */
float friction_coefficient(const HkMaterial *a, const HkMaterial *b, float sliding_speed);

/* 7.3  assignments/sheet7/friction.c */
/* For each tangent, works out the impulse that would stop the sliding along it, and adds that to the
 * tangent's running total. Both impulses come from the velocities as they are at the start of the call.
 * The two totals make one vector. If it is longer than Coulomb's law allows for `normal_impulse` (N s, 0 or
 * more), it is shortened and keeps its direction. The velocities and spins then change by as much as the
 * totals did. */
void apply_friction(HkFriction *friction, float normal_impulse, HkBody *a, HkBody *b);

/* 7.4  assignments/sheet7/rolling.c */
/* Fills in an axis that only turns the bodies, about `about` (length 1). Its direction is 0 and both arms
 * are `about`, so its speed is in rad/s, its impulse in N m s and its mass in kg m^2. The running
 * total starts at 0. */
void prepare_turning_axis(vec3s about, const HkBody *a, const HkBody *b, HkAxis *axis);
/* Changes the spins by the impulse that stops the bodies turning against each other about such an axis, and
 * adds it to the running total. The impulse is clamped so that the total stays between -limit and limit. */
void apply_turning_friction(HkAxis *axis, float limit, HkBody *a, HkBody *b);

/* ---- Sheet 8: joints, motors and motion of your own ---- */

/* 8.1  assignments/sheet8/plane_joint.c */
/* Puts the centre into the plane z = 0, and takes away whatever velocity and spin would carry any part of
 * the body across that plane. The rest of its motion stays, and so does its orientation. */
void hold_in_plane(HkBody *body);

/* 8.2  assignments/sheet8/tilt.c */
/* The turn about z that is nearest to q (length 1). For a half turn about an axis in the plane, all turns
 * about z are equally near. So if less than HK_TINY_QUATERNION is left of q, the result is the identity. */
HkQuat remove_tilt(HkQuat q);

/* 8.3  assignments/sheet8/motor.c */
/* Lets each motor give the body the impulse that brings it to the target speed, and adds it to that motor's
 * running total. The impulse is clamped so that the total stays within what max_force delivers in dt seconds.
 * The body has no tilt. A motor that cannot move it (an inverse mass or inertia of 0) changes nothing. */
void drive_motors(HkPlaneJoint *joint, HkBody *body, float dt);

/* 8.4  assignments/sheet8/orbit.c */
/* A velocity function: like integrate_velocity, but the gravity is the planet's, by Newton's law of
 * gravitation. Closer to its centre than HK_TINY_DISTANCE there is none. */
void integrate_orbit_velocity(HkBody *body, const HkPlanet *planet, float damping, float dt);

/* 8.5  assignments/sheet8/slew.c */
/* Gives the body, fixed or not, the velocity with which the next step of dt seconds takes it to `target`.
 * It does not move the body. */
void slew_to(HkBody *body, vec3s target, float dt);

#pragma GCC visibility pop

#endif
