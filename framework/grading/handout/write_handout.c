/* Bringing a folder up to date, by comparing three versions of each file: the one handed out before, the
 * one on disk, and the new one. */
#include "grading/handout/write_handout.h"

#include "course/handout_record.h"
#include "course/sheet_set.h"
#include "grading/handout/set_aside.h"
#include "platform/drafts.h"
#include "platform/files.h"

#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct Update {
    const Manifest *manifest;
    const char *folder;
    EditedFiles *edited;
    bool reorganised;       /* see is_reorganised() */
    SectionFile old_record; /* the earlier .handout, with a section for each file */
    Text new_record;        /* the .handout to write at the end */
} Update;

/* Returns an empty string if there is no such file. Anything that is not a readable regular file gets a
 * value that matches no real hash. */
static Path hash_on_disk(const char *folder, const char *name)
{
    const Path path = path_of("%s/%s", folder, name);
    struct stat status;
    if (lstat(path.text, &status) != 0)
        return path_of("%s", "");
    Text contents = {0};
    const bool read = S_ISREG(status.st_mode) && file_read(path.text, &contents, NULL);
    const Path hash = read ? handout_hash_of(&contents) : path_of("unknown");
    text_free(&contents);
    return hash;
}

static const char *hash_handed_out(const Update *update, const char *name)
{
    const char *hash = handout_record_hash(&update->old_record, name);
    return hash != NULL ? hash : "none";
}

/* Before a handout changes any file, it writes here the record that it means to arrive at. */
static Path plan_path(const char *folder)
{
    return path_of("%s/.handout-unfinished", folder);
}

static bool write_plan(const Manifest *manifest, int sheet, const char *folder, Problem *problem)
{
    Text plan = {0};
    handout_record_start(&plan, sheet);
    FOR_EACH (const ManifestFile, file, &manifest->files)
        handout_record_add(&plan, file->name, handout_hash_of(&file->contents).text);
    const bool written = file_write_text(plan_path(folder).text, &plan, problem);
    text_free(&plan);
    return written;
}

static bool went_as_planned(const SectionFile *plan, const char *folder, const char *name)
{
    const char *hash = handout_record_hash(plan, name);
    return hash != NULL && strlen(name) < 1000 && string_is(hash, hash_on_disk(folder, name).text);
}

/* Adds to the folder's record the files that an interrupted handout wrote. Otherwise they would pass for
 * someone's edits, and stay even if the next handout has another version of them or leaves them out. */
static bool record_interrupted_handout(const char *folder, Problem *problem)
{
    const Path record_path = handout_record_path(folder);
    SectionFile plan = {0};
    SectionFile record = {0};
    bool recorded = true;
    if (handout_record_read(&plan, plan_path(folder).text, NULL) &&
        handout_record_read(&record, record_path.text, NULL)) {
        Text merged = {0};
        handout_record_start(&merged, handout_record_sheet(&plan));
        FOR_EACH (const Section, file, &plan.sections)
            if (went_as_planned(&plan, folder, file->name))
                handout_record_add(&merged, file->name, handout_record_hash(&plan, file->name));
        FOR_EACH (const Section, file, &record.sections)
            if (!went_as_planned(&plan, folder, file->name) &&
                handout_record_hash(&record, file->name) != NULL)
                handout_record_add(&merged, file->name, handout_record_hash(&record, file->name));
        recorded = file_write_text(record_path.text, &merged, problem);
        text_free(&merged);
    }
    sections_free(&plan);
    sections_free(&record);
    return recorded;
}

static bool read_old_record(Update *update, const char *record_path, int sheet, Problem *problem)
{
    if (!file_exists(record_path))
        return folder_is_unused(update->folder) ||
               FAIL(problem,
                    "%s is not a handout, and its files were left alone. Name a new or empty folder.",
                    update->folder);
    drafts_clear_deep(update->folder);
    if (!record_interrupted_handout(update->folder, problem) ||
        !handout_record_read(&update->old_record, record_path, problem))
        return false;
    const int earlier = handout_record_sheet(&update->old_record);
    return earlier <= sheet || is_elective(sheet) ||
           FAIL(problem, "%s holds sheet %d already, and may hold answers to sheet %d. Name a new folder.",
                update->folder, earlier, sheet);
}

/* Whether the file is part of the `hooke` program or of the rules that build it. */
static bool is_program_file(const char *name)
{
    return string_starts_with(name, "framework/") || string_starts_with(name, "make/") ||
           string_starts_with(name, "tools/") || string_is(name, "Makefile") ||
           (string_starts_with(name, "worksheets/") && strstr(name, "/checks/") != NULL);
}

/* Whether files in framework/ or make/ have been moved or removed since the earlier handout. If so, program
 * files that were edited against the old layout would break the build: they include headers that are gone, or
 * define again what has moved to another file. So they are set aside rather than kept. */
static bool is_reorganised(const Update *update)
{
    FOR_EACH (const Section, file, &update->old_record.sections)
        if ((string_starts_with(file->name, "framework/") || string_starts_with(file->name, "make/")) &&
            !manifest_has(update->manifest, file->name))
            return true;
    return false;
}

static bool set_aside(Update *update, const char *name, Problem *problem)
{
    return set_file_aside(update->folder, name, &update->edited->set_aside, problem);
}

static bool update_file(Update *update, const ManifestFile *file, Problem *problem)
{
    const Path new_hash = handout_hash_of(&file->contents);
    const Path disk_hash = hash_on_disk(update->folder, file->name);
    const char *old_hash = hash_handed_out(update, file->name);
    const bool up_to_date = string_is(disk_hash.text, new_hash.text);
    /* Nobody's work is in recorded/, so a file that differs there is damaged, and is replaced. */
    const bool is_recorded = string_starts_with(file->name, "recorded/");
    if (is_recorded && string_is(disk_hash.text, "unknown"))
        folder_remove(path_of("%s/%s", update->folder, file->name).text);
    bool keep =
        !up_to_date && !is_recorded && disk_hash.text[0] != '\0' && !string_is(disk_hash.text, old_hash);
    const bool changed_on_both_sides = keep && !string_is(old_hash, new_hash.text);
    if (changed_on_both_sides && update->reorganised && is_program_file(file->name)) {
        if (!set_aside(update, file->name, problem))
            return false;
        keep = false;
    } else if (changed_on_both_sides) {
        strings_add(&update->edited->kept, file->name);
    }
    handout_record_add(&update->new_record, file->name, keep ? old_hash : new_hash.text);
    if (up_to_date)
        manifest_file_set_mode(file, update->folder);
    return up_to_date || keep || manifest_file_write(file, update->folder, problem);
}

/* Removes the folders that held the file `name`, as far as they are empty. */
static void remove_empty_parents(const char *folder, const char *name)
{
    Path parent = path_of("%s", name);
    for (char *slash = strrchr(parent.text, '/'); slash != NULL; slash = strrchr(parent.text, '/')) {
        *slash = '\0';
        if (rmdir(path_of("%s/%s", folder, parent.text).text) != 0)
            return;
    }
}

/* Deals with a file that is in the folder but not in the new handout. The Makefile finds its sources by
 * wildcard, so a program file that stayed would still be built. */
static bool remove_obsolete_file(Update *update, const char *name, Problem *problem)
{
    /* The name may come from .handout, which anybody can edit. */
    const Path path = path_of("%s/%.1000s", update->folder, name);
    if (manifest_has(update->manifest, name) || strstr(name, "../") != NULL ||
        !path_is_inside(path.text, update->folder))
        return true;
    const Path disk_hash = hash_on_disk(update->folder, name);
    const bool exists = disk_hash.text[0] != '\0';
    const bool is_unchanged = exists && string_is(disk_hash.text, hash_handed_out(update, name));
    if (is_unchanged && string_starts_with(name, "solutions/"))
        strings_add(&update->edited->withdrawn, name);
    if (is_unchanged)
        folder_remove(path.text);
    else if (exists && update->reorganised && is_program_file(name) && !set_aside(update, name, problem))
        return false;
    remove_empty_parents(update->folder, name);
    return true;
}

/* Lists the C files in framework/, including any that the student added there. */
static void list_framework_sources(const char *folder, Strings *names)
{
    Strings files = {0};
    folder_list_deep(path_of("%s/framework", folder).text, &files, NULL);
    FOR_EACH (char *const, file, &files)
        if (string_ends_with(*file, ".c") || string_ends_with(*file, ".h"))
            strings_printf(names, "framework/%s", *file);
    strings_free(&files);
}

static bool remove_obsolete_files(Update *update, Problem *problem)
{
    Strings names = {0};
    FOR_EACH (const Section, file, &update->old_record.sections)
        strings_add(&names, file->name);
    if (update->reorganised)
        list_framework_sources(update->folder, &names);
    bool removed = true;
    FOR_EACH (char *const, name, &names)
        removed = removed && remove_obsolete_file(update, *name, problem);
    strings_free(&names);
    return removed;
}

bool write_handout(const Manifest *manifest, int sheet, const char *folder, EditedFiles *edited,
                   Problem *problem)
{
    const Path record_path = handout_record_path(folder);
    Update update = {.manifest = manifest, .folder = folder, .edited = edited};
    handout_record_start(&update.new_record, sheet);
    /* A new folder gets its .handout at once, so that an interrupted handout can simply be run again. */
    bool written =
        read_old_record(&update, record_path.text, sheet, problem) && folder_make(folder, problem) &&
        (file_exists(record_path.text) || file_write_text(record_path.text, &update.new_record, problem)) &&
        write_plan(manifest, sheet, folder, problem);
    update.reorganised = is_reorganised(&update);
    FOR_EACH (const ManifestFile, file, &manifest->files)
        written = written && update_file(&update, file, problem);
    written = written && remove_obsolete_files(&update, problem) &&
              file_write_text(record_path.text, &update.new_record, problem);
    if (written)
        remove(plan_path(folder).text);
    sections_free(&update.old_record);
    text_free(&update.new_record);
    return written;
}

void edited_files_free(EditedFiles *edited)
{
    strings_free(&edited->kept);
    strings_free(&edited->set_aside);
    strings_free(&edited->withdrawn);
}

static bool is_as_in_manifest(const char *folder, const Manifest *manifest, const char *name)
{
    const ManifestFile *file = manifest_find(manifest, name);
    return file != NULL && string_is(hash_on_disk(folder, name).text, handout_hash_of(&file->contents).text);
}

void find_possible_answers(const Manifest *manifest, const char *folder, Strings *found)
{
    static const char *const places[] = {"assignments", "solutions"};
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        Strings files = {0};
        folder_list_deep(path_of("%s/%s", folder, places[i]).text, &files, NULL);
        FOR_EACH (char *const, file, &files) {
            const Path name = path_of("%s/%s", places[i], *file);
            if (!manifest_has(manifest, path_of("solutions/%s", *file).text) &&
                !is_as_in_manifest(folder, manifest, name.text))
                strings_add(found, name.text);
        }
        strings_free(&files);
    }
}
