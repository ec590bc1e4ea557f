/* Reading the stubs, the solutions and the worksheet. */
#include "grading/copying/authors/course_material.h"

#include "course/stub.h"
#include "platform/files.h"

/* A course need not have all of these. */
static void read_worksheet(Text *worksheet, const Course *course, const Sheet *sheet)
{
    const char *root = course->root.text;
    file_read(path_of("%s/worksheets/README.md", root).text, worksheet, NULL);
    file_read(path_of("%s/worksheets/sheet%d/README.md", root, sheet->number).text, worksheet, NULL);
    file_read(path_of("%s/worksheets/sheet%d/hints.txt", root, sheet->number).text, worksheet, NULL);
}

bool course_material_read(CourseMaterial *material, const Course *course, const Sheet *sheet,
                          const char *solutions, Problem *problem)
{
    *material = (CourseMaterial){.solutions = {.kind = AUTHOR_SOLUTIONS, .name = "the solutions"}};
    read_worksheet(&material->worksheet, course, sheet);
    const Task *task = included_task(sheet, 0);
    return task == NULL ||
           (author_read_answers(&material->stubs, sheet, path_folder(stub_path(course, task).text).text,
                                problem) &&
            author_read_answers(&material->solutions, sheet,
                                path_folder(path_of("%s/%s", solutions, task->file).text).text, problem));
}

void course_material_free(CourseMaterial *material)
{
    author_free(&material->stubs);
    author_free(&material->solutions);
    text_free(&material->worksheet);
}
