/* Feeding the simulation, and filing what comes back. */
#include "viewer/recorded_run.h"

#include "platform/clock.h"

enum {
    HISTORY_BYTES = 96 << 20, /* minutes of a small scene step by step, or some hundred frames of a pile */
    MAX_FRAMES_DUE = 64,      /* so that the requests never fill the channel, which would block */
    LONGEST_STRIDE = 30,      /* steps between two frames, where not each is wanted */
    MANY_BODIES = 200,        /* beyond which sending a frame for each step costs more than it is worth */
};

#define PLOT_INTERVAL (1.0 / 30) /* s */
/* The interval grows with the run, which keeps a day's curves below 20,000 samples. */
#define PLOT_RESOLUTION 2000

static void start_simulation(Take *take)
{
    const RunSetup *script = take->script;
    take->simulation = simulation_start_live(script->host, &script->scene, &script->experiment);
    take->inputs_sent = 0;
    take->asked = 0;
    take->received = -1;
}

void take_start(Take *take, const RunSetup *script)
{
    *take = (Take){.script = script, .history = {.budget = HISTORY_BYTES}};
    take->curves.duration = (double)script->scene.duration;
    take->curves.is_solution = script->host->sources.use_solution;
    take->curves.tolerance = take_is_comparable(take) ? script->scene.comparison.tolerance : 0;
    start_simulation(take);
}

void take_free(Take *take)
{
    simulation_free(take->simulation);
    history_free(&take->history);
    curves_free(&take->curves);
    LIST_FREE(&take->inputs);
    *take = (Take){0};
}

static void send_input(Simulation *simulation, const Input *input)
{
    if (input->kind == INPUT_EXPERIMENT)
        simulation_set_experiment(simulation, &input->experiment);
    else if (input->kind == INPUT_DRAG)
        simulation_drag(simulation, input->grip, input->vector);
    else if (input->kind == INPUT_PUSH)
        simulation_push(simulation, input->grip, input->vector);
    else
        simulation_release(simulation);
}

static int earlier(int step, int other)
{
    return step < other ? step : other;
}

/* The next step whose frame is needed on the way to `goal`. */
static int next_stop(const Take *take, int goal)
{
    const int known = history_last_step(&take->history);
    int stop = earlier(goal, take->asked + LONGEST_STRIDE);
    if (take->inputs_sent < take->inputs.count)
        stop = earlier(stop, take->inputs.items[take->inputs_sent].step);
    if (take->asked < known)
        return earlier(stop, known);
    if (history_at(&take->history, known)->bodies.count <= MANY_BODIES)
        return take->asked + 1;
    const int sample = take->script->reference.steps_per_sample;
    return take_is_comparable(take) ? earlier(stop, (take->asked / sample + 1) * sample) : stop;
}

static void request_frames(Take *take, int goal)
{
    while (take->asked < goal && simulation_frames_due(take->simulation) < MAX_FRAMES_DUE) {
        for (; take->inputs_sent < take->inputs.count; take->inputs_sent++) {
            const Input *input = &take->inputs.items[take->inputs_sent];
            if (input->step > take->asked)
                break;
            send_input(take->simulation, input);
        }
        const int stop = next_stop(take, goal);
        simulation_request(take->simulation, 1, stop - take->asked);
        take->asked = stop;
    }
}

static void measure(Take *take, const Frame *frame)
{
    const Reference *reference = &take->script->reference;
    Curves *curves = &take->curves;
    if (take_is_comparable(take) && frame->time <= reference_duration(reference) + PLOT_INTERVAL) {
        if (comparison_add(&take->comparison, &take->script->scene, reference, frame))
            curves_add(curves, frame, reference_sample_at(reference, frame->time),
                       (float)take->comparison.distance);
        return;
    }
    const double interval = fmax(PLOT_INTERVAL, frame->time / PLOT_RESOLUTION);
    if (curves->samples.count == 0 ||
        frame->time >= curves->samples.items[curves->samples.count - 1].time + interval)
        curves_add(curves, frame, NULL, NAN);
}

static void file_frame(Take *take, const Frame *frame)
{
    take->received = frame->step;
    if (frame->step == 0)
        take->settings = simulation_settings(take->simulation);
    if (frame->step > history_last_step(&take->history)) {
        history_add(&take->history, frame);
        measure(take, frame);
    } else {
        /* What the student's code prints in a replay has been shown once already. */
        text_cut(&simulation_log(take->simulation)->printed, 0);
    }
}

void take_run_to(Take *take, int step, double seconds)
{
    const double deadline = clock_seconds() + seconds;
    const int known = history_last_step(&take->history);
    do {
        if (take->received >= 0 && take_failure(take) == NULL)
            request_frames(take, step > known ? step : known);
        const double patience = take_is_busy(take) ? fmax(deadline - clock_seconds(), 0) : 0;
        const Frame *frame = simulation_next(take->simulation, patience);
        if (frame == NULL)
            return;
        file_frame(take, frame);
    } while (clock_seconds() < deadline);
}

bool take_is_busy(const Take *take)
{
    return take_failure(take) == NULL && take->received < take->asked;
}

bool take_is_replaying(const Take *take)
{
    return take_failure(take) == NULL && take->received < history_last_step(&take->history);
}

const Failure *take_failure(const Take *take)
{
    return simulation_failure(take->simulation);
}

int take_head(const Take *take)
{
    const int known = history_last_step(&take->history);
    const int asked = take_failure(take) == NULL ? take->asked : 0;
    return known > asked ? known : asked;
}

static void go_back_to(Take *take, int step)
{
    history_forget_after(&take->history, step);
    curves_add(&take->curves, history_at(&take->history, step), NULL, NAN);
    while (take->inputs.count > 0 && take->inputs.items[take->inputs.count - 1].step > step)
        take->inputs.count--;
    /* The cut may fall in the middle of a drag. */
    LIST_ADD(&take->inputs, (Input){.kind = INPUT_RELEASE, .step = step});
    simulation_free(take->simulation);
    start_simulation(take);
}

/* A stump of the reference's curve would go on setting the scale of the plots. */
static void drop_reference_curves(Curves *curves)
{
    curves->tolerance = 0;
    FOR_EACH (PlotSample, sample, &curves->samples)
        for (int plot = 0; plot < PLOT_COUNT; plot++)
            sample->reference[plot] = NAN;
}

void take_add_input(Take *take, Input input)
{
    if (take_is_comparable(take))
        drop_reference_curves(&take->curves);
    if (input.step < take_head(take))
        go_back_to(take, input.step);
    LIST_ADD(&take->inputs, input);
}

Experiment take_experiment_at(const Take *take, int step)
{
    Experiment experiment = take->script->experiment;
    FOR_EACH (const Input, input, &take->inputs)
        if (input->kind == INPUT_EXPERIMENT && input->step <= step)
            experiment = input->experiment;
    return experiment;
}

bool take_is_comparable(const Take *take)
{
    return take->script->reference.samples.count > 0 && take->inputs.count == 0 &&
           !experiment_is_set(&take->script->experiment);
}
