/* Which pairs the search for copying lists, and in what order. Nothing is compiled here.
 *
 * `HOOKE_CLASS=FOLDER build/test-grading copying_ranking` also prints the ranking of any submissions of
 * sheet 3. */
#include "classroom.h"

#include "base/random.h"
#include "grading/copying/authors/earlier_years.h"
#include "grading/copying/copying.h"
#include "grading/copying/page/copying_page.h"

#include <stdio.h>

static Course course;
static const Sheet *sheet;
static CourseMaterial material;
static Authors authors;
static Ranking *ranking;

static void set_up(void)
{
    Problem problem;
    ck_assert_msg(course_open(&course, ".", &problem), "%s", problem.message);
    sheet = course_sheet(&course, 3, NULL);
    ck_assert_msg(course_material_read(&material, &course, sheet, "solutions", &problem), "%s",
                  problem.message);
}

static void tear_down(void)
{
    if (ranking != NULL)
        ranking_free(ranking);
    ranking = NULL;
    authors_free(&authors);
    course_material_free(&material);
    course_free(&course);
}

static void add_file(SubmittedFiles *files, const char *name, const char *code)
{
    LIST_ADD(files, (SubmittedFile){.path = string_copy(name)});
    text_add(&files->items[files->count - 1].code, code);
}

static void add_author(const char *name, SubmittedFiles *files)
{
    author_take_answers(authors_add(&authors, AUTHOR_STUDENT, name, name), sheet, files);
    submitted_files_free(files);
}

static void add_bundle(const char *bundle)
{
    Strings lines = {0};
    SubmittedFiles files = {0};
    Path owner = {""};
    strings_split(&lines, read_file(formatted("tests/grading/class/%s.txt", bundle)), '\n');
    FOR_EACH (char *const, line, &lines) {
        char name[32];
        char file[32];
        if (sscanf(*line, "==> %31[^/]/%31s <==", name, file) == 2) {
            if (files.count > 0 && !string_is(name, owner.text))
                add_author(owner.text, &files);
            owner = path_of("%s", name);
            add_file(&files, file, "");
        } else if (files.count > 0) {
            text_printf(&files.items[files.count - 1].code, "%s\n", *line);
        }
    }
    add_author(owner.text, &files);
    strings_free(&lines);
}

static void add_honest_class(void)
{
    for (const char *bundle = "abcd"; *bundle != '\0'; bundle++)
        add_bundle(formatted("%c", *bundle));
}

static Author *author_named(const char *name)
{
    FOR_EACH (Author, author, &authors)
        if (string_is(author->name, name))
            return author;
    ck_abort_msg("nobody is called %s", name);
}

static void remove_comments(Text *code)
{
    for (char *at = code->chars; *at != '\0'; at++) {
        const char *end = string_starts_with(at, "/*") ? strstr(at, "*/") + 2 : at;
        memset(at, ' ', string_starts_with(at, "//") ? strcspn(at, "\n") : (size_t)(end - at));
    }
}

static void add_copy_without_comments(const char *name, const Author *source)
{
    SubmittedFiles files = {0};
    FOR_EACH (const Answer, answer, &source->answers) {
        add_file(&files, answer->files.items[0].name, text_string(&answer->code));
        remove_comments(&files.items[files.count - 1].code);
    }
    add_author(name, &files);
}

static void rank(void)
{
    if (ranking != NULL)
        ranking_free(ranking);
    ranking = rank_authors(&authors, &material);
}

/* Counted from 1. It is 0 if the pair is not listed. */
static size_t place_of(const char *one, const char *other)
{
    for (size_t i = 0; i < ranking->pairs.count; i++) {
        const char *first = authors.items[ranking->pairs.items[i].student].name;
        const char *second = authors.items[ranking->pairs.items[i].other].name;
        if ((string_is(first, one) && string_is(second, other)) ||
            (string_is(first, other) && string_is(second, one)))
            return i + 1;
    }
    return 0;
}

static const char *page(void)
{
    const Path out = scratch_folder();
    ck_assert(write_copying_page(ranking, sheet, &(Strings){0}, out.text, NULL));
    return read_file(formatted("%s/" COPYING_PAGE, out.text));
}

static const struct {
    const char *bundle;
    const char *sources[5];
} planted[] = {{"copies", {"a03", "a15", "c12", "c15", "d02"}},
               {"held-out-1", {"a03", "a05", "b02", "c05", "d05"}},
               {"held-out-2", {"a14", "b06", "b13", "c12", "d09"}}};

START_TEST(five_disguised_copies_are_among_the_first_ten)
{
    add_honest_class();
    add_bundle(planted[_i].bundle);
    ck_assert_uint_eq(authors.count, 100);
    rank();
    const char *const *sources = planted[_i].sources;
    for (size_t i = 0; i < COUNT_OF(planted[_i].sources); i++) {
        const size_t place = place_of(sources[i], formatted("%s-copy", sources[i]));
        ck_assert_msg(place >= 1 && place <= 10, "the copy of %s has place %zu", sources[i], place);
    }
}
END_TEST

START_TEST(the_page_says_what_a_pair_shares)
{
    add_honest_class();
    add_bundle("copies");
    rank();
    const char *html = page();
    ASSERT_HAS(html, "Only these two of 100 submissions have the words <code>");
    ASSERT_HAS(html, "ounding errors build up");
    ASSERT_LACKS(html, "<script");
}
END_TEST

START_TEST(little_stands_out_in_an_honest_class)
{
    add_honest_class();
    rank();
    ck_assert_uint_le(pairs_standing_out(ranking), 2);
    ck_assert_uint_eq(ranking->like_solutions.count, 0);
}
END_TEST

START_TEST(nothing_stands_out_in_a_small_honest_class)
{
    add_bundle(formatted("%c", 'a' + _i));
    while (authors.count > 0) {
        rank();
        ck_assert_msg(pairs_standing_out(ranking) == 0, "in a class of %zu", authors.count);
        ranking_free(ranking);
        ranking = NULL;
        author_free(&authors.items[--authors.count]);
    }
    rank();
    ASSERT_HAS(page(), "No pair stands out.");
}
END_TEST

START_TEST(untouched_stubs_are_no_pair)
{
    add_bundle("a");
    for (int i = 0; i < 2; i++)
        ck_assert(author_read_answers(authors_add(&authors, AUTHOR_STUDENT, formatted("idle%d", i), ""),
                                      sheet, "recorded/stubs/sheet3", NULL));
    rank();
    ck_assert_uint_eq(place_of("idle0", "idle1"), 0);
}
END_TEST

START_TEST(a_ring_of_five_takes_four_places)
{
    add_honest_class();
    add_bundle("copies");
    add_copy_without_comments("second", author_named("c15"));
    add_copy_without_comments("third", author_named("c15"));
    add_copy_without_comments("fourth", author_named("c15-copy"));
    rank();
    const size_t ring = ranking->group_of[author_named("c15") - authors.items];
    size_t places = 0;
    FOR_EACH (const Pair, pair, &ranking->pairs)
        places += pair->stands_out && ranking->group_of[pair->student] == ring ? 1 : 0;
    ck_assert_uint_eq(places, 4);
    ASSERT_HAS(page(), "Such a group may have one source.");
}
END_TEST

START_TEST(leaked_solutions_show_however_many_have_them)
{
    const size_t copies = _i == 0 ? 1 : 60;
    add_honest_class();
    for (size_t i = 0; i < copies; i++)
        add_copy_without_comments("leak", &material.solutions);
    rank();
    ck_assert_uint_eq(ranking->like_solutions.count, copies);
    FOR_EACH (const Pair, pair, &ranking->like_solutions)
        ck_assert_str_eq(authors.items[pair->student].name, "leak");
    ck_assert_uint_eq(place_of("leak", "leak"), 0);
}
END_TEST

START_TEST(earlier_students_are_compared_only_with_this_years)
{
    add_honest_class();
    add_bundle("copies");
    author_named("a15")->kind = AUTHOR_EARLIER;
    author_named("c15")->kind = AUTHOR_EARLIER;
    author_named("c15-copy")->kind = AUTHOR_EARLIER;
    rank();
    ck_assert_uint_gt(place_of("a15", "a15-copy"), 0);
    ck_assert_uint_eq(place_of("c15", "c15-copy"), 0);
}
END_TEST

START_TEST(the_same_wrong_results_add_to_the_score)
{
    add_honest_class();
    add_bundle("copies");
    rank();
    const size_t place = place_of("a03", "a03-copy");
    author_named("a03")->answers.items[1].wrong_results = 77;
    author_named("a03-copy")->answers.items[1].wrong_results = 77;
    rank();
    ck_assert_uint_lt(place_of("a03", "a03-copy"), place);
    ASSERT_HAS(page(), "Only these two of 100 submissions fail with the same wrong numbers");
}
END_TEST

static void add_with_every_file(const char *name, const char *code)
{
    SubmittedFiles files = {0};
    FOR_EACH (const Task, task, &sheet->tasks)
        add_file(&files, path_name(task->file), code);
    add_author(name, &files);
}

START_TEST(any_text_can_be_compared)
{
    const char *const repeated[] = {"(",
                                    "{",
                                    "a[",
                                    "-",
                                    "a=",
                                    "a?",
                                    "f(f(",
                                    "\"",
                                    "/*",
                                    "\xff",
                                    "int a;",
                                    "(a) b",
                                    "#define\n",
                                    "f(){f();f();}",
                                    "#define A A A\nA ",
                                    "f(){\n#define B {\n}",
                                    "a.",
                                    "1e+",
                                    "#include \"spring.c\"\n"};
    for (size_t i = 0; i < COUNT_OF(repeated); i++) {
        Text code = {0};
        while (code.length < 2 * (size_t)MAX_ANSWER_BYTES)
            text_add(&code, repeated[i]);
        add_with_every_file("repeated", code.chars);
        text_free(&code);
    }
    for (int round = 0; round < fuzz_rounds(100); round++) {
        Text code = {0};
        text_add(&code, answer(round % 2 == 0 ? "spring.c" : "quaternion.c"));
        mutate(&code, (uint64_t)round);
        add_with_every_file("damaged", text_string(&code));
        text_free(&code);
    }
    rank();
    ASSERT_HAS(page(), "</html>");
}
END_TEST

START_TEST(the_page_stays_small_and_text_stays_text)
{
    Random random = {1};
    for (int pair = 0; pair < 60; pair++) {
        Text code = {0};
        for (int line = 0; line < 200; line++)
            text_printf(&code, "a = b < %zu; /* <script>\"\"\"\"\"\"\"\" word%zu */\n",
                        random_below(&random, 1000000), random_below(&random, 1000000));
        add_with_every_file("<script>", code.chars);
        add_with_every_file("<script>", code.chars);
        text_free(&code);
    }
    rank();
    ck_assert_uint_eq(pairs_standing_out(ranking), 60);
    const char *html = page();
    ck_assert_uint_lt(strlen(html), 2000000);
    ASSERT_LACKS(html, "<script");
}
END_TEST

static void print_pairs(const Pairs *pairs)
{
    FOR_EACH (const Pair, pair, pairs)
        printf("%3td. %5.1f  %s and %s%s\n", pair - pairs->items + 1, pair->score,
               authors.items[pair->student].name, indexed_author(&ranking->index, pair->other)->name,
               pair->stands_out ? "" : " (could be chance)");
    fflush(stdout);
}

START_TEST(print_the_ranking_of_another_class)
{
    const GradeRequest request = {.course = &course, .sheet = sheet, .jobs = 1};
    Strings warnings = {0};
    Problem problem;
    ck_assert_msg(read_earlier_year(getenv("HOOKE_CLASS"), &request, scratch_folder().text, &authors,
                                    &warnings, &problem),
                  "%s", problem.message);
    ck_assert_msg(warnings.count == 0, "%s", warnings.items[0]);
    FOR_EACH (Author, author, &authors)
        author->kind = AUTHOR_STUDENT;
    rank();
    print_pairs(&ranking->pairs);
    print_pairs(&ranking->like_solutions);
}
END_TEST

Suite *copying_ranking_suite(void)
{
    TCase *tests = tcase_create("copying_ranking");
    tcase_add_checked_fixture(tests, set_up, tear_down);
    if (getenv("HOOKE_CLASS") != NULL)
        tcase_add_test(tests, print_the_ranking_of_another_class);
    tcase_add_loop_test(tests, five_disguised_copies_are_among_the_first_ten, 0, COUNT_OF(planted));
    tcase_add_test(tests, the_page_says_what_a_pair_shares);
    tcase_add_test(tests, little_stands_out_in_an_honest_class);
    tcase_add_loop_test(tests, nothing_stands_out_in_a_small_honest_class, 0, 4);
    tcase_add_test(tests, untouched_stubs_are_no_pair);
    tcase_add_test(tests, a_ring_of_five_takes_four_places);
    tcase_add_loop_test(tests, leaked_solutions_show_however_many_have_them, 0, 2);
    tcase_add_test(tests, earlier_students_are_compared_only_with_this_years);
    tcase_add_test(tests, the_same_wrong_results_add_to_the_score);
    tcase_add_test(tests, any_text_can_be_compared);
    tcase_add_test(tests, the_page_stays_small_and_text_stays_text);
    Suite *suite = suite_create("copying_ranking");
    suite_add_tcase(suite, tests);
    return suite;
}
