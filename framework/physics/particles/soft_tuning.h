/* The tolerances and defaults for soft bodies, each with the reason for its value. */
#ifndef PHYSICS_PARTICLES_SOFT_TUNING_H
#define PHYSICS_PARTICLES_SOFT_TUNING_H

/* ---- Sizes ---- */

/* m, the range for the distance between neighbouring particles. Outside it, a float is too coarse. */
#define MIN_SPACING 0.001f
#define MAX_SPACING 100.0f
/* A tetrahedron counts as flat if its volume is less than this times the cube of its longest edge. */
#define MIN_FULLNESS 1e-4f
/* The usual radius is this fraction of the soft body's diagonal, or half of the particles' spacing if that is
 * less. A larger one shows as a gap, and a smaller one needs more probes. */
#define RADIUS_PER_DIAGONAL 0.01f

/* ---- Substeps ---- */

/* s, the usual longest substep for a chain and for a cloth. The stretch of their threads goes with its
 * square. A chain costs little and often carries a load, while a cloth with many particles must save time. */
#define CHAIN_SUBSTEP (1.0f / 2400.0f)
#define CLOTH_SUBSTEP (1.0f / 1440.0f)
#define FINE_CLOTH_SUBSTEP (1.0f / 960.0f)
#define FINE_CLOTH_PARTICLES 2048
/* s, the same for a solid. Its stability often allows more, but then its contacts would be soft. */
#define SOLID_SUBSTEP (1.0f / 960.0f)
/* A solid's substep uses up this fraction of its stability limit. The rest is for the stiffening that a
 * sudden blow causes within one step. */
#define STABILITY_SAFETY 0.7f
/* The substeps shrink for a solid that strain has made up to this many times stiffer. Beyond that it is
 * softened instead, or a solid that a wrong hook has blown up would crawl. */
#define MAX_STIFFENING 25.0f

/* ---- Cloth ---- */

/* m/s^2. The usual compliances are chosen for how a cloth hangs on Earth. */
#define USUAL_GRAVITY 9.81f
/* The usual stiffnesses against shearing and bending, in units of the cloth's weight divided by its width. A
 * stiffer cloth crumples like paper. A softer one sags like a net, and has folds as narrow as its cells. */
#define SHEAR_STIFFNESS 2.0f
#define BEND_STIFFNESS 10.0f
/* kg/m^3. Wind presses on a surface with this, times the square of its speed: half of the air's density times
 * the drag coefficient of a flat plate. */
#define WIND_PRESSURE 0.75f

/* ---- Contacts ---- */

/* m/s. Bodies are sought as far away as the fastest particle would get if it gained this much speed. */
#define SPEED_RESERVE 5.0f
/* In radii, how far apart probes may be without letting a box's corner through: along a chain, and along the
 * longest side of a triangle. */
#define EDGE_PROBE_SPACING 2.05f
#define FACE_PROBE_SPACING 2.9f
/* An edge or the side of a triangle is divided into at most this many parts, however small the radius is. */
#define MAX_PROBE_DIVISIONS 4.0f
/* In radii, how far a probe and the bodies may move before its contacts are sought again. */
#define PROBE_REACH 0.5f
/* In radii, how far a probe may creep over a mesh that stands still before it searches the triangles again.
 */
#define MESH_CREEP 0.15f
/* A new contact inherits the impulse of an old one if the cosine between their normals is above this. */
#define SAME_NORMAL_COSINE 0.9f
/* A contact whose bodies move apart faster than this (m/s) repeats only this share of its last impulse. */
#define PARTING_SPEED 0.02f
#define PARTING_SHARE 0.5f
/* The most passes that the solver makes to answer one push. With only one, a light crate creeps away from
 * under a heavy jelly. */
#define MAX_PASSES_PER_PUSH 4
/* In radii, the overlap that is left alone, because removing all of it makes resting bodies jitter. */
#define ALLOWED_PROBE_DEPTH 0.02f
/* m/s, how fast any more is removed. Moving a particle at once would tear at its neighbours. */
#define ESCAPE_SPEED 0.5f

#endif
