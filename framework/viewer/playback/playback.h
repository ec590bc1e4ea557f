/* The playback decides which moment of a recorded run is shown, and moves that moment along with the clock,
 * as a video player does. It needs no window.
 *
 * The clock decides only how many steps are taken, and never how long they are, so the frame rate cannot
 * change the physics. */
#ifndef VIEWER_PLAYBACK_PLAYBACK_H
#define VIEWER_PLAYBACK_PLAYBACK_H

#include "viewer/playback/recorded_run.h"

/* Start with `{.setup = {.host = ..., .experiment = ...}}`, and then load a scene. A Playback holds a pointer
 * to its own `setup`, so it must not be moved or copied. */
typedef struct Playback {
    RunSetup setup;
    Problem reference_problem; /* why the scene has no reference, if it has none */
    RecordedRun run;
    unsigned run_version; /* changes whenever the run starts again or gets an input */
    Knobs knobs;          /* the scene's, as the latest run that got going has declared them */
    /* Shown until the run has a frame. It is the previous run's picture, or the start of the reference. */
    Frame placeholder;
    bool keeps_placeholder; /* until the run has reached the cursor */
    double cursor; /* s, the moment that the user wants to see; the frame that is shown may lag behind it */
    bool paused;
    int slowdown; /* real seconds for each second of the scene; more than 1 in slow motion */

    /* The pace tells whether the computer keeps up. It is measured over short samples of time. */
    double pace;               /* seconds of the scene for each real second, in the last sample */
    bool is_lagging;           /* that pace was slower than it should be */
    double sampled_clock_time; /* s of real time in the current sample */
    double sampled_scene_time; /* s of the scene's time in the current sample */
} Playback;

/* Starts playing the scene. Loading the same scene again, as happens after a save, keeps the slow motion, and
 * returns to the same moment if the playback was paused. */
void playback_load(Playback *playback, const Scene *scene);
/* Starts again from time 0, without the user's inputs. */
void playback_reset(Playback *playback);
/* The same with other settings, and without a replay's inputs. If the playback is paused, or has stopped at
 * the end of the reference, it returns to that moment, and the picture stays as it is until then. */
void playback_rerun(Playback *playback, const Experiment *experiment);
void playback_free(Playback *playback);

/* Moves on by `elapsed` seconds of real time. It waits about `timeout` seconds at most for new frames. */
void playback_advance(Playback *playback, double elapsed, double timeout);

/* The frame to show. It is never NULL, although the placeholder may be empty. The pointer is valid until the
 * playback next changes. */
const Frame *playback_frame(const Playback *playback);
/* True once the run's first frame has arrived. */
bool playback_has_started(const Playback *playback);
/* True if the run failed before its first frame. */
bool playback_never_ran(const Playback *playback);
/* True unless it is paused, has not started, or has stopped at the end of the reference or at a failure. */
bool playback_is_playing(const Playback *playback);
/* If the user has not changed the run, it stops where its reference ends, so that the two final pictures can
 * be compared. */
bool playback_is_at_reference_end(const Playback *playback);
/* True if the frame that is shown is the one at the cursor, and no more are on their way. */
bool playback_has_arrived(const Playback *playback);
/* True if nothing has been computed or recorded beyond the cursor, so that an input would discard nothing. */
bool playback_is_live(const Playback *playback);
/* True if the simulation is still far behind the cursor. */
bool playback_is_catching_up(const Playback *playback);

void playback_toggle_pause(Playback *playback);
/* Pauses, and moves to the next frame if `direction` is 1, or to the previous one if it is -1. */
void playback_step(Playback *playback, int direction);
/* Moves the cursor to any time, even one that has not been computed yet. */
void playback_seek(Playback *playback, double time);

/* Applies the input at the moment that is shown, ignoring `input.step`. After a rewind, the run continues
 * from that moment. */
void playback_act(Playback *playback, Input input);
/* The user's changes to the settings, as they are at the moment that is shown. */
Experiment playback_experiment(const Playback *playback);
/* The number of solver passes at that moment. */
int playback_passes(const Playback *playback);

#endif
