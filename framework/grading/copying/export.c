/* Each student's job exports their files, without knowing the rest of the class. The folders of team mates,
 * and of those who have left, are removed at the end. */
#include "grading/copying/export.h"

#include "course/stub.h"
#include "grading/copying/copying.h"
#include "host/recording/recorded_files.h"
#include "platform/files.h"

Path exported_students_folder(const char *out)
{
    return path_of("%s/" CODE_FOLDER "/students", out);
}

Path exported_folder_of(const char *out, const Student *student)
{
    return path_of("%s/%s", exported_students_folder(out).text, student_folder_name(student->id).text);
}

/* Of several files with one name, the first is exported. */
static bool export_file(const ChosenFile *chosen, const char *folder, Problem *problem)
{
    enum {
        MAX_NAME_LENGTH = 200
    };
    const char *name = path_name(chosen->place);
    if (name[0] == '.' || name[0] == '\0' || strlen(name) > MAX_NAME_LENGTH)
        return true;
    const Path path = path_of("%s/%s", folder, name);
    return file_exists(path.text) || file_write_text(path.text, &chosen->file->code, problem);
}

bool export_files(const ChosenFiles *chosen, const char *folder, Problem *problem)
{
    folder_remove(folder);
    bool exported = chosen->count == 0 || folder_make(folder, problem);
    FOR_EACH (const ChosenFile, file, chosen)
        if (string_is(file->place, file->task->file))
            exported = exported && export_file(file, folder, problem);
    FOR_EACH (const ChosenFile, file, chosen)
        if (!string_is(file->place, file->task->file))
            exported = exported && export_file(file, folder, problem);
    return exported;
}

bool export_graded_files(const StudentResult *result, Problem *problem)
{
    const Path folder = exported_folder_of(result->setup->out.path.text, result->student);
    return export_files(&result->chosen, folder.text, problem);
}

static bool remove_other_folders(const char *folder, const Authors *authors, Problem *problem)
{
    Strings kept = {0};
    Strings names = {0};
    FOR_EACH (const Author, author, authors)
        if (author->student != NULL)
            strings_add(&kept, student_folder_name(author->student->id).text);
    strings_sort(&kept);
    const bool listed = folder_make(folder, problem) && folder_list(folder, &names, problem);
    FOR_EACH (char *const, name, &names)
        if (!sorted_strings_contain(&kept, *name))
            folder_remove(path_of("%s/%s", folder, *name).text);
    strings_free(&names);
    strings_free(&kept);
    return listed;
}

static Path dolos_list_path(const char *out, const Task *task)
{
    const char *name = path_name(task->file);
    return path_of("%s/" CODE_FOLDER "/%.*s.csv", out, (int)strcspn(name, "."), name);
}

static void add_row(Text *list, const char *file, const char *name, const char *id, const char *label)
{
    const char *const cells[] = {file, name, id, label};
    for (size_t i = 0; i < COUNT_OF(cells); i++) {
        text_add_cell(list, cells[i]);
        text_add(list, ",");
    }
    text_add(list, string_starts_with(file, "stubs/") ? "true\n" : "false\n");
}

/* Dolos compares single files and takes one template, so each task has a list of its own. */
static bool write_dolos_list(const char *out, const Task *task, size_t task_index, const Authors *authors,
                             Problem *problem)
{
    const char *name = path_name(task->file);
    Text list = {0};
    text_add(&list, "filename,full_name,id,label,ignored\n");
    add_row(&list, path_of("stubs/%s", name).text, "The stub", "", "");
    FOR_EACH (const Author, author, authors) {
        const Student *student = author->student;
        if (student != NULL && author->answers.items[task_index].files.count > 0)
            add_row(&list, path_of("students/%s/%s", student_folder_name(student->id).text, name).text,
                    author->name, student->id, student->section != NULL ? student->section : "");
    }
    const bool written = file_write_text(dolos_list_path(out, task).text, &list, problem);
    text_free(&list);
    return written;
}

bool export_finish(const GradingSetup *setup, const Authors *authors, Problem *problem)
{
    const Course *course = setup->request->course;
    const char *out = setup->out.path.text;
    const Path stubs = path_of("%s/" CODE_FOLDER "/stubs", out);
    folder_remove(stubs.text);
    bool written = remove_other_folders(exported_students_folder(out).text, authors, problem);
    size_t task_index = 0;
    FOR_EACH (const Task, task, &setup->request->sheet->tasks)
        if (task->included)
            written = written && recorded_stub_is_usable(course, task, problem) &&
                      file_copy(stub_path(course, task).text,
                                path_of("%s/%s", stubs.text, path_name(task->file)).text, problem) &&
                      write_dolos_list(out, task, task_index++, authors, problem);
        else
            folder_remove(dolos_list_path(out, task).text);
    return written;
}
