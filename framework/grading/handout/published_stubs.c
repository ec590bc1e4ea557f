/* Comparing a manifest's stubs with those in the folder that it will be written to. */
#include "grading/handout/published_stubs.h"

#include "course/correction.h"
#include "course/handout_record.h"
#include "grading/handout/own_scene.h"
#include "platform/files.h"

static bool is_in_git_repository(const char *path)
{
    for (Path folder = path_absolute(path);; folder = path_folder(folder.text)) {
        const Path git = path_of("%s/.git", folder.text);
        if (folder_exists(git.text) || file_exists(git.text))
            return true;
        if (strlen(folder.text) <= 1)
            return false;
    }
}

/* Fails if the file is missing, or no longer as it was handed out. */
static bool read_published(const SectionFile *record, const char *folder, const char *name, Text *contents)
{
    const char *hash = handout_record_hash(record, name);
    text_cut(contents, 0);
    return hash != NULL && file_read(path_of("%s/%.1000s", folder, name).text, contents, NULL) &&
           string_is(hash, handout_hash_of(contents).text);
}

static bool has_contents(const ManifestFile *file, const Text *contents)
{
    return file != NULL && string_is(text_string(&file->contents), text_string(contents));
}

static void add_first_stub(Manifest *manifest, const SectionFile *record, const char *folder,
                           const Task *task)
{
    const Path name = first_stub_name(task);
    const Path latest = path_of("recorded/stubs/%s", task->file);
    Text first = {0};
    if ((read_published(record, folder, name.text, &first) ||
         read_published(record, folder, latest.text, &first)) &&
        !has_contents(manifest_find(manifest, latest.text), &first))
        manifest_set(manifest, name.text, &first);
    text_free(&first);
}

static void keep_students_files(Manifest *manifest, const SectionFile *record, const char *folder)
{
    Text published = {0};
    Text kept = {0};
    FOR_EACH (const Section, file, &record->sections) {
        const bool is_students =
            string_starts_with(file->name, "assignments/") || string_is(file->name, OWN_SCENE);
        if (!is_students || !read_published(record, folder, file->name, &published))
            continue;
        const ManifestFile *newer = manifest_find(manifest, file->name);
        if (newer != NULL && string_ends_with(file->name, ".c") && !has_contents(newer, &published))
            text_printf(&kept, "\n  %s", file->name);
        manifest_set(manifest, file->name, &published);
    }
    if (kept.length > 0)
        strings_printf(
            &manifest->warnings,
            "These files have been corrected, but stay as they were first handed out, so that `git "
            "pull` cannot collide with students' work.\n`./hooke check` shows students the "
            "correction of a stub. If nobody has the file yet, delete it there and run this again.%s",
            kept.chars);
    text_free(&kept);
    text_free(&published);
}

void respect_published_stubs(Manifest *manifest, const HandoutPlan *plan)
{
    SectionFile record;
    if (handout_record_read(&record, handout_record_path(plan->folder).text, NULL)) {
        FOR_EACH (const Sheet, sheet, &plan->course->sheets)
            FOR_EACH (const Task, task, &sheet->tasks)
                if (plan_has_sheet(plan, sheet->number) &&
                    file_exists(path_of("%s/assignments/%s", plan->folder, task->file).text))
                    add_first_stub(manifest, &record, plan->folder, task);
        if (is_in_git_repository(plan->folder))
            keep_students_files(manifest, &record, plan->folder);
    }
    sections_free(&record);
}
