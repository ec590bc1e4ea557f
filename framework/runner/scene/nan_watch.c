/* Comparing a call's numbers before and after. */
#include "runner/scene/nan_watch.h"

#include "runner/channel.h"
#include "runner/scene/hook_watch.h"

static int current_step;

static void check_call(const Signature *hook, const void *before, const void *after)
{
    /* A hook that finds no contact may leave any values in its outputs. */
    const Field *decision = signature_decision(hook);
    if (decision != NULL && field_get(decision, after, 0) == 0)
        return;
    /* A hook that is given a NaN is not to blame. The hook that called it will be reported instead. */
    for (size_t i = 0; i < hook->field_count; i++)
        if (hook->fields[i].role == FIELD_INPUT && !field_is_finite(&hook->fields[i], before))
            return;
    for (size_t i = 0; i < hook->field_count; i++) {
        const Field *field = &hook->fields[i];
        if (field->role == FIELD_INPUT || field_is_finite(field, after) || !field_is_finite(field, before))
            continue;
        NanReport report = {.hook = (int)hook->id, .field = (int)i, .step = current_step};
        memcpy(&report.before, before, hook->size);
        memcpy(&report.after, after, hook->size);
        channel_reply(REPLY_NAN, &report, sizeof report);
        channel_flush();
        _Exit(EXIT_SUCCESS);
    }
}

void nan_watch_start(int step)
{
    current_step = step;
    hook_watch_set(check_call);
}
