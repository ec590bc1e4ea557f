/* A path is stored both as it is and relative to the results, so either they alone or the whole term's folder
 * can be moved. */
#include "grading/results/remembered.h"

#include "grading/report/reports.h"
#include "grading/results/json_files.h"
#include "platform/files.h"

#include <stdio.h>

#define INPUTS_FILE "inputs.json"
#define ROSTER_COPY ".roster-as-given.csv"

/* Both paths are absolute. */
static Path path_from(const char *folder, const char *path)
{
    Text up = {0};
    Path common = path_of("%s", folder);
    for (; strlen(common.text) > 1 && !path_is_inside(path, common.text); common = path_folder(common.text))
        text_add(&up, "../");
    const char *rest = path + strlen(common.text);
    const Path relative = path_of("%s%s", text_string(&up), rest + (*rest == '/' ? 1 : 0));
    text_free(&up);
    return relative;
}

static json_t *path_to_json(const char *out, const char *path)
{
    return json_pack("{s:o, s:o}", "relative", json_printable(path_from(out, path).text), "absolute",
                     json_printable(path));
}

static Path path_of_json(const char *out, const json_t *json)
{
    const Path beside = path_absolute(path_of("%s/%.2000s", out, json_text(json, "relative")).text);
    return file_exists(beside.text) || folder_exists(beside.text)
               ? beside
               : path_of("%.4000s", json_text(json, "absolute"));
}

static bool is_written_by_grading(const char *path, const char *out)
{
    static const char *const names[] = {GRADES_CSV, FILLED_ROSTER, CHANGES_CSV};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (string_is(path, path_of("%s/%s", out, names[i]).text))
            return true;
    return false;
}

/* `name` is the option's, without its dashes. */
static bool recall_file(Path *path, const char *given, const char *name, const json_t *stored,
                        const char *out, Problem *problem)
{
    const json_t *json = json_object_get(stored, name);
    if (given != NULL) {
        *path = path_absolute(given);
        return !is_written_by_grading(path->text, out) ||
               FAIL(problem, "grading would overwrite %s. Give the %s another name.", given, name);
    }
    if (json == NULL)
        return true;
    *path = path_of_json(out, json);
    fprintf(stderr, "Using the %s in %s, as the last run did.\n", name, path_for_user(path->text).text);
    return file_exists(path->text) ||
           FAIL(problem,
                "that file is gone, and grading without it would undo its decisions. Give its new place with "
                "--%s, or a file with only the header if it no longer applies.",
                name);
}

static void recall_roster(Inputs *inputs, const GradeRequest *request, const json_t *stored, const char *out)
{
    const Path copy = path_of("%s/" ROSTER_COPY, out);
    if (request->roster != NULL) {
        inputs->roster = path_of("%s", request->roster);
        inputs->roster_column = path_of("%s", request->roster_column != NULL ? request->roster_column : "");
    } else if (file_exists(copy.text)) {
        inputs->roster = copy;
        inputs->roster_column = path_of("%.4000s", json_text(stored, "roster_column"));
    }
}

static void recall_earlier_years(Inputs *inputs, const GradeRequest *request, const json_t *stored,
                                 const char *out)
{
    FOR_EACH (char *const, folder, &request->compare_with)
        strings_add(&inputs->compare_with, path_absolute(*folder).text);
    const json_t *folders = json_object_get(stored, "compare_with");
    for (size_t i = 0; request->compare_with.count == 0 && i < json_array_size(folders); i++) {
        const Path folder = path_of_json(out, json_array_get(folders, i));
        if (folder_exists(folder.text) || file_exists(folder.text))
            strings_add(&inputs->compare_with, folder.text);
        else
            fprintf(stderr, "%s is gone, so the class is no longer compared with it.\n", folder.text);
    }
}

bool inputs_recall(Inputs *inputs, const GradeRequest *request, const char *out, Problem *problem)
{
    *inputs = (Inputs){0};
    const Path path = path_of("%s/" INPUTS_FILE, out);
    json_t *stored = file_exists(path.text) ? json_read_versioned(path.text, problem) : json_object();
    if (stored == NULL)
        return FAIL(problem, "%s Delete it, and give --adjustments and --teams again if you use them.",
                    problem->message);
    recall_roster(inputs, request, stored, out);
    recall_earlier_years(inputs, request, stored, out);
    const bool recalled =
        recall_file(&inputs->adjustments, request->adjustments, "adjustments", stored, out, problem) &&
        recall_file(&inputs->teams, request->teams, "teams", stored, out, problem);
    json_decref(stored);
    return recalled;
}

bool inputs_remember(const Inputs *inputs, const char *out, Problem *problem)
{
    json_t *stored = json_object();
    if (inputs->adjustments.text[0] != '\0')
        json_object_set_new(stored, "adjustments", path_to_json(out, inputs->adjustments.text));
    if (inputs->teams.text[0] != '\0')
        json_object_set_new(stored, "teams", path_to_json(out, inputs->teams.text));
    json_object_set_new(stored, "roster_column", json_printable(inputs->roster_column.text));
    json_t *folders = json_array();
    FOR_EACH (char *const, folder, &inputs->compare_with)
        json_array_append_new(folders, path_to_json(out, *folder));
    json_object_set_new(stored, "compare_with", folders);
    return json_write_versioned(path_of("%s/" INPUTS_FILE, out).text, stored, problem) &&
           (inputs->roster.text[0] == '\0' ||
            file_copy(inputs->roster.text, path_of("%s/" ROSTER_COPY, out).text, problem));
}

void inputs_free(Inputs *inputs)
{
    strings_free(&inputs->compare_with);
}
