/* Deciding which of the instructor's files may go out, and naming those that stay behind. */
#include "grading/handout/materials.h"

#include "course/errata.h"
#include "grading/handout/answers.h"
#include "platform/encoding.h"
#include "platform/files.h"

#include <sys/stat.h>

static const char SHEET_FOLDER[] = "worksheets/sheet";

bool is_markdown(const char *name)
{
    const char *ending = strrchr(name, '.');
    return ending != NULL && string_is_in_any_case(ending, ".md");
}

static bool is_hidden(const char *name)
{
    return strstr(name, "/.") != NULL;
}

/* Whether it is one of the files that editors and file managers leave behind. */
static bool is_litter(const char *name)
{
    static const char *const endings[] = {"~", "#", ".bak", ".orig", "/Thumbs.db", "/desktop.ini"};
    for (size_t i = 0; i < COUNT_OF(endings); i++)
        if (string_ends_with(name, endings[i]))
            return true;
    return is_hidden(name) || string_starts_with(path_name(name), "~$");
}

static bool is_for_later(const HandoutPlan *plan, const char *name)
{
    if (string_starts_with(name, SHEET_FOLDER)) {
        const int sheet = (int)strtol(name + strlen(SHEET_FOLDER), NULL, 10);
        return sheet > 0 && !plan_has_sheet(plan, sheet);
    }
    return string_is(name, "worksheets/projects.md") || string_starts_with(name, "worksheets/include/");
}

static bool check_place(const HandoutPlan *plan, const char *name, Problem *refusal)
{
    if (string_starts_with(name, "solutions/"))
        return FAIL(refusal, "is among the solutions, which no link hands out. Remove the link.");
    if (!string_starts_with(name, "worksheets/") || is_hidden(name))
        return FAIL(refusal, "is hidden, or outside worksheets/. Copy it into the sheet's folder.");
    return !is_for_later(plan, name) ||
           FAIL(refusal,
                "belongs to a later sheet. If students need it now, copy it into this sheet's folder.");
}

/* A symbolic link is judged by where it leads as well as by where it is. */
static bool check_real_place(const HandoutPlan *plan, const char *name, Problem *refusal)
{
    const char *root = plan->course->root.text;
    const Path real = path_absolute(path_of("%s/%s", root, name).text);
    return (path_is_inside(real.text, root) && check_place(plan, real.text + strlen(root) + 1, NULL)) ||
           FAIL(refusal,
                "is a symbolic link to %s, which is not handed out. If students may have it, put a copy in "
                "its place.",
                path_for_user(real.text).text);
}

static bool check_contents(const Manifest *manifest, const HandoutPlan *plan, const Text *contents,
                           Problem *refusal)
{
    static const char *const object_code[] = {"\177ELF", "!<arch>", "\xCF\xFA\xED\xFE"};
    for (size_t i = 0; i < COUNT_OF(object_code); i++)
        if (string_starts_with(text_string(contents), object_code[i]))
            return FAIL(refusal, "is compiled code, which may hold answers. Hand out its source instead.");
    const Task *task = withheld_answer_in(contents, manifest, plan->course);
    return task == NULL ||
           FAIL(refusal,
                "quotes the answer to task %s, so it goes out only with that answer. To hand it out now, "
                "take the code out.",
                task->id);
}

bool add_material(Manifest *manifest, const HandoutPlan *plan, const char *name, Problem *refusal)
{
    const Path path = path_of("%s/%s", plan->course->root.text, name);
    if (folder_exists(path.text))
        return FAIL(refusal,
                    "is a folder. Link to each of its files, or move it into " MATERIALS_FOLDER "/.");
    if (!file_exists(path.text))
        return FAIL(refusal, "does not exist. Check its spelling, including upper and lower case.");
    Text contents = {0};
    const bool allowed = check_place(plan, name, refusal) && check_real_place(plan, name, refusal) &&
                         (is_markdown(name) ? read_as_utf8 : file_read)(path.text, &contents, refusal) &&
                         check_contents(manifest, plan, &contents, refusal);
    if (allowed)
        manifest_set(manifest, name, &contents);
    text_free(&contents);
    return allowed;
}

/* Unlike folder_list_deep(), this lists symbolic links too. The paths start at the top of the course. */
static void list_files(const Course *course, const char *folder, Strings *files)
{
    Strings names = {0};
    folder_list(path_of("%s/%s", course->root.text, folder).text, &names, NULL);
    FOR_EACH (char *const, each, &names) {
        const Path name = path_of("%s/%s", folder, *each);
        struct stat status;
        if (is_litter(name.text) || lstat(path_of("%s/%s", course->root.text, name.text).text, &status) != 0)
            continue;
        if (S_ISDIR(status.st_mode))
            list_files(course, name.text, files);
        else
            strings_add(files, name.text);
    }
    strings_free(&names);
}

static void list_figures(const Course *course, const Sheet *sheet, Strings *files)
{
    Strings figures = {0};
    list_files(course, path_of("%s%d/figures", SHEET_FOLDER, sheet->number).text, &figures);
    FOR_EACH (char *const, figure, &figures)
        if (string_is(path_name(path_folder(*figure).text), "figures") &&
            (string_ends_with(*figure, ".svg") || string_ends_with(*figure, ".png")))
            strings_add(files, *figure);
    strings_free(&figures);
}

static Strings unlinked_materials(const Course *course, const Sheet *sheet)
{
    Strings files = {0};
    const Path errata = errata_of(course, sheet);
    if (errata.text[0] != '\0')
        strings_add(&files, errata.text);
    list_files(course, path_of("%s%d/" MATERIALS_FOLDER, SHEET_FOLDER, sheet->number).text, &files);
    list_figures(course, sheet, &files);
    return files;
}

void add_unlinked_materials(Manifest *manifest, const HandoutPlan *plan, const Sheet *sheet)
{
    Strings files = unlinked_materials(plan->course, sheet);
    Problem refusal;
    FOR_EACH (char *const, file, &files)
        if (!add_material(manifest, plan, *file, &refusal))
            strings_printf(&manifest->warnings, "%s %s", *file, refusal.message);
    strings_free(&files);
}

void warn_of_files_left_out(Manifest *manifest, const HandoutPlan *plan, const Strings *accounted_for)
{
    Text list = {0};
    FOR_EACH (const Sheet, sheet, &plan->course->sheets) {
        if (!plan_has_sheet(plan, sheet->number))
            continue;
        Strings files = {0};
        Strings materials = unlinked_materials(plan->course, sheet);
        list_files(plan->course, path_of("%s%d", SHEET_FOLDER, sheet->number).text, &files);
        FOR_EACH (char *const, file, &files)
            if (!manifest_has(manifest, *file) && !strings_contain(&materials, *file) &&
                !strings_contain(accounted_for, *file))
                text_printf(&list, "\n  %s", *file);
        strings_free(&materials);
        strings_free(&files);
    }
    if (list.length > 0)
        strings_printf(
            &manifest->warnings,
            "These files were not handed out, as they may be private.\nTo hand one out, link to it "
            "from the worksheet, or move it into the sheet's folder " MATERIALS_FOLDER "/.%s",
            list.chars);
    text_free(&list);
}
