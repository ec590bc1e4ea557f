/* The message for a NaN: the hook, the bodies and the inputs. */
#include "host/scenes/first_nan.h"

#include "platform/paths.h"

/* No healthy scene has numbers this large. If a hook is given one, the run had blown up before that call. */
static const double HUGE_INPUT = 1e9;

/* If a hook has no single bodies as arguments, we name the bodies whose state is no longer finite instead. */
static void name_non_finite_bodies(Text *names, const Frame *frame)
{
    int count = 0;
    FOR_EACH (const FrameBody, body, &frame->bodies)
        if (!body_is_finite(body) && ++count <= 3)
            text_printf(names, "%s%s", count > 1 ? ", " : "", body->name);
    if (count > 3)
        text_printf(names, " and %d more", count - 3);
}

static void name_arguments(Text *names, const Frame *frame, const Signature *hook, const AnyCall *call)
{
    FOR_EACH_FIELD (field, hook) {
        const FrameBody *body = body_identified_by(field, call, frame);
        if (body != NULL)
            text_printf(names, "%s%s (%.*s)", names->length > 0 ? " and " : "", body->name,
                        (int)strcspn(field->path, "."), field->path);
    }
}

static const char *likely_cause(const Signature *hook, const AnyCall *before)
{
    FOR_EACH_FIELD (field, hook)
        for (size_t i = 0; i < field_width(field); i++)
            if (field->type != FIELD_INT && !(fabs(field_get(field, before, i)) < HUGE_INPUT))
                return "Its inputs were huge already, so the run blew up earlier. Look for a wrong sign, or "
                       "try a shorter step.";
    return "Look for a division by zero, the root of a negative number, or a variable that was never set.";
}

static void explain_call(const Build *build, const Frame *frame, const NanReport *report, Failure *failure)
{
    const Signature *hook = &signatures[report->hook];
    const Field *field = &hook->fields[report->field];
    const Task *task = course_task_of_hook(build->host->course, hook);
    const char *file = NULL;
    FOR_EACH (const Module, module, &build->modules)
        if (task != NULL && module->task == task)
            file = module->source.text;

    Text names = {0};
    Text details = {0};
    name_arguments(&names, frame, hook, &report->before);
    if (names.length == 0)
        name_non_finite_bodies(&names, frame);
    text_printf(&details, "  It set %s to ", field->path);
    field_print(&details, field, &report->after);
    text_add(&details, "\n  It was given (all else is 0):\n");
    call_print_arguments(&details, hook, &report->before, "    ");
    failure_set(failure, FAILURE_NAN, "%s in %s made a NaN or an infinity in step %d, for %s.\n%s\n%s",
                hook->name, file != NULL ? path_for_user(file).text : "an unknown file", report->step,
                text_string(&names), likely_cause(hook, &report->before), text_string(&details));
    if (file != NULL)
        failure_place(failure, file, 0);
    text_free(&names);
    text_free(&details);
}

void explain_nan(const Build *build, const Frame *frame, const NanReport *report, Failure *failure)
{
    if (report != NULL && report->hook >= 0 && report->hook < HOOK_COUNT && report->field >= 0 &&
        (size_t)report->field < signatures[report->hook].field_count) {
        explain_call(build, frame, report, failure);
        return;
    }
    Text names = {0};
    name_non_finite_bodies(&names, frame);
    failure_set(
        failure, FAILURE_NAN,
        "the state of %s became NaN or infinite by step %d, though no hook returned one.\nMost likely the "
        "run blew up, or a hook gave a direction of length 0. Check the tasks, which tests each hook alone.",
        text_string(&names), frame->step);
    text_free(&names);
}
