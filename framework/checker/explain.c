/* Puts one case into words, with only the fields that matter. */
#include "checker/explain.h"

enum {
    LINE_WIDTH = 84,
    MAX_WRONG_FIELDS = 4,
};

/* A number that is a smaller part of its vector than this is only rounding, and is shown as 0. */
static const double ROUNDING = 5e-7;

/* Adds the item to a list with commas, and empties it. */
static void add_item(Text *list, Text *item)
{
    const char *line = strrchr(text_string(list), '\n');
    const size_t used = line != NULL ? strlen(line) : list->length;
    if (list->length > 0)
        text_add(list, used + item->length > LINE_WIDTH ? ",\n" : ", ");
    text_add(list, text_string(item));
    text_free(item);
}

static bool is_place(const Field *field)
{
    return string_ends_with(field->path, ".position") || string_ends_with(field->path, ".centre");
}

/* A field of zeros goes without saying, unless its zero is the point of the case. */
static bool is_worth_telling(const Field *field, const AnyCall *call)
{
    return field_size(field, call) > 0.0 || is_place(field) || strchr(field->path, '.') == NULL ||
           string_ends_with(field->path, ".restitution") || string_ends_with(field->path, "length") ||
           string_ends_with(field->path, ".depth");
}

/* "a.position" reads "a at", and a field of the one spring needs no "spring." before it. */
static void add_input(Text *list, const Field *field, const AnyCall *call)
{
    Text item = {0};
    const char *dot = strrchr(field->path, '.');
    if (is_place(field))
        text_printf(&item, "%.*s at ", (int)(dot - field->path), field->path);
    else
        text_printf(&item, "%s ", string_starts_with(field->path, "spring.") ? dot + 1 : field->path);
    field_print(&item, field, call);
    add_item(list, &item);
}

void explain_input(VerdictPart *part, const Field *field, const Case *sample)
{
    add_input(&part->given, field, &sample->given);
}

static void add_mass(Text *masses, double inverse_mass)
{
    text_add(masses, masses->length > 0 ? " and " : "");
    if (inverse_mass > 0.0)
        text_printf(masses, "%.6g", 1.0 / inverse_mass);
    else
        text_add(masses, "infinite (fixed)");
}

void explain_inputs(VerdictPart *part, const HookKey *key, const Case *sample)
{
    part->failing_case = (int)(sample - key->cases.items);
    Text masses = {0};
    FOR_EACH_FIELD (field, key->hook) {
        if (!key->uses[field - key->hook->fields].read)
            continue;
        if (string_ends_with(field->path, ".inverse_mass"))
            add_mass(&masses, field_get(field, &sample->given, 0));
        else if (is_worth_telling(field, &sample->given))
            add_input(&part->given, field, &sample->given);
    }
    if (masses.length > 0) {
        Text item = {0};
        text_printf(&item, "%s %s", strstr(masses.chars, " and ") != NULL ? "masses" : "mass", masses.chars);
        add_item(&part->given, &item);
    }
    text_free(&masses);
}

static void add_output(Text *list, const Field *field, const AnyCall *call)
{
    AnyCall tidy = *call;
    for (size_t i = 0; i < field_width(field) && field_is_finite(field, call); i++)
        if (fabs(field_get(field, call, i)) <= ROUNDING * field_size(field, call))
            field_set(field, &tidy, i, 0.0);

    Text item = {0};
    text_printf(&item, "%s ", field->path);
    if (field_is_garbage(field, call))
        text_add(&item, "neither true nor false: nothing was returned");
    else
        field_print(&item, field, &tidy);
    add_item(list, &item);
}

/* Whether a truth value or a count is wrong. The laws are about the other numbers, which then mean little. */
static bool decides_wrongly(const HookKey *key, const Case *sample, const AnyCall *aligned)
{
    FOR_EACH_FIELD (field, key->hook)
        if ((field->type == FIELD_BOOL || field->type == FIELD_INT) &&
            !field_passes(key, sample, field, aligned))
            return true;
    return false;
}

/* An example's sentence tells what the case is for, which need not be what went wrong; a broken law is.
 * A special case keeps its sentence, because there the main cases have passed. */
static void add_law(Text *reason, const HookKey *key, const Case *sample, const char *broken)
{
    const bool is_example = sample->law[0] != '\0';
    if (broken == NULL)
        text_add(reason, is_example ? sample->law : key->checks.rule);
    else if (is_example && sample->special && !string_is(sample->law, broken))
        text_printf(reason, "%s\n%s", sample->law, broken);
    else
        text_add(reason, broken);
}

static void add_reason(Text *reason, const HookKey *key, const Case *sample, const AnyCall *answer,
                       const AnyCall *aligned)
{
    FOR_EACH_FIELD (field, key->hook)
        if (!key->uses[field - key->hook->fields].written && !field_passes(key, sample, field, aligned)) {
            text_printf(reason, "This hook should leave %s as it is.", field->path);
            return;
        }
    const char *line_end = sample->law[0] != '\0' ? "\n" : "";
    FOR_EACH_FIELD (field, key->hook) {
        if (field_is_garbage(field, answer)) {
            text_printf(reason, "%s%sEvery way through the function should end in a `return`.", sample->law,
                        line_end);
            return;
        }
        if (!field_is_finite(field, aligned)) {
            text_printf(reason,
                        "%s%s%s is NaN or infinite. Look for a division by zero, a negative root or an unset "
                        "variable.",
                        sample->law, line_end, field->path);
            return;
        }
    }
    add_law(reason, key, sample,
            decides_wrongly(key, sample, aligned) ? NULL : key->checks.broken_law(&sample->given, answer));
}

/* A list has no order, unlike an array such as a contact's two tangents. */
static bool is_in_list(const Field *field)
{
    return strstr(field->path, ".contacts[") != NULL;
}

void explain_failure(VerdictPart *part, const HookKey *key, const Case *sample, const AnyCall *answer)
{
    AnyCall aligned = *answer;
    answer_align(&aligned, key, sample);
    explain_inputs(part, key, sample);
    add_reason(&part->reason, key, sample, answer, &aligned);

    /* The student is shown their own numbers, so a field that only aligning put right is shown too. But
     * aligning a list only sorts it and drops the unused places, and then the real error stands out. */
    const Field *decision = wrong_decision(key, sample, &aligned);
    int shown = 0;
    bool shows_list = false;
    FOR_EACH_FIELD (field, key->hook) {
        const AnyCall *got = is_in_list(field) ? &aligned : answer;
        const bool is_wrong =
            !field_passes(key, sample, field, &aligned) ||
            (key->uses[field - key->hook->fields].written && !field_passes(key, sample, field, got));
        if (is_wrong && (decision == NULL || field == decision) && shown++ < MAX_WRONG_FIELDS) {
            add_output(&part->expected, field, &sample->expected);
            add_output(&part->got, field, got);
            shows_list |= is_in_list(field);
        }
    }
    if (shows_list)
        text_add(&part->got, "\n(any order will do: yours are sorted to match)");
}
