/* Preparing the site's sources, and starting the tools that build and serve it. */
#include "grading/site/site.h"

#include "course/sections.h"
#include "grading/handout/handout_plan.h"
#include "platform/drafts.h"
#include "platform/files.h"
#include "platform/process.h"
#include "platform/system.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

enum {
    SITE_FORMAT = 1
};

static const char BUILDER[] = "build/web/tools/build_site.js";
static const char SERVER[] = "build/web/tools/serve.js";
/* This file marks a folder as a site, whose assets/ may be replaced. */
static const char MARKER[] = ".site";

bool site_check(const Course *course, const char *folder, Problem *problem)
{
    if (!file_exists(path_of("%s/%s", course->root.text, BUILDER).text))
        return FAIL(problem, "the browser's parts have not been built. Run `make web` in %s first.",
                    course->root.text);
    if (file_exists(folder))
        return FAIL(problem, "%s is a file, and a site needs a folder. Name a new or empty one.", folder);
    const Path marker = path_of("%s/%s", folder, MARKER);
    if (!file_exists(marker.text))
        return folder_is_unused(folder) ||
               FAIL(problem,
                    "%s holds files but is not a site, so nothing was changed. Name a new or empty folder.",
                    folder);
    SectionFile record = {0};
    const bool is_known = sections_read(&record, marker.text, SITE_FORMAT, (const char *[]){NULL}, problem);
    sections_free(&record);
    return is_known;
}

static bool has_contents(const char *path, const Text *wanted)
{
    Text contents = {0};
    const bool same = file_read(path, &contents, NULL) && text_equals(&contents, wanted);
    text_free(&contents);
    return same;
}

/* Makes the folder hold just the handout. Files that are right already keep their times, and build/ is left
 * alone, so that only what has changed is compiled again. */
static bool mirror_handout(const Manifest *handout, const char *folder, Problem *problem)
{
    Strings existing = {0};
    folder_list_deep(folder, &existing, NULL);
    FOR_EACH (char *const, name, &existing)
        if (!string_starts_with(*name, "build/") && !manifest_has(handout, *name))
            folder_remove(path_of("%s/%s", folder, *name).text);
    strings_free(&existing);
    FOR_EACH (const ManifestFile, file, &handout->files)
        if (!has_contents(path_of("%s/%s", folder, file->name).text, &file->contents) &&
            !manifest_file_write(file, folder, problem))
            return false;
    return true;
}

/* The tool prints its own messages. */
static bool run_tool(const Course *course, const char *const command[], Problem *problem)
{
    Strings words = {0};
    strings_add_all(&words, command);
    /* A make that has started us would otherwise pass on job slots that the tool cannot reach. */
    const ProcessOptions options = {
        .folder = course->root.text, .environment = (const char *[]){"MAKEFLAGS", NULL}, .terminal = true};
    Process tool;
    const bool succeeded =
        process_run(&tool, words.items, &options, problem) &&
        (tool.status == 0 ||
         FAIL(problem, "%s has failed, for the reason above. If something is not installed, run `make web`.",
              command[0]));
    process_free(&tool);
    strings_free(&words);
    return succeeded;
}

static bool mark_as_site(const char *folder, Problem *problem)
{
    const Path record =
        path_of("# `hooke site` wrote this folder, and may write the next sheet over it.\nformat = %d\n",
                SITE_FORMAT);
    return folder_make(folder, problem) &&
           file_write(path_of("%s/%s", folder, MARKER).text, record.text, strlen(record.text), problem);
}

/* Gives the site's folder the same record as the handout has, or none. */
static bool keep_record(const Manifest *handout, const char *name, const char *folder, Problem *problem)
{
    const ManifestFile *record = manifest_find(handout, name);
    if (record == NULL)
        folder_remove(path_of("%s/%s", folder, name).text);
    return record == NULL || manifest_file_write(record, folder, problem);
}

bool site_write(const Course *course, const Manifest *handout, const char *folder, Problem *problem)
{
    /* All sites are built in the same place, so two runs must take turns. */
    const Path workplace = path_of("%s/build/web", course->root.text);
    const int lock = open(workplace.text, O_RDONLY | O_CLOEXEC);
    flock(lock, LOCK_EX);
    const Path jobs = path_of("--jobs=%d", processor_count());
    const bool written =
        mirror_handout(handout, path_of("%s/handout", workplace.text).text, problem) &&
        run_tool(course, (const char *[]){"make", "--no-print-directory", jobs.text, "web-programs", NULL},
                 problem) &&
        mark_as_site(folder, problem) && keep_record(handout, HELD_BACK_FILE, folder, problem) &&
        keep_record(handout, ELECTIVES_FILE, folder, problem) &&
        run_tool(course, (const char *[]){"node", BUILDER, path_absolute(folder).text, NULL}, problem);
    close(lock);
    return written;
}

/* The server takes our place, so whatever ends this command ends the preview too. */
bool site_serve(const Course *course, const char *folder, Problem *problem)
{
    const Path server = path_of("%s/%s", course->root.text, SERVER);
    execlp("node", "node", server.text, folder, (char *)NULL);
    return FAIL(problem, "cannot start node: %s. Run `make web` to install it.", strerror(errno));
}
