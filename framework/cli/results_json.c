/* The results of `hooke check --json` and `hooke submit --json`. */
#include "cli/results_print.h"

#include "base/json.h"

#include <stdio.h>

enum {
    JSON_FORMAT = 1
};

static void add_score(Text *json, VerdictStatus status, double points, double max_points, const char *mistake)
{
    json_add_text(json, "status", verdict_status_name(status));
    json_add_number(json, "points", points);
    json_add_number(json, "max_points", max_points);
    json_add_text(json, "mistake", mistake);
}

static void add_part(Text *json, const VerdictPart *part)
{
    json_start_item(json);
    text_add(json, "{");
    json_add_text(json, "name", part->hook);
    add_score(json, part->status, part->points, part->max_points, verdict_part_mistake(part));
    json_add_strings(json, "mistakes", &part->mistakes);
    json_add_name(json, "lines");
    text_add(json, "[");
    for (size_t i = 0; i < MAX_LINES && part->lines[i] > 0; i++) {
        json_start_item(json);
        text_printf(json, "%d", part->lines[i]);
    }
    text_add(json, "]");
    const struct {
        const char *name;
        const Text *text;
    } texts[] = {{"reason", &part->reason}, {"given", &part->given},     {"expected", &part->expected},
                 {"got", &part->got},       {"printed", &part->printed}, {"explanation", &part->explanation},
                 {"nudge", &part->nudge},   {"clues", &part->clues},     {"working", &part->working},
                 {"slip", &part->slip},     {"repair", &part->repair}};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        if (texts[i].text->length > 0)
            json_add_text(json, texts[i].name, texts[i].text->chars);
    text_add(json, "}");
}

static void add_task(Text *json, const TaskResult *result)
{
    const Verdict *verdict = &result->verdict;
    json_start_item(json);
    text_add(json, "{");
    json_add_text(json, "id", result->task->id);
    add_score(json, verdict->status, verdict->points, verdict->max_points, verdict->mistake);
    json_add_text(json, "message", text_string(&verdict->message));
    json_add_text(json, "warnings", text_string(&verdict->compiler));
    json_add_name(json, "functions");
    text_add(json, "[");
    FOR_EACH (const VerdictPart, part, &verdict->parts)
        add_part(json, part);
    text_add(json, "]}");
}

static void add_scene(Text *json, const SceneResult *result)
{
    const Comparison *comparison = &result->comparison;
    const bool compared = comparison->status == SCENE_MATCH || comparison->status == SCENE_DIFFERS;
    json_start_item(json);
    text_add(json, "{");
    json_add_number(json, "number", result->scene.number);
    json_add_text(json, "status", scene_status_name(comparison->status));
    json_add_name(json, "max_error");
    if (compared && isfinite(comparison->max_error))
        text_printf(json, "%.6g", comparison->max_error);
    else
        text_add(json, "null");
    json_add_strings(json, "unwritten", &result->unwritten);
    text_add(json, "}");
}

static void add_report(Text *json, const ReportFolder *folder)
{
    json_start_item(json);
    text_add(json, "{");
    json_add_text(json, "id", folder->report->id);
    json_add_number(json, "max_points", folder->report->points);
    json_add_name(json, "files");
    text_add(json, "[");
    FOR_EACH (const ReportFile, file, &folder->files) {
        json_start_item(json);
        json_add_string(json, file->name);
    }
    text_add(json, "]}");
}

static void add_reports(Text *json, const CheckResults *results)
{
    json_add_name(json, "reports");
    text_add(json, "[");
    FOR_EACH (const ReportFolder, folder, &results->reports)
        add_report(json, folder);
    text_add(json, "]");
}

void print_json(const CheckResults *results, const Strings *notes)
{
    Text json = {0};
    text_add(&json, "{");
    json_add_number(&json, "format", JSON_FORMAT);
    json_add_number(&json, "points", results->points);
    json_add_number(&json, "max_points", results->max_points);
    if (notes != NULL)
        json_add_strings(&json, "notes", notes);
    json_add_name(&json, "tasks");
    text_add(&json, "[");
    FOR_EACH (const TaskResult, result, &results->tasks)
        add_task(&json, result);
    text_add(&json, "]");
    if (results->reports.count > 0)
        add_reports(&json, results);
    json_add_name(&json, "scenes");
    text_add(&json, "[");
    FOR_EACH (const SceneResult, result, &results->scenes)
        add_scene(&json, result);
    printf("%s]}\n", json.chars);
    text_free(&json);
}
