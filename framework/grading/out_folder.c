/* Grading overwrites its own results, so it must be sure that the folder holds nothing else. */
#include "grading/out_folder.h"

#include "base/random.h"
#include "grading/seed.h"
#include "grading/stored.h"
#include "platform/files.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

static Path record_path(const OutFolder *out)
{
    return path_of("%s/run.json", out->path.text);
}

static bool read_record(OutFolder *out, const GradeRequest *request, Problem *problem)
{
    json_t *record = stored_read(record_path(out).text, problem);
    if (record == NULL)
        return FAIL(problem, "%s Choose another folder for --out.", problem->message);
    int sheet = 0;
    const char *solutions = "";
    const bool whole = json_unpack(record, "{s:i, s:i, s?s}", "sheet", &sheet, "seed", &out->seed,
                                   "solutions", &solutions) == 0;
    copy_printable(out->earlier_solutions.text, sizeof out->earlier_solutions.text, solutions);
    json_decref(record);
    if (!whole)
        return FAIL(problem, "%s/run.json is damaged. Choose another folder for --out.", request->out);
    return sheet == request->sheet->number ||
           FAIL(problem, "%s holds the results of sheet %d. Choose another folder for --out.", request->out,
                sheet);
}

static bool is_empty(const OutFolder *out, const GradeRequest *request, Problem *problem)
{
    Strings names = {0};
    bool empty = !folder_exists(out->path.text) || folder_list(out->path.text, &names, problem);
    for (size_t i = 0; empty && i < names.count; i++)
        if (names.items[i][0] != '.')
            empty = FAIL(problem,
                         "%s holds files that `hooke grade` did not write, such as %s. Choose a new "
                         "or empty folder for --out.",
                         request->out, names.items[i]);
    strings_free(&names);
    return empty;
}

static bool look_inside(OutFolder *out, const GradeRequest *request, Problem *problem)
{
    return file_exists(record_path(out).text) ? read_record(out, request, problem)
                                              : is_empty(out, request, problem);
}

bool out_folder_check(OutFolder *out, const GradeRequest *request, Problem *problem)
{
    *out = (OutFolder){.path = path_absolute(request->out), .seed = NO_SEED, .lock = -1};
    if (path_is_inside(request->out, request->submissions) ||
        path_is_inside(request->submissions, request->out))
        return FAIL(problem,
                    "--out %s and the submissions lie one inside the other, and grading never changes "
                    "submissions. Choose a folder beside them.",
                    request->out);
    if (file_exists(out->path.text))
        return FAIL(problem, "--out %s is a file. Give a folder.", request->out);
    return look_inside(out, request, problem);
}

bool out_folder_claim(OutFolder *out, const GradeRequest *request, Problem *problem)
{
    if (!folder_make(out->path.text, problem))
        return false;
    chmod(out->path.text, 0700); /* it holds everyone's code and marks */
    out->lock = open(out->path.text, O_RDONLY | O_CLOEXEC);
    /* Some network file systems have no locks; that must not stop the one run. */
    if (out->lock >= 0 && flock(out->lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
        return FAIL(problem,
                    "another `hooke grade` is writing to %s. Wait until it ends, or choose another folder "
                    "for --out.",
                    request->out);
    /* Another run may have come and gone since the check. */
    if (!look_inside(out, request, problem))
        return false;
    if (request->seed != NO_SEED)
        out->seed = request->seed;
    else if (out->seed == NO_SEED)
        out->seed = fresh_seed();
    return true;
}

bool out_folder_record(const OutFolder *out, const Sheet *sheet, const char *solutions, Problem *problem)
{
    json_t *record = json_pack("{s:i, s:i, s:o}", "sheet", sheet->number, "seed", out->seed, "solutions",
                               json_printable(solutions));
    return stored_write(record_path(out).text, record, problem);
}

void out_folder_release(OutFolder *out)
{
    if (out->lock >= 0)
        close(out->lock);
    out->lock = -1;
}

static bool is_like_a_report(const char *id)
{
    static const char *const endings[] = {".csv", ".html", ".json", ".png", ".zip"};
    for (size_t i = 0; i < COUNT_OF(endings); i++)
        if (string_ends_with(id, endings[i]))
            return true;
    return false;
}

Path student_folder_name(const char *id)
{
    enum {
        LONGEST = 200
    };
    const bool too_long = strlen(id) > LONGEST;
    Path name = path_of("%s", too_long ? "student" : id);
    for (char *at = name.text; *at != '\0'; at++)
        if (strchr("/\\<>:\"|?*", *at) != NULL || (at == name.text && *at == '.'))
            *at = '_';
    if (id[0] != '\0' && string_is(name.text, id) && !is_like_a_report(id))
        return name;
    return path_of("%s-%08x", name.text, (unsigned)hash_string(0, id));
}
