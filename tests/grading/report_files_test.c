/* Finding the files of a report in whatever a student hands in, and saving them so that they are safe to
 * open. */
#include "classroom.h"
#include "grading/submissions/read_uploads.h"
#include "grading/submissions/report_files.h"

static Path class, out;
static Sheet sheet;
static Notes notes;

static void start_class(void)
{
    class = scratch_folder();
    out = scratch_folder();
    sheet = (Sheet){.number = 3};
    LIST_ADD(&sheet.reports, (Report){.id = "3.5", .folder = "sheet3/experiment"});
}

static void end_class(void)
{
    sheet_free(&sheet);
    strings_free(&notes.lines);
}

static const char *in_class(const char *name)
{
    return formatted("%s/%s", class.text, name);
}

static void save(const char *id)
{
    Students students;
    Problem problem = {""};
    const Path scratch = scratch_folder();
    ck_assert_msg(students_find(&students, class.text, scratch.text, UNPACK_CODE_AND_REPORTS, &problem), "%s",
                  problem.message);
    ck_assert_msg(
        save_report_files(&sheet, find_student(&students, id), scratch.text, out.text, &notes, &problem),
        "%s", problem.message);
    students_free(&students);
}

/* The names of a report's saved files, each followed by a bar. */
static const char *saved(size_t index)
{
    const Report *report = &sheet.reports.items[index];
    Strings paths = list_report_files(report, out.text);
    const char *names = "";
    FOR_EACH (char *const, path, &paths) {
        ck_assert(file_exists(formatted("%s/%s", out.text, *path)));
        names = formatted("%s%s|", names, *path + strlen(formatted("reports/%s/", report->id)));
    }
    strings_free(&paths);
    return names;
}

START_TEST(a_loose_file_survives_the_download_of_a_whole_class)
{
    class = path_of("%s", in_class("download.zip"));
    PACK(class.text, {.name = "Ada_1_assignsubmission_file/spring.c", .text = "code"},
         {.name = "Ada_1_assignsubmission_file/report.pdf", .zeros = 2 << 20},
         {.name = "Bo_2_assignsubmission_file/spring.c", .text = "code"});
    save("1");
    ck_assert_str_eq(saved(0), "report.pdf|");
    ck_assert_int_eq(file_size(formatted("%s/reports/3.5/report.pdf", out.text)), 2 << 20);
}
END_TEST

START_TEST(the_folder_in_a_zip_is_saved_with_its_subfolders_and_archives)
{
    const char *locked = "tests/grading/archives/password.zip";
    PACK(in_class("ada.zip"), {.name = "assignments/sheet3/spring.c", .text = "code"},
         {.name = "assignments/sheet3/experiment/PUT-YOUR-FILES-HERE.txt", .text = "Put them here."},
         {.name = "assignments/sheet3/experiment/My Report.PDF", .zeros = 3 << 20},
         {.name = "assignments/sheet3/experiment/data.zip", .from = locked},
         {.name = "assignments/sheet3/experiment/plots/a.png", .text = "picture"});
    write_file(formatted("%s/reports/3.5/from an earlier run.pdf", out.text), "old");
    save("ada");
    ck_assert_str_eq(saved(0), "My Report.PDF|data.zip|plots/a.png|");
    ck_assert_int_eq(file_size(formatted("%s/reports/3.5/My Report.PDF", out.text)), 3 << 20);
    ck_assert_uint_eq(notes.lines.count, 0);

    Students students;
    SubmittedFiles files = {0};
    ck_assert(students_find(&students, class.text, out.text, UNPACK_CODE_AND_REPORTS, NULL));
    ck_assert(read_uploads_for_sheet(&sheet, students.all.items, out.text, &files, &notes, NULL) ==
              INTAKE_READ);
    submitted_files_free(&files);
    students_free(&students);
}
END_TEST

START_TEST(a_clone_gives_none_of_the_courses_own_files)
{
    static const char *const files[] = {"README.md",
                                        "Makefile",
                                        "scene-7.png",
                                        "write-up.docx",
                                        "docs/pictures/viewer.png",
                                        "docs/students.md",
                                        "worksheets/sheet3/slides.pdf",
                                        "worksheets/sheet3/experiment/set-up.png",
                                        "build/worksheets/sheet3.pdf",
                                        "assignments/sheet2/experiment/last week.pdf",
                                        "assignments/sheet3/spring.c",
                                        "assignments/sheet3/Experiment/plot.png"};
    for (size_t i = 0; i < COUNT_OF(files); i++)
        write_file(in_class(formatted("ada/lab/%s", files[i])), files[i]);
    write_file(in_class("bo/spring.c"), "code");
    save("ada");
    ck_assert_str_eq(saved(0), "plot.png|write-up.docx|");
    save("bo");
    ck_assert_str_eq(saved(0), "");
    ck_assert_str_eq(notes.lines.items[0], "3.5: no file was handed in for this report.");
}
END_TEST

START_TEST(loose_files_and_online_text_come_from_moodle)
{
    PACK(in_class("Ada L_12_assignsubmission_file/hooke-sheet3.zip"),
         {.name = "assignments/sheet3/experiment/plot.png", .text = "one"},
         {.name = "assignments/sheet3/experiment/report.pdf", .text = "same"});
    write_file(in_class("Ada L_12_assignsubmission_file/report.pdf"), "same");
    write_file(in_class("Ada L_12_assignsubmission_file/plot.png"), "another");
    write_file(in_class("Ada L_12_assignsubmission_onlinetext/onlinetext.html"), "<p>It rang.</p>");
    save("12");
    ck_assert_str_eq(saved(0), "onlinetext.html.txt|plot (2).png|plot.png|report.pdf|");
}
END_TEST

START_TEST(a_loose_file_from_canvas_goes_to_the_report_that_it_names_or_to_all)
{
    LIST_ADD(&sheet.reports, (Report){.id = "3.6", .folder = "sheet3/essay"});
    write_file(in_class("lovelaceada_12_345_spring.c"), "code");
    write_file(in_class("lovelaceada_12_346_My Essay.docx"), "words");
    write_file(in_class("lovelaceada_12_347_report.pdf"), "pages");
    save("12");
    ck_assert_str_eq(saved(0), "report.pdf|");
    ck_assert_str_eq(saved(1), "My Essay.docx|report.pdf|");
}
END_TEST

START_TEST(whatever_could_run_a_script_opens_as_text)
{
    PACK(in_class("ada.zip"), {.name = "sheet3/experiment/a.HTML", .text = "<script>"},
         {.name = "sheet3/experiment/b.svg", .text = "<svg>"},
         {.name = "sheet3/experiment/c.pdf.xhtml", .text = "<html>"},
         {.name = "sheet3/experiment/d", .text = "<html>"},
         {.name = "sheet3/experiment/d.txt/in the way.png", .text = "picture"},
         {.name = "sheet3/experiment/e.html:.png", .text = "<html>"},
         {.name = "sheet3/experiment/f.pdf docx", .text = "<html>"}, {.name = "sheet3/experiment/empty.pdf"});
    save("ada");
    ck_assert_str_eq(saved(0),
                     "a.HTML.txt|b.svg.txt|c.pdf.xhtml.txt|d.txt|e.html_.png|f.pdf docx.txt|in the way.png|");
    ASSERT_HAS(notes.lines.items[0], "nothing in them: ada.zip/sheet3/experiment/empty.pdf");
}
END_TEST

START_TEST(a_sheet_without_a_report_touches_nothing)
{
    sheet.reports.count = 0;
    write_file(formatted("%s/reports/kept", out.text), "");
    ck_assert(save_report_files(&sheet, NULL, "/nowhere", out.text, &notes, NULL));
    ck_assert(file_exists(formatted("%s/reports/kept", out.text)));
}
END_TEST

Suite *report_files_suite(void)
{
    TCase *tests = tcase_create("report_files");
    tcase_add_checked_fixture(tests, start_class, end_class);
    tcase_add_test(tests, a_loose_file_survives_the_download_of_a_whole_class);
    tcase_add_test(tests, the_folder_in_a_zip_is_saved_with_its_subfolders_and_archives);
    tcase_add_test(tests, a_clone_gives_none_of_the_courses_own_files);
    tcase_add_test(tests, loose_files_and_online_text_come_from_moodle);
    tcase_add_test(tests, a_loose_file_from_canvas_goes_to_the_report_that_it_names_or_to_all);
    tcase_add_test(tests, whatever_could_run_a_script_opens_as_text);
    tcase_add_test(tests, a_sheet_without_a_report_touches_nothing);
    Suite *suite = suite_create("report_files");
    suite_add_tcase(suite, tests);
    return suite;
}
