/* Starting `hooke check TASK --json`, and reading its answer. */
#include "viewer/verdicts.h"

#include "host/fingerprint.h"
#include "platform/encoding.h"
#include "platform/files.h"

Path verdicts_file(const Verdicts *verdicts, const Task *task)
{
    return path_for_user(sources_file(&verdicts->host->sources, task, task->sheet).text);
}

static uint64_t hash_of_source(const Verdicts *verdicts, const Task *task)
{
    const Path path = sources_file(&verdicts->host->sources, task, task->sheet);
    Text source = {0};
    read_as_utf8(path.text, &source, NULL);
    const uint64_t hash = fingerprint_source(0, path.text, &source);
    text_free(&source);
    return hash;
}

void verdicts_open(Verdicts *verdicts, const Host *host)
{
    *verdicts = (Verdicts){.host = host};
    FOR_EACH (const Sheet, sheet, &host->course->sheets)
        FOR_EACH (const Task, task, &sheet->tasks)
            if (!host->sources.use_solution && sources_file_is_students(&host->sources, task, task->sheet))
                LIST_ADD(&verdicts->notes,
                         (TaskNote){.task = task, .source_hash = hash_of_source(verdicts, task)});
}

static void stop_checker(Verdicts *verdicts)
{
    if (verdicts->checking != NULL)
        process_free(&verdicts->checker);
    verdicts->checking = NULL;
}

void verdicts_free(Verdicts *verdicts)
{
    stop_checker(verdicts);
    FOR_EACH (TaskNote, note, &verdicts->notes)
        text_free(&note->message);
    LIST_FREE(&verdicts->notes);
}

void verdicts_notice_saves(Verdicts *verdicts)
{
    FOR_EACH (TaskNote, note, &verdicts->notes) {
        const uint64_t hash = hash_of_source(verdicts, note->task);
        if (hash == note->source_hash)
            continue;
        stop_checker(verdicts);
        note->source_hash = hash;
        note->checked = note->known = false;
        verdicts->saved = note;
    }
}

bool verdicts_concern(const Verdicts *verdicts, const TaskNote *note, int scene)
{
    FOR_EACH (const int, number, &note->task->scenes)
        if (*number == scene)
            return true;
    return note == verdicts->saved;
}

static void start_checker(Verdicts *verdicts, TaskNote *note)
{
    const Host *host = verdicts->host;
    Strings words = {0};
    strings_add_all(&words, (const char *[]){path_of_self(), "check", note->task->id, "--json", NULL});
    if (folder_exists(host->sources.assignments.text))
        strings_printf(&words, "--assignments=%s", host->sources.assignments.text);
    if (host->sources.all_mine)
        strings_add(&words, "--all-mine");
    /* One that cannot start counts as ended, with no verdict. */
    process_start(&verdicts->checker, words.items, &(ProcessOptions){.output_limit = 1 << 20}, NULL);
    strings_free(&words);
    verdicts->checking = note;
}

/* The first string under that name. This reads only our own program's output, which escapes
 * nothing but quotes, backslashes, tabs and line feeds; it spares a student's copy a JSON library. */
static void read_field(const char *report, const char *quoted_name, Text *value)
{
    const char *name = strstr(report, quoted_name);
    const char *quote = name != NULL ? strchr(name + strlen(quoted_name), '"') : NULL;
    text_cut(value, 0);
    for (const char *at = quote != NULL ? quote + 1 : ""; *at != '\0' && *at != '"'; at++) {
        const bool escaped = *at == '\\' && at[1] != '\0';
        at += escaped;
        text_add_bytes(value, escaped && *at == 'n' ? "\n" : escaped && *at == 't' ? "\t" : at, 1);
    }
}

static void read_verdict(TaskNote *note, const char *report)
{
    Text status = {0};
    read_field(report, "\"status\":", &status);
    read_field(report, "\"message\":", &note->message);
    note->known = verdict_status_named(text_string(&status), &note->status);
    text_free(&status);
}

const TaskNote *verdicts_work(Verdicts *verdicts, int scene)
{
    TaskNote *current = verdicts->checking;
    if (current != NULL) {
        if (!process_wait(&verdicts->checker, 0))
            return NULL;
        read_verdict(current, text_string(&verdicts->checker.output));
        current->checked = true;
        stop_checker(verdicts);
        return current;
    }
    FOR_EACH (TaskNote, note, &verdicts->notes)
        if (!note->checked && verdicts_concern(verdicts, note, scene) &&
            (current == NULL || note == verdicts->saved))
            current = note;
    if (current != NULL)
        start_checker(verdicts, current);
    return NULL;
}

const char *task_note_summary(const TaskNote *note)
{
    static const char *const summaries[] = {[VERDICT_PASS] = "passes",
                                            [VERDICT_TODO] = "not written yet",
                                            [VERDICT_FAIL] = "not right yet",
                                            [VERDICT_ERROR] = "does not run"};
    return note->known ? summaries[note->status] : "";
}
