/* Links from the class page into the students' folders. */
#include "grading/report/class_page/student_links.h"

#include "grading/report/reports.h"

Path url_of_student_file(const Student *student, const char *file)
{
    const Path path = path_of("%s/%.300s", student_folder_name(student->id).text, file);
    Text url = {0};
    text_add_url_path(&url, path.text);
    const Path whole = path_of("%s", text_string(&url));
    text_free(&url);
    return whole;
}

void write_student_link(Document *page, const Student *student)
{
    markup(page, "<a class=\"private\" href=\"%s\" title=\"%s\">%s</a>",
           url_of_student_file(student, FEEDBACK_PAGE).text, student->id, student->name);
}

void write_student_attributes(Document *page, const Student *student)
{
    markup(page, " data-student=\"%s %s\"", student->name, student->id);
    if (student->section != NULL)
        markup(page, " data-section=\"%s\"", student->section);
}

void write_student_row(Document *page, const Student *student)
{
    markup(page, "<tr");
    write_student_attributes(page, student);
    markup(page, ">");
}
