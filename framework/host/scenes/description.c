/* Loading a scene in a runner, and checking its hk_scene. */
#include "host/scenes/description.h"

#include "host/connection/connection.h"
#include "platform/paths.h"

static const float LONGEST_SCENE = 3600; /* s */

/* What the scene's author must change, or NULL. */
static const char *fault_of(const SceneDescription *told, int number)
{
    if (told->number == 0 && !told->has_build)
        return "it must define `const HkScene hk_scene`, as the other scenes do";
    if (told->number != number)
        return "its .number must be the one that the file's name starts with";
    if (told->sheet < 1 || told->sheet > LAST_SHEET)
        return "its .sheet must be one of the course's sheets";
    if (!told->has_build)
        return "its .build must name the function that makes its bodies";
    if (!(told->duration > 0 && told->duration <= LONGEST_SCENE))
        return "its .duration must be above 0 and at most 3600 s";
    if (!(told->picture_time >= 0 && told->picture_time <= told->duration))
        return "its .picture_time must lie between 0 and its .duration";
    if (!(told->horizon >= 0 && told->horizon <= told->duration))
        return "the .horizon of its comparison must lie between 0 and its .duration";
    if (told->horizon > 0 && !(told->tolerance > 0))
        return "the .tolerance of its comparison must be above 0";
    const float view = glms_vec3_distance(told->camera.eye, told->camera.target);
    return view > 0 && isfinite(view) ? NULL : "its .camera needs an .eye and a .target that are apart";
}

static bool accept_description(Scene *scene, const SceneDescription *told, Failure *failure)
{
    const char *fault = fault_of(told, scene->number);
    if (fault != NULL) {
        failure_set(failure, FAILURE_COMPILE, "%s is not a usable scene: %s.",
                    path_for_user(scene->file.text).text, fault);
        failure_place(failure, scene->file.text, 0);
        return false;
    }
    scene->broken = false;
    scene->sheet = told->sheet;
    if (told->title[0] != '\0')
        copy_printable(scene->title, sizeof scene->title, told->title);
    copy_printable(scene->look_for, sizeof scene->look_for, told->look_for);
    scene->camera = told->camera;
    scene->picture_time = told->picture_time;
    scene->duration = told->duration;
    scene->comparison = (HkComparison){told->tolerance, told->horizon, told->summary_only != 0};
    return true;
}

static bool ask_runner(const Build *build, SceneDescription *told, Failure *failure)
{
    Connection child = {.build = build, .doing = "the scene"};
    Text request = {0};
    message_add(&request, REQUEST_DESCRIBE, NULL, 0);
    connection_start(&child, NULL);
    connection_send(&child, &request);
    text_free(&request);
    bool answered = false;
    for (Reply reply; !answered && connection_receive(&child, HUGE_VAL, &reply);)
        answered = reply.kind == REPLY_DESCRIPTION && connection_unpack(&child, &reply, told, sizeof *told);
    *failure = child.failure;
    connection_stop(&child);
    return answered;
}

bool describe_scene(Host *host, Scene *scene, Failure *failure)
{
    /* There is nothing to debug in this. */
    const RunMode mode = host->toolchain.mode;
    host->toolchain.mode = RUN_PLAIN;
    Build build = {.host = host};
    build_add(&build, &(Module){.source = scene->file});
    build_wait(&build, HUGE_VAL);
    *failure = build.modules.items[0].failure;
    SceneDescription told;
    const bool described = build.modules.items[0].state == MODULE_READY &&
                           ask_runner(&build, &told, failure) && accept_description(scene, &told, failure);
    build_free(&build);
    host->toolchain.mode = mode;
    return described;
}
