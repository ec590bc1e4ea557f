/* Writes the reason for a failure, and the "given", "expected" and "got" lines below it. */
#include "checker/explain.h"

#include "checker/field_listing.h"

enum {
    MAX_WRONG_FIELDS = 4, /* that are shown; an item of a list counts as one */
};

/* A component that is less than this fraction of its vector is just rounding error, and is shown as 0. */
static const double NEGLIGIBLE_FRACTION = 5e-7;

static bool is_position(const Field *field)
{
    return string_ends_with(field->path, ".position") || string_ends_with(field->path, ".centre");
}

/* A field that is all zeros is left out, unless it is of a kind where 0 may be what the case is about. */
static bool is_worth_showing(const Field *field, const AnyCall *call)
{
    return field_magnitude(field, call) > 0.0 || is_position(field) || strchr(field->path, '.') == NULL ||
           (field->item != NULL && (field->type == FIELD_INT || string_is(field->item, field->path))) ||
           string_ends_with(field->path, ".restitution") || string_ends_with(field->path, "length") ||
           string_ends_with(field->path, ".depth") || string_ends_with(field->path, ".min") ||
           string_ends_with(field->path, ".max");
}

/* "a.position" is shown as "a at". A hook or an item has only one spring, so "spring." is left out. */
static void add_input(FieldListing *given, const Field *field, const AnyCall *call)
{
    Text words = {0};
    const char *name = name_in_listing(field);
    const char *dot = strrchr(name, '.');
    if (is_position(field) && dot != NULL)
        text_printf(&words, "%.*s at ", (int)(dot - name), name);
    else if (is_position(field))
        text_add(&words, "at ");
    else
        text_printf(&words, "%s ", string_starts_with(name, "spring.") ? dot + 1 : name);
    field_print(&words, field, call);
    listing_add(given, field, &words);
}

static void add_mass(Text *masses, double inverse_mass)
{
    text_add(masses, masses->length > 0 ? " and " : "");
    if (inverse_mass > 0.0)
        text_printf(masses, "%.6g", 1.0 / inverse_mass);
    else
        text_add(masses, "infinite (fixed)");
}

static void add_masses(FieldListing *given, const Field *field, Text *masses)
{
    Text words = {0};
    text_printf(&words, "%s %s", strstr(masses->chars, " and ") != NULL ? "masses" : "mass", masses->chars);
    listing_add(given, field, &words);
    text_free(masses);
}

void explain_inputs(VerdictPart *part, const HookKey *key, const Case *test)
{
    part->shown_case = case_number(key, test);
    FieldListing given = {.text = &part->given};
    Text masses = {0}; /* of the bodies that are not in a list */
    FOR_EACH_FIELD (field, key->hook) {
        if (!solution_reads(key, field) || !field_is_in_use(field, &test->given))
            continue;
        if (!string_ends_with(field->path, ".inverse_mass")) {
            if (is_worth_showing(field, &test->given))
                add_input(&given, field, &test->given);
            continue;
        }
        Text own_mass = {0};
        add_mass(field->item != NULL ? &own_mass : &masses, field_get(field, &test->given, 0));
        if (own_mass.length > 0)
            add_masses(&given, field, &own_mass);
    }
    if (masses.length > 0)
        add_masses(&given, NULL, &masses);
}

static void add_output(FieldListing *listing, const Field *field, const AnyCall *call)
{
    AnyCall cleaned = *call;
    for (size_t i = 0; i < field_width(field) && field_is_finite(field, call); i++)
        if (fabs(field_get(field, call, i)) <= NEGLIGIBLE_FRACTION * field_magnitude(field, call))
            field_set(field, &cleaned, i, 0.0);

    Text words = {0};
    text_printf(&words, "%s ", name_in_listing(field));
    if (field_is_invalid_bool(field, call))
        text_add(&words, "neither true nor false: nothing was returned");
    else
        field_print(&words, field, &cleaned);
    listing_add(listing, field, &words);
}

/* True if a bool or a count is wrong. The laws are about the other numbers, which mean little after that. */
static bool has_wrong_discrete_field(const HookKey *key, const Case *test, const AnyCall *aligned)
{
    FOR_EACH_FIELD (field, key->hook)
        if (field_is_discrete(field) && !field_passes(key, test, field, aligned))
            return true;
    return false;
}

/* A broken law says what really went wrong, while an example's sentence only says what the case was meant to
 * test, so the law is preferred. A special example shows both: the main cases have passed, so what makes this
 * case special is a useful clue. */
static void add_law_or_sentence(Text *reason, const HookKey *key, const Case *test, const char *broken_law)
{
    const bool is_example = case_is_example(test);
    if (broken_law == NULL)
        text_add(reason, is_example ? test->sentence : key->checks.rule);
    else if (is_example && test->special && !string_is(test->sentence, broken_law))
        text_printf(reason, "%s\n%s", test->sentence, broken_law);
    else
        text_add(reason, broken_law);
}

/* Returns false if the hook has changed only what it may change. */
static bool add_forbidden_change(Text *reason, const HookKey *key, const Case *test, const AnyCall *aligned)
{
    FOR_EACH_FIELD (field, key->hook) {
        if (field_passes(key, test, field, aligned))
            continue;
        if (!is_in_output_list(key, field) && !field_is_in_use(field, &test->given)) {
            text_printf(reason, "This hook should leave %s alone. That item is not in use, since %s is %g.",
                        field->item, field->count->path, field_get(field->count, &test->given, 0));
            return true;
        }
        if (!solution_writes(key, field) && !is_in_output_list(key, field)) {
            text_printf(reason, "This hook should leave %s as it is.", field->path);
            return true;
        }
    }
    return false;
}

/* Gives the most specific reason that applies: a field that should not have changed, a missing `return`, a
 * NaN, or else a law. */
static void add_reason(VerdictPart *part, const HookKey *key, const Case *test, const AnyCall *answer,
                       const AnyCall *aligned)
{
    Text *reason = &part->reason;
    if (add_forbidden_change(reason, key, test, aligned))
        return;
    const char *line_end = case_is_example(test) ? "\n" : "";
    FOR_EACH_FIELD (field, key->hook) {
        if (field_is_invalid_bool(field, answer)) {
            text_printf(reason, "%s%sEvery way through the function should end in a `return`.",
                        test->sentence, line_end);
            return;
        }
        if (!field_is_finite(field, aligned)) {
            text_printf(reason, "%s%s%s is NaN or infinite.", test->sentence, line_end, field->path);
            verdict_add_clue(part, "Look for a division by zero, a negative root or an unset variable.");
            return;
        }
    }
    add_law_or_sentence(
        reason, key, test,
        has_wrong_discrete_field(key, test, aligned) ? NULL : key->checks.broken_law(&test->given, answer));
}

/* Where several answers are right, such as q and -q, this gives the expected one the student's signs. */
static AnyCall expected_in_form_of(const HookKey *key, const Case *test, const AnyCall *answer)
{
    AnyCall aligned = *answer;
    answer_align(&aligned, key, test);
    AnyCall expected = test->expected;
    FOR_EACH_FIELD (field, key->hook) {
        bool is_reversed = !field_is_discrete(field) && field_magnitude(field, answer) > 0;
        for (size_t i = 0; i < field_width(field); i++)
            is_reversed = is_reversed && field_get(field, &aligned, i) == -field_get(field, answer, i);
        for (size_t i = 0; is_reversed && i < field_width(field); i++)
            field_set(field, &expected, i, 0 - field_get(field, &expected, i));
    }
    return expected;
}

/* A failing case, and what is needed to write its "expected" and "got" lines. */
typedef struct Outputs {
    const HookKey *key;
    const Case *test;
    const AnyCall *answer, *aligned;
    AnyCall expected_as_answered; /* with the student's signs */
    FieldListing expected, got;
} Outputs;

static bool is_wrong(const Outputs *outputs, const Field *field)
{
    return !field_passes(outputs->key, outputs->test, field, outputs->aligned);
}

/* Returns the count of a list that the hook fills in, if an int in that list is wrong, or else NULL. */
static const Field *list_with_wrong_items(const Outputs *outputs)
{
    FOR_EACH_FIELD (field, outputs->key->hook)
        if (field->type == FIELD_INT && is_in_output_list(outputs->key, field) && is_wrong(outputs, field))
            return field->count;
    return NULL;
}

/* Items that are missing, or that do not belong there, are easiest to see by comparing the whole lists. */
static void add_whole_list(Outputs *outputs, const Field *count)
{
    FOR_EACH_FIELD (field, outputs->key->hook) {
        if (field != count && field->count != count)
            continue;
        if (field_is_in_use(field, &outputs->test->expected))
            add_output(&outputs->expected, field, &outputs->test->expected);
        if (field_is_in_use(field, outputs->answer))
            add_output(&outputs->got, field, outputs->answer);
    }
}

static bool reorders_items(const Outputs *outputs)
{
    FOR_EACH_FIELD (field, outputs->key->hook)
        if (is_in_output_list(outputs->key, field) && field_is_in_use(field, outputs->answer) &&
            field_difference(field, outputs->answer, outputs->aligned) > 0)
            return true;
    return false;
}

/* Students should see the numbers that their code gave, so this shows the answer as it was before aligning.
 * The exception is a list that the hook fills in. Aligning sorts that, which makes the real error easier to
 * see. */
static void add_wrong_fields(Outputs *outputs)
{
    const HookKey *key = outputs->key;
    const Field *decision = wrong_decision(key, outputs->test, outputs->aligned);
    int shown = 0;
    bool shows_list = false;
    FOR_EACH_FIELD (field, key->hook) {
        const bool continues_item = outputs->got.last != NULL && fields_share_item(field, outputs->got.last);
        if (!is_wrong(outputs, field) || (decision != NULL && field != decision) ||
            (!continues_item && shown++ >= MAX_WRONG_FIELDS))
            continue;
        const bool is_listed = is_in_output_list(key, field);
        add_output(&outputs->expected, field,
                   is_listed ? &outputs->test->expected : &outputs->expected_as_answered);
        add_output(&outputs->got, field, is_listed ? outputs->aligned : outputs->answer);
        shows_list |= is_listed;
    }
    if (shows_list && reorders_items(outputs))
        text_add(outputs->got.text, "\n(any order will do: yours are sorted to match)");
}

void explain_failure(VerdictPart *part, const HookKey *key, const Case *test, const AnyCall *answer)
{
    AnyCall aligned = *answer;
    answer_align(&aligned, key, test);
    explain_inputs(part, key, test);
    add_reason(part, key, test, answer, &aligned);

    Outputs outputs = {.key = key,
                       .test = test,
                       .answer = answer,
                       .aligned = &aligned,
                       .expected_as_answered = expected_in_form_of(key, test, answer),
                       .expected = {.text = &part->expected},
                       .got = {.text = &part->got}};
    const Field *count = wrong_decision(key, test, &aligned) == NULL ? list_with_wrong_items(&outputs) : NULL;
    if (count != NULL)
        add_whole_list(&outputs, count);
    else
        add_wrong_fields(&outputs);
}
