/* Building the scene's world, stepping it, and applying the user's inputs. */
#include "runner/scene/scene_player.h"

#include "physics/inspect.h"
#include "runner/channel.h"
#include "runner/modules.h"
#include "runner/scene/game_controls.h"
#include "runner/scene/hook_watch.h"
#include "runner/scene/input_queue.h"
#include "runner/scene/mouse_spring.h"
#include "runner/scene/nan_watch.h"
#include "runner/scene/phase_watch.h"
#include "runner/scene/scene_knobs.h"
#include "runner/scene/scene_world.h"
#include "runner/scene/snapshot.h"
#include "runner/scene/world_models.h"
#include "runner/watchdog.h"

#include <stdio.h>

/* Limits on CPU time. A step of 1,000 bodies takes about 0.05 s with unoptimised hooks. */
static const double SECONDS_FOR_A_STEP = 2;
static const double SECONDS_FOR_AN_AVERAGE_STEP = 0.25;

enum {
    MAX_ENGINE_MESSAGES = 200,
    NEVER = -1
};

static HkWorld *world;
static HkSettings scene_settings; /* as the scene set them, before any experiment */
static Experiment experiment;
static int steps_done;
static double earlier_time; /* s, spent in the worlds before the last hk_restart() */
static bool wants_restart;
static int nan_watch_from_step = NEVER;
static Input drag; /* applied in every step, until the body is released */

void scene_player_describe(void)
{
    const HkScene *scene = modules_scene();
    SceneDescription description = {.number = scene->number,
                                    .sheet = scene->sheet,
                                    .sheets_used = sheets_used_by(scene),
                                    .camera = scene->camera,
                                    .picture_time = scene->picture_time,
                                    .duration = scene->duration,
                                    .tolerance = scene->comparison.tolerance,
                                    .horizon = scene->comparison.horizon,
                                    .summary_only = scene->comparison.summary_only,
                                    .has_build = scene->build != NULL};
    snprintf(description.title, sizeof description.title, "%s", scene->title != NULL ? scene->title : "");
    snprintf(description.look_for, sizeof description.look_for, "%s",
             scene->look_for != NULL ? scene->look_for : "");
    channel_reply(REPLY_DESCRIPTION, &description, sizeof description);
}

static void send_engine_message(HkMessageKind kind, const char *message, void *user_data)
{
    (void)kind, (void)user_data;
    static int count;
    if (count < MAX_ENGINE_MESSAGES) {
        count++;
        channel_reply(REPLY_ENGINE_MESSAGE, message, string_length_up_to(message, MAX_PRINTED_AT_ONCE));
    }
}

void scene_player_watch_for_nan(int from_step)
{
    nan_watch_from_step = from_step;
}

static void apply_experiment(void)
{
    HkSettings settings = hk_world_settings(world);
    settings.dt = experiment.dt > 0 ? experiment.dt : scene_settings.dt;
    settings.passes = experiment.passes > 0 ? experiment.passes : scene_settings.passes;
    settings.warm_starting = scene_settings.warm_starting && !experiment.no_warm_start;
    settings.explicit_euler = scene_settings.explicit_euler || experiment.explicit_euler;
    settings.gravity = experiment.no_gravity ? glms_vec3_zero() : scene_settings.gravity;
    hk_world_set_settings(world, settings);
}

static void build_world(void)
{
    const HkScene *scene = modules_scene();
    world = scene_world_new(scene);
    if (world == NULL || scene->build == NULL)
        watchdog_fail(FAILURE_CRASH, CRASH_UNSPECIFIED, "");
    hk_world_on_message(world, send_engine_message, NULL);
    watchdog_enter();
    scene->build(world);
    watchdog_leave();
    wants_restart = false;
    scene_settings = hk_world_settings(world);
    if (experiment_is_set(&experiment))
        apply_experiment();
}

static void send_frame(void)
{
    snapshot_send(world, modules_scene(), steps_done, earlier_time + hk_world_time(world));
    channel_flush();
}

void scene_player_start(const Experiment *chosen)
{
    experiment = *chosen;
    scene_knobs_set(chosen);
    if (nan_watch_from_step != NEVER)
        nan_watch_start(0);
    watchdog_set_time_limits(SECONDS_FOR_A_STEP, 2 * SECONDS_FOR_A_STEP);
    build_world();
    scene_knobs_send(scene_settings.dt);
    send_frame();
    hook_watch_set(NULL);
}

void hk_restart(void)
{
    wants_restart = true;
}

static void restart_if_wanted(void)
{
    if (!wants_restart)
        return;
    earlier_time += hk_world_time(world);
    drag = (Input){0};
    hk_world_free(world);
    world_models_forget_numbers();
    build_world();
}

/* A step takes at most one press or release, and any further inputs wait for the next. So a game sees every
 * click and every tap on a key, however quick it was, with the pointer where it was at that moment. */
static void apply_inputs(void)
{
    game_controls_begin_step();
    for (const Input *input; (input = input_queue_take(steps_done)) != NULL && !game_controls_apply(input);) {
        if (input->kind == INPUT_EXPERIMENT) {
            experiment = input->experiment;
            apply_experiment();
        } else if (input->kind == INPUT_PUSH) {
            mouse_spring_push_body(world, modules_scene()->sheet, input->grip, input->vector);
        } else if (input->kind == INPUT_DRAG || input->kind == INPUT_RELEASE) {
            drag = *input;
        }
    }
    if (drag.kind == INPUT_DRAG)
        mouse_spring_drag_body(world, modules_scene()->sheet, drag.grip, drag.vector);
}

static void step_world(void)
{
    const HkScene *scene = modules_scene();
    if (nan_watch_from_step != NEVER && steps_done + 1 >= nan_watch_from_step)
        nan_watch_start(steps_done + 1);
    watchdog_enter();
    apply_inputs();
    if (scene->step != NULL)
        scene->step(world, (float)hk_world_time(world));
    if (scene->own_loop != NULL) {
        scene->own_loop(world);
        hk_skip_step(world);
    } else {
        hk_world_step(world);
    }
    watchdog_leave();
    steps_done++;
}

static void allow_time_for(double steps)
{
    watchdog_set_time_limits(SECONDS_FOR_A_STEP,
                             2 * SECONDS_FOR_A_STEP + SECONDS_FOR_AN_AVERAGE_STEP * steps);
}

void scene_player_send_frames(const FramesRequest *request)
{
    allow_time_for((double)request->frames * request->steps);
    for (int frame = 0; frame < request->frames; frame++) {
        for (int step = 0; step < request->steps; step++) {
            step_world();
            restart_if_wanted();
        }
        send_frame();
    }
}

void scene_player_send_phases(int body)
{
    allow_time_for(MAX_PHASES);
    phase_watch_begin(world, body);
    step_world();
    phase_watch_end(world);
    restart_if_wanted();
    send_frame();
}
