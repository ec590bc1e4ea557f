/* Converting marks to JSON and back. An unreadable file does no harm: that student is simply graded again. */
#include "grading/results/marks.h"

#include "base/random.h"
#include "checker/diagnosis.h"
#include "grading/results/json_files.h"
#include "platform/files.h"

static Path marks_path(const char *folder)
{
    return path_of("%s/" MARKS_FILE, folder);
}

static void add_mistake(TaskMarks *task, const char *id, const char *explanation)
{
    FOR_EACH (const NamedMistake, known, &task->mistakes)
        if (string_is(known->id, id))
            return;
    LIST_ADD(&task->mistakes, (NamedMistake){string_copy(id), string_copy(explanation)});
}

static uint64_t hash_wrong_results(const Verdict *verdict)
{
    uint64_t hash = 0;
    FOR_EACH (const VerdictPart, part, &verdict->parts)
        if (part->status == VERDICT_FAIL && part->mistakes.count == 0 && part->got.length > 0)
            hash = hash_string(hash_string(hash, path_of("%s %d", part->hook, part->failing_case).text),
                               text_string(&part->got));
    return hash;
}

void marks_add(Marks *marks, const Key *key, const Verdict *verdict)
{
    TaskMarks task = {.status = verdict->status, .points = verdict->points};
    task.wrong_results = hash_wrong_results(verdict);
    FOR_EACH (const VerdictPart, part, &verdict->parts)
        for (size_t i = 0; i < part->mistakes.count; i++)
            add_mistake(&task, part->mistakes.items[i], explanation_of_mistake(key, part->mistakes.items[i]));
    LIST_ADD(&marks->tasks, task);
}

double marks_total(const Marks *marks)
{
    double total = 0;
    FOR_EACH (const TaskMarks, task, &marks->tasks)
        total += task->points;
    return total;
}

static json_t *task_to_json(const TaskMarks *task)
{
    json_t *mistakes = json_object();
    FOR_EACH (const NamedMistake, mistake, &task->mistakes)
        json_object_set_new(mistakes, mistake->id, json_printable(mistake->explanation));
    json_t *json = json_pack("{s:s, s:f, s:o}", "status", verdict_status_name(task->status), "points",
                             task->points, "mistakes", mistakes);
    if (task->wrong_results != 0)
        json_object_set_new(json, "wrong_results", json_hash(task->wrong_results));
    return json;
}

bool marks_save(const Marks *marks, const char *folder, Problem *problem)
{
    json_t *tasks = json_array();
    json_t *scenes = json_array();
    json_t *notes = json_array();
    FOR_EACH (const TaskMarks, task, &marks->tasks)
        json_array_append_new(tasks, task_to_json(task));
    FOR_EACH (const SceneMarks, scene, &marks->scenes)
        json_array_append_new(scenes, scene_marks_to_json(scene));
    FOR_EACH (char *const, note, &marks->notes.lines)
        json_array_append_new(notes, json_printable(*note));
    json_t *json =
        json_pack("{s:o, s:o, s:o, s:o, s:b}", "fingerprint", json_hash(marks->fingerprint), "tasks", tasks,
                  "scenes", scenes, "notes", notes, "needs_look", marks->notes.needs_review);
    json_object_set_new(json, "files", json_hash(marks->files_hash));
    return json_write_versioned(marks_path(folder).text, json, problem);
}

static bool load_task(Marks *marks, json_t *json)
{
    TaskMarks task = {.status = VERDICT_PASS};
    const char *status = NULL;
    json_t *mistakes = NULL;
    if (json_unpack(json, "{s:s, s:F, s:o}", "status", &status, "points", &task.points, "mistakes",
                    &mistakes) != 0 ||
        task.points < 0 || !verdict_status_named(status, &task.status))
        return false;
    task.wrong_results = strtoull(json_text(json, "wrong_results"), NULL, 16);
    const char *id = NULL;
    json_t *explanation = NULL;
    json_object_foreach(mistakes, id, explanation)
    {
        add_mistake(&task, id, json_is_string(explanation) ? json_string_value(explanation) : "");
    }
    LIST_ADD(&marks->tasks, task);
    return true;
}

static bool load_fields(Marks *marks, json_t *json)
{
    const char *fingerprint = NULL;
    json_t *tasks = NULL;
    json_t *scenes = NULL;
    json_t *notes = NULL;
    int needs_review = 0;
    if (json_unpack(json, "{s:s, s:o, s:o, s:o, s:b}", "fingerprint", &fingerprint, "tasks", &tasks, "scenes",
                    &scenes, "notes", &notes, "needs_look", &needs_review) != 0)
        return false;
    marks->fingerprint = strtoull(fingerprint, NULL, 16);
    marks->files_hash = strtoull(json_text(json, "files"), NULL, 16);
    marks->notes.needs_review = needs_review != 0;
    for (size_t i = 0; i < json_array_size(notes); i++)
        if (json_is_string(json_array_get(notes, i)))
            strings_add(&marks->notes.lines, json_string_value(json_array_get(notes, i)));
    for (size_t i = 0; i < json_array_size(scenes); i++)
        LIST_ADD(&marks->scenes, scene_marks_from_json(json_array_get(scenes, i)));
    for (size_t i = 0; i < json_array_size(tasks); i++)
        if (!load_task(marks, json_array_get(tasks, i)))
            return false;
    return true;
}

bool marks_load(Marks *marks, const char *folder)
{
    *marks = (Marks){0};
    json_t *json = json_read_versioned(marks_path(folder).text, NULL);
    const bool loaded = json != NULL && load_fields(marks, json);
    json_decref(json);
    if (!loaded)
        marks_free(marks);
    return loaded;
}

bool marks_exist(const char *folder)
{
    return file_exists(marks_path(folder).text);
}

void marks_remove(const char *folder)
{
    folder_remove(marks_path(folder).text);
}

void marks_free(Marks *marks)
{
    FOR_EACH (TaskMarks, task, &marks->tasks) {
        FOR_EACH (NamedMistake, mistake, &task->mistakes) {
            free(mistake->id);
            free(mistake->explanation);
        }
        LIST_FREE(&task->mistakes);
    }
    LIST_FREE(&marks->tasks);
    FOR_EACH (SceneMarks, scene, &marks->scenes)
        scene_marks_free(scene);
    LIST_FREE(&marks->scenes);
    strings_free(&marks->notes.lines);
    *marks = (Marks){0};
}
