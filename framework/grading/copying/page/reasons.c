/* Each reason quotes an example, and says how many submissions have it. */
#include "grading/copying/page/reasons.h"

#include <ctype.h>

enum {
    MAX_QUOTE_LENGTH = 140,
    MAX_NAMES = 6,
};

/* What the reasons for one task are written from. */
typedef struct Subject {
    Document *page;
    const Evidence *evidence;
    size_t task;
    const SharedFeatures *shared;
    const char *code; /* the student's */
} Subject;

static uint32_t length_of(Span span)
{
    return span.end - span.start;
}

/* The start of a sentence. */
static Path who_has(const Subject *subject, const IndexedFeature *feature)
{
    const size_t count = feature->holder_count;
    const size_t of = possible_holders(subject->evidence->index, feature);
    if (feature->in_solutions)
        return path_of("The solutions and %zu of %zu submissions", count, of);
    return count == 2 && of > 2
               ? path_of("Only these two of %zu submissions", of)
               : path_of("%s%zu of %zu submissions", 4 * count <= of ? "Only " : "", count, of);
}

/* The code on one line, shortened if it is long. */
static Path quote(const Subject *subject, Span span)
{
    Text line = {0};
    for (const char *at = subject->code + span.start; at < subject->code + span.end; at++)
        if (!isspace((unsigned char)*at) || !isspace((unsigned char)at[1]))
            text_add_bytes(&line, isspace((unsigned char)*at) ? " " : at, 1);
    const size_t fitting = utf8_fitting(text_string(&line), MAX_QUOTE_LENGTH);
    const Path quoted =
        path_of("%.*s%s", (int)fitting, text_string(&line), fitting < line.length ? "..." : "");
    text_free(&line);
    return quoted;
}

static bool adds_to_score(const Subject *subject, Aspect aspect)
{
    return likeness_score(&subject->evidence->likeness, subject->task, aspect) >= 1;
}

/* The best example is the rarest, and then the longest that can be quoted in full. */
static bool is_better_example(const SharedFeature *one, const SharedFeature *other)
{
    if (one->feature->holder_count != other->feature->holder_count)
        return one->feature->holder_count < other->feature->holder_count;
    const uint32_t length = length_of(one->span);
    const uint32_t other_length = length_of(other->span);
    return length > MAX_QUOTE_LENGTH || other_length > MAX_QUOTE_LENGTH ? length < other_length
                                                                        : length > other_length;
}

static void write_structure(const Subject *subject)
{
    const SharedFeature *example = NULL;
    FOR_EACH (const SharedFeature, shared, subject->shared)
        if (aspect_of(shared->feature->kind) == ASPECT_STRUCTURE &&
            (example == NULL || is_better_example(shared, example)))
            example = shared;
    if (example == NULL || !adds_to_score(subject, ASPECT_STRUCTURE))
        return;
    const double overlap = likeness_overlap(&subject->evidence->likeness, subject->task, ASPECT_STRUCTURE);
    markup(subject->page,
           "<li><b>Structure.</b> One answer has %d%% of what is unusual in the other. %s have a step like "
           "<code>%s</code></li>\n",
           (int)(100 * overlap + 0.5), who_has(subject, example->feature).text,
           quote(subject, example->span).text);
}

static void write_names(const Subject *subject)
{
    Strings names = {0};
    Text list = {0};
    const IndexedFeature *commonest = NULL;
    FOR_EACH (const SharedFeature, shared, subject->shared) {
        if (shared->feature->kind != FEATURE_NAME || shared->highlight != HIGHLIGHT_RARE)
            continue;
        const Path name = quote(subject, shared->span);
        if (names.count == MAX_NAMES || strings_contain(&names, name.text))
            continue;
        text_printf(&list, "%s%s", names.count > 0 ? ", " : "", name.text);
        strings_add(&names, name.text);
        if (commonest == NULL || shared->feature->holder_count > commonest->holder_count)
            commonest = shared->feature;
    }
    if (commonest != NULL && names.count > 1)
        markup(subject->page, "<li><b>Names.</b> %s use even the commonest of <code>%s</code></li>\n",
               who_has(subject, commonest).text, text_string(&list));
    else if (adds_to_score(subject, ASPECT_WORDING))
        markup(subject->page,
               "<li><b>Wording.</b> Unusual passages agree token for token, apart from names.</li>\n");
    text_free(&list);
    strings_free(&names);
}

/* Quotes the longest run of overlapping features, if that is more than a chance phrase. */
static void write_comment(const Subject *subject)
{
    enum {
        MIN_LENGTH = 24
    };
    SharedFeature run = {0};
    SharedFeature longest = {0};
    FOR_EACH (const SharedFeature, shared, subject->shared) {
        if (shared->feature->kind != FEATURE_COMMENT)
            continue;
        if (run.feature == NULL || shared->span.start > run.span.end)
            run = *shared;
        run.span.end = shared->span.end;
        run.feature =
            shared->feature->holder_count < run.feature->holder_count ? shared->feature : run.feature;
        longest = length_of(run.span) > length_of(longest.span) ? run : longest;
    }
    if (longest.feature != NULL && length_of(longest.span) >= MIN_LENGTH)
        markup(subject->page, "<li><b>Comment.</b> %s have the words <code>%s</code></li>\n",
               who_has(subject, longest.feature).text, quote(subject, longest.span).text);
}

static void write_mistake(const Subject *subject)
{
    FOR_EACH (const SharedFeature, shared, subject->shared)
        if (shared->feature->kind == FEATURE_MISTAKE)
            markup(subject->page,
                   "<li><b>Mistake.</b> %s fail with the same wrong numbers, which no known mistake "
                   "explains.</li>\n",
                   who_has(subject, shared->feature).text);
}

void write_reasons(Document *page, const Evidence *evidence, size_t task, const SharedFeatures *shared)
{
    const Answer *answer = &indexed_author(evidence->index, evidence->pair->student)->answers.items[task];
    const Subject subject = {page, evidence, task, shared, text_string(&answer->code)};
    write_mistake(&subject);
    write_comment(&subject);
    write_structure(&subject);
    write_names(&subject);
}
