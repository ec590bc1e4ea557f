/* A verdict in words. */
#include "checker/verdict.h"

const char *verdict_status_name(VerdictStatus status)
{
    static const char *const names[] = {"pass", "todo", "fail", "error"};
    return names[status];
}

bool verdict_status_named(const char *name, VerdictStatus *status)
{
    for (VerdictStatus each = VERDICT_PASS; each <= VERDICT_ERROR; each++)
        if (string_is(verdict_status_name(each), name)) {
            *status = each;
            return true;
        }
    return false;
}

/* What is wrong with the whole file, such as a compiler's error, is told only once. */
static bool repeats_earlier_part(const Verdict *verdict, const VerdictPart *part)
{
    for (const VerdictPart *earlier = verdict->parts.items; earlier < part; earlier++)
        if (part->failing_case < 0 && part->reason.length > 0 &&
            string_is(text_string(&earlier->reason), part->reason.chars))
            return true;
    return false;
}

static bool is_about_the_file(const Verdict *verdict, const VerdictPart *part)
{
    const VerdictPart *last = &verdict->parts.items[verdict->parts.count - 1];
    return verdict->parts.count == 1 || (part->reason.length > 0 && repeats_earlier_part(verdict, last) &&
                                         string_is(part->reason.chars, last->reason.chars));
}

static const char *reason_of(const VerdictPart *part)
{
    if (part->reason.length > 0)
        return part->reason.chars;
    return part->status == VERDICT_PASS ? "Passed." : "Not written yet.";
}

/* All functions pass, or none is begun: the status says it all. */
static bool is_plain(const Verdict *verdict)
{
    FOR_EACH (const VerdictPart, part, &verdict->parts)
        if (part->status != verdict->status || part->reason.length > 0)
            return false;
    return true;
}

/* The earlier function that has the same known mistake, or NULL. */
static const char *same_mistake_as(const Verdict *verdict, const VerdictPart *part)
{
    for (const VerdictPart *earlier = verdict->parts.items; earlier < part; earlier++)
        if (part->mistake.length > 0 && string_is(text_string(&earlier->mistake), part->mistake.chars))
            return earlier->hook;
    return NULL;
}

void verdict_sum_up(Verdict *verdict)
{
    double lost = 0.0;
    bool earned = false;

    FOR_EACH (const VerdictPart, part, &verdict->parts) {
        verdict->status = part->status > verdict->status ? part->status : verdict->status;
        lost += part->max_points - part->points;
        earned |= part->points > 0.0;
    }
    /* Thirds must add up to exactly all, or exactly nothing. */
    verdict->points = earned ? verdict->max_points - lost : 0.0;

    Text *message = &verdict->message;
    if (is_plain(verdict)) {
        text_add(message, reason_of(&verdict->parts.items[0]));
        return;
    }
    FOR_EACH (const VerdictPart, part, &verdict->parts) {
        if (part->status == VERDICT_PASS || repeats_earlier_part(verdict, part))
            continue;
        if (message->length > 0)
            text_add(message, "\n");
        if (!is_about_the_file(verdict, part))
            text_printf(message, "%s: ", part->hook);
        text_add(message, reason_of(part));
        if (part->mistake.length > 0)
            text_printf(message, " This looks like a known mistake: %s", part->explanation.chars);
    }
}

/* Adds `lines` after the label, each starting in the same column. */
static void add_lines(Text *text, const char *indent, const char *label, const char *lines)
{
    const int width = (int)strlen(label);
    for (const char *line = lines; *line != '\0'; label = "") {
        const size_t length = strcspn(line, "\n");
        text_printf(text, "%s%-*s%.*s\n", indent, width, label, (int)length, line);
        line += length + (line[length] == '\n');
    }
}

static void describe_part(const VerdictPart *part, const char *indent, Text *text)
{
    add_lines(text, indent, "", reason_of(part));
    add_lines(text, indent, "  given     ", text_string(&part->given));
    add_lines(text, indent, "  expected  ", text_string(&part->expected));
    add_lines(text, indent, "  got       ", text_string(&part->got));
    add_lines(text, indent, "  printed   ", text_string(&part->printed));
    if (part->points > 0.0 && part->status != VERDICT_PASS)
        add_lines(text, indent, "", "The main cases pass, which earns half the points.");
    if (part->mistake.length > 0) {
        text_printf(text, "%sThis looks like a known mistake: %s\n", indent, part->explanation.chars);
        add_lines(text, indent, "", part->nudge.chars);
    }
}

void verdict_describe(const Verdict *verdict, const char *indent, Text *text)
{
    Text deeper = {0};
    text_printf(&deeper, "%s  ", indent);

    FOR_EACH (const VerdictPart, part, &verdict->parts) {
        if (is_plain(verdict) || repeats_earlier_part(verdict, part))
            continue;
        if (is_about_the_file(verdict, part)) {
            describe_part(part, indent, text);
        } else if (same_mistake_as(verdict, part) != NULL) {
            text_printf(text, "%s%s: The same mistake as in %s.\n", indent, part->hook,
                        same_mistake_as(verdict, part));
        } else if (part->status <= VERDICT_TODO) {
            text_printf(text, "%s%s: %s\n", indent, part->hook, reason_of(part));
        } else {
            text_printf(text, "%s%s:\n", indent, part->hook);
            describe_part(part, deeper.chars, text);
        }
    }
    /* The reason for a function that does not exist quotes the warnings itself. */
    if (verdict->compiler.length > 0 &&
        strstr(text_string(&verdict->message), verdict->compiler.chars) == NULL) {
        add_lines(text, indent, "", "The compiler warns:");
        add_lines(text, deeper.chars, "", verdict->compiler.chars);
    }
    text_free(&deeper);
}

void verdict_part_free(VerdictPart *part)
{
    Text *const texts[] = {&part->reason,  &part->given,   &part->expected,    &part->got,
                           &part->printed, &part->mistake, &part->explanation, &part->nudge};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        text_free(texts[i]);
}

void verdict_free(Verdict *verdict)
{
    FOR_EACH (VerdictPart, part, &verdict->parts)
        verdict_part_free(part);
    LIST_FREE(&verdict->parts);
    text_free(&verdict->message);
    text_free(&verdict->compiler);
    verdict->mistake = NULL;
}
