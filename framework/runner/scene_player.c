/* Building the scene's world, stepping it, and applying the user's experiments, drags and pushes. */
#include "runner/scene_player.h"

#include "runner/channel.h"
#include "runner/modules.h"
#include "runner/mouse_spring.h"
#include "runner/nan_watch.h"
#include "runner/snapshot.h"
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
static int steps_done;
static int nan_watch_from_step = NEVER;
static BodyRequest drag; /* applied in every step, until the body is released */

void scene_player_describe(void)
{
    const HkScene *scene = modules_scene();
    SceneDescription description = {.number = scene->number,
                                    .sheet = scene->sheet,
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

static void build_world(void)
{
    static const HkHooks forwarders = HK_LINKED_HOOKS;
    const HkScene *scene = modules_scene();
    /* A scene of a sheet after HK_LAST_SHEET gets the whole engine, and calls that sheet's hooks itself. */
    world = hk_world_new(&forwarders, scene->sheet < HK_LAST_SHEET ? scene->sheet : HK_LAST_SHEET);
    if (world == NULL || scene->build == NULL)
        watchdog_fail(FAILURE_CRASH, CRASH_UNSPECIFIED, "");
    hk_world_on_message(world, send_engine_message, NULL);
    nan_watch_enable(nan_watch_from_step != NEVER, 0);
    watchdog_set_time_limits(SECONDS_FOR_A_STEP, 2 * SECONDS_FOR_A_STEP);
    watchdog_enter();
    scene->build(world);
    watchdog_leave();
    scene_settings = hk_world_settings(world);
}

void scene_player_set_experiment(const Experiment *experiment)
{
    const bool is_first = world == NULL;
    if (is_first)
        build_world();
    if (!is_first || experiment_is_set(experiment)) {
        HkSettings settings = hk_world_settings(world);
        settings.dt = experiment->dt > 0 ? experiment->dt : scene_settings.dt;
        settings.passes = experiment->passes > 0 ? experiment->passes : scene_settings.passes;
        settings.warm_starting = scene_settings.warm_starting && !experiment->no_warm_start;
        settings.explicit_euler = scene_settings.explicit_euler || experiment->explicit_euler;
        settings.gravity = experiment->no_gravity ? glms_vec3_zero() : scene_settings.gravity;
        hk_world_set_settings(world, settings);
    }
    if (is_first)
        snapshot_send(world, modules_scene(), 0);
}

static void step_world(void)
{
    const HkScene *scene = modules_scene();
    steps_done++;
    nan_watch_enable(nan_watch_from_step != NEVER && steps_done >= nan_watch_from_step, steps_done);
    watchdog_enter();
    if (drag.grip.body != 0)
        mouse_spring_drag_body(world, scene->sheet, drag.grip, drag.vector);
    if (scene->step != NULL)
        scene->step(world, (float)hk_world_time(world));
    hk_world_step(world);
    watchdog_leave();
}

void scene_player_send_frames(const FramesRequest *request)
{
    watchdog_set_time_limits(SECONDS_FOR_A_STEP, 2 * SECONDS_FOR_A_STEP + SECONDS_FOR_AN_AVERAGE_STEP *
                                                                              request->frames *
                                                                              request->steps);
    for (int frame = 0; frame < request->frames; frame++) {
        for (int step = 0; step < request->steps; step++)
            step_world();
        snapshot_send(world, modules_scene(), steps_done);
        channel_flush();
    }
}

void scene_player_drag(const BodyRequest *request)
{
    drag = *request;
}

void scene_player_push(const BodyRequest *request)
{
    watchdog_set_time_limits(SECONDS_FOR_A_STEP, 2 * SECONDS_FOR_A_STEP);
    watchdog_enter();
    mouse_spring_push_body(world, modules_scene()->sheet, request->grip, request->vector);
    watchdog_leave();
}
