/* Reading, writing and printing the fields of any call. */
#include "course/signature.h"

const Signature *signature_named(const char *name)
{
    for (size_t id = 0; id < HOOK_COUNT; id++)
        if (string_is(signatures[id].name, name))
            return &signatures[id];
    return NULL;
}

const Field *signature_field(const Signature *hook, const char *path)
{
    for (size_t i = 0; i < hook->field_count; i++)
        if (string_is(hook->fields[i].path, path))
            return &hook->fields[i];
    return NULL;
}

const Field *signature_decision(const Signature *hook)
{
    const Field *last = &hook->fields[hook->field_count - 1];
    return last->role == FIELD_RESULT && last->type == FIELD_BOOL ? last : NULL;
}

size_t field_width(const Field *field)
{
    static const size_t widths[] = {[FIELD_FLOAT] = 1, [FIELD_INT] = 1,  [FIELD_BOOL] = 1,
                                    [FIELD_VEC3] = 3,  [FIELD_QUAT] = 4, [FIELD_MAT3] = 9};
    return widths[field->type];
}

double field_get(const Field *field, const void *call, size_t index)
{
    const void *place = (const char *)call + field->offset;
    /* A bool is read as a byte, because a hook without a `return` may leave one that is neither 0 nor 1. */
    if (field->type == FIELD_BOOL)
        return *(const unsigned char *)place;
    return field->type == FIELD_INT ? *(const int *)place : (double)((const float *)place)[index];
}

void field_set(const Field *field, void *call, size_t index, double number)
{
    void *place = (char *)call + field->offset;
    if (field->type == FIELD_BOOL)
        *(bool *)place = number != 0;
    else if (field->type == FIELD_INT)
        *(int *)place = (int)number;
    else
        ((float *)place)[index] = (float)number;
}

bool field_is_in_use(const Field *field, const void *call)
{
    return field->count == NULL ||
           (field->place < field_get(field->count, call, 0) && field_is_in_use(field->count, call));
}

bool field_is_finite(const Field *field, const void *call)
{
    for (size_t i = 0; i < field_width(field); i++)
        if (!isfinite(field_get(field, call, i)))
            return false;
    return true;
}

static void print_number(Text *text, double number)
{
    if (isnan(number))
        text_add(text, "NaN");
    else
        text_printf(text, "%.6g", number + 0.0); /* adding 0 turns -0 into 0 */
}

static void print_tuple(Text *text, const Field *field, const void *call, size_t first, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        text_add(text, i == 0 ? "(" : ", ");
        print_number(text, field_get(field, call, first + i));
    }
    text_add(text, ")");
}

void field_print(Text *text, const Field *field, const void *call)
{
    if (field->type == FIELD_BOOL) {
        text_add(text, field_get(field, call, 0) != 0 ? "true" : "false");
    } else if (field->type == FIELD_MAT3) {
        text_add(text, "columns");
        for (size_t column = 0; column < 3; column++) {
            text_add(text, " ");
            print_tuple(text, field, call, 3 * column, 3);
        }
    } else if (field_width(field) > 1) {
        print_tuple(text, field, call, 0, field_width(field));
    } else {
        print_number(text, field_get(field, call, 0));
    }
}

static bool is_all_zeros(const Field *field, const void *call)
{
    for (size_t i = 0; i < field_width(field); i++)
        if (field_get(field, call, i) != 0)
            return false;
    return true;
}

void call_print_arguments(Text *text, const Signature *hook, const void *call, const char *indent)
{
    FOR_EACH_FIELD (field, hook) {
        if (field->role == FIELD_RESULT || !field_is_in_use(field, call) || is_all_zeros(field, call))
            continue;
        text_printf(text, "%s%s ", indent, field->path);
        field_print(text, field, call);
        text_add(text, "\n");
    }
}
