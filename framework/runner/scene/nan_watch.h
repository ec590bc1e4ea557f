/* Finding the call of a hook that produces a scene's first NaN.
 *
 * Checking every call would make a large scene several times slower, so a scene normally runs unchecked. When
 * the host sees a NaN, it repeats the run, which is the same bit for bit, and asks for only the last steps to
 * be checked. At the call that makes the NaN, the runner sends a NanReport and ends. */
#ifndef RUNNER_SCENE_NAN_WATCH_H
#define RUNNER_SCENE_NAN_WATCH_H

/* Checks every call from now on. A report will name `step`. */
void nan_watch_start(int step);

#endif
