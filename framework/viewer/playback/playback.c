/* Moving the cursor along the time line, and asking the recorded run for the frames that it needs. */
#include "viewer/playback/playback.h"

#include "host/recording/recorded_files.h"

/* How far the cursor may run ahead of a slow simulation. This also limits how late an input takes effect. */
#define MAX_LEAD_S 0.05
/* After a longer delay than this, such as when a laptop was asleep, the lost time is not made up. */
#define MAX_ADVANCE_S 0.25
/* The pace is measured over PACE_SAMPLE_S. The playback counts as lagging if the pace is below
 * MIN_PACE_FRACTION of what it should be. */
#define PACE_SAMPLE_S 1.5
#define MIN_PACE_FRACTION 0.9
/* A frame's time divided by the step length can come out just below the frame's step number, so this fraction
 * of a step is added before rounding down. */
#define ROUNDING_MARGIN 0.01

static double step_length(const Playback *playback)
{
    return (double)playback->run.settings.dt;
}

static int step_at(const Playback *playback, double time)
{
    return playback_has_started(playback) ? (int)(time / step_length(playback) + ROUNDING_MARGIN) : 0;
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
    return history_last_step(&playback->run.history);
}

void playback_reset(Playback *playback)
{
    if (playback_has_started(playback))
        frame_copy(&playback->placeholder, playback_frame(playback));
    /* Keep the previous run's settings, for keys that are pressed before the first new frame arrives. */
    const HkSettings settings = playback->run.settings;
    recorded_run_free(&playback->run);
    recorded_run_start(&playback->run, &playback->setup);
    playback->run.settings = settings;
    playback->cursor = playback->sampled_clock_time = playback->sampled_scene_time = 0;
    playback->is_lagging = playback->keeps_placeholder = false;
    playback->run_version++;
}

void playback_rerun(Playback *playback, const Experiment *experiment)
{
    const double previous_cursor = playback->cursor;
    playback->paused |= playback_is_at_reference_end(playback);
    playback->setup.experiment = *experiment;
    playback->setup.inputs.count = 0;
    playback_reset(playback);
    playback->cursor = playback->paused ? previous_cursor : 0;
    playback->keeps_placeholder = playback->paused;
}

void playback_load(Playback *playback, const Scene *scene)
{
    RunSetup *setup = &playback->setup;
    const bool is_same_scene =
        playback->run.setup != NULL && string_is(scene->file.text, setup->scene.file.text);
    const double previous_cursor = playback->cursor;
    /* Someone who paused to look into a crash wants to see the corrected code run. After a compile error, the
     * playback stays paused. */
    if (playback_has_started(playback) && recorded_run_failure(&playback->run) != NULL)
        playback->paused = false;
    if (!is_same_scene || scene->source_hash != setup->scene.source_hash ||
        setup->reference.samples.count == 0) {
        reference_free(&setup->reference);
        recorded_reference(&setup->reference, setup->host->course, scene, &playback->reference_problem);
    }
    if (!is_same_scene && playback->run.setup != NULL) {
        setup->experiment.knob_count = playback->knobs.count = 0;
        setup->inputs.count = 0;
    }
    setup->scene = *scene;
    playback_reset(playback);
    if (!is_same_scene) {
        reference_frame(&setup->reference, 0, &playback->placeholder);
        playback->paused = false;
        playback->slowdown = 1;
    } else if (playback->paused) {
        playback->cursor = fmin(previous_cursor, (double)scene->duration);
    }
}

void playback_free(Playback *playback)
{
    recorded_run_free(&playback->run);
    reference_free(&playback->setup.reference);
    LIST_FREE(&playback->setup.inputs);
    frame_free(&playback->placeholder);
}

/* The step at which the playback stops by itself, or -1 if it plays on without end. */
static int automatic_stop_step(const Playback *playback)
{
    if (recorded_run_failure(&playback->run) != NULL)
        return latest_step(playback);
    if (!recorded_run_is_comparable(&playback->run))
        return -1;
    return step_at(playback, reference_duration(&playback->setup.reference));
}

/* Returns how far the cursor moved, in seconds of the scene's time. */
static double move_cursor(Playback *playback, double elapsed)
{
    const double before = playback->cursor;
    const double advance = fmin(elapsed, MAX_ADVANCE_S) / playback->slowdown;
    const double computed = latest_step(playback) * step_length(playback);
    const double furthest = computed + fmax(MAX_LEAD_S, step_length(playback)) + advance;
    const bool was_before_stop = wanted_step(playback) < automatic_stop_step(playback);
    playback->cursor = fmax(before, fmin(before + advance, furthest));
    if (was_before_stop && wanted_step(playback) >= automatic_stop_step(playback))
        move_to_step(playback, automatic_stop_step(playback));
    return playback->cursor - before;
}

static void measure_pace(Playback *playback, double clock_time, double scene_time)
{
    playback->sampled_clock_time += clock_time;
    playback->sampled_scene_time += scene_time;
    if (playback->sampled_clock_time < PACE_SAMPLE_S)
        return;
    playback->pace = playback->sampled_scene_time / playback->sampled_clock_time;
    playback->is_lagging = playback->pace * playback->slowdown < MIN_PACE_FRACTION;
    playback->sampled_clock_time = playback->sampled_scene_time = 0;
}

void playback_advance(Playback *playback, double elapsed, double timeout)
{
    if (playback_is_playing(playback) && !recorded_run_is_replaying(&playback->run))
        measure_pace(playback, elapsed, move_cursor(playback, elapsed));
    recorded_run_advance(&playback->run, wanted_step(playback), timeout);
    if (recorded_run_failure(&playback->run) != NULL && playback_has_started(playback) &&
        wanted_step(playback) > latest_step(playback))
        move_to_step(playback, latest_step(playback));
    if (playback_has_started(playback) && simulation_knobs(playback->run.simulation)->count > 0)
        playback->knobs = *simulation_knobs(playback->run.simulation);
    if (!playback->paused || playback_has_arrived(playback) || playback_never_ran(playback))
        playback->keeps_placeholder = false;
    /* If the previous run's picture stayed under the error message, it would look like the result of the new
     * code. So show the start of the reference instead. */
    if (playback_never_ran(playback) && playback->setup.reference.samples.count > 0)
        reference_frame(&playback->setup.reference, 0, &playback->placeholder);
}

const Frame *playback_frame(const Playback *playback)
{
    const Frame *frame = history_at(&playback->run.history, wanted_step(playback));
    return frame != NULL && !playback->keeps_placeholder ? frame : &playback->placeholder;
}

bool playback_has_started(const Playback *playback)
{
    return latest_step(playback) >= 0;
}

bool playback_never_ran(const Playback *playback)
{
    return !playback_has_started(playback) && recorded_run_failure(&playback->run) != NULL;
}

static bool is_at_automatic_stop(const Playback *playback)
{
    return playback_has_started(playback) && wanted_step(playback) == automatic_stop_step(playback);
}

bool playback_is_playing(const Playback *playback)
{
    return playback_has_started(playback) && !playback->paused && !is_at_automatic_stop(playback);
}

bool playback_is_at_reference_end(const Playback *playback)
{
    return is_at_automatic_stop(playback) && recorded_run_failure(&playback->run) == NULL;
}

bool playback_has_arrived(const Playback *playback)
{
    return playback_has_started(playback) && latest_step(playback) >= wanted_step(playback) &&
           !recorded_run_is_busy(&playback->run);
}

bool playback_is_live(const Playback *playback)
{
    const int furthest = recorded_run_furthest_step(&playback->run);
    return wanted_step(playback) >= furthest && !recorded_run_has_inputs_after(&playback->run, furthest);
}

bool playback_is_catching_up(const Playback *playback)
{
    if (!playback_has_started(playback) || recorded_run_failure(&playback->run) != NULL)
        return false;
    const double behind = (wanted_step(playback) - playback->run.received_step - 1) * step_length(playback);
    return behind > MAX_LEAD_S + 2 * MAX_ADVANCE_S;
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
    const History *history = &playback->run.history;
    const int wanted = wanted_step(playback);
    const Frame *other = direction < 0 ? history_at(history, playback_frame(playback)->step - 1)
                                       : history_after(history, wanted);
    move_to_step(playback, other != NULL ? other->step : wanted + 1);
}

void playback_seek(Playback *playback, double time)
{
    playback->cursor = fmax(time, 0);
}

/* While the scene plays, a few steps have always been requested already. An input is applied after them. */
static int step_for_input(const Playback *playback)
{
    const int furthest = recorded_run_furthest_step(&playback->run);
    return wanted_step(playback) >= furthest ? furthest : playback_frame(playback)->step;
}

void playback_act(Playback *playback, Input input)
{
    input.step = step_for_input(playback);
    if (input.step != wanted_step(playback) || !playback_has_started(playback))
        move_to_step(playback, input.step);
    recorded_run_add_input(&playback->run, input);
    playback->run_version++;
}

Experiment playback_experiment(const Playback *playback)
{
    return recorded_run_experiment_at(&playback->run, step_for_input(playback));
}

int playback_passes(const Playback *playback)
{
    const int chosen = playback_experiment(playback).passes;
    return chosen != 0 ? chosen : playback->run.settings.passes;
}
