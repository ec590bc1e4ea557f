/* Measuring, comparing and perturbing the fields of a call. */
#include "checker/fields.h"

#include "base/path.h"

size_t field_index(const Signature *hook, const Field *field)
{
    return (size_t)(field - hook->fields);
}

const Field *field_counterpart(const Signature *hook, const Field *field)
{
    Path path = path_of("%s", field->path);
    char *letter = path.text[1] == '.' ? path.text : strrchr(path.text, '_');
    if (letter != NULL && *letter == '_')
        letter++;
    if (letter == NULL || (*letter != 'a' && *letter != 'b'))
        return NULL;
    *letter = *letter == 'a' ? 'b' : 'a';
    return signature_field(hook, path.text);
}

bool fields_share_item(const Field *field, const Field *other)
{
    return field->item != NULL && other->item != NULL && string_is(field->item, other->item);
}

bool fields_are_same_member(const Field *field, const Field *other)
{
    if (field->count == NULL || field->count != other->count)
        return false;
    const size_t name_length = (size_t)(strrchr(field->item, '[') - field->item);
    return strncmp(field->item, other->item, name_length + 1) == 0 &&
           string_is(field->path + strlen(field->item), other->path + strlen(other->item));
}

static size_t field_size(const Field *field)
{
    return field->type == FIELD_BOOL ? sizeof(bool) : field_width(field) * sizeof(float);
}

void field_copy(const Field *field, AnyCall *call, const AnyCall *source)
{
    memcpy((char *)call + field->offset, (const char *)source + field->offset, field_size(field));
}

bool field_is_discrete(const Field *field)
{
    return field->type == FIELD_INT || field->type == FIELD_BOOL;
}

bool field_is_invalid_bool(const Field *field, const AnyCall *call)
{
    return field->type == FIELD_BOOL && field_get(field, call, 0) > 1.0;
}

double field_magnitude(const Field *field, const AnyCall *call)
{
    double largest = 0.0;
    for (size_t i = 0; i < field_width(field); i++)
        largest = fmax(largest, fabs(field_get(field, call, i)));
    return largest;
}

double field_difference(const Field *field, const AnyCall *call, const AnyCall *other)
{
    /* Most fields of a call are untouched, and comparing bytes is the quickest way to see that. */
    const size_t size = field_size(field);
    if (memcmp((const char *)call + field->offset, (const char *)other + field->offset, size) == 0)
        return 0.0;
    double largest = 0.0;
    for (size_t i = 0; i < field_width(field); i++) {
        const double value = field_get(field, call, i);
        const double other_value = field_get(field, other, i);
        if (value == other_value || (isnan(value) && isnan(other_value)))
            continue;
        const double difference = fabs(value - other_value);
        largest = isnan(difference) ? HUGE_VAL : fmax(largest, difference);
    }
    return largest;
}

void field_perturb(const Field *field, AnyCall *call, double fraction, Random *random)
{
    if (field_is_discrete(field))
        return;
    const double max_change = fraction * field_magnitude(field, call);
    for (size_t i = 0; i < field_width(field); i++) {
        const double change = max_change * (double)random_between(random, -1, 1);
        field_set(field, call, i, field_get(field, call, i) + change);
    }
}

bool call_is_finite(const Signature *hook, const AnyCall *call)
{
    FOR_EACH_FIELD (field, hook)
        if (!field_is_finite(field, call))
            return false;
    return true;
}
