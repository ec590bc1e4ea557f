/* What an instructor adds to the worksheets: the course's name, deadlines, slides, pictures and errata. */
#include "handout/leaks.h"
#include "handout/own_course.h"

static const char WORKSHEET[] = "worksheets/sheet3/README.md";

static Path in_sheet(const char *name)
{
    return path_of("worksheets/sheet3/%s", name);
}

static void add_file(const char *name, const char *text)
{
    write_file(in_course(in_sheet(name).text), text);
}

static bool was_handed_out(const char *name)
{
    return file_exists(in_copy(in_sheet(name).text));
}

START_TEST(the_course_as_it_comes_needs_no_warning_and_no_notice)
{
    const char *said = HAND_OUT("8", NULL);
    ck_assert_str_eq(strchr(said, '\n'), "\n");
    ck_assert(string_is(read_file(in_copy(WORKSHEET)), read_file(WORKSHEET)));
    ck_assert(was_handed_out("figures/spring.svg"));
}

START_TEST(the_name_and_the_deadline_stay_text)
{
    write_file(in_course("worksheets/course.txt"),
               "format = 1\nname = C# & <b>*Physics*</b> [x](y) $a$ @SHEET@\nterm = Été 2027\n");
    replace_in_file(in_course("worksheets/sheet3/tasks.txt"), "format = 1\n",
                    "format = 1\ndue = 2027-05-14 23:59 America/New_York\nlate_penalty = 10% per day\n");
    ASSERT_LACKS(HAND_OUT("3", NULL), "link");
    const char *title = "*C\\# \\& \\<b\\>\\*Physics\\*\\</b\\> \\[x\\](y) \\$a\\$ \\@SHEET\\@, Été 2027*\n";
    const char *const pages[] = {"README.md", WORKSHEET};
    for (size_t i = 0; i < COUNT_OF(pages); i++) {
        ASSERT_HAS(read_file(in_copy(pages[i])), title);
        ASSERT_HAS(read_file(in_copy(pages[i])), "**Due:** 2027-05-14 23:59 America/New\\_York\n");
        ASSERT_HAS(read_file(in_copy(pages[i])), "**Late penalty:** 10% per day\n");
    }
    ASSERT_LACKS(read_file(in_copy("worksheets/sheet2/README.md")), "Due:");

    /* The pages are the same, whether they are typeset in the course or in the copy. */
    const Path *const folders[] = {&own_course, &own_copy};
    for (size_t i = 0; i < COUNT_OF(folders); i++) {
        ASSERT_STATUS(RUN_IN(folders[i]->text, "make", "build/worksheets/sheet3.html"), 0);
        const char *page = read_file(path_of("%s/build/worksheets/sheet3.html", folders[i]->text).text);
        const char *shown = strstr(page, "&lt;b&gt;*Physics*&lt;/b&gt;");
        ck_assert_ptr_nonnull(shown);
        ASSERT_LACKS(shown + 1, "&lt;b&gt;*Physics");
        ASSERT_HAS(shown, "America/New_York");
    }
}

START_TEST(whatever_is_linked_to_goes_out)
{
    static const char *const linked[] = {"Week 3.PDF",     "talk (v2) [final].pdf",
                                         "bare name.pdf",  "a/b/Rig.JPG",
                                         "by label.csv",   "short.txt",
                                         "R&D.png",        "thumb.gif",
                                         "big.gif",        "notes/more.md",
                                         "notes/deep.png", "Übung.pdf"};
    for (size_t i = 0; i < COUNT_OF(linked); i++)
        add_file(linked[i], "Contents. ![deep](deep.png)\n");
    append_to_file(in_course(WORKSHEET),
                   "\n[Slides](Week%203.PDF#page=2), [talk](<talk (v2) [final].pdf> \"title\"), it's $5 or\n"
                   "[bare](bare name.pdf) for $6. ![The\nrig](./a/b/Rig.JPG) [`data[0]`][Data] and [short].\n"
                   "<IMG width=9\n SRC='R&amp;D.png'> [![small](thumb.gif)](big.gif) [more](notes/more.md)\n"
                   "\n- A list\n\n    [ü](%C3%9Cbung.pdf) [web](https://example.org/a.pdf) [folder](a/)\n\n"
                   "[data]: <by label.csv>\n[short]: short.txt 'title'\n");
    for (int again = 0; again < 2; again++)
        ck_assert_str_eq(strchr(HAND_OUT("3", NULL), '\n'), "\n");
    for (size_t i = 0; i < COUNT_OF(linked); i++)
        ck_assert_msg(was_handed_out(linked[i]), "%s is missing", linked[i]);
    const char *end = strstr(read_file(in_copy(WORKSHEET)), "[Slides]");
    ASSERT_HAS(end, "[bare](bare%20name.pdf)");
    ASSERT_HAS(end, "[![small](thumb.gif)](big.gif)");

    ASSERT_STATUS(RUN_IN(own_copy.text, "make", "build/worksheets/sheet3.html"), 0);
    const char *page = read_file(in_copy("build/worksheets/sheet3.html"));
    ASSERT_HAS(page, "href=\"files/sheet3/Week%203.PDF#page=2\"");
    ASSERT_LACKS(page, "D.png");
    ck_assert(file_exists(in_copy("build/worksheets/files/sheet3/Week 3.PDF")));

    write_file(in_course(WORKSHEET), read_file(WORKSHEET));
    HAND_OUT("3", NULL);
    ck_assert(!was_handed_out("talk (v2) [final].pdf") && !was_handed_out("Übung.pdf"));
}

START_TEST(other_files_stay_behind_and_are_listed)
{
    static const char *const private[] = {"marking.md", "in code.pdf", "comment.pdf", "unused.pdf",
                                          "model answer.png"};
    for (size_t i = 0; i < COUNT_OF(private); i++)
        add_file(private[i], "Private.");
    append_to_file(in_course(WORKSHEET),
                   "\n`[a](marking.md)` \\[b](marking.md) $f[0](x)$\n\n```\n[c](<in code.pdf>)\n"
                   "```\n<!--\n\n[d](comment.pdf) -->\n\n    [e](marking.md)\n\n[old]: unused.pdf\n");
    write_file(in_course("worksheets/sheet4/later.pdf"), "Not yet.");
    add_file("figures/for the lecture.png", "Public.");
    const char *said = HAND_OUT("3", NULL);
    ck_assert(was_handed_out("figures/for the lecture.png"));
    ASSERT_HAS(said, "link to it from the worksheet, or move it into the sheet's folder materials/");
    ASSERT_LACKS(said, "will not work");
    ASSERT_LACKS(said, "later.pdf");
    for (size_t i = 0; i < COUNT_OF(private); i++) {
        ck_assert_msg(!was_handed_out(private[i]), "%s was handed out", private[i]);
        ASSERT_HAS(said, path_of("\n  %s\n", in_sheet(private[i]).text).text);
    }
}

START_TEST(no_link_gives_an_answer_or_a_later_sheet_away)
{
    add_file("model.c", read_file("solutions/sheet3/rope.c"));
    add_file("materials/hint.md", read_file("solutions/sheet1/force.c"));
    ck_assert(file_copy("/bin/true", in_course("worksheets/sheet3/materials/demo"), NULL));
    ck_assert(
        file_make_link("../../solutions/mistakes/spring.txt", in_course(in_sheet("innocent.txt").text)));
    append_to_file(
        in_course(WORKSHEET),
        "\nSee [a](../../solutions/sheet3/spring.c), [b][next], ![c](../sheet4/figures/inside.svg), "
        "[d](model.c), [e](innocent.txt), [f](Missing.pdf), [g](/etc/hostname), "
        "<a href=\"../../recorded/keys/4.1.key\">h</a>.\n\n[next]: ../sheet4/README.md\n");
    const char *said = HAND_OUT("3", "--no-answers");
    static const char *const reasons[] = {"spring.c is among the solutions",
                                          "sheet4/README.md belongs to a later sheet",
                                          "inside.svg belongs to a later sheet",
                                          "model.c quotes the answer to task 3.3",
                                          "hint.md quotes the answer to task 1.3",
                                          "demo is compiled code",
                                          "innocent.txt is a symbolic link to solutions/",
                                          "Missing.pdf does not exist",
                                          "/etc/hostname is outside the course",
                                          "4.1.key is hidden, or outside worksheets/"};
    for (size_t i = 0; i < COUNT_OF(reasons); i++)
        ASSERT_HAS(said, reasons[i]);
    ASSERT_HAS(read_file(in_copy(WORKSHEET)), "See a, b, c, d, e, f, g, <a >h</a>.");
    ck_assert(!was_handed_out("innocent.txt") && !folder_exists(in_copy("worksheets/sheet4")));
    Text leaks = {0};
    find_leaks(own_copy.text, 1, &leaks);
    ck_assert_msg(leaks.length == 0, "%.1500s", leaks.chars);
}

START_TEST(errata_and_materials_head_the_worksheet)
{
    add_file("Errata.md", "\xEF\xBB\xBF# Errata\r\n\r\nThe mass is 2. See ![this](fix.png).\r\n");
    add_file("fix.png", "A picture.");
    add_file("materials/Week [3]/slides #1.pdf", "Slides.");
    add_file("materials/slides.tex~", "An editor's backup.");
    ck_assert_str_eq(strchr(HAND_OUT("3", NULL), '\n'), "\n");
    const char *page = read_file(in_copy(WORKSHEET));
    const char *errata = strstr(page, "> **Errata**\n>\n> The mass is 2. See ![this](fix.png).\n\n");
    ck_assert(errata != NULL && errata < strstr(page, "So far your bodies"));
    ASSERT_HAS(page,
               "**Materials:** [Week \\[3\\]/slides \\#1.pdf](materials/Week%20%5B3%5D/slides%20%231.pdf)\n");
    ck_assert(was_handed_out("fix.png") && !was_handed_out("materials/slides.tex~"));
    ASSERT_HAS(read_file(in_copy("README.md")), "Sheet 3 has [errata](worksheets/sheet3/Errata.md)");
    ASSERT_HAS(IN_OWN_COPY("check", "3.1").output, "Sheet 3 has errata: worksheets/sheet3/Errata.md\n");
}

Suite *materials_suite(void)
{
    TCase *tests = tcase_create("materials");
    tcase_add_checked_fixture(tests, start_own_course, NULL);
    tcase_add_test(tests, the_course_as_it_comes_needs_no_warning_and_no_notice);
    tcase_add_test(tests, the_name_and_the_deadline_stay_text);
    tcase_add_test(tests, whatever_is_linked_to_goes_out);
    tcase_add_test(tests, other_files_stay_behind_and_are_listed);
    tcase_add_test(tests, no_link_gives_an_answer_or_a_later_sheet_away);
    tcase_add_test(tests, errata_and_materials_head_the_worksheet);
    Suite *suite = suite_create("materials");
    suite_add_tcase(suite, tests);
    return suite;
}
