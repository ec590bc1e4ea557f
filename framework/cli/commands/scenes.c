/* `hooke scenes`: lists the scenes, with the tasks that each one shows. */
#include "cli/workspace.h"
#include "host/scenes/scene_list.h"

#include <stdio.h>

static void list_tasks(Text *ids, const Course *course, int scene)
{
    FOR_EACH (const Sheet, sheet, &course->sheets)
        FOR_EACH (const Task, task, &sheet->tasks)
            if (task->included && task_has_scene(task, scene))
                text_printf(ids, "%s%s", ids->length > 0 ? " " : "", task->id);
}

static void print_scenes(const Course *course, const SceneList *scenes)
{
    printf("scene  sheet  %-19s  title\n", "tasks");
    FOR_EACH (const Scene, scene, scenes) {
        Text tasks = {0};
        list_tasks(&tasks, course, scene->number);
        if (scene->broken)
            printf("%5d  %5s  %-19s  %s is broken: `./hooke trace %d` says why\n", scene->number, "",
                   text_string(&tasks), scene->title, scene->number);
        else
            printf("%5d  %5d  %-19s  %s\n", scene->number, scene->sheet, text_string(&tasks), scene->title);
        text_free(&tasks);
    }
}

static ExitStatus run(const Arguments *arguments)
{
    Workspace workspace;
    SceneList scenes = {0};
    Problem problem;
    const bool listed =
        workspace_open(&workspace, arguments, &problem) && scene_list(&workspace.host, &scenes, &problem);
    if (listed)
        print_scenes(&workspace.course, &scenes);
    LIST_FREE(&scenes);
    workspace_close(&workspace);
    return listed ? EXIT_DONE : refuse(&problem);
}

const Command scenes_command = {
    .name = "scenes",
    .operands = "",
    .summary = "list the scenes, with their sheets and tasks",
    .audience = FOR_STUDENTS,
    .run = run,
};
