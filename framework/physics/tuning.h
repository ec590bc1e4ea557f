/* The engine's tolerances, each with the reason for its value. */
#ifndef PHYSICS_TUNING_H
#define PHYSICS_TUNING_H

/* ---- Sizes ---- */

/* m. A body's size is half of its thickness, and a contact has the size of its smaller body. The lengths and
 * speeds below are for this size or more. For anything smaller, they shrink by length_scale() and
 * speed_scale(). */
#define REFERENCE_SIZE 0.5f
/* A card or a needle counts as no thinner than its length divided by this. */
#define MAX_SLENDERNESS 16.0f
/* m, the range of widths for a moving body. Outside it, a float is too coarse for the tolerances. */
#define MIN_WIDTH 0.005f
#define MAX_WIDTH 200.0f

/* ---- Substeps ---- */

/* How far a body may stray in one substep from the path on which its contacts were sought, in inner radii. */
#define MAX_STRAYING 0.9f
/* rad, how far a box may turn in one substep while it is near another body. */
#define MAX_TURN 0.25f
/* rad, the same for a rope or rod. With anchors, it and its bodies may turn less, as their arcs are only
 * estimated. */
#define MAX_SWING 0.2f
#define MAX_ANCHORED_SWING 0.12f
/* rad, how far a tumbling body may turn in one go. This needs no substeps, because nothing else is involved.
 */
#define MAX_TUMBLE 0.5f
/* A resting body simply keeps its spin if the centripetal acceleration of its corners is below this fraction
 * of gravity. */
#define MAX_WOBBLE 0.1f
/* How far a resting body would fall in one substep if nothing held it, as a fraction of its size. */
#define MAX_SAG 0.007f
/* s, how long the substeps stay short after the last body that needed that has left its support. */
#define USUAL_LENGTH_DELAY 2.0
/* rad, how far the sideways vibration of a loaded rope or rod may advance in one substep. At 2 it is
 * unstable. */
#define MAX_VIBRATION 0.4f
/* rad. Tiles that differ by less than this are facets of one curve, and get up to this many substeps. */
#define MAX_FACET_BEND 0.3f
#define MAX_FACET_SUBSTEPS 8.0f
/* A substep is given this fraction of the length that would just do, so that it is rarely planned twice. It
 * may be this many times as long as the last one. */
#define SUBSTEP_SAFETY 0.8f
#define SUBSTEP_GROWTH 2.0f
/* The shortest substep is the step divided by this. */
#define MAX_SUBSTEPS 256.0f
/* A body that needs less than this fraction of the shortest substep is given up. Otherwise a scene that a
 * wrong hook has blown up would crawl. */
#define HOPELESS_FRACTION 0.125f

/* ---- Broad phase ---- */

/* A body's AABB is enlarged by this fraction of the body's thickness, and stretched to cover this many steps
 * of its motion. Most bodies then stay inside their AABB, and their pairs need no new search. */
#define AABB_SLACK 0.1f
#define AABB_STEPS_AHEAD 12.0f
/* One step looks ahead for contacts by at most this many metres, or this many inner radii if that is further.
 * Without a limit, a scene that explodes would pair every body with every other. */
#define MIN_LOOK_AHEAD 2.0f
#define LOOK_AHEAD_SIZES 10.0f

/* ---- Contacts ---- */

/* m. Bodies this close have a contact even at rest, so that the contact lasts from one step to the next. */
#define CONTACT_MARGIN 0.02f
/* m, the same for two boxes that did not touch in the last step. */
#define FIRST_BOX_MARGIN 0.003f
/* How many times the narrow phase may move two bodies ahead toward where they will touch. Each advance leaves
 * a part of the gap, which is as much as a quarter if they only graze. */
#define MAX_ADVANCES 10
/* m. An advance shorter than this would hardly change the normal. */
#define MIN_ADVANCE 0.002f
/* m. Bodies this close count as touching, for the contact function and the viewer. */
#define TOUCHING_GAP 0.0001f
/* m. Contact points whose depths differ by less than this count as lying flat, so they bounce and grip
 * together. Without this, the slightest tilt would grow with each bounce. */
#define FLAT_DEPTH 0.005f
/* m. A contact point inherits the impulse of a point that was this close to it, allowing for the bodies'
 * motion. This one also grows with larger bodies. */
#define SAME_POINT_DISTANCE 0.05f

/* m. Two bodies keep their manifold until they may have moved this far, or for this many substeps. */
#define REUSE_DISTANCE 0.006f
#define MAX_MANIFOLD_AGE 30

/* m. In the box-box test, an edge axis must beat the best face by the first amount, and a face of b must beat
 * the faces of a by the second. Otherwise rounding would keep swapping them, and towers would sway. */
#define FACE_PREFERENCE 0.002f
#define FIRST_BOX_PREFERENCE 0.0005f
/* m. A sphere whose centre is closer than this to a box gives no reliable normal, and counts as inside. */
#define BOX_SKIN 1e-4f
/* m. A ledge or gap between two fixed bodies is a seam, which nothing trips over, if it is smaller than this
 * and than this fraction of the size of the body that crosses it. */
#define SEAM_WIDTH 0.002f
#define SEAM_FRACTION 0.1f

/* ---- Hulls, compounds and meshes ---- */

/* The error to expect in a point that was worked out in a few steps, as a fraction of its coordinates. */
#define ROUNDING_FRACTION 1e-6f
/* m. No point of a model may be further than this from its origin. There, a float counts in millimetres. */
#define MAX_COORDINATE 10000.0f
/* As fractions of half a hull's width: triangles that are this close to one plane become one face, and a hull
 * that is thinner than this is flat. Points that are closer together than the second count as one. */
#define COPLANAR_FRACTION 2e-4f
#define MIN_HULL_THICKNESS 2e-3f

/* GJK needs a handful of iterations. Rounding or a wrong hook could keep it going for ever. */
#define MAX_GJK_ITERATIONS 32
/* m. Shapes that overlap by less than the first of these are lifted apart, until the second is the gap
 * between them, so that GJK can find their contact. That is repeated if it changes the normal. */
#define SHALLOW_DEPTH 0.01f
#define LIFTED_GAP 0.001f
#define MAX_LIFTS 4
/* The sine of an angle. A shape touches with a single corner if all the edges there rise more steeply than
 * this. It is more than MAX_TURN, so none of them can come down within a substep. */
#define STEEP_EDGE 0.3f
/* rad. A face that is within the first of these angles of a contact's normal gets several points. Within the
 * second, it also gives them its own normal. Two edges get two points if they are within the first. */
#define FLAT_ANGLE 0.14f
#define SNAP_ANGLE 0.02f
/* rad. Contacts whose normals differ by less than this count as having the same normal. */
#define SAME_NORMAL_ANGLE 0.002f
/* m. A rolling ball may dig this much further into the next facet of a mesh before it is turned. */
#define FACET_DEPTH 0.003f
/* m. Two points of a manifold that are closer together than this support a body no better than one. */
#define POINT_SPACING 0.005f
/* m. A contact point that is deeper than the others by less than this can be left out. */
#define DEPTH_TOLERANCE 0.0005f

/* ---- Impacts ---- */

/* m/s, on top of what gravity adds in one step. Slower contacts do not bounce, so that bouncing ends. */
#define BOUNCE_SPEED 0.05f
/* The limit on rounds of impacts in one step. A wrong hook could otherwise keep them going for ever. */
#define MAX_IMPACT_ROUNDS 16
/* How many sweeps over its points are used to find where a flat impact acts. With fewer, a cube that is
 * dropped flat starts to spin. */
#define IMPACT_POINT_SWEEPS 24

/* ---- Solver ---- */

/* m/s. The solver stops early once no constraint in a pass changes its speed by more than this. */
#define SETTLED_SPEED 2e-5f

/* Ropes and rods overshoot each correction by this fraction of it, except in the last few passes. With 0.7, a
 * chain sometimes gains energy. */
#define LINK_OVERSHOOT 0.5f
#define EXACT_PASSES 2
/* If the last pass still finds that a rope or rod would stretch by more than this fraction in the substep,
 * the passes are repeated, up to this many rounds in all. */
#define MAX_STRAIN_ERROR 0.002f
#define MAX_SOLVER_ROUNDS 4
/* A rope or rod is at ease if the substep is shorter than this fraction of the longest one that would suit
 * it. */
#define EASE 0.5f

/* A body is overloaded if it touches one that is this many times heavier. It passes the load on too slowly
 * and would be squeezed into the floor, so its contacts are solved this many extra times in each pass. */
#define OVERLOAD_RATIO 20.0f
#define OVERLOAD_ROUNDS 3

/* ---- Position correction ---- */

/* m. This much overlap (the "slop") is left alone, because removing all of it makes resting bodies jitter. */
#define ALLOWED_DEPTH 0.001f
/* m, the same for contacts whose correction also turns the bodies. With only 1 mm, the correction feeds the
 * sway of a tower in the way that well-timed pushes feed a swing. */
#define ALLOWED_ANGULAR_DEPTH 0.005f
/* m, the same for a hull that lies on a face. A crooked tower of hulls still calms down with this. */
#define ALLOWED_HULL_DEPTH 0.002f
/* The number of passes over the overlaps, and the fraction that each pass removes where it also turns the
 * bodies. Removing everything at once would lift one corner of a box only to sink the opposite one. */
#define CORRECTION_PASSES 3
#define ANGULAR_CORRECTION_FRACTION 0.3f

/* ---- Joints ----
 *
 * A joint is "rough" while one of its bodies touches something. Friction and impacts then take away far more
 * energy than the solver's errors could, so it gets the looser of each pair of tolerances. Errors are in rad,
 * or a fraction of the joint's size, which is the outer radius of its smaller body. */

/* rad in one substep: how far a jointed body may spin, and how far the lever to its anchor may swing. The
 * series for their arcs are good up to here. A car's wheel needs no substeps below 120 rad/s. */
#define MAX_JOINT_SPIN 1.0f
#define MAX_LEVER_SWING 0.5f
/* rad, how far the vibration of a loaded lever may advance in one substep. At 2 it may be unstable. */
#define MAX_JOINT_VIBRATION 1.5f
/* A limb spins fast about its own length, which hardly moves its surface. So for MAX_STRAYING and MAX_TURN,
 * the spin of a jointed body counts only this much. */
#define JOINTED_SPIN_WEIGHT 0.5f
/* The drifts are worked out again once they would be off by this much in a substep. */
#define AIM_ERROR 1e-8f
#define ROUGH_AIM_ERROR 3e-3f

/* A joint has settled if a pass changes it by less than a speed (m/s), plus a fraction of how fast it bends.
 */
#define JOINT_SETTLED_SPEED 2e-4f
#define JOINT_SETTLED_FRACTION 0.002f
#define ROUGH_SETTLED_SPEED 0.006f
#define ROUGH_SETTLED_FRACTION 0.05f
/* Likewise, it is strained if the last pass changes it by more than this, and then gets up to this many extra
 * passes. In those, changes count only if they are above a fraction of that. */
#define JOINT_STRAINED_SPEED 0.035f
#define ROUGH_STRAINED_SPEED 0.5f
#define JOINT_STRAINED_FRACTION 0.1f
#define EXTRA_JOINT_PASSES 24
#define EXTRA_PASS_FRACTION 0.5f
/* A force that grows by more than this factor from one substep to the next is a jerk. */
#define MAX_LOAD_GROWTH 1.5f

/* Position correction leaves an error below this alone, and brings a larger one down to a fraction of it. */
#define ALLOWED_JOINT_ERROR 0.001f
#define ROUGH_JOINT_ERROR 0.004f
#define KEPT_ERROR_FRACTION 0.6f
/* The most that is corrected at once. After a correction above the second amount, there is another round. */
#define MAX_JOINT_CORRECTION 0.5f
#define LARGE_JOINT_CORRECTION 0.05f
#define JOINT_CORRECTION_PASSES 16
#define JOINT_CORRECTION_ROUNDS 3
/* rad. Treating a turn this small as a straight line adds less than ALLOWED_JOINT_ERROR. */
#define MAX_UNMEASURED_TURN 0.04f

/* ---- Sleeping ---- */

/* m/s and s. An island falls asleep once no point of it has moved faster than this for this long. A box on a
 * slope that is 1% too steep to hold it reaches twice this speed in that time. */
#define SLEEP_SPEED 0.01f
#define SLEEP_DELAY 0.5f
/* m. That speed shrinks only for bodies with a smaller radius than this. Any stricter, and small piles never
 * sleep. */
#define SLEEP_RADIUS 0.1f

#endif
