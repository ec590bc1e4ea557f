/* Which moment of a take is shown, and how that moves with the clock. It needs no window.
 *
 * The clock decides only how many steps are taken, never their length, so the frame rate cannot
 * change the physics. A Playback points into itself and must not be moved. */
#ifndef VIEWER_PLAYBACK_H
#define VIEWER_PLAYBACK_H

#include "viewer/recorded_run.h"

/* Start with `{.script = {.host = ..., .experiment = ...}}`, then load a scene. */
typedef struct Playback {
    RunSetup script;
    Problem no_reference; /* why there is none */
    Take take;
    Frame stand_in; /* shown until there is a frame: the take before, or the reference's start */
    double cursor;  /* s, the moment wanted; the one shown may lag behind */
    bool paused;
    int slowness;  /* seconds on the clock for each one in the scene */
    bool lagging;  /* the last stretch of time ran slower than it should */
    double pace;   /* how many seconds of the scene it covered in each second */
    double timed;  /* s on the clock, of the stretch now being timed */
    double gained; /* s of the scene in it */
} Playback;

/* Starts the scene and plays. Loading the same scene again, after a file was saved, keeps the
 * slow motion, and comes back to the same moment if it was paused. */
void playback_load(Playback *playback, const Scene *scene);
/* Back to time 0, without the user's inputs. */
void playback_reset(Playback *playback);
void playback_free(Playback *playback);

/* Moves on by `elapsed` seconds of the clock, waiting at most about `patience` for frames. */
void playback_advance(Playback *playback, double elapsed, double patience);

/* Never NULL; the stand-in may be empty. Good until the playback is next changed. */
const Frame *playback_frame(const Playback *playback);
bool playback_has_started(const Playback *playback);
/* Whether it failed before its first frame. */
bool playback_never_ran(const Playback *playback);
/* Not paused, and not held at the reference's end or by a failure. */
bool playback_is_playing(const Playback *playback);
/* An untouched run waits where its reference ends, so that the last picture can be compared. */
bool playback_is_at_reference_end(const Playback *playback);
/* Whether the moment wanted is still far from computed. */
bool playback_is_catching_up(const Playback *playback);

void playback_toggle_pause(Playback *playback);
/* Pauses, and moves to the next (1) or the previous (-1) frame. */
void playback_step(Playback *playback, int direction);
/* To any time, computed yet or not. */
void playback_seek(Playback *playback, double time);

/* Acts at the moment shown, whatever `input.step` says. After a rewind the run continues from there. */
void playback_act(Playback *playback, Input input);
/* The switches as they stand at the moment shown. */
Experiment playback_experiment(const Playback *playback);
int playback_passes(const Playback *playback);

#endif
