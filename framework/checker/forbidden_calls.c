/* Fails an answer that calls a function which its checks forbid. */
#include "checker/forbidden_calls.h"

#include "checker/key/contents.h"

/* Adds the names that match the first of the forbidden prefixes that the code uses at all. */
static void find_forbidden_names(const Checks *checks, const HookCaller *code, Strings *names)
{
    if (checks->forbidden == NULL)
        return;
    for (const char *const *prefix = checks->forbidden; *prefix != NULL && names->count == 0; prefix++)
        code->find_functions(code->context, *prefix, names);
    /* Sorting puts glm_quat_mul, which the student called, before its helpers such as glm_quat_mul_sse2. */
    strings_sort(names);
}

static void refuse_part(VerdictPart *part, const char *function, const char *why_forbidden)
{
    const VerdictPart refused = {
        .hook = part->hook, .status = VERDICT_FAIL, .max_points = part->max_points, .failing_case = -1};
    verdict_part_free(part);
    *part = refused;
    text_printf(&part->reason, "The file calls %s. %s", function, why_forbidden);
}

void refuse_forbidden_calls(Verdict *verdict, const Key *key, const HookCaller *code)
{
    FOR_EACH (const HookKey, hook_key, &key->hooks) {
        Strings names = {0};
        find_forbidden_names(&hook_key->checks, code, &names);
        FOR_EACH (VerdictPart, part, &verdict->parts)
            if (names.count > 0 && part->status != VERDICT_TODO)
                refuse_part(part, names.items[0], hook_key->checks.why_forbidden);
        strings_free(&names);
    }
}
