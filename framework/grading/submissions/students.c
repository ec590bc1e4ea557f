/* Sorting the names at the top of a download by student. */
#include "grading/submissions/students.h"

#include "grading/charset.h"
#include "grading/submissions/gradescope.h"
#include "grading/submissions/names.h"
#include "grading/submissions/top.h"
#include "platform/files.h"

static Student *find_student(const Students *students, const char *id)
{
    for (size_t i = students->all.count; i > 0; i--)
        if (string_is(students->all.items[i - 1].id, id))
            return &students->all.items[i - 1];
    return NULL;
}

static Student *find_or_add(Students *students, const char *raw_id, const char *name, System system)
{
    char *id = decode_name(raw_id, WINDOWS_TEXT);
    Student *known = find_student(students, id);
    if (known != NULL) {
        free(id);
        return known;
    }
    LIST_ADD(&students->all, (Student){.id = id, .name = decode_name(name, WINDOWS_TEXT), .system = system});
    return &students->all.items[students->all.count - 1];
}

static void add_upload(Student *student, const Top *top, const char *item, const char *own_name, long number)
{
    LIST_ADD(&student->uploads, (Upload){string_copy(path_of("%s/%s", top->folder.text, item).text),
                                         decode_name(own_name, WINDOWS_TEXT), number});
    const char *refusal = download_refusal(&top->unpacked, item);
    if (refusal != NULL && student->refusal == NULL)
        student->refusal = string_copy(refusal);
}

static void note_shared_id(Student *student)
{
    NOTE_FOR_A_LOOK(&student->notes, "Another submission has the same id.");
}

/* Canvas gives one id one name. Two names are two students, whose names only look like Canvas's. */
static Student *owner_of(Students *students, const Label *label, System system)
{
    Student *student = find_or_add(students, label->id, label->name, system);
    char *name = decode_name(label->name, WINDOWS_TEXT);
    const bool is_another = system == SYSTEM_CANVAS && !string_is(student->name, name);
    free(name);
    if (!is_another)
        return student;
    student = find_or_add(students, path_of("%s-%s", label->id, label->name).text, label->name, system);
    if (student->uploads.count == 0)
        note_shared_id(student);
    return student;
}

static void add_labelled(Students *students, const Top *top, const char *item, const Label *label,
                         System system)
{
    static const char late[] = "Handed in late.";
    Student *student = owner_of(students, label, system);
    add_upload(student, top, item, label->file, label->upload);
    if (label->late && !strings_contain(&student->notes.lines, late))
        NOTE(&student->notes, "%s", late);
}

/* Each member of a team gets a row. False if the list does not know the folder. */
static bool add_submitters(Students *students, const Top *top, const char *item, const Submitters *submitters)
{
    const size_t before = students->all.count;
    FOR_EACH (const Submitter, person, submitters) {
        if (!string_is(person->folder, item))
            continue;
        Path id = path_of("%s", person->sid != NULL     ? person->sid
                                : person->email != NULL ? person->email
                                                        : item);
        const bool taken = find_student(students, id.text) != NULL;
        if (taken)
            id = path_of("%s-%s", id.text, item);
        Student *student =
            find_or_add(students, id.text, person->name != NULL ? person->name : id.text, SYSTEM_GRADESCOPE);
        if (person->email != NULL && student->email == NULL)
            student->email = string_copy(person->email);
        if (taken)
            note_shared_id(student);
        add_upload(student, top, item, "", 0);
    }
    const size_t team = students->all.count - before;
    for (size_t i = 0; team > 1 && i < team; i++)
        NOTE(&students->all.items[before + i].notes, "Handed in by a team of %zu.", team);
    return team > 0;
}

static void warn_of_missing_folders(const Top *top, const Submitters *submitters, Strings *warnings)
{
    Strings missing = {0};
    FOR_EACH (const Submitter, person, submitters)
        if (!strings_contain(&top->names, person->folder))
            strings_add(&missing, person->name != NULL ? person->name : "somebody");
    Text named = first_few(&missing);
    if (missing.count > 0)
        strings_printf(warnings, "Listed in " GRADESCOPE_LIST ", but without a folder, and so left out: %s.",
                       text_string(&named));
    text_free(&named);
    strings_free(&missing);
}

static void add_plain(Students *students, const Top *top, const char *item)
{
    const bool folder = top_has_folder(top, item);
    if (folder || is_archive_name(item)) {
        const Path id =
            path_of("%.*s", (int)(folder ? strlen(item) : length_without_archive_ending(item)), item);
        add_upload(find_or_add(students, id.text, id.text, SYSTEM_NONE), top, item, folder ? "" : item, 0);
    } else if (!string_is(item, GRADESCOPE_LIST)) {
        char *name = decode_name(item, WINDOWS_TEXT);
        strings_printf(&students->warnings, "%s is neither a folder nor an archive, and was left out.", name);
        free(name);
    }
}

static bool add_class(Students *students, const Top *top, System system, Problem *problem)
{
    Submitters submitters = {0};
    const bool read =
        system != SYSTEM_GRADESCOPE ||
        submitters_read(path_of("%s/" GRADESCOPE_LIST, top->folder.text).text, &submitters, problem);
    for (size_t i = 0; read && i < top->names.count; i++) {
        const char *item = top->names.items[i];
        Label label;
        if ((system == SYSTEM_MOODLE && label_from_moodle(item, &label)) ||
            (system == SYSTEM_CANVAS && label_from_canvas(item, &label)))
            add_labelled(students, top, item, &label, system);
        else if (!add_submitters(students, top, item, &submitters))
            add_plain(students, top, item);
    }
    warn_of_missing_folders(top, &submitters, &students->warnings);
    submitters_free(&submitters);
    return read;
}

static void add_single(Students *students, const char *path)
{
    const Path whole = path_absolute(path);
    const char *name = path_name(whole.text);
    const bool folder = folder_exists(path);
    const Path id = path_of("%.*s", (int)(folder ? strlen(name) : length_without_archive_ending(name)), name);
    const Top above = {.folder = path_folder(whole.text)};
    add_upload(find_or_add(students, id.text, id.text, SYSTEM_NONE), &above, name, folder ? "" : name, 0);
}

bool students_find(Students *students, const char *path, const char *scratch, Problem *problem)
{
    *students = (Students){0};
    Top top = {0};
    bool found = top_open(&top, path, scratch, &students->warnings, problem);
    const System system = top_system(&top);
    if (found && system == SYSTEM_NONE && top_is_one_submission(&top))
        add_single(students, path);
    else if (found)
        found = add_class(students, &top, system, problem);
    top_free(&top);
    return found && (students->all.count > 0 ||
                     FAIL(problem,
                          "%s holds no submissions. Give a folder with a folder or an archive for each "
                          "student, or a download from Moodle, Canvas or Gradescope.",
                          path));
}

void students_free(Students *students)
{
    FOR_EACH (Student, student, &students->all) {
        FOR_EACH (Upload, upload, &student->uploads) {
            free(upload->path);
            free(upload->name);
        }
        LIST_FREE(&student->uploads);
        free(student->id);
        free(student->name);
        free(student->email);
        free(student->refusal);
        strings_free(&student->notes.lines);
    }
    LIST_FREE(&students->all);
    strings_free(&students->warnings);
}
