/* Reading and writing JSON with jansson. An interruption never leaves a half-written file. */
#include "grading/results/json_files.h"

#include "platform/files.h"

#include <inttypes.h>

enum {
    FORMAT = 1,
    DIGITS = 10 /* enough for any fraction of a point, but without rounding noise */
};

json_t *json_printable(const char *string)
{
    Text text = {0};
    text_add_printable(&text, string, strlen(string));
    json_t *json = json_string(text_string(&text));
    text_free(&text);
    return json;
}

json_t *json_hash(uint64_t hash)
{
    return json_sprintf("%" PRIx64, hash);
}

const char *json_text(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));
    return text != NULL ? text : "";
}

double json_number(const json_t *object, const char *key)
{
    return json_number_value(json_object_get(object, key));
}

bool json_write(const char *path, json_t *object, Problem *problem)
{
    char *dump = json_dumps(object, JSON_INDENT(1) | JSON_REAL_PRECISION(DIGITS));
    json_decref(object);
    if (dump == NULL)
        return FAIL(problem, "cannot put the contents of %s together. Free some memory and try again.", path);
    Text text = {0};
    text_printf(&text, "%s\n", dump);
    free(dump);
    const bool written = file_write_text(path, &text, problem);
    text_free(&text);
    return written;
}

bool json_write_versioned(const char *path, json_t *object, Problem *problem)
{
    json_object_set_new(object, "format", json_integer(FORMAT));
    return json_write(path, object, problem);
}

json_t *json_read_versioned(const char *path, Problem *problem)
{
    Text text = {0};
    if (!file_read(path, &text, problem)) {
        text_free(&text);
        return NULL;
    }
    json_t *object = json_loadb(text_string(&text), text.length, 0, NULL);
    text_free(&text);
    const json_int_t format = json_integer_value(json_object_get(object, "format"));
    if (format == FORMAT)
        return object;
    json_decref(object);
    problem_set(problem, format > FORMAT ? "%s was written by a newer Hooke." : "%s is damaged.", path);
    return NULL;
}
