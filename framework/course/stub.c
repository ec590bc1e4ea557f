/* Cutting the answers out of a solution. A line that resembles a marker but is not exactly one is an error,
 * since a marker that went unnoticed would hand out the answer. */
#include "course/stub.h"

#include "platform/encoding.h"
#include "platform/paths.h"

#include <ctype.h>

typedef enum Region {
    HANDED_OUT,
    ANSWER,
    STUB_ONLY,
} Region;

typedef struct Marker {
    const char *line;
    Region from, to;
} Marker;

static const Marker MARKERS[] = {
    {"/* BEGIN ANSWER */", HANDED_OUT, ANSWER},
    {"/* END ANSWER */", ANSWER, HANDED_OUT},
    {"/* STUB", ANSWER, STUB_ONLY},
    {"END ANSWER */", STUB_ONLY, HANDED_OUT},
};

static const char *const EXPECTED[] = {
    [HANDED_OUT] = "`/* BEGIN ANSWER */`",
    [ANSWER] = "`/* STUB` or `/* END ANSWER */`",
    [STUB_ONLY] = "`END ANSWER */`",
};

static bool looks_like_marker(const char *line)
{
    char letters[16] = "";
    size_t count = 0;
    for (const char *c = line; *c != '\0' && count + 1 < sizeof letters; c++)
        if (isalpha((unsigned char)*c))
            letters[count++] = (char)toupper((unsigned char)*c);
    return strstr(line, "ANSWER") != NULL || strstr(line, "/* STUB") != NULL ||
           string_is(letters, "BEGINANSWER") || string_is(letters, "ENDANSWER") || string_is(letters, "STUB");
}

/* Moves on to the region that the marker starts. Returns false if this marker is not allowed here. */
static bool follow_marker(char *line, Region *region)
{
    const char *words = string_trim(line);
    for (size_t i = 0; i < COUNT_OF(MARKERS); i++)
        if (MARKERS[i].from == *region && string_is(words, MARKERS[i].line)) {
            *region = MARKERS[i].to;
            return true;
        }
    return false;
}

static bool cut_answers(const char *path, const Strings *lines, Text *stub, Problem *problem)
{
    Region region = HANDED_OUT;
    size_t opened_at = 0;
    for (size_t number = 1; number <= lines->count; number++) {
        char *line = lines->items[number - 1];
        if (looks_like_marker(line)) {
            if (!follow_marker(line, &region))
                return FAIL(problem, "%s:%zu: bad marker. The next one must be %s, alone on its line.", path,
                            number, EXPECTED[region]);
            opened_at = number;
        } else if (region != ANSWER) {
            /* Avoid two empty lines in a row where a helper function has been cut out. */
            if (line[0] != '\0' || !string_ends_with(text_string(stub), "\n\n"))
                text_printf(stub, "%s%s", line, number < lines->count ? "\n" : "");
        }
    }
    if (opened_at == 0)
        return FAIL(problem, "%s:1: no answer is marked, so all of it would be handed out. Start it with %s.",
                    path, EXPECTED[HANDED_OUT]);
    return region == HANDED_OUT ||
           FAIL(problem, "%s:%zu: this marker is never closed. Add %s.", path, opened_at, EXPECTED[region]);
}

bool stub_from_solution(const char *path, Text *stub, Problem *problem)
{
    Text solution = {0};
    Strings lines = {0};
    bool good = read_as_utf8(path, &solution, problem);
    strings_split(&lines, text_string(&solution), '\n');
    good = good && cut_answers(path_for_user(path).text, &lines, stub, problem);
    strings_free(&lines);
    text_free(&solution);
    return good;
}

Path stub_path(const Course *course, const Task *task)
{
    return path_of("%s/recorded/stubs/%s", course->root.text, task->file);
}
