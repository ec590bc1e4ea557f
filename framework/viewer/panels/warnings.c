/* Picking the warnings out of a run's log. The compiler also quotes lines of code, with a ^ under the
 * problem. Those would be unreadable in a narrow column of wrapped text, so they appear only on the
 * terminal. */
#include "viewer/panels/warnings.h"

#include "host/compiling/compiler_messages.h"

enum {
    MAX_WARNINGS = 20
};

static bool is_excerpt_or_context(const char *line)
{
    return !string_starts_with(line, ADVICE_START) && strstr(line, ": warning: ") == NULL;
}

static void add_lines(Strings *warnings, const Text *text, bool from_compiler)
{
    Strings lines = {0};
    strings_split(&lines, text_string(text), '\n');
    for (size_t i = 0; i < lines.count && warnings->count < MAX_WARNINGS; i++) {
        const char *line = lines.items[i];
        if (line[0] != '\0' && !(from_compiler && is_excerpt_or_context(line)) &&
            !strings_contain(warnings, line))
            strings_add(warnings, line);
    }
    strings_free(&lines);
}

bool warnings_gather(Strings *warnings, const RunLog *log)
{
    const size_t before = warnings->count;
    add_lines(warnings, &log->compiler, true);
    add_lines(warnings, &log->engine, false);
    return warnings->count > before;
}
