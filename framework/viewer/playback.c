/* The cursor on the time line. */
#include "viewer/playback.h"

#include "host/scenes/run_files.h"

/* How far the cursor may run ahead of a slow simulation, and so how late an input may act. */
#define LONGEST_LEAD 0.05 /* s */
/* After a longer hold-up, such as a suspended laptop, the lost time is not made up. */
#define LONGEST_ADVANCE 0.25 /* s */
#define TIMED_STRETCH 1.5    /* s */
#define LAGGING_SHARE 0.9    /* of the wanted pace */
/* Of a step: a frame's time, divided by the step's length, may fall just short of its number. */
#define ROUNDING 0.01

static double step_length(const Playback *playback)
{
    return (double)playback->take.settings.dt;
}

static int step_at(const Playback *playback, double time)
{
    return playback_has_started(playback) ? (int)(time / step_length(playback) + ROUNDING) : 0;
}

static int wanted_step(const Playback *playback)
{
    return step_at(playback, playback->cursor);
}

static void move_to_step(Playback *playback, int step)
{
    playback->cursor = step * step_length(playback);
}

static int latest_step(const Playback *playback)
{
    return history_last_step(&playback->take.history);
}

void playback_reset(Playback *playback)
{
    if (playback_has_started(playback))
        frame_copy(&playback->stand_in, playback_frame(playback));
    /* The last take's settings serve for keys that are pressed before the first frame comes. */
    const HkSettings settings = playback->take.settings;
    take_free(&playback->take);
    take_start(&playback->take, &playback->script);
    playback->take.settings = settings;
    playback->cursor = playback->timed = playback->gained = 0;
    playback->lagging = false;
}

void playback_load(Playback *playback, const Scene *scene)
{
    RunSetup *script = &playback->script;
    const bool same = playback->take.script != NULL && scene->number == script->scene.number;
    const double moment = playback->cursor;
    /* Whoever looked into a crash wants to see the mended code run. A typo keeps the pause. */
    if (playback_has_started(playback) && take_failure(&playback->take) != NULL)
        playback->paused = false;
    if (!same || scene->source_hash != script->scene.source_hash || script->reference.samples.count == 0) {
        reference_free(&script->reference);
        reference_load(&script->reference, script->host->course, scene, &playback->no_reference);
    }
    script->scene = *scene;
    playback_reset(playback);
    if (!same) {
        reference_frame(&script->reference, 0, &playback->stand_in);
        playback->paused = false;
        playback->slowness = 1;
    } else if (playback->paused) {
        playback->cursor = fmin(moment, (double)scene->duration);
    }
}

void playback_free(Playback *playback)
{
    take_free(&playback->take);
    reference_free(&playback->script.reference);
    frame_free(&playback->stand_in);
}

/* -1 where nothing holds the run. */
static int holding_step(const Playback *playback)
{
    if (take_failure(&playback->take) != NULL)
        return latest_step(playback);
    if (!take_is_comparable(&playback->take))
        return -1;
    return step_at(playback, reference_duration(&playback->script.reference));
}

/* Returns how far it went. */
static double move_cursor(Playback *playback, double elapsed)
{
    const double before = playback->cursor;
    const double advance = fmin(elapsed, LONGEST_ADVANCE) / playback->slowness;
    const double computed = latest_step(playback) * step_length(playback);
    const double furthest = computed + fmax(LONGEST_LEAD, step_length(playback)) + advance;
    const bool before_hold = wanted_step(playback) < holding_step(playback);
    playback->cursor = fmax(before, fmin(before + advance, furthest));
    if (before_hold && wanted_step(playback) >= holding_step(playback))
        move_to_step(playback, holding_step(playback));
    return playback->cursor - before;
}

static void time_pace(Playback *playback, double elapsed, double gained)
{
    playback->timed += elapsed;
    playback->gained += gained;
    if (playback->timed < TIMED_STRETCH)
        return;
    playback->pace = playback->gained / playback->timed;
    playback->lagging = playback->pace * playback->slowness < LAGGING_SHARE;
    playback->timed = playback->gained = 0;
}

void playback_advance(Playback *playback, double elapsed, double patience)
{
    if (playback_is_playing(playback) && !take_is_replaying(&playback->take))
        time_pace(playback, elapsed, move_cursor(playback, elapsed));
    take_run_to(&playback->take, wanted_step(playback), patience);
    if (take_failure(&playback->take) != NULL && playback_has_started(playback) &&
        wanted_step(playback) > latest_step(playback))
        move_to_step(playback, latest_step(playback));
    /* Under the message, the last take's picture would pass for what the new code did. */
    if (playback_never_ran(playback) && playback->script.reference.samples.count > 0)
        reference_frame(&playback->script.reference, 0, &playback->stand_in);
}

const Frame *playback_frame(const Playback *playback)
{
    const Frame *frame = history_at(&playback->take.history, wanted_step(playback));
    return frame != NULL ? frame : &playback->stand_in;
}

bool playback_has_started(const Playback *playback)
{
    return latest_step(playback) >= 0;
}

bool playback_never_ran(const Playback *playback)
{
    return !playback_has_started(playback) && take_failure(&playback->take) != NULL;
}

static bool is_held(const Playback *playback)
{
    return playback_has_started(playback) && wanted_step(playback) == holding_step(playback);
}

bool playback_is_playing(const Playback *playback)
{
    return playback_has_started(playback) && !playback->paused && !is_held(playback);
}

bool playback_is_at_reference_end(const Playback *playback)
{
    return is_held(playback) && take_failure(&playback->take) == NULL;
}

bool playback_is_catching_up(const Playback *playback)
{
    if (!playback_has_started(playback) || take_failure(&playback->take) != NULL)
        return false;
    const double behind = (wanted_step(playback) - playback->take.received - 1) * step_length(playback);
    return behind > LONGEST_LEAD + 2 * LONGEST_ADVANCE;
}

void playback_toggle_pause(Playback *playback)
{
    if (playback_is_at_reference_end(playback)) {
        move_to_step(playback, wanted_step(playback) + 1);
        playback->paused = false;
    } else {
        playback->paused = !playback->paused;
    }
}

void playback_step(Playback *playback, int direction)
{
    playback->paused = true;
    if (!playback_has_started(playback)) {
        playback_seek(playback, playback->cursor + direction * step_length(playback));
        return;
    }
    const History *history = &playback->take.history;
    const int wanted = wanted_step(playback);
    const Frame *other = direction < 0 ? history_at(history, playback_frame(playback)->step - 1)
                                       : history_after(history, wanted);
    move_to_step(playback, other != NULL ? other->step : wanted + 1);
}

void playback_seek(Playback *playback, double time)
{
    playback->cursor = fmax(time, 0);
}

/* While playing, a few steps are always on their way. An input joins in behind them. */
static int acting_step(const Playback *playback)
{
    const int head = take_head(&playback->take);
    return wanted_step(playback) >= head ? head : playback_frame(playback)->step;
}

void playback_act(Playback *playback, Input input)
{
    input.step = acting_step(playback);
    if (input.step != wanted_step(playback) || !playback_has_started(playback))
        move_to_step(playback, input.step);
    take_add_input(&playback->take, input);
}

Experiment playback_experiment(const Playback *playback)
{
    return take_experiment_at(&playback->take, acting_step(playback));
}

int playback_passes(const Playback *playback)
{
    const int chosen = playback_experiment(playback).passes;
    return chosen != 0 ? chosen : playback->take.settings.passes;
}
