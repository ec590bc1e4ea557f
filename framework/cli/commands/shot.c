/* `hooke shot`: writes a picture or an animation of a scene. It needs no display. */
#include "cli/run_report.h"
#include "cli/scene_options.h"
#include "render/export/picture.h"

#include <stdio.h>

#define MAX_TIME 600.0 /* s */

enum {
    MIN_SIDE = 160,
    MAX_SIDE = 4096, /* pixels; every OpenGL 3.3 driver in use can draw a picture this large */
};

static const Option shot_options[] = {
    {"--out", "FILE", "the picture to write: .png, or .gif for an animation", "-o"},
    {"--time", "SECONDS", "the moment to show, or the end of an animation", NULL},
    {"--compare", NULL, "show yours, the reference and their difference", NULL},
    {"--size", "WIDTHxHEIGHT", "in pixels, such as 1920x1080", NULL},
    {"--overlays", "LIST", "all, or some of velocities,forces,contacts,tension,axes,trails", NULL},
    {"--no-ghost", NULL, "do not draw the reference over the scene", NULL},
    {"--no-caption", NULL, "leave out the title, the notes and the legend", NULL},
    {0},
};

static bool read_size(const Arguments *arguments, PictureOptions *options, Problem *problem)
{
    const char *size = option_text(arguments, "--size");
    if (size == NULL)
        return true;
    Strings sides = {0};
    strings_split(&sides, size, 'x');
    const bool readable = sides.count == 2 && string_to_int(sides.items[0], &options->width) &&
                          string_to_int(sides.items[1], &options->height);
    strings_free(&sides);
    if (!readable || options->width < MIN_SIDE || options->width > MAX_SIDE || options->height < MIN_SIDE ||
        options->height > MAX_SIDE)
        return FAIL(problem,
                    "--size takes a width and a height from %d to %d pixels, such as 1920x1080, not \"%s\".",
                    MIN_SIDE, MAX_SIDE, size);
    return true;
}

/* Reads an option whose value is a list with commas. Sets `chosen[i]` if the list has `names[i]` or "all". */
static bool read_list(const Arguments *arguments, const char *option, const char *const names[], size_t count,
                      bool chosen[], Problem *problem)
{
    if (!option_given(arguments, option))
        return true;
    Strings given = {0}, known = {0};
    Text choices = {0};
    strings_split(&given, option_text(arguments, option), ',');
    strings_add(&known, "all");
    for (size_t i = 0; i < count; i++) {
        chosen[i] = strings_contain(&given, names[i]) || strings_contain(&given, "all");
        strings_add(&known, names[i]);
        text_printf(&choices, "%s%s", i == 0 ? "" : ",", names[i]);
    }
    bool is_valid = true;
    for (size_t i = 0; i < given.count && is_valid; i++)
        if (!strings_contain(&known, given.items[i]))
            is_valid = FAIL(problem, "%s does not know \"%s\". It takes all, or some of %s.", option,
                            given.items[i], text_string(&choices));
    strings_free(&given);
    strings_free(&known);
    text_free(&choices);
    return is_valid;
}

static bool read_options(const Arguments *arguments, PictureOptions *options, Problem *problem)
{
    const char *overlays[OVERLAY_COUNT];
    for (Overlay overlay = 0; overlay < OVERLAY_COUNT; overlay++)
        overlays[overlay] = overlay_name(overlay);
    options->ghost = !option_given(arguments, "--no-ghost");
    options->caption = !option_given(arguments, "--no-caption");
    return option_number(arguments, "--time", 0, MAX_TIME, &options->time, problem) &&
           read_size(arguments, options, problem) &&
           read_list(arguments, "--overlays", overlays, OVERLAY_COUNT, options->overlays.shown, problem);
}

static ExitStatus take_picture(Workspace *workspace, const Arguments *arguments, const Scene *scene,
                               const SceneOptions *scene_options)
{
    Problem problem;
    const char *path = option_text(arguments, "--out");
    const Replay *replay = &scene_options->replay;
    PictureOptions options = picture_options(scene, path, option_given(arguments, "--compare"));
    options.plots = scene_options->plots;
    if (replay->seconds > 0)
        options.time = fmin(replay->seconds, MAX_TIME);
    if (!read_options(arguments, &options, &problem) || !picture_can_write(path, &problem))
        return refuse(&problem);
    options.is_changed = experiment_is_set(&replay->experiment) || replay->inputs.count > 0;
    if (options.is_changed && scene->comparison.horizon > 0 && options.ghost && !options.compare)
        fputs("The settings are changed, so the reference is hidden. --compare shows it all the same.\n",
              stderr);
    options.ghost &= options.compare || !options.is_changed;
    Offscreen *offscreen = offscreen_open(&problem);
    if (offscreen == NULL)
        return refuse(&problem);

    Simulation *simulation = start_with_options(workspace, scene, scene_options);
    const PictureOutcome outcome =
        picture_take(offscreen, &workspace->host, scene, simulation, &options, path, &problem);
    const ExitStatus status = report_run(workspace, simulation);
    if (outcome == PICTURE_WRITTEN)
        fprintf(stderr, "Wrote %s%s\n", path,
                status == EXIT_DONE ? "" : ", which shows the run up to there.");
    simulation_free(simulation);
    offscreen_close(offscreen);
    return outcome == PICTURE_PROBLEM ? refuse(&problem) : status;
}

static ExitStatus run(const Arguments *arguments)
{
    Problem problem;
    if (!option_given(arguments, "--out")) {
        problem_set(&problem, "say where the picture goes, as in `-o picture.png` or `-o animation.gif`.");
        return refuse(&problem);
    }
    Workspace workspace;
    Scene scene;
    SceneOptions options = {0};
    const bool ready = workspace_open(&workspace, arguments, &problem) &&
                       find_named_scene(&workspace, operand(arguments, 0), &scene, &problem) &&
                       read_scene_options(&workspace, arguments, &scene, &options, &problem);
    const ExitStatus status =
        ready ? take_picture(&workspace, arguments, &scene, &options) : refuse(&problem);
    replay_free(&options.replay);
    workspace_close(&workspace);
    return status;
}

const Command shot_command = {
    .name = "shot",
    .operands = "SCENE",
    .summary = "write a picture or an animation of a scene; needs no display",
    .details =
        "A .png shows the moment of the scene's reference screenshot, and a .gif the whole scene, unless "
        "--time says otherwise. Once your run has left the reference, the reference is drawn over it as a "
        "violet ghost. If your code fails on the way, the picture shows the run up to there.",
    .audience = FOR_STUDENTS,
    .options = {shot_options, source_options, experiment_options},
    .run = run,
};
