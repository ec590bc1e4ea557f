/* Records a key: the solution's answers first, then the stub's and those of each known mistake. */
#include "checker/answers.h"
#include "course/mistakes.h"
#include "course/stub.h"
#include "host/recording/key_recorder.h"
#include "platform/files.h"

/* Neither the checks nor the solution are trusted to be right: they must at least agree. */
static bool solution_keeps_laws(const HookKey *key, Problem *problem)
{
    FOR_EACH (const Case, sample, &key->cases) {
        const char *broken = call_is_finite(key->hook, &sample->expected)
                                 ? key->checks.broken_law(&sample->given, &sample->expected)
                                 : "Every number should be finite.";
        if (broken == NULL)
            continue;
        Text inputs = {0};
        call_print_arguments(&inputs, key->hook, &sample->given, "    ");
        problem_set(problem, "the solution of %s breaks a law of its checks: %s It was given\n%s",
                    key->hook->name, broken, text_string(&inputs));
        text_free(&inputs);
        return false;
    }
    return true;
}

static bool record_solution(Key *key, Host *host, const Task *task, uint64_t seed, Problem *problem)
{
    Runner *solution = runner_open(host, task);
    bool recorded = true;
    for (size_t i = 0; recorded && i < task->hooks.count; i++) {
        HookKey *hook = key_add_hook(key, task->hooks.items[i], problem);
        recorded = hook != NULL && draw_cases(hook, host, seed, problem) &&
                   measure_cases(hook, solution, problem) && solution_keeps_laws(hook, problem);
    }
    runner_close(solution);
    return recorded;
}

/* Sets `answers` to what a file of the course's own makes of the cases. It may hang, but nothing else. */
static bool record_file(const HookKey *key, Runner *runner, const char *name, Answers *answers,
                        Problem *problem)
{
    Failure failure;
    answers_add_given(answers, key);
    if (!answers_run(runner, key->hook, answers, NULL, &failure) && failure.kind != FAILURE_ENDLESS_LOOP)
        return FAIL(problem, "%s cannot be recorded: %s", name, failure.message);
    answers_align(answers, key);
    return true;
}

static Runner *open_in_place(Host *host, const Task *task, const char *file)
{
    sources_replace(&host->sources, task, file);
    return runner_open(host, task);
}

static bool record_stub(Key *key, Host *host, const Task *task, Problem *problem)
{
    Runner *stub = open_in_place(host, task, stub_path(host->course, task).text);
    bool recorded = true;
    FOR_EACH (HookKey, hook, &key->hooks)
        recorded = recorded && record_file(hook, stub, "the stub", &hook->stub, problem);
    runner_close(stub);
    return recorded;
}

/* `files` is the mistake with 0 for its free constant, and with 1. */
static bool record_mistake(Key *key, Host *host, const Task *task, const Mistake *mistake,
                           char *const files[2], Problem *problem)
{
    Runner *at_zero = open_in_place(host, task, files[0]);
    Runner *at_one = mistake->has_free_constant ? open_in_place(host, task, files[1]) : NULL;
    bool recorded = true;
    bool shown = false;
    FOR_EACH (HookKey, hook, &key->hooks) {
        Symptoms symptoms = {string_copy(mistake->id), string_copy(mistake->explanation),
                             string_copy(mistake->nudge), string_copy(mistake->whatever), .inherited = shown};
        recorded =
            recorded && record_file(hook, at_zero, mistake->id, &symptoms.answers, problem) &&
            (at_one == NULL || record_file(hook, at_one, mistake->id, &symptoms.answers_at_one, problem));
        symptoms.hangs = symptoms.answers.count < hook->cases.count;
        if (symptoms.hangs || first_failing_case(hook, &symptoms.answers) != NULL ||
            first_failing_case(hook, &symptoms.answers_at_one) != NULL) {
            LIST_ADD(&hook->mistakes, symptoms);
            shown = true;
        } else {
            symptoms_free(&symptoms);
        }
    }
    runner_close(at_zero);
    runner_close(at_one);
    return recorded;
}

/* Adds two files for each mistake, and compiles them side by side. */
static bool prepare_mistakes(const Mistakes *mistakes, Host *host, const Task *task, Strings *files,
                             Problem *problem)
{
    Build build = {.host = host};
    bool written = true;
    FOR_EACH (const Mistake, mistake, mistakes)
        for (int any = 0; written && any <= 1; any++) {
            Path file;
            written = mistake_write(mistake, any, host, &file, problem);
            strings_add(files, file.text);
            sources_replace(&host->sources, task, file.text);
            if (written && (any == 0 || mistake->has_free_constant))
                build_add_task(&build, task, task->sheet);
        }
    build_wait(&build, HUGE_VAL);
    build_free(&build);
    return written;
}

static bool record_mistakes(Key *key, Host *host, const Task *task, Problem *problem)
{
    Mistakes mistakes = {0};
    Strings files = {0};
    bool recorded = mistakes_read(&mistakes, host->course, task, problem) &&
                    prepare_mistakes(&mistakes, host, task, &files, problem);
    for (size_t i = 0; recorded && i < files.count; i += 2)
        recorded = record_mistake(key, host, task, &mistakes.items[i / 2], &files.items[i], problem);
    strings_free(&files);
    mistakes_free(&mistakes);
    return recorded;
}

Key *record_key(Host *solutions, const Task *task, uint64_t seed, Problem *problem)
{
    Key *key = NEW(Key);
    const bool recorded = record_solution(key, solutions, task, seed, problem) &&
                          record_stub(key, solutions, task, problem) &&
                          record_mistakes(key, solutions, task, problem);
    sources_replace(&solutions->sources, task, NULL);
    if (recorded)
        return key;
    key_free(key);
    return NULL;
}
