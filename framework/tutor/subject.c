/* Running one interpreted function on the key's cases. */
#include "tutor/subject.h"

enum {
    /* Copying and comparing a call takes about as long as this many steps, or more if it has many fields. */
    STEPS_FOR_A_CALL = 150,
    STEPS_FOR_A_FIELD = 3
};

bool subject_run(Subject *subject, const Case *test, AnyCall *answer)
{
    *answer = test->given;
    const bool returned = interpret_hook(subject->machine, subject->function, subject->key->hook, answer);
    const long for_fields = STEPS_FOR_A_FIELD * (long)subject->key->hook->field_count;
    subject->steps +=
        subject->machine->steps + (for_fields > STEPS_FOR_A_CALL ? for_fields : STEPS_FOR_A_CALL);
    if (returned)
        answer_align(answer, subject->key, test);
    return returned;
}

bool subject_passes(Subject *subject, const Case *test)
{
    AnyCall answer;
    return subject_run(subject, test, &answer) && case_passes(subject->key, test, &answer);
}

bool subject_is_mended(Subject *subject)
{
    if (!subject_passes(subject, subject->failing))
        return false;
    FOR_EACH (const Case, test, &subject->key->cases)
        if ((!test->special || subject->failing->special) && !subject_passes(subject, test))
            return false;
    return true;
}

void subject_trace(Subject *subject, const Case *test)
{
    subject->machine->trace = &subject->trace;
    subject_run(subject, test, &(AnyCall){0});
    subject->machine->trace = NULL;
}

/* Compiled code may get away with a bad index or an unset variable, so such a run proves nothing. */
static bool fails_like_compiled_code(Subject *subject)
{
    for (const Case *test = subject->key->cases.items; test <= subject->failing; test++) {
        const bool passes = subject_passes(subject, test);
        const Machine *machine = subject->machine;
        const bool is_excused = machine->halt == HALT_BAD_INDEX || machine->unset_variable >= 0;
        if (machine->halt == HALT_UNKNOWN_FUNCTION ||
            (test == subject->failing ? passes : !passes && !is_excused))
            return false;
    }
    return true;
}

bool subject_open(Subject *subject, Program *program, const Text *source, const HookKey *key,
                  const VerdictPart *part)
{
    *subject = (Subject){.program = program,
                         .source = source,
                         .key = key,
                         .function = hook_function(program, key->hook),
                         .failing = case_numbered(key, part->failing_case),
                         .shown = case_numbered(key, part->shown_case)};
    if (part->status <= VERDICT_TODO || subject->function == NULL || subject->failing == NULL ||
        subject->shown == NULL || (size_t)part->failing_case >= key->cases.count)
        return false;
    subject->machine = machine_for(program);
    if (fails_like_compiled_code(subject))
        return true;
    subject_close(subject);
    return false;
}

void subject_close(Subject *subject)
{
    free(subject->machine);
    trace_free(&subject->trace);
}

Functions traced_functions(const Subject *subject)
{
    Functions traced = {0};
    FOR_EACH (Function *const, function, &subject->program->functions) {
        const Node *body = (*function)->body;
        bool was_run = false;
        for (size_t i = 0; body != NULL && body->line > 0 && !was_run && i < subject->trace.events.count; i++)
            was_run = subject->trace.events.items[i].node == body;
        /* A very long run is traced only in part, and the hook's own body ends last. */
        if (was_run || (*function == subject->function && body != NULL && body->line > 0))
            LIST_ADD(&traced, *function);
    }
    return traced;
}
