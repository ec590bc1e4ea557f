/* Writes replays, runs them, and reads positions from the trace. */
#include "playing.h"

#include <stdlib.h>

static Run trace(int scene, const char *replay, const char *option)
{
    const Run run = HOOKE("trace", path_of("%d", scene).text, "--solution", "--replay", replay, option);
    ASSERT_STATUS(run, 0);
    return run;
}

Run play(int scene, int seconds, const char *lines)
{
    const Path file = path_of("%s/test.replay", scratch_folder().text);
    Text replay = {0};
    text_printf(&replay, "format = 1\nscene = %d\nseconds = %d\n%s", scene, seconds, lines);
    write_file(file.text, text_string(&replay));
    text_free(&replay);
    return trace(scene, file.text, NULL);
}

/* Asking for one plot keeps the output small. */
const char *printed_during(int scene, const char *replay)
{
    return trace(scene, path_of("tests/games/%s.replay", replay).text, "--plots=energy").errors;
}

Extent extent_of(Run run, const char *body, double from, double to)
{
    Extent extent = {.lowest = glms_vec3_broadcast(INFINITY), .highest = glms_vec3_broadcast(-INFINITY)};
    const Path name = path_of(",%s", body);
    const size_t length = strlen(name.text);
    /* Each row starts with the time, the body's name and its position. */
    for (const char *row = run.output; *row != '\0'; row++) {
        char *rest;
        if (*row != '\n')
            continue;
        const double time = strtod(row, &rest);
        if (time < from || time > to || strncmp(rest, name.text, length) != 0 || rest[length] != ',')
            continue;
        rest += length;
        for (int i = 0; i < 3; i++)
            extent.last.raw[i] = strtof(rest + 1, &rest);
        extent.lowest = glms_vec3_minv(extent.lowest, extent.last);
        extent.highest = glms_vec3_maxv(extent.highest, extent.last);
    }
    ck_assert_msg(isfinite(extent.lowest.x), "there is no %s from %g s to %g s", body, from, to);
    return extent;
}
