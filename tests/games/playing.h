/* Playing a game without a window, by giving `hooke trace` a replay. */
#ifndef GAMES_PLAYING_H
#define GAMES_PLAYING_H

#include "support/support.h"

#include <hooke/vectors.h>

/* Plays the solutions for so many seconds. `lines` is the rest of the replay: any knobs, and then [inputs].
 * There are 120 steps in a second. The result's `errors` holds whatever the game or the engine printed. */
Run play(int scene, int seconds, const char *lines);
/* Plays one of the replays in tests/games/, and returns what was printed. */
const char *printed_during(int scene, const char *replay);

/* Where a body was, in m, between two moments of a run. */
typedef struct Extent {
    vec3s lowest, highest, last;
} Extent;

/* The times are in s. Fails the test if the body has no rows between them. */
Extent extent_of(Run run, const char *body, double from, double to);

#endif
