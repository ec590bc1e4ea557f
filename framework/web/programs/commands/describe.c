/* `hooke describe`: prints the course's sheets, tasks and scenes as JSON, for the site that is being built.
 * framework/web/course.ts has the types. */
#include "base/json.h"
#include "cli/workspace.h"
#include "course/errata.h"
#include "course/hints.h"
#include "host/scenes/scene_list.h"
#include "host/submission/report_folder.h"
#include "platform/paths.h"

#include <stdio.h>

static void add_task(Text *json, const Course *course, const Task *task)
{
    json_start_item(json);
    text_add(json, "{");
    json_add_text(json, "id", task->id);
    json_add_number(json, "sheet", task->sheet);
    json_add_text(json, "title", task->title);
    json_add_text(json, "file", path_of("assignments/%s", task->file).text);
    json_add_number(json, "points", task->points);
    json_add_bool(json, "included", task->included);
    Strings hints = {0};
    hints_read(&hints, course, task, NULL);
    json_add_strings(json, "hints", &hints);
    strings_free(&hints);
    json_add_name(json, "scenes");
    text_add(json, "[");
    FOR_EACH (const int, scene, &task->scenes) {
        json_start_item(json);
        text_printf(json, "%d", *scene);
    }
    text_add(json, "]}");
}

static void add_report(Text *json, const Sheet *sheet, const Report *report)
{
    json_start_item(json);
    text_add(json, "{");
    json_add_text(json, "id", report->id);
    json_add_number(json, "sheet", sheet->number);
    json_add_text(json, "title", report->title);
    json_add_text(json, "folder", path_of("assignments/%s", report->folder).text);
    json_add_number(json, "points", report->points);
    json_add_number(json, "maxFiles", MAX_REPORT_FILES);
    json_add_number(json, "maxMegabytes", MAX_REPORT_MEGABYTES);
    text_add(json, "}");
}

static void add_sheet(Text *json, const Course *course, const Sheet *sheet)
{
    json_start_item(json);
    text_add(json, "{");
    json_add_number(json, "number", sheet->number);
    json_add_text(json, "title", sheet->title);
    json_add_text(json, "due", sheet->due);
    json_add_text(json, "latePenalty", sheet->late_penalty);
    json_add_bool(json, "hasErrata", errata_of(course, sheet).text[0] != '\0');
    json_add_name(json, "reports");
    text_add(json, "[");
    FOR_EACH (const Report, report, &sheet->reports)
        add_report(json, sheet, report);
    text_add(json, "]");
    json_add_name(json, "tasks");
    text_add(json, "[");
    FOR_EACH (const Task, task, &sheet->tasks)
        add_task(json, course, task);
    text_add(json, "]}");
}

static void add_scene(Text *json, const Scene *scene)
{
    json_start_item(json);
    text_add(json, "{");
    json_add_number(json, "number", scene->number);
    json_add_number(json, "sheet", scene->sheet);
    json_add_text(json, "title", scene->title);
    json_add_text(json, "file", path_for_user(scene->file.text).text);
    json_add_bool(json, "hasReference", scene->comparison.horizon > 0);
    text_add(json, "}");
}

static void print_description(const Course *course, const SceneList *scenes)
{
    Text json = {0};
    text_add(&json, "{");
    json_add_text(&json, "title", course_title(course).text);
    text_add(&json, ", \"sheets\": [");
    FOR_EACH (const Sheet, sheet, &course->sheets)
        add_sheet(&json, course, sheet);
    text_add(&json, "], \"scenes\": [");
    FOR_EACH (const Scene, scene, scenes)
        add_scene(&json, scene);
    printf("%s]}\n", json.chars);
    text_free(&json);
}

static ExitStatus run(const Arguments *arguments)
{
    Workspace workspace;
    SceneList scenes = {0};
    Problem problem;
    const bool listed =
        workspace_open(&workspace, arguments, &problem) && scene_list(&workspace.host, &scenes, &problem);
    if (listed)
        print_description(&workspace.course, &scenes);
    LIST_FREE(&scenes);
    workspace_close(&workspace);
    return listed ? EXIT_DONE : refuse(&problem);
}

const Command describe_command = {
    .name = "describe",
    .operands = "",
    .summary = "print the sheets, tasks and scenes as JSON",
    .audience = FOR_THE_BUILD,
    .run = run,
};
