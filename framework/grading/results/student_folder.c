/* Moving a result between a student's folder and .earlier.
 *
 * The marks always arrive in a folder last. So even after a crash, the reports beside a marks.json are either
 * its own or missing. */
#include "grading/results/student_folder.h"

#include "grading/report/reports.h"
#include "grading/results/unfinished_feedback.h"
#include "platform/files.h"

#include <errno.h>
#include <stdio.h>

static const char *const reports[] = {FEEDBACK_PAGE, GRADESCOPE_RESULTS, JUNIT_RESULTS, NULL};

static Path earlier_folder(const char *folder)
{
    return path_of("%s/.earlier", folder);
}

/* These are looked up, because an earlier run may have had other scenes than this one. */
static void add_scene_files(Strings *names, const char *folder)
{
    Strings all = {0};
    if (folder_exists(folder))
        folder_list(folder, &all, NULL);
    FOR_EACH (char *const, name, &all)
        if (string_starts_with(*name, SCENE_FILE_START))
            strings_add(names, *name);
    strings_free(&all);
}

static Strings files_of_result(const char *folder)
{
    Strings names = {0};
    strings_add_all(&names, reports);
    add_scene_files(&names, folder);
    strings_add(&names, UNFINISHED_FEEDBACK);
    strings_add(&names, MARKS_FILE);
    return names;
}

static void remove_result(const char *folder)
{
    Strings names = files_of_result(folder);
    for (size_t i = names.count; i-- > 0;)
        folder_remove(path_of("%s/%s", folder, names.items[i]).text);
    strings_free(&names);
}

static void remove_scene_files(const char *folder)
{
    Strings names = {0};
    add_scene_files(&names, folder);
    FOR_EACH (char *const, name, &names)
        folder_remove(path_of("%s/%s", folder, *name).text);
    strings_free(&names);
}

static bool move_result(const char *from, const char *to, Problem *problem)
{
    marks_remove(to);
    remove_scene_files(to);
    Strings names = files_of_result(from);
    bool moved = folder_make(to, problem);
    for (size_t i = 0; moved && i < names.count; i++) {
        const Path file = path_of("%s/%s", from, names.items[i]);
        moved = rename(file.text, path_of("%s/%s", to, names.items[i]).text) == 0 || errno == ENOENT ||
                FAIL(problem, "cannot move %s: %s. Check the folder's permissions and free space.", file.text,
                     strerror(errno));
    }
    strings_free(&names);
    return moved;
}

static bool holds_file(const char *folder, Path name)
{
    return file_exists(path_of("%s/%s", folder, name.text).text);
}

static bool holds_scene(const char *folder, const PicturedScene *pictured, const SceneMarks *scene)
{
    if (!scene->has_picture)
        return true;
    return holds_file(folder, picture_name(pictured)) &&
           (scene->picture_sample == pictured->picture_sample ||
            holds_file(folder, reference_picture_name(pictured))) &&
           (scene->run_hash == 0 || holds_file(folder, run_name(pictured)));
}

static bool holds_result(const char *folder, const StudentResult *result)
{
    const GradingSetup *setup = result->setup;
    Marks stored;
    bool holds = marks_load(&stored, folder) && stored.fingerprint == result->marks.fingerprint &&
                 stored.tasks.count == setup->tasks.count && stored.scenes.count == setup->scenes.count;
    for (const char *const *report = reports; holds && *report != NULL; report++)
        holds = file_exists(path_of("%s/%s", folder, *report).text);
    for (size_t i = 0; holds && i < stored.scenes.count; i++)
        holds = holds_scene(folder, &setup->scenes.items[i], &stored.scenes.items[i]);
    marks_free(&stored);
    return holds;
}

bool reuse_stored_result(const StudentResult *result)
{
    const char *folder = result->folder.text;
    const Path earlier = earlier_folder(folder);
    return holds_result(folder, result) ||
           (holds_result(earlier.text, result) && move_result(earlier.text, folder, NULL));
}

/* Marks that cannot be read just now may still be good, so only those of no task count as no result. */
static bool may_hold_result(const char *folder)
{
    Marks marks;
    const bool holds = marks_load(&marks, folder) ? marks.tasks.count > 0 : marks_exist(folder);
    marks_free(&marks);
    return holds;
}

bool set_result_aside(const char *folder, Problem *problem)
{
    if (may_hold_result(folder))
        return move_result(folder, earlier_folder(folder).text, problem);
    remove_result(folder);
    return folder_make(folder, problem);
}

void delete_result_set_aside(const char *folder)
{
    folder_remove(earlier_folder(folder).text);
}
