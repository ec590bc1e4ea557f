/* The engine's tolerances, each with the reason for its value. They suit bodies from a few centimetres to
 * tens of metres across. */
#ifndef PHYSICS_TUNING_H
#define PHYSICS_TUNING_H

/* ---- Broad phase ---- */

/* A body's AABB is enlarged by this fraction of the body's thickness, and stretched to cover this many steps
 * of its motion. Most bodies then stay inside their AABB, and their pairs need no new search. */
#define AABB_SLACK 0.1f
#define AABB_STEPS_AHEAD 3.0f

/* ---- Contacts ---- */

/* m. Bodies this close have a contact even at rest, so that the contact lasts from one step to the next. */
#define CONTACT_MARGIN 0.02f
/* m, the furthest that one step looks ahead for contacts. Without a limit, a scene that explodes would pair
 * every body with every other. */
#define MAX_LOOK_AHEAD 2.0f
/* How many times the narrow phase may move a fast body ahead toward where it will touch. Once is not always
 * enough, because each advance leaves a small part of the gap. */
#define MAX_ADVANCES 3
/* m. Bodies this close count as touching, for the contact function and the viewer. */
#define TOUCHING_GAP 0.001f
/* m. Contact points whose depths differ by less than this count as lying flat, so they bounce and grip
 * together. Without this, the slightest tilt would grow with each bounce. */
#define FLAT_DEPTH 0.005f
/* m. A contact point inherits the impulse of a point that was this close to it in the last step. */
#define SAME_POINT_DISTANCE 0.05f

/* m. In the box-box test, an edge axis must beat the best face by the first amount, and a face of b must beat
 * the faces of a by the second. Otherwise rounding would keep swapping them, and towers would sway. */
#define FACE_PREFERENCE 0.002f
#define FIRST_BOX_PREFERENCE 0.0005f
/* m. A sphere whose centre is closer than this to a box gives no reliable normal, and counts as inside. */
#define BOX_SKIN 1e-4f
/* m. A ledge or gap between two fixed bodies that is smaller than this is a seam: nothing trips over it. */
#define SEAM_WIDTH 0.002f

/* ---- Impacts ---- */

/* m/s, on top of what gravity adds in one step. Slower contacts do not bounce, so that bouncing ends. */
#define BOUNCE_SPEED 0.05f
/* The limit on rounds of impacts in one step. A wrong hook could otherwise keep them going for ever. */
#define MAX_IMPACT_ROUNDS 16
/* How many sweeps over its points are used to find where a flat impact acts. With fewer, a cube that is
 * dropped flat starts to spin. */
#define IMPACT_POINT_SWEEPS 24

/* ---- Solver ---- */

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
/* The number of passes over the overlaps, and the fraction that each pass removes where it also turns the
 * bodies. Removing everything at once would lift one corner of a box only to sink the opposite one. */
#define CORRECTION_PASSES 3
#define ANGULAR_CORRECTION_FRACTION 0.3f

/* ---- Sleeping ---- */

/* m/s and s. An island falls asleep once no point of it has moved faster than this for this long. A box on a
 * slope that is 1% too steep to hold it reaches twice this speed in that time. */
#define SLEEP_SPEED 0.01f
#define SLEEP_DELAY 0.5f

#endif
