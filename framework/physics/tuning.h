/* The engine's tolerances, each with its reason. They suit bodies from centimetres to tens of metres. */
#ifndef PHYSICS_TUNING_H
#define PHYSICS_TUNING_H

/* m. Bodies this close have a contact even at rest, so that it lasts from step to step. */
#define CONTACT_MARGIN 0.02f
/* m. Looking further ahead than this in one step would, in a scene that explodes, pair all with all. */
#define LONGEST_LOOK_AHEAD 2.0f
/* Times that a fast body is moved ahead to where it will touch. Each leaves a small part of the gap. */
#define MOST_ADVANCES 3
/* m. Bodies this close count as touching, for the contact callback and the viewer. */
#define TOUCHING_GAP 0.001f
/* m. Points of a face whose depths differ by less lie flat: they bounce and grip together. Without this, the
 * slightest tilt would grow with each bounce. */
#define FLAT_DEPTH 0.005f
/* m. A contact point inherits the impulse of one that lay this close to it in the last step. */
#define SAME_POINT_DISTANCE 0.05f

/* Bounds are made this much of the body's size too large, and long enough for this many steps of its
 * motion. Then most bodies stay inside them, and their pairs need not be searched for again. */
#define BOUNDS_SLACK 0.1f
#define BOUNDS_STEPS_AHEAD 3.0f

/* m. An edge axis must be this much better than the best face, and one of b's faces this much better than
 * a's. Otherwise rounding would swap them from step to step, and towers would sway. */
#define FACE_PREFERENCE 0.002f
#define FIRST_BOX_PREFERENCE 0.0005f
/* m. Closer to a box than this, a sphere's centre gives no reliable direction, and counts as inside. */
#define BOX_SKIN 1e-4f
/* m. A step or a gap between two fixed bodies that is smaller than this is a seam, and trips nothing. */
#define SEAM_WIDTH 0.002f

/* m/s, beyond what gravity adds in a step. A slower contact does not bounce, so that bouncing ends. */
#define BOUNCE_SPEED 0.05f
/* Rounds of impacts in one step. A wrong hook could keep them going for ever. */
#define MOST_IMPACT_ROUNDS 16
/* Sweeps that find where a flat impact acts. With fewer, a cube dropped flat starts to spin. */
#define IMPACT_POINT_SWEEPS 24

/* A body that carries one so many times heavier passes the load on too slowly, and is squeezed into the
 * floor. Its contacts are solved so many more times in each pass. */
#define OVERLOAD_RATIO 20.0f
#define OVERLOAD_ROUNDS 3

/* m. So much overlap is left alone: taking out the last bit would make resting bodies tremble. */
#define ALLOWED_DEPTH 0.001f
/* m, the same where the correction turns the bodies. With 1 mm it feeds a tower's sway, as a push does a
 * swing's. */
#define ALLOWED_TURNING_DEPTH 0.005f
/* Passes over the overlaps, and the share that each takes out where the correction turns the bodies. All
 * at once, one corner of a box would be lifted only to sink the opposite one. */
#define CORRECTION_PASSES 3
#define TURNING_CORRECTION_SHARE 0.3f

/* m/s and s. Bodies sleep once no point of any of them has moved faster than this for so long. A box on a
 * slope 1% too steep is twice as fast by then. */
#define SLEEP_SPEED 0.01f
#define SLEEP_DELAY 0.5f

#endif
