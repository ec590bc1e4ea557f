/* The table of every hook's checks, which are defined in worksheets/sheetN/checks/. */
#include "checker/cases/checks.h"

#include "checks.inc" /* make/check.mk writes this file, which defines EACH_CHECKED_HOOK */

#define DECLARE(hook) Checks hook##_checks(void);
EACH_CHECKED_HOOK(DECLARE)

#define ENTRY(hook) [HOOK_##hook] = hook##_checks,
static Checks (*const checks_of_hook[HOOK_COUNT])(void) = {EACH_CHECKED_HOOK(ENTRY)};

bool checks_find(const Signature *hook, Checks *checks, Problem *problem)
{
    if (checks_of_hook[hook->id] == NULL)
        return FAIL(problem, "%s has no checks. Define them in its sheet's checks/ folder, and run `make`.",
                    hook->name);
    *checks = checks_of_hook[hook->id]();
    return true;
}
