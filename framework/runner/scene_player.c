/* Building the scene's world, stepping it, and letting the user's hand into it. */
#include "runner/scene_player.h"

#include "runner/channel.h"
#include "runner/modules.h"
#include "runner/mouse_spring.h"
#include "runner/nan_watch.h"
#include "runner/snapshot.h"
#include "runner/watchdog.h"

#include <stdio.h>

/* s of CPU time. A step of 1,000 bodies takes about 0.05 s on unoptimised hooks. */
static const double SECONDS_FOR_A_STEP = 2;
static const double SECONDS_FOR_AN_AVERAGE_STEP = 0.25;

enum {
    MAX_ENGINE_MESSAGES = 200,
    NEVER = -1
};

static HkWorld *world;
static HkSettings own_settings; /* the scene's, before any experiment */
static int steps_done;
static int watched_from = NEVER;
static BodyRequest drag;

void stage_describe(void)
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

static void pass_on_message(HkMessageKind kind, const char *message, void *user_data)
{
    (void)kind, (void)user_data;
    static int count;
    if (count < MAX_ENGINE_MESSAGES) {
        count++;
        channel_reply(REPLY_ENGINE, message, strnlen(message, MAX_PRINTED_AT_ONCE));
    }
}

void stage_watch(int from_step)
{
    watched_from = from_step;
}

static void build_world(void)
{
    static const HkHooks forwarders = HK_LINKED_HOOKS;
    const HkScene *scene = modules_scene();
    /* A scene of a later sheet gets the whole engine, and calls its sheet's hooks itself. */
    world = hk_world_new(&forwarders, scene->sheet < HK_LAST_SHEET ? scene->sheet : HK_LAST_SHEET);
    if (world == NULL || scene->build == NULL)
        guard_end(FAILURE_CRASH, 0, "");
    hk_world_on_message(world, pass_on_message, NULL);
    watch_hooks(watched_from != NEVER, 0);
    guard_allow(SECONDS_FOR_A_STEP, 2 * SECONDS_FOR_A_STEP);
    guard_enter();
    scene->build(world);
    guard_leave();
    own_settings = hk_world_settings(world);
}

void stage_experiment(const Experiment *experiment)
{
    const bool is_first = world == NULL;
    if (is_first)
        build_world();
    if (!is_first || experiment_is_set(experiment)) {
        HkSettings settings = hk_world_settings(world);
        settings.dt = experiment->dt > 0 ? experiment->dt : own_settings.dt;
        settings.passes = experiment->passes > 0 ? experiment->passes : own_settings.passes;
        settings.warm_starting = own_settings.warm_starting && !experiment->no_warm_start;
        settings.explicit_euler = own_settings.explicit_euler || experiment->explicit_euler;
        settings.gravity = experiment->no_gravity ? glms_vec3_zero() : own_settings.gravity;
        hk_world_set_settings(world, settings);
    }
    if (is_first)
        snapshot_send(world, modules_scene(), 0);
}

static void step_world(void)
{
    const HkScene *scene = modules_scene();
    steps_done++;
    watch_hooks(watched_from != NEVER && steps_done >= watched_from, steps_done);
    guard_enter();
    if (drag.grip.body != 0)
        hand_pull(world, scene->sheet, drag.grip, drag.vector);
    if (scene->step != NULL)
        scene->step(world, (float)hk_world_time(world));
    hk_world_step(world);
    guard_leave();
}

void stage_frames(const FramesRequest *request)
{
    guard_allow(SECONDS_FOR_A_STEP,
                2 * SECONDS_FOR_A_STEP + SECONDS_FOR_AN_AVERAGE_STEP * request->frames * request->steps);
    for (int frame = 0; frame < request->frames; frame++) {
        for (int step = 0; step < request->steps; step++)
            step_world();
        snapshot_send(world, modules_scene(), steps_done);
        channel_flush();
    }
}

void stage_drag(const BodyRequest *request)
{
    drag = *request;
}

void stage_push(const BodyRequest *request)
{
    guard_allow(SECONDS_FOR_A_STEP, 2 * SECONDS_FOR_A_STEP);
    guard_enter();
    hand_push(world, modules_scene()->sheet, request->grip, request->vector);
    guard_leave();
}
