/* Loading a scene in a runner, and checking its hk_scene. */
#include "host/scenes/description.h"

#include "host/connection/connection.h"
#include "platform/paths.h"

static const float MAX_DURATION_S = 3600;

/* What the scene's author must change, or NULL if the description is usable. */
static const char *find_fault(const SceneDescription *description, int number)
{
    if (description->number == 0 && !description->has_build)
        return "it must define `const HkScene hk_scene`, as the other scenes do";
    if (description->number != number)
        return "its .number must be the one that the file's name starts with";
    if (description->sheet < 1 || description->sheet > LAST_SHEET)
        return "its .sheet must be one of the course's sheets";
    if (!has_sheet(description->sheets_used, description->sheet))
        return "its .also_uses may list only the course's sheets";
    if (!description->has_build)
        return "its .build must name the function that makes its bodies";
    if (!(description->duration > 0 && description->duration <= MAX_DURATION_S))
        return "its .duration must be above 0 and at most 3600 s";
    if (!(description->picture_time >= 0 && description->picture_time <= description->duration))
        return "its .picture_time must lie between 0 and its .duration";
    if (!(description->horizon >= 0 && description->horizon <= description->duration))
        return "the .horizon of its comparison must lie between 0 and its .duration";
    if (description->horizon > 0 && !(description->tolerance > 0))
        return "the .tolerance of its comparison must be above 0";
    const float distance = glms_vec3_distance(description->camera.eye, description->camera.target);
    return distance > 0 && isfinite(distance) ? NULL
                                              : "its .camera needs an .eye and a .target that are apart";
}

static bool accept_description(Scene *scene, const SceneDescription *description, Failure *failure)
{
    const char *fault = find_fault(description, scene->number);
    if (fault != NULL) {
        failure_set(failure, FAILURE_COMPILE, "%s is not a usable scene: %s.",
                    path_for_user(scene->file.text).text, fault);
        failure_place(failure, scene->file.text, 0);
        return false;
    }
    scene->broken = false;
    scene->sheet = description->sheet;
    scene->sheets_used = description->sheets_used;
    if (description->title[0] != '\0')
        copy_printable(scene->title, sizeof scene->title, description->title);
    copy_printable(scene->look_for, sizeof scene->look_for, description->look_for);
    scene->camera = description->camera;
    scene->picture_time = description->picture_time;
    scene->duration = description->duration;
    scene->comparison =
        (HkComparison){description->tolerance, description->horizon, description->summary_only != 0};
    return true;
}

static bool ask_runner(Build *build, SceneDescription *description, Failure *failure)
{
    Connection runner = {.build = build, .subject = "the scene"};
    Text request = {0};
    message_add(&request, REQUEST_DESCRIBE, NULL, 0);
    connection_start(&runner, NULL);
    connection_send(&runner, &request);
    text_free(&request);
    bool answered = false;
    for (Reply reply; !answered && connection_receive(&runner, HUGE_VAL, &reply);)
        answered = reply.kind == REPLY_DESCRIPTION &&
                   connection_unpack(&runner, &reply, description, sizeof *description);
    *failure = runner.failure;
    connection_stop(&runner);
    return answered;
}

bool describe_scene(Host *host, Scene *scene, Failure *failure)
{
    /* No code runs here that the user could want to debug, so --gdb and --sanitize do not apply. */
    const RunMode mode = host->toolchain.mode;
    host->toolchain.mode = RUN_PLAIN;
    Build build = {.host = host};
    build_add(&build, &(Module){.source = scene->file});
    build_wait(&build, HUGE_VAL);
    *failure = build.modules.items[0].failure;
    SceneDescription description;
    const bool described = build.modules.items[0].state == MODULE_READY &&
                           ask_runner(&build, &description, failure) &&
                           accept_description(scene, &description, failure);
    build_free(&build);
    host->toolchain.mode = mode;
    return described;
}
