/* A simulation goes through states: it compiles, and then it runs. If a NaN appears, it repeats the run with
 * every hook watched, to find the call that made it. */
#include "host/scenes/simulation.h"

#include "host/connection/connection.h"
#include "host/scenes/description.h"
#include "host/scenes/first_nan.h"
#include "host/scenes/frame_reply.h"
#include "host/scenes/scene_modules.h"
#include "platform/clock.h"

enum {
    STEPS_WATCHED_BEFORE = 8, /* a NaN can hide in an inertia or an accumulated impulse for a few steps */
};

typedef enum State {
    COMPILING,
    RUNNING,
    REPEATING,
    FAILED,
} State;

struct Simulation {
    State state;
    Build build;
    size_t loaded; /* how many of its modules the runner has */
    Connection runner;
    Text requests;        /* every request so far, so that the run can be repeated */
    size_t requests_sent; /* bytes of `requests` */
    int frames_due;       /* requested, but not collected yet */
    bool has_frame;
    bool wants_optimising; /* the optimised modules are still to be added to the build */
    int last_finite_step;  /* of the latest frame without a NaN, or -1 */
    int repeated_step;     /* how far the repeated run has come, or -1 */
    Frame frame;
    ModelSet models; /* those that the next frame or phase may use */
    HkSettings settings;
    Knobs knobs;
    bool wants_phases;
    StepRecord step_record;
    RunLog log;
    Failure failure;
};

static void send_requests(Simulation *simulation)
{
    const Text *requests = &simulation->requests;
    const size_t sent = simulation->requests_sent;
    connection_send(&simulation->runner,
                    &(Text){.chars = requests->chars + sent, .length = requests->length - sent});
    simulation->requests_sent = requests->length;
}

static void request(Simulation *simulation, MessageKind kind, const void *bytes, size_t size)
{
    message_add(&simulation->requests, kind, bytes, size);
    if (simulation->state == RUNNING)
        send_requests(simulation);
}

static Simulation *start(Host *host, const Scene *scene, const Experiment *experiment, bool live)
{
    Simulation *simulation = NEW(Simulation);
    simulation->build.host = host;
    simulation->runner = (Connection){.build = &simulation->build, .subject = "the scene"};
    simulation->frames_due = 1;
    simulation->wants_optimising = live;
    simulation->last_finite_step = simulation->repeated_step = -1;
    request(simulation, REQUEST_START, experiment != NULL ? experiment : &(Experiment){0},
            sizeof *experiment);
    Scene current = *scene;
    if (scene->broken && !describe_scene(host, &current, &simulation->failure)) {
        simulation->state = FAILED;
        return simulation;
    }
    scene_modules_add(&simulation->build, &current, live);
    build_wait(&simulation->build, 0);
    return simulation;
}

Simulation *simulation_start(Host *host, const Scene *scene, const Experiment *experiment)
{
    return start(host, scene, experiment, false);
}

Simulation *simulation_start_live(Host *host, const Scene *scene, const Experiment *experiment)
{
    return start(host, scene, experiment, true);
}

void simulation_free(Simulation *simulation)
{
    if (simulation == NULL)
        return;
    connection_stop(&simulation->runner);
    build_free(&simulation->build);
    text_free(&simulation->requests);
    frame_free(&simulation->frame);
    model_set_free(&simulation->models);
    step_record_free(&simulation->step_record);
    run_log_free(&simulation->log);
    free(simulation);
}

static void begin_running(Simulation *simulation)
{
    if (!scene_modules_are_ready(&simulation->build, &simulation->log.compiler, &simulation->failure)) {
        simulation->state = FAILED;
        return;
    }
    connection_start(&simulation->runner, NULL);
    simulation->loaded = simulation->build.modules.count;
    simulation->state = RUNNING;
    send_requests(simulation);
}

/* Optimised modules are compiled only after the first frame, so as not to delay it. Optimising changes no
 * number, so the hooks can be swapped between any two steps. A file that was saved in the meantime takes
 * effect in the next simulation. */
static void switch_to_optimised_hooks(Simulation *simulation)
{
    Build *build = &simulation->build;
    if (simulation->wants_optimising && simulation->has_frame) {
        simulation->wants_optimising = false;
        scene_modules_add_optimised(build);
    }
    if (simulation->loaded == build->modules.count)
        return;
    build_wait(build, 0);
    for (; simulation->loaded < build->modules.count; simulation->loaded++) {
        const Module *module = &build->modules.items[simulation->loaded];
        if (module->state == MODULE_WAITING || module->state == MODULE_COMPILING)
            break;
        if (module->state == MODULE_READY && module_is_intact(module))
            connection_load(&simulation->runner, module);
    }
}

static void begin_repeating(Simulation *simulation)
{
    if (simulation->build.host->toolchain.mode == RUN_GDB) {
        explain_nan(&simulation->build, &simulation->frame, NULL, &simulation->failure);
        simulation->state = FAILED;
        return;
    }
    const int last_finite = simulation->last_finite_step;
    const int from_step = last_finite > STEPS_WATCHED_BEFORE ? last_finite - STEPS_WATCHED_BEFORE : 0;
    Text watch = {0};
    message_add(&watch, REQUEST_NAN_WATCH, &from_step, sizeof from_step);
    connection_start(&simulation->runner, NULL);
    connection_send(&simulation->runner, &watch);
    connection_send(&simulation->runner, &simulation->requests);
    text_free(&watch);
    simulation->state = REPEATING;
}

static void end_repeating(Simulation *simulation, const NanReport *report)
{
    explain_nan(&simulation->build, &simulation->frame, report, &simulation->failure);
    connection_stop(&simulation->runner);
    simulation->state = FAILED;
}

/* The repeated run ends when the runner reports the call that made the NaN, or when it reaches the frame with
 * the NaN without having caught one. */
static void take_repeated_reply(Simulation *simulation, const Reply *reply)
{
    NanReport report;
    FrameHead head;
    if (reply->kind == REPLY_NAN && connection_unpack(&simulation->runner, reply, &report, sizeof report)) {
        end_repeating(simulation, &report);
    } else if (reply->kind == REPLY_FRAME) {
        const bool is_whole = reply->size >= sizeof head;
        memcpy(&head, reply->bytes, is_whole ? sizeof head : 0);
        if (!is_whole || head.step >= simulation->frame.step || head.step <= simulation->repeated_step)
            end_repeating(simulation, NULL);
        else
            simulation->repeated_step = head.step;
    }
}

static bool take_frame(Simulation *simulation, const Reply *reply)
{
    Frame *frame = &simulation->frame;
    if (!frame_from_reply(reply, &simulation->models, frame, &simulation->settings) ||
        frame->step <= simulation->last_finite_step)
        return connection_reject(&simulation->runner);
    simulation->frames_due--;
    simulation->has_frame = true;
    if (frame_is_finite(frame))
        simulation->last_finite_step = frame->step;
    else
        begin_repeating(simulation);
    return true;
}

/* Returns false if the reply is not valid, or was not asked for. */
static bool take_detail(Simulation *simulation, const Reply *reply)
{
    if (reply->kind == REPLY_KNOBS)
        return knobs_from_reply(reply, &simulation->knobs);
    if (reply->kind == REPLY_MODEL)
        return model_from_reply(reply, &simulation->models);
    if (reply->kind == REPLY_PHASE)
        return simulation->wants_phases &&
               phase_from_reply(reply, &simulation->models, &simulation->step_record);
    return reply->kind == REPLY_HOOK_CALL && simulation->wants_phases &&
           hook_call_from_reply(reply, &simulation->step_record);
}

static void take_other_reply(Simulation *simulation, const Reply *reply)
{
    Connection *runner = &simulation->runner;
    if (reply->kind == REPLY_PRINTED)
        run_log_add_printed(&simulation->log, reply->bytes, reply->size);
    else if (reply->kind == REPLY_ENGINE_MESSAGE)
        run_log_add_engine_message(&simulation->log, reply->bytes, reply->size);
    else if (reply->kind == REPLY_UNWRITTEN)
        run_log_add_unwritten(&simulation->log, simulation->build.host->course,
                              connection_unpack_hook(runner, reply),
                              simulation->has_frame ? simulation->frame.time : -1);
    else if (!take_detail(simulation, reply))
        connection_reject(runner);
}

static void notice_failure(Simulation *simulation)
{
    if (simulation->runner.failure.kind == FAILURE_NONE)
        return;
    if (simulation->state == REPEATING) {
        end_repeating(simulation, NULL);
    } else {
        simulation->failure = simulation->runner.failure;
        simulation->state = FAILED;
        connection_stop(&simulation->runner);
    }
}

static bool expects_replies(const Simulation *simulation)
{
    return simulation->state == REPEATING || (simulation->state == RUNNING && simulation->frames_due > 0);
}

const Frame *simulation_next(Simulation *simulation, double seconds)
{
    /* Replies that have arrived already may be read for this long after the time is up. */
    static const double GRACE_S = 0.01;
    const double until = clock_seconds() + seconds;
    if (simulation->state == COMPILING && build_wait(&simulation->build, seconds))
        begin_running(simulation);
    if (simulation->state == RUNNING)
        switch_to_optimised_hooks(simulation);
    for (Reply reply; expects_replies(simulation) &&
                      connection_receive(&simulation->runner, until - clock_seconds(), &reply);) {
        if (simulation->state == REPEATING)
            take_repeated_reply(simulation, &reply);
        else if (reply.kind != REPLY_FRAME)
            take_other_reply(simulation, &reply);
        else if (take_frame(simulation, &reply))
            return &simulation->frame;
        if (clock_seconds() > until + GRACE_S)
            break;
    }
    if (simulation->state != FAILED)
        notice_failure(simulation);
    return NULL;
}

static const Frame *collect_frames(Simulation *simulation)
{
    while (simulation_next(simulation, HUGE_VAL) != NULL)
        continue;
    return simulation->state == FAILED ? NULL : &simulation->frame;
}

const Frame *simulation_run_to(Simulation *simulation, double time)
{
    const Frame *frame = collect_frames(simulation);
    const double steps = frame != NULL ? round((time - frame->time) / (double)simulation->settings.dt) : 0;
    if (steps >= 1)
        simulation_request(simulation, 1, (int)fmin(steps, INT32_MAX / 2));
    return collect_frames(simulation);
}

void simulation_request(Simulation *simulation, int frames, int steps)
{
    if (frames < 1 || steps < 1)
        return;
    simulation->frames_due += frames;
    request(simulation, REQUEST_FRAMES, &(FramesRequest){frames, steps}, sizeof(FramesRequest));
}

int simulation_frames_due(const Simulation *simulation)
{
    return simulation->state == FAILED ? 0 : simulation->frames_due;
}

const Failure *simulation_failure(const Simulation *simulation)
{
    return simulation->state == FAILED ? &simulation->failure : NULL;
}

RunLog *simulation_log(Simulation *simulation)
{
    return &simulation->log;
}

HkSettings simulation_settings(const Simulation *simulation)
{
    return simulation->settings;
}

const Knobs *simulation_knobs(const Simulation *simulation)
{
    return &simulation->knobs;
}

void simulation_request_phases(Simulation *simulation, int body)
{
    step_record_free(&simulation->step_record);
    simulation->wants_phases = true;
    simulation->frames_due++;
    request(simulation, REQUEST_PHASES, &body, sizeof body);
}

const StepRecord *simulation_step_record(const Simulation *simulation)
{
    return &simulation->step_record;
}

void simulation_add_input(Simulation *simulation, const Input *input)
{
    request(simulation, REQUEST_INPUT, input, sizeof *input);
}

void simulation_add_inputs(Simulation *simulation, const Inputs *inputs)
{
    FOR_EACH (const Input, input, inputs)
        simulation_add_input(simulation, input);
}
