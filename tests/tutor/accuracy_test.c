/* How many of the labelled mistakes are named or located. `make test` takes a sample of them, and
 * `make accuracy` takes them all and prints the figures. */
#include "labelled_answers.h"

#include <stdio.h>

enum {
    ONE_SINGLE_IN = 6, /* in the sample */
    ONE_DOUBLE_IN = 6,
    DOUBLES_PER_TASK = 3,
};

typedef struct Tally {
    int seen;
    int count;
    int named_or_located;
    int located;
    int located_first;
    int only_wrong_lines;
} Tally;

typedef struct Measurement {
    const char *set;
    Tally singles, doubles;
    LIST(double) seconds;
} Measurement;

static bool is_wrong_line(const WrongAnswer *answer, int line)
{
    FOR_EACH (const int, wrong, &answer->wrong_lines)
        if (*wrong == line)
            return true;
    return false;
}

static int failed_functions(const Verdict *verdict)
{
    int count = 0;
    FOR_EACH (const VerdictPart, part, &verdict->parts)
        count += part->status != VERDICT_PASS;
    return count;
}

static void measure(Measurement *measurement, Fixture *fixture, const LabelledAnswer *right, const char *id,
                    const char *other_id)
{
    const bool is_double = other_id[0] != '\0';
    Tally *tally = is_double ? &measurement->doubles : &measurement->singles;
    WrongAnswer answer = answer_with_mistakes(right, id, other_id);
    double seconds = 0;
    if (answer.source.length > 0 &&
        (is_thorough() || tally->seen++ % (is_double ? ONE_DOUBLE_IN : ONE_SINGLE_IN) == 0) &&
        failed_functions(tutor_on(fixture, answer.source.chars, &seconds)) > 0) {
        bool is_named = false, has_lines = false, is_located = false, is_first = false;
        FOR_EACH (const VerdictPart, part, &fixture->verdict.parts) {
            is_named = is_named || part->mistakes.count > 0;
            has_lines = has_lines || part->lines[0] > 0;
            is_first = is_first || is_wrong_line(&answer, part->lines[0]);
            for (size_t i = 0; i < MAX_LINES; i++)
                is_located = is_located || is_wrong_line(&answer, part->lines[i]);
        }
        tally->count++;
        tally->named_or_located += is_named || is_located;
        tally->located += is_located;
        tally->located_first += is_first;
        tally->only_wrong_lines += has_lines && !is_located;
        LIST_ADD(&measurement->seconds, seconds);
        /* Looking at the held-out mistakes would spoil them as a measure. */
        if (is_thorough() && !is_located && !string_is(measurement->set, "held-out"))
            printf("%s %s %s: %s, %s\n%s", fixture->task->id, id, other_id, is_named ? "named" : "NOT NAMED",
                   has_lines ? "WRONG LINES" : "no lines", has_lines ? full_report(fixture) : "");
    }
    wrong_answer_free(&answer);
}

/* Mistakes that are listed near each other are mostly in the same function, which is the harder kind. */
static void measure_task(Measurement *measurement, const char *task)
{
    Fixture *fixture = fixture_for_task(task);
    LabelledAnswer right = labelled_answer(measurement->set, fixture);
    char **ids = right.ids.items;
    for (size_t i = 0; i < right.ids.count; i++)
        measure(measurement, fixture, &right, ids[i], "");
    for (size_t i = 0; i < DOUBLES_PER_TASK && 2 * i + 2 < right.ids.count; i++)
        measure(measurement, fixture, &right, ids[2 * i], ids[2 * i + 2]);
    labelled_answer_free(&right);
    fixture_free(fixture);
}

static int percent(int part, const Tally *tally)
{
    return (int)lround(100.0 * part / tally->count);
}

static void print_tally(const char *kind, const Tally *tally)
{
    printf("| %d %s | %d%% | %d%% | %d%% | %d%% |\n", tally->count, kind,
           percent(tally->named_or_located, tally), percent(tally->located, tally),
           percent(tally->located_first, tally), percent(tally->only_wrong_lines, tally));
}

static int compare_seconds(const void *left, const void *right)
{
    return (*(const double *)left > *(const double *)right) -
           (*(const double *)left < *(const double *)right);
}

static void print_measurement(Measurement *measurement)
{
    puts("| mistakes | named or located | located | by the first line | only wrong lines |");
    print_tally("single", &measurement->singles);
    print_tally("double", &measurement->doubles);
    double *seconds = measurement->seconds.items;
    const size_t count = measurement->seconds.count;
    qsort(seconds, count, sizeof *seconds, compare_seconds);
    printf("The search takes %.3f s at the median, and %.2f s at worst.\n", seconds[count / 2],
           seconds[count - 1]);
    fflush(stdout);
}

/* A task that a set has no answer to is measured only in the set "known", which has no answers at all. Known
 * mistakes are always named, so they would flatter the figures of the other sets. */
static bool is_measured(const char *set, const char *task)
{
    return string_is(set, "known") || file_exists(path_of("tests/tutor/answers/%s/%s.txt", set, task).text);
}

START_TEST(most_mistakes_are_named_or_located)
{
    const char *set = getenv("HOOKE_ANSWERS");
    Measurement measurement = {.set = set != NULL && set[0] != '\0' ? set : "held-out"};
    Strings tasks = chosen_tasks();
    FOR_EACH (char *const, task, &tasks)
        if (is_measured(measurement.set, *task))
            measure_task(&measurement, *task);
    const Tally *singles = &measurement.singles;
    ck_assert_msg(singles->count > 0 && measurement.doubles.count > 0, "no answers were tried");
    if (is_thorough())
        print_measurement(&measurement);
    ck_assert_int_ge(percent(singles->named_or_located, singles), 85);
    ck_assert_int_ge(percent(singles->located, singles), 60);
    ck_assert_int_le(percent(singles->only_wrong_lines, singles), 5);
    ck_assert_int_ge(percent(measurement.doubles.named_or_located, &measurement.doubles), 67);
    strings_free(&tasks);
    LIST_FREE(&measurement.seconds);
}
END_TEST

Suite *accuracy_suite(void)
{
    TCase *tests = tcase_create("accuracy");
    tcase_set_tags(tests, NO_SANITIZED_CODE); /* the other files of this folder run the same code */
    tcase_add_test(tests, most_mistakes_are_named_or_located);
    Suite *suite = suite_create("accuracy");
    suite_add_tcase(suite, tests);
    return suite;
}
