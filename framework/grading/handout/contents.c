/* The lists of what may go where. A file that no list names stays behind, so a stray note or an
 * editor's backup in the instructor's folders never reaches a student. */
#include "grading/handout/contents.h"

#include "grading/handout/links.h"
#include "host/scenes/scene_list.h"
#include "platform/files.h"

typedef struct Pattern {
    const char *folder;
    const char *files;
} Pattern;

static const Pattern students_folders[] = {
    {"framework/cli", "*.[ch]"},     {"framework/render", "shaders/*.glsl"}, {"scenes", "*.h"},
    {"worksheets", "figures/*.svg"}, {"worksheets", "pandoc/page.*"},        {"docs", "pictures/*.png"},
};

/* Students get all the C files in these folders of framework/, and in their subfolders. */
static const char *const students_layers[] = {"include", "base",    "platform",     "physics",
                                              "course",  "checker", "runner",       "host",
                                              "render",  "viewer",  "compatibility"};
static const char *const source_files[] = {"*.[ch]", "*/*.[ch]", "*/*/*.[ch]"};

static const char students_commands[] = "check hint record reset run scenes shot submit trace";

static const char students_files[] =
    "Makefile make/compile.mk make/program.mk make/runner.mk make/check.mk make/graphics.mk "
    "make/editor.mk make/worksheets.mk tools/set-up tools/show-scene tools/signatures.awk "
    "worksheets/README.md "
    "docs/students.md docs/viewer.md docs/pictures.md docs/checker.md docs/runner.md docs/api.md "
    "docs/step.md";

/* These need the hooks of every sheet. */
static const char last_sheets_files[] =
    "worksheets/projects.md make/examples.mk examples/topple.c examples/topple-win.txt";

/* Below worksheets/sheetN/. */
static const char *const sheet_files[] = {"README.md",     "tasks.txt",     "hints.txt",
                                          "figures/*.svg", "figures/*.png", "checks/*.[ch]"};

static const char *const course_folders[] = {"framework", "solutions", "scenes", "worksheets",
                                             "recorded",  "make",      "tools"};
static const char *const maintainers_folders[] = {"docs", "examples", "tests", ".ci"};
static const char *const maintainers_files[] = {"README.md", ".gitignore", ".clang-format", ".clang-tidy"};

static void add_stub(Parcel *parcel, const Task *task)
{
    parcel_add_as(parcel, path_of("recorded/stubs/%s", task->file).text,
                  path_of("assignments/%s", task->file).text);
}

static void add_sheet(Parcel *parcel, const Sheet *sheet, bool answers)
{
    for (size_t i = 0; i < COUNT_OF(sheet_files); i++)
        parcel_add_matching(parcel, path_of("worksheets/sheet%d", sheet->number).text, sheet_files[i]);
    parcel_add_matching(parcel, path_of("worksheets/include/hooke/sheet%d", sheet->number).text, "*.h");
    FOR_EACH (const Task, task, &sheet->tasks) {
        add_stub(parcel, task);
        parcel_add(parcel, path_of("recorded/stubs/%s", task->file).text);
        parcel_add(parcel, path_of("recorded/keys/%s.key", task->id).text);
        if (answers)
            parcel_add(parcel, path_of("solutions/%s", task->file).text);
    }
    if (answers)
        parcel_add_matching(parcel, path_of("solutions/sheet%d", sheet->number).text, "*.h");
}

static bool add_scenes(Parcel *parcel, Host *host, int sheet, Problem *problem)
{
    SceneList scenes = {0};
    bool added = scene_list(host, &scenes, problem);
    FOR_EACH (const Scene, scene, &scenes) {
        if (scene->broken)
            added = FAIL(problem, "%s does not build, so its sheet is unknown. `hooke trace %d` shows why.",
                         path_for_user(scene->file.text).text, scene->number);
        if (scene->sheet > sheet)
            continue;
        parcel_add(parcel, path_of("scenes/%s", path_name(scene->file.text)).text);
        parcel_add_matching(parcel, "scenes/reference", path_of("%02d.png", scene->number).text);
        parcel_add(parcel, path_of("recorded/scenes/%02d.run", scene->number).text);
    }
    LIST_FREE(&scenes);
    return added;
}

static void add_template(Parcel *parcel, const char *template, const char *name, int sheet)
{
    parcel_add_as(parcel, path_of("tools/%s", template).text, name);
    parcel_fill_in(parcel, "@SHEET@", path_of("%d", sheet).text);
}

/* Adds the file `before` NAME `after` for each of the names, which spaces keep apart. */
static void add_named(Parcel *parcel, const char *before, const char *names, const char *after)
{
    Strings each = {0};
    strings_split(&each, names, ' ');
    for (size_t i = 0; i < each.count; i++)
        parcel_add(parcel, path_of("%s%s%s", before, each.items[i], after).text);
    strings_free(&each);
}

static void add_students_program(Parcel *parcel, int sheet)
{
    for (size_t i = 0; i < COUNT_OF(students_folders); i++)
        parcel_add_matching(parcel, students_folders[i].folder, students_folders[i].files);
    for (size_t i = 0; i < COUNT_OF(students_layers); i++)
        for (size_t k = 0; k < COUNT_OF(source_files); k++)
            parcel_add_matching(parcel, path_of("framework/%s", students_layers[i]).text, source_files[k]);
    add_named(parcel, "framework/cli/commands/", students_commands, ".c");
    add_named(parcel, "", students_files, "");
    if (sheet >= HK_LAST_SHEET)
        add_named(parcel, "", last_sheets_files, "");
}

/* `make run` opens the scene of the sheet's first task. */
static void add_set_up(Parcel *parcel, const Sheet *sheet)
{
    parcel_add(parcel, "make/set-up.mk");
    if (sheet->tasks.count > 0 && sheet->tasks.items[0].scenes.count > 0)
        parcel_fill_in(parcel, "SCENE ?= 7",
                       path_of("SCENE ?= %d", sheet->tasks.items[0].scenes.items[0]).text);
}

bool pack_handout(Parcel *parcel, Host *host, int sheet, bool earlier_answers, Problem *problem)
{
    *parcel = (Parcel){.source = host->course->root};
    add_students_program(parcel, sheet);
    add_set_up(parcel, course_sheet(host->course, sheet, NULL));
    FOR_EACH (const Sheet, each, &host->course->sheets)
        if (each->number <= sheet)
            add_sheet(parcel, each, earlier_answers && each->number < sheet);
    add_template(parcel, "handout/README.md", "README.md", sheet);
    add_template(parcel, "handout/gitignore", ".gitignore", sheet);
    add_template(parcel, "handout/gitattributes", ".gitattributes", sheet);
    add_template(parcel, "handout/github.yml", ".github/workflows/check.yml", sheet);
    add_template(parcel, "handout/gitlab.yml", ".gitlab-ci.yml", sheet);
    const bool added = add_scenes(parcel, host, sheet, problem);
    drop_dead_links(parcel);
    return added && parcel_is_whole(parcel, problem);
}

static void add_working_course(Parcel *parcel, const Course *course)
{
    *parcel = (Parcel){.source = course->root};
    parcel_add(parcel, "Makefile");
    for (size_t i = 0; i < COUNT_OF(course_folders); i++)
        parcel_add_matching(parcel, course_folders[i], "*");
    FOR_EACH (const Sheet, sheet, &course->sheets)
        FOR_EACH (const Task, task, &sheet->tasks)
            add_stub(parcel, task);
}

bool pack_course(Parcel *parcel, const Course *course, Problem *problem)
{
    add_working_course(parcel, course);
    for (size_t i = 0; i < COUNT_OF(maintainers_folders); i++)
        parcel_add_matching(parcel, maintainers_folders[i], "*");
    for (size_t i = 0; i < COUNT_OF(maintainers_files); i++)
        if (file_exists(path_of("%s/%s", course->root.text, maintainers_files[i]).text))
            parcel_add(parcel, maintainers_files[i]);
    return parcel_is_whole(parcel, problem);
}

bool pack_autograder(Parcel *parcel, const Course *course, int sheet, const char *options, Problem *problem)
{
    add_working_course(parcel, course);
    add_template(parcel, "autograder/setup.sh", "setup.sh", sheet);
    add_template(parcel, "autograder/run_autograder", "run_autograder", sheet);
    parcel_fill_in(parcel, "@OPTIONS@", options);
    return parcel_is_whole(parcel, problem);
}
