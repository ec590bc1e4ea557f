/* The lists of which files go where. A file that no list covers is left out, so a stray note or an
 * editor's backup in the instructor's folders never reaches a student.
 *
 * tests/grading/file_lists_test.c fails if a file in framework/ or make/ is left out by accident. */
#include "grading/handout/file_lists.h"

#include "grading/handout/answers.h"
#include "grading/handout/own_scene.h"
#include "grading/handout/published_stubs.h"
#include "grading/handout/worksheets.h"
#include "host/scenes/scene_list.h"
#include "host/submission/report_folder.h"
#include "platform/files.h"

typedef struct Pattern {
    const char *folder;
    const char *files;
} Pattern;

static const Pattern students_folders[] = {
    {"worksheets", "course.txt"},
    {"worksheets", "pandoc/page.*"},
    {"docs", "pictures/*.png"},
};

/* Students get every file of these kinds in framework/, at any depth, except for grading, the browser's
 * parts and the commands that are not listed here. */
static const char *const framework_endings[] = {".c", ".h", ".inc", ".glsl"};
static const char students_commands[] = "check export hint record reset run scenes shot submit trace";

static const char students_files[] =
    "Makefile make/compile.mk make/program.mk make/runner.mk make/check.mk make/graphics.mk "
    "make/editor.mk make/worksheets.mk tools/set-up tools/show-scene tools/signatures.awk "
    "tools/build-state tools/set-aside-leftovers worksheets/README.md docs/students.md docs/browser.md "
    "docs/viewer.md docs/pictures.md docs/checker.md docs/tutor.md docs/runner.md docs/api.md "
    "docs/step.md docs/experiments.md docs/games.md docs/sharing.md docs/code-map.md "
    "docs/joints.md docs/shapes.md docs/soft-bodies.md";

/* These need the hooks of all sheets up to HK_LAST_SHEET. */
static const char last_sheets_files[] =
    "worksheets/projects.md make/examples.mk examples/topple.c examples/topple-win.txt";

/* These patterns are relative to worksheets/sheetN/. materials.h covers the other files there. */
static const char *const sheet_files[] = {"README.md", "tasks.txt", "hints.txt", "checks/*.[ch]"};

static const char *const course_folders[] = {"framework", "solutions", "scenes", "worksheets",
                                             "recorded",  "make",      "tools"};
static const char *const maintainers_folders[] = {"docs", "examples", "tests", ".ci"};
static const char *const maintainers_files[] = {"README.md",   ".gitignore",    ".clang-format",
                                                ".clang-tidy", "package.json",  "package-lock.json",
                                                ".npmrc",      "tsconfig.json", "biome.jsonc"};

static void add_stub(Manifest *manifest, const Task *task)
{
    manifest_add_as(manifest, path_of("recorded/stubs/%s", task->file).text,
                    path_of("assignments/%s", task->file).text);
}

/* Git has no empty folders, so the report's gets a note. */
static void add_report_folder(Manifest *manifest, const Sheet *sheet, const Report *report)
{
    manifest_add_as(manifest, "tools/handout/report.txt",
                    path_of("assignments/%s/" REPORT_PLACEHOLDER, report->folder).text);
    manifest_fill_in(manifest, "@ID@", report->id);
    manifest_fill_in(manifest, "@SHEET@", path_of("%d", sheet->number).text);
    manifest_fill_in(manifest, "@LIMIT@",
                     path_of("%d files and %d MB", MAX_REPORT_FILES, MAX_REPORT_MEGABYTES).text);
}

static void add_sheet(Manifest *manifest, const Sheet *sheet)
{
    for (size_t i = 0; i < COUNT_OF(sheet_files); i++)
        manifest_add_matching(manifest, path_of("worksheets/sheet%d", sheet->number).text, sheet_files[i]);
    manifest_add_matching(manifest, path_of("worksheets/include/hooke/sheet%d", sheet->number).text, "*.h");
    if (is_elective(sheet->number))
        manifest_add_matching(manifest, "scenes", path_of("sheet%d_*.h", sheet->number).text);
    FOR_EACH (const Task, task, &sheet->tasks) {
        if (task->included || !has_answer(manifest, task))
            add_stub(manifest, task);
        manifest_add(manifest, path_of("recorded/stubs/%s", task->file).text);
        manifest_add(manifest, path_of("recorded/keys/%s.key", task->id).text);
    }
    FOR_EACH (const Report, report, &sheet->reports)
        add_report_folder(manifest, sheet, report);
}

static bool add_scenes(Manifest *manifest, Host *host, const HandoutPlan *plan, Problem *problem)
{
    SceneList scenes = {0};
    bool added = scene_list(host, &scenes, problem);
    FOR_EACH (const Scene, scene, &scenes) {
        if (scene->broken)
            added = FAIL(problem, "%s does not build, so its sheet is unknown. `hooke trace %d` shows why.",
                         path_for_user(scene->file.text).text, scene->number);
        const bool is_due = (scene->sheets_used & ~plan_sheets(plan)) == 0;
        if (is_own_scene(scene)) {
            add_own_scene(manifest, plan);
        } else if (is_due) {
            manifest_add(manifest, path_of("scenes/%s", path_name(scene->file.text)).text);
            manifest_add(manifest, path_of("recorded/scenes/%02d.run", scene->number).text);
        }
        if (is_due)
            manifest_add_matching(manifest, "scenes/reference", path_of("%02d.png", scene->number).text);
    }
    LIST_FREE(&scenes);
    return added;
}

static void add_template(Manifest *manifest, const char *template, const char *name, int sheet)
{
    manifest_add_as(manifest, path_of("tools/%s", template).text, name);
    manifest_fill_in(manifest, "@SHEET@", path_of("%d", sheet).text);
}

/* `names` is a list separated by spaces. For each name, this adds the file `before` + name + `after`. */
static void add_each(Manifest *manifest, const char *before, const char *names, const char *after)
{
    Strings each = {0};
    strings_split(&each, names, ' ');
    for (size_t i = 0; i < each.count; i++)
        manifest_add(manifest, path_of("%s%s%s", before, each.items[i], after).text);
    strings_free(&each);
}

/* `file` is relative to framework/. */
static bool is_source_file(const char *file)
{
    if (file[0] == '.' || strstr(file, "/.") != NULL)
        return false;
    for (size_t i = 0; i < COUNT_OF(framework_endings); i++)
        if (string_ends_with(file, framework_endings[i]))
            return true;
    return false;
}

static bool is_source_for_browsers(const char *file)
{
    return is_source_file(file) &&
           (string_starts_with(file, "web/") || string_starts_with(file, "platform/web/"));
}

static bool is_framework_file_for_students(const char *file)
{
    const bool command = string_starts_with(file, "cli/commands/") && string_ends_with(file, ".c");
    return is_source_file(file) && !command && !is_source_for_browsers(file) &&
           !string_starts_with(file, "grading/");
}

/* `file` is relative to scenes/. A header such as sheet9_world.h goes out with its elective instead. */
static bool is_header_for_all_scenes(const char *file)
{
    const int sheet = string_starts_with(file, "sheet") ? (int)strtol(file + strlen("sheet"), NULL, 10) : 0;
    return string_ends_with(file, ".h") && file[0] != '.' && strchr(file, '/') == NULL &&
           !(is_elective(sheet) && string_starts_with(file, path_of("sheet%d_", sheet).text));
}

static void add_students_program(Manifest *manifest, int sheet)
{
    for (size_t i = 0; i < COUNT_OF(students_folders); i++)
        manifest_add_matching(manifest, students_folders[i].folder, students_folders[i].files);
    manifest_add_if(manifest, "scenes", is_header_for_all_scenes);
    manifest_add_if(manifest, "framework", is_framework_file_for_students);
    add_each(manifest, "framework/cli/commands/", students_commands, ".c");
    add_each(manifest, "", students_files, "");
    if (sheet >= HK_LAST_SHEET)
        add_each(manifest, "", last_sheets_files, "");
}

/* NULL if all are left out. */
static const Task *first_task(const Sheet *sheet)
{
    FOR_EACH (const Task, task, &sheet->tasks)
        if (task->included)
            return task;
    return NULL;
}

/* The README and `make run` lead to the sheet's first task. */
static void add_starting_points(Manifest *manifest, const Sheet *sheet)
{
    const Task *first = first_task(sheet);
    manifest_add(manifest, "make/set-up.mk");
    if (first != NULL && first->scenes.count > 0)
        manifest_fill_in(manifest, "SCENE ?= 7", path_of("SCENE ?= %d", first->scenes.items[0]).text);
    add_template(manifest, "handout/README.md", "README.md", sheet->number);
    manifest_fill_in(manifest, "@TASK@", first != NULL ? first->id : "TASK");
}

/* These are the first files to be written, so that even an interrupted handout remembers. Frees `record`. */
static void add_record(Manifest *manifest, const char *name, Text record)
{
    if (record.length > 0)
        manifest_set(manifest, name, &record);
    text_free(&record);
}

bool manifest_for_handout(Manifest *manifest, Host *host, const HandoutPlan *plan, Problem *problem)
{
    const int sheet = plan->sheet->number;
    *manifest = (Manifest){.source = host->course->root};
    add_record(manifest, HELD_BACK_FILE, held_back_record(plan));
    add_record(manifest, ELECTIVES_FILE, electives_record(&plan->electives));
    add_students_program(manifest, sheet);
    add_starting_points(manifest, plan->sheet);
    add_answers(manifest, plan);
    FOR_EACH (const Sheet, each, &host->course->sheets)
        if (plan_has_sheet(plan, each->number))
            add_sheet(manifest, each);
    add_template(manifest, "handout/gitignore", ".gitignore", sheet);
    add_template(manifest, "handout/gitattributes", ".gitattributes", sheet);
    add_template(manifest, "handout/github.yml", ".github/workflows/check.yml", sheet);
    add_template(manifest, "handout/gitlab.yml", ".gitlab-ci.yml", sheet);
    const bool added = add_scenes(manifest, host, plan, problem);
    respect_published_stubs(manifest, plan);
    prepare_worksheets(manifest, plan);
    return added && manifest_is_complete(manifest, problem);
}

bool manifest_for_site(Manifest *manifest, Host *host, const HandoutPlan *plan, Problem *problem)
{
    if (!manifest_for_handout(manifest, host, plan, problem))
        return false;
    manifest_add_if(manifest, "framework", is_source_for_browsers);
    return manifest_is_complete(manifest, problem);
}

/* Adds what a course needs in order to build and grade. */
static void add_working_course(Manifest *manifest, const Course *course)
{
    *manifest = (Manifest){.source = course->root};
    manifest_add(manifest, "Makefile");
    for (size_t i = 0; i < COUNT_OF(course_folders); i++)
        manifest_add_matching(manifest, course_folders[i], "*");
    FOR_EACH (const Sheet, sheet, &course->sheets)
        FOR_EACH (const Task, task, &sheet->tasks)
            add_stub(manifest, task);
}

bool manifest_for_course(Manifest *manifest, const Course *course, Problem *problem)
{
    add_working_course(manifest, course);
    for (size_t i = 0; i < COUNT_OF(maintainers_folders); i++)
        manifest_add_matching(manifest, maintainers_folders[i], "*");
    for (size_t i = 0; i < COUNT_OF(maintainers_files); i++)
        if (file_exists(path_of("%s/%s", course->root.text, maintainers_files[i]).text))
            manifest_add(manifest, maintainers_files[i]);
    return manifest_is_complete(manifest, problem);
}

bool manifest_for_autograder(Manifest *manifest, const Course *course, int sheet, const char *options,
                             Problem *problem)
{
    add_working_course(manifest, course);
    add_template(manifest, "autograder/setup.sh", "setup.sh", sheet);
    add_template(manifest, "autograder/run_autograder", "run_autograder", sheet);
    manifest_fill_in(manifest, "@OPTIONS@", options);
    return manifest_is_complete(manifest, problem);
}
