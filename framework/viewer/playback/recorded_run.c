/* Sending requests and inputs to the simulation, and storing the frames that come back. */
#include "viewer/playback/recorded_run.h"

#include "platform/clock.h"

enum {
    HISTORY_BYTES = 96 << 20, /* enough for minutes of a small scene, or a few hundred frames of a big one */
    MAX_FRAMES_DUE = 64,      /* more requests at once could fill the channel to the runner, and block */
    MAX_STEPS_PER_FRAME = 30, /* when frames may be skipped, we still ask for one at least this often */
    MANY_BODIES = 200,        /* with more than this, sending a frame for every step is too slow */
    MANY_PARTICLES = 5000,    /* likewise */
};

#define PLOT_INTERVAL_S (1.0 / 30)
/* In a long run, the interval between plotted samples is the time so far divided by this. That keeps the
 * curves of a whole day below 20,000 samples. */
#define PLOT_RESOLUTION 2000

static void start_simulation(RecordedRun *run)
{
    const RunSetup *setup = run->setup;
    run->simulation = simulation_start_live(setup->host, &setup->scene, &setup->experiment);
    run->inputs_sent = 0;
    run->requested_step = 0;
    run->received_step = -1;
}

void recorded_run_start(RecordedRun *run, const RunSetup *setup)
{
    *run = (RecordedRun){.setup = setup, .history = {.budget = HISTORY_BYTES}};
    LIST_ASSIGN(&run->inputs, setup->inputs.items, setup->inputs.count);
    run->curves.duration = (double)setup->scene.duration;
    run->curves.is_solution = setup->host->sources.use_solution;
    run->curves.tolerance = recorded_run_is_comparable(run) ? setup->scene.comparison.tolerance : 0;
    start_simulation(run);
}

void recorded_run_free(RecordedRun *run)
{
    simulation_free(run->simulation);
    history_free(&run->history);
    curves_free(&run->curves);
    LIST_FREE(&run->inputs);
    *run = (RecordedRun){0};
}

static int earlier(int step, int other)
{
    return step < other ? step : other;
}

/* The next step whose frame is needed on the way to `goal`. We must stop at each sample of the
 * reference. A replay needs no other frames, and a small scene gets all of them. */
static int next_stop(const RecordedRun *run, int goal)
{
    const int last_stored = history_last_step(&run->history);
    const int stop = earlier(goal, run->requested_step + MAX_STEPS_PER_FRAME);
    if (run->requested_step < last_stored)
        return earlier(stop, last_stored);
    const Frame *last = history_at(&run->history, last_stored);
    if (last->bodies.count <= MANY_BODIES && last->particles.count <= MANY_PARTICLES)
        return run->requested_step + 1;
    const int steps_per_sample = run->setup->reference.steps_per_sample;
    return recorded_run_is_comparable(run)
               ? earlier(stop, (run->requested_step / steps_per_sample + 1) * steps_per_sample)
               : stop;
}

static void request_frames(RecordedRun *run, int goal)
{
    while (run->inputs_sent < run->inputs.count)
        simulation_add_input(run->simulation, &run->inputs.items[run->inputs_sent++]);
    while (run->requested_step < goal && simulation_frames_due(run->simulation) < MAX_FRAMES_DUE) {
        const int stop = next_stop(run, goal);
        simulation_request(run->simulation, 1, stop - run->requested_step);
        run->requested_step = stop;
    }
}

static void compare_and_plot(RecordedRun *run, const Frame *frame)
{
    const Reference *reference = &run->setup->reference;
    Curves *curves = &run->curves;
    if (recorded_run_is_comparable(run) && frame->time <= reference_duration(reference) + PLOT_INTERVAL_S) {
        if (comparison_add(&run->comparison, &run->setup->scene, reference, frame))
            curves_add(curves, frame, reference_sample_at(reference, frame->time),
                       (float)run->comparison.distance);
        return;
    }
    const double interval = fmax(PLOT_INTERVAL_S, frame->time / PLOT_RESOLUTION);
    if (curves->samples.count == 0 ||
        frame->time >= curves->samples.items[curves->samples.count - 1].time + interval)
        curves_add(curves, frame, NULL, NAN);
}

static void store_frame(RecordedRun *run, const Frame *frame)
{
    run->received_step = frame->step;
    if (frame->step == 0)
        run->settings = simulation_settings(run->simulation);
    if (frame->step > history_last_step(&run->history)) {
        history_add(&run->history, frame);
        compare_and_plot(run, frame);
    } else {
        /* This is a replay, so what the student's code printed has been shown already. */
        text_cut(&simulation_log(run->simulation)->printed, 0);
    }
}

void recorded_run_advance(RecordedRun *run, int step, double seconds)
{
    const double deadline = clock_seconds() + seconds;
    const int last_stored = history_last_step(&run->history);
    do {
        if (run->received_step >= 0 && recorded_run_failure(run) == NULL)
            request_frames(run, step > last_stored ? step : last_stored);
        const double timeout = recorded_run_is_busy(run) ? fmax(deadline - clock_seconds(), 0) : 0;
        const Frame *frame = simulation_next(run->simulation, timeout);
        if (frame == NULL)
            return;
        store_frame(run, frame);
    } while (clock_seconds() < deadline);
}

bool recorded_run_is_busy(const RecordedRun *run)
{
    return recorded_run_failure(run) == NULL && run->received_step < run->requested_step;
}

bool recorded_run_is_replaying(const RecordedRun *run)
{
    return recorded_run_failure(run) == NULL && run->received_step < history_last_step(&run->history);
}

const Failure *recorded_run_failure(const RecordedRun *run)
{
    return simulation_failure(run->simulation);
}

int recorded_run_furthest_step(const RecordedRun *run)
{
    const int last_stored = history_last_step(&run->history);
    const int requested = recorded_run_failure(run) == NULL ? run->requested_step : 0;
    return last_stored > requested ? last_stored : requested;
}

bool recorded_run_has_inputs_after(const RecordedRun *run, int step)
{
    return run->inputs.count > 0 && run->inputs.items[run->inputs.count - 1].step > step;
}

static void rewind_to(RecordedRun *run, int step)
{
    history_forget_after(&run->history, step);
    if (run->history.frames.count > 0)
        curves_add(&run->curves, history_at(&run->history, step), NULL, NAN);
    while (recorded_run_has_inputs_after(run, step))
        run->inputs.count--;
    /* The user may have rewound into the middle of a drag or a key press, which would otherwise never end. */
    LIST_ADD(&run->inputs, (Input){.kind = INPUT_RELEASE, .step = step});
    simulation_free(run->simulation);
    start_simulation(run);
}

/* The reference no longer applies, and what is left of its curves would keep setting the scale of the
 * plots. */
static void drop_reference_curves(Curves *curves)
{
    curves->tolerance = 0;
    FOR_EACH (PlotSample, sample, &curves->samples)
        for (int plot = 0; plot < PLOT_COUNT; plot++)
            sample->reference[plot] = NAN;
}

void recorded_run_add_input(RecordedRun *run, Input input)
{
    if (recorded_run_is_comparable(run))
        drop_reference_curves(&run->curves);
    if (input.step < recorded_run_furthest_step(run) || recorded_run_has_inputs_after(run, input.step))
        rewind_to(run, input.step);
    LIST_ADD(&run->inputs, input);
}

Experiment recorded_run_experiment_at(const RecordedRun *run, int step)
{
    Experiment experiment = run->setup->experiment;
    FOR_EACH (const Input, input, &run->inputs)
        if (input->kind == INPUT_EXPERIMENT && input->step <= step)
            experiment = input->experiment;
    return experiment;
}

bool recorded_run_is_comparable(const RecordedRun *run)
{
    return run->setup->reference.samples.count > 0 && run->inputs.count == 0 &&
           !experiment_is_set(&run->setup->experiment);
}
