/* The mutation test: no mutant of a solution may pass, except for the harmless ones that are listed in
 * survivors/sheetN.txt. */
#include "check/fixture.h"
#include "check/mutation.h"
#include "course/sections.h"
#include "host/connection/task_runner.h"

#include <stdio.h>

enum {
    SURVIVORS_FORMAT = 1,
    MUTANTS_IN_A_FILE = 100,
    QUICK_MUTANTS = 12, /* how many are tried for each task, spread evenly, unless the test is thorough */
};

typedef struct Tally {
    size_t tried;
    Strings survivors;
} Tally;

/* Removes the mutants that the compiler's errors name. The message may name only the first few. */
static void drop_uncompilable(Mutant *mutants, size_t *count, const char *message)
{
    size_t kept = 0;
    for (size_t i = 0; i < *count; i++) {
        bool refused = false;
        const Path name = path_of("mutant-%zu:", i);
        for (const char *line = message; (line = strstr(line, name.text)) != NULL; line++) {
            const char *error = strstr(line, "error");
            refused |= error != NULL && error < line + strcspn(line, "\n");
        }
        if (!refused)
            mutants[kept++] = mutants[i];
    }
    ck_assert_msg(kept < *count, "the mutants do not compile:\n%.1500s", message);
    *count = kept;
}

static void compile_mutants(Fixture *fixture, const char *source, Mutant *mutants, size_t *count,
                            const char *file, const char *choice)
{
    for (bool ready = false; !ready;) {
        Text text = {0};
        mutants_add_file(&text, source, fixture->task, mutants, *count, choice);
        write_file(file, text.chars);
        text_free(&text);
        sources_replace(&fixture->host.sources, fixture->task, file);
        TaskRunner *runner = task_runner_open(&fixture->host, fixture->task);
        ready = task_runner_module(runner)->state == MODULE_READY;
        if (!ready)
            drop_uncompilable(mutants, count, task_runner_module(runner)->failure.message);
        task_runner_close(runner);
    }
}

static void try_mutants(Fixture *fixture, const char *source, Mutant *mutants, size_t count, Tally *tally)
{
    const Path folder = scratch_folder();
    const Path file = path_of("%s/mutants.c", folder.text);
    const Path choice = path_of("%s/choice", folder.text);
    /* The last is the unchanged solution. If that failed too, the mutants' failures would prove nothing. */
    Mutant *tried = NEW_ARRAY(Mutant, count + 1);
    memcpy(tried, mutants, count++ * sizeof *tried);
    compile_mutants(fixture, source, tried, &count, file.text, choice.text);

    for (size_t i = 0; i < count; i++) {
        write_file(choice.text, path_of("%zu", i).text);
        const bool passes = judge_file(fixture, file.text)->status == VERDICT_PASS;
        if (i == count - 1) {
            ck_assert_msg(passes, "the solution fails among its mutants:\n%.1500s", verdict_report(fixture));
        } else if (passes) {
            Text line = {0};
            mutant_add_line(&line, source, &tried[i]);
            strings_add(&tally->survivors, line.chars);
            text_free(&line);
        }
    }
    tally->tried += count - 1;
    free(tried);
}

/* Each `survivor`, or run of them, must have a `reason` after it. */
static Strings listed_survivors(const Task *task)
{
    static const char *const keys[] = {"survivor", "reason", NULL};
    SectionFile file = {0};
    Problem problem;
    const Path path = path_of("tests/check/survivors/sheet%d.txt", task->sheet);
    ck_assert_msg(!file_exists(path.text) ||
                      sections_read(&file, path.text, SURVIVORS_FORMAT, keys, &problem),
                  "%s", problem.message);
    Strings listed = {0};
    FOR_EACH (const Section, section, &file.sections) {
        if (!string_is(section->name, task->id))
            continue;
        FOR_EACH (const Entry, entry, &section->entries)
            if (string_is(entry->key, "survivor"))
                strings_add(&listed, entry->value);
        ck_assert_msg(listed.count == 0 ||
                          string_is(section->entries.items[section->entries.count - 1].key, "reason"),
                      "%s: a survivor of %s has no reason", path.text, task->id);
    }
    sections_free(&file);
    return listed;
}

static void keep_a_sample(Mutants *mutants)
{
    if (mutants->count <= QUICK_MUTANTS)
        return;
    for (size_t i = 0; i < QUICK_MUTANTS; i++)
        mutants->items[i] = mutants->items[i * mutants->count / QUICK_MUTANTS];
    mutants->count = QUICK_MUTANTS;
}

START_TEST(only_harmless_mutants_survive)
{
    Fixture *fixture = fixture_for_index(_i);
    const Task *task = fixture->task;
    fixture->host.cache.folder = scratch_folder();
    const char *source = read_file(solution_file(fixture).text);
    Mutants mutants = {0};
    mutants_find(&mutants, source, task);
    if (!is_thorough())
        keep_a_sample(&mutants);

    Tally tally = {0};
    for (size_t first = 0; first < mutants.count; first += MUTANTS_IN_A_FILE) {
        const size_t left = mutants.count - first;
        try_mutants(fixture, source, &mutants.items[first],
                    left < MUTANTS_IN_A_FILE ? left : MUTANTS_IN_A_FILE, &tally);
    }
    ck_assert_msg(tally.tried > 0, "%s has no mutants", task->id);
    if (is_thorough())
        fprintf(stderr, "%s: %zu mutants, %zu survive\n", task->id, tally.tried, tally.survivors.count);

    Strings listed = listed_survivors(task);
    Text complaints = {0};
    FOR_EACH (char *const, line, &tally.survivors)
        if (!strings_contain(&listed, *line))
            text_printf(&complaints, "[%s] passes, and is not listed: survivor = %s\n", task->id, *line);
    FOR_EACH (char *const, line, &listed)
        if (is_thorough() && !strings_contain(&tally.survivors, *line))
            text_printf(&complaints, "[%s] is listed, but does not survive: %s\n", task->id, *line);
    strings_free(&listed);
    strings_free(&tally.survivors);
    LIST_FREE(&mutants);
    fixture_free(fixture);
    assert_no_complaints(&complaints);
}
END_TEST

Suite *mutants_suite(void)
{
    Suite *suite = suite_create("mutants");
    add_for_each_task(suite, only_harmless_mutants_survive);
    return suite;
}
