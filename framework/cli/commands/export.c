/* `hooke export`: writes a scene as one web page to share. The work is done by the code behind the browser
 * lab's button, in framework/web/export/, which this command runs under Node.js. */
#include "cli/scene_options.h"
#include "platform/files.h"
#include "platform/process.h"

#include <stdio.h>

/* make/web.mk builds all of these. They are relative to the course's folder. */
static const char WEB_TOOLS[] = "build/web/tools";
static const char EXPORTER[] = "build/web/tools/export_scene.js";
static const char SITE_FOR_EXPORT[] = "build/web/for-export";

static const Option options[] = {
    {"--out", "FILE", "the page to write (normally hooke-NN.html)", "-o"},
    {"--solution", NULL, "use the code in solutions/", NULL},
    {"--assignments", "DIR", "use your code in DIR, laid out like assignments/", NULL},
    {"--all-mine", NULL, "use your code for the earlier sheets too", NULL},
    {0},
};

static bool has_browsers_parts(const Course *course, Problem *problem)
{
    if (!folder_exists(path_of("%s/framework/web", course->root.text).text))
        return FAIL(problem,
                    "this copy cannot compile for a browser, but your course's web site can. Export there:\n"
                    "  1. Open the site, press \"My work\", and then \"Load a zip or C files\".\n"
                    "  2. Load scenes/26_your_own.c and your answers, or the zips from `./hooke submit`.\n"
                    "  3. Open the scene, and press \"Export as a web page\" above it.\n"
                    "docs/sharing.md has the details. If you know of no site, ask your instructor.");
    return folder_exists(path_of("%s/%s", course->root.text, WEB_TOOLS).text) ||
           FAIL(problem, "a page needs the browser's parts. Run `make web` in %s once, and try again.",
                course->root.text);
}

/* Runs a program in the course's folder. It prints its own messages, also if it fails. */
static ExitStatus run_in_course(const Course *course, const char *const command[])
{
    Strings words = {0};
    strings_add_all(&words, command);
    const char *const environment[] = {"MAKEFLAGS", NULL};
    const ProcessOptions how = {.folder = course->root.text, .environment = environment, .terminal = true};
    Process child;
    Problem problem;
    ExitStatus status = EXIT_UNUSABLE;
    if (!process_run(&child, words.items, &how, &problem))
        fprintf(stderr, "hooke: %s\nRun `make web` to install what is missing.\n", problem.message);
    else if (child.status == EXIT_DONE || child.status == EXIT_NOT_PASSED)
        status = (ExitStatus)child.status;
    process_free(&child);
    strings_free(&words);
    return status;
}

static ExitStatus write_page(const Workspace *workspace, const Scene *scene, const char *page)
{
    const Course *course = &workspace->course;
    if (run_in_course(course, (const char *[]){"make", "-s", "web-for-export", NULL}) != EXIT_DONE)
        return EXIT_UNUSABLE;
    const Sources *sources = &workspace->host.sources;
    const char *whose_code = sources->use_solution ? "--solution" : sources->all_mine ? "--all-mine" : NULL;
    const ExitStatus status = run_in_course(
        course, (const char *[]){"node", EXPORTER, SITE_FOR_EXPORT, path_absolute(page).text,
                                 sources->assignments.text, path_name(scene->file.text), whose_code, NULL});
    if (status == EXIT_DONE)
        fprintf(stderr,
                "Wrote %s. It carries the compiled answers that the scene runs on, and your course may not "
                "allow you to share those while a sheet is open.\n",
                page);
    return status;
}

static ExitStatus run(const Arguments *arguments)
{
    Workspace workspace;
    Scene scene;
    Path page;
    Problem problem;
    const bool ready =
        workspace_open(&workspace, arguments, &problem) && has_browsers_parts(&workspace.course, &problem) &&
        find_named_scene(&workspace, operand(arguments, 0), &scene, &problem) &&
        option_output(arguments, path_of("hooke-%02d.html", scene.number).text, &page, &problem);
    const ExitStatus status = ready ? write_page(&workspace, &scene, page.text) : refuse(&problem);
    workspace_close(&workspace);
    return status;
}

const Command export_command = {
    .name = "export",
    .operands = "SCENE",
    .summary = "write a scene or a game as a web page to share",
    .details =
        "Writes one HTML file that plays SCENE in any current browser. It holds no source code, but it "
        "carries your compiled answers. It needs the browser's parts, which `make web` builds. In a "
        "student's copy, the command explains how to export on the course's site instead.",
    .audience = FOR_STUDENTS,
    .options = {options},
    .run = run,
};
