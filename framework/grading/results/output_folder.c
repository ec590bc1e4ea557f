/* Grading overwrites its earlier results, so it must make sure that the output folder holds nothing else. */
#include "grading/results/output_folder.h"

#include "base/random.h"
#include "grading/copying/copying.h"
#include "grading/results/json_files.h"
#include "grading/seed.h"
#include "platform/drafts.h"
#include "platform/files.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

static Path run_file_path(const OutputFolder *out)
{
    return path_of("%s/run.json", out->path.text);
}

static bool read_run_file(OutputFolder *out, const GradeRequest *request, Problem *problem)
{
    json_t *record = json_read_versioned(run_file_path(out).text, problem);
    if (record == NULL)
        return FAIL(problem, "%s Choose another folder for --out.", problem->message);
    int sheet = 0;
    const char *solutions = "";
    const bool complete = json_unpack(record, "{s:i, s:i, s?s}", "sheet", &sheet, "seed", &out->seed,
                                      "solutions", &solutions) == 0;
    copy_printable(out->earlier_solutions.text, sizeof out->earlier_solutions.text, solutions);
    json_decref(record);
    if (!complete)
        return FAIL(problem, "%s/run.json is damaged. Choose another folder for --out.", request->out);
    return sheet == request->sheet->number ||
           FAIL(problem, "%s holds the results of sheet %d. Choose another folder for --out.", request->out,
                sheet);
}

static bool is_given_file(const GradeRequest *request, const char *path)
{
    return (request->adjustments != NULL && string_is(path_absolute(request->adjustments).text, path)) ||
           (request->teams != NULL && string_is(path_absolute(request->teams).text, path));
}

static bool is_empty(const OutputFolder *out, const GradeRequest *request, Problem *problem)
{
    Strings names = {0};
    bool empty = !folder_exists(out->path.text) || folder_list(out->path.text, &names, problem);
    for (size_t i = 0; empty && i < names.count; i++)
        if (names.items[i][0] != '.' &&
            !is_given_file(request, path_of("%s/%s", out->path.text, names.items[i]).text))
            empty = FAIL(problem,
                         "%s holds files that `hooke grade` did not write, such as %s. Choose a new "
                         "or empty folder for --out.",
                         request->out, names.items[i]);
    strings_free(&names);
    return empty;
}

static bool check_contents(OutputFolder *out, const GradeRequest *request, Problem *problem)
{
    return file_exists(run_file_path(out).text) ? read_run_file(out, request, problem)
                                                : is_empty(out, request, problem);
}

bool output_folder_check(OutputFolder *out, const GradeRequest *request, Problem *problem)
{
    *out = (OutputFolder){.path = path_absolute(request->out), .seed = NO_SEED, .lock = -1};
    if (path_is_inside(request->out, request->submissions) ||
        path_is_inside(request->submissions, request->out))
        return FAIL(problem,
                    "--out %s and the submissions lie one inside the other, and grading never changes "
                    "submissions. Choose a folder beside them.",
                    request->out);
    if (file_exists(out->path.text))
        return FAIL(problem, "--out %s is a file. Give a folder.", request->out);
    return check_contents(out, request, problem);
}

bool output_folder_claim(OutputFolder *out, const GradeRequest *request, Problem *problem)
{
    if (!folder_make(out->path.text, problem))
        return false;
    chmod(out->path.text, 0700); /* it holds everyone's code and marks */
    out->lock = open(out->path.text, O_RDONLY | O_CLOEXEC);
    /* Some network file systems cannot lock. That must not stop grading, so only a lock held by another
     * run counts. */
    if (out->lock >= 0 && flock(out->lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
        return FAIL(problem,
                    "another `hooke grade` is writing to %s. Wait until it ends, or choose another folder "
                    "for --out.",
                    request->out);
    /* Another run may have started and finished since output_folder_check(). */
    if (!check_contents(out, request, problem))
        return false;
    drafts_clear_deep(out->path.text);
    if (request->seed != NO_SEED)
        out->seed = request->seed;
    else if (out->seed == NO_SEED)
        out->seed = fresh_seed();
    return true;
}

bool output_folder_save_run(const OutputFolder *out, const Sheet *sheet, const char *solutions,
                            Problem *problem)
{
    json_t *record = json_pack("{s:i, s:i, s:o}", "sheet", sheet->number, "seed", out->seed, "solutions",
                               json_printable(solutions));
    return json_write_versioned(run_file_path(out).text, record, problem);
}

void output_folder_release(OutputFolder *out)
{
    if (out->lock >= 0)
        close(out->lock);
    out->lock = -1;
}

static bool could_clash_with_report(const char *id)
{
    static const char *const endings[] = {".csv", ".html", ".json", ".png", ".zip"};
    for (size_t i = 0; i < COUNT_OF(endings); i++)
        if (string_ends_with(id, endings[i]))
            return true;
    return string_is_in_any_case(id, CODE_FOLDER);
}

Path student_folder_name(const char *id)
{
    enum {
        MAX_ID_LENGTH = 200
    };
    const bool too_long = strlen(id) > MAX_ID_LENGTH;
    Path name = path_of("%s", too_long ? "student" : id);
    for (char *at = name.text; *at != '\0'; at++)
        if (strchr("/\\<>:\"|?*", *at) != NULL || (at == name.text && *at == '.'))
            *at = '_';
    if (id[0] != '\0' && string_is(name.text, id) && !could_clash_with_report(id))
        return name;
    return path_of("%s-%08x", name.text, (unsigned)hash_string(0, id));
}
