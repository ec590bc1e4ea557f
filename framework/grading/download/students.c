/* Grouping the files and folders at the top level of a download by student. */
#include "grading/download/students.h"

#include "grading/charset.h"
#include "grading/download/canvas_uploads.h"
#include "grading/download/detect_lms.h"
#include "grading/download/gradescope.h"
#include "grading/download/lms_names.h"
#include "platform/files.h"

Student *find_student(const Students *students, const char *id)
{
    for (size_t i = students->all.count; i > 0; i--)
        if (string_is(students->all.items[i - 1].id, id))
            return &students->all.items[i - 1];
    return NULL;
}

static Student *find_or_add(Students *students, const char *raw_id, const char *name, Lms lms)
{
    char *id = decode_name(raw_id, WINDOWS_TEXT);
    Student *known = find_student(students, id);
    if (known != NULL) {
        free(id);
        return known;
    }
    LIST_ADD(&students->all, (Student){.id = id, .name = decode_name(name, WINDOWS_TEXT), .lms = lms});
    return &students->all.items[students->all.count - 1];
}

static void add_upload(Student *student, const ClassFolder *class_folder, const char *item,
                       const char *own_name, long number)
{
    LIST_ADD(&student->uploads, (Upload){string_copy(path_of("%s/%s", class_folder->folder.text, item).text),
                                         decode_name(own_name, WINDOWS_TEXT), number});
    const DownloadItem *unpacked = download_item(&class_folder->unpacked, item);
    if (unpacked != NULL && unpacked->refusal != NULL && student->refusal == NULL)
        student->refusal = string_copy(unpacked->refusal);
    if (unpacked != NULL && unpacked->unreadable != NULL && student->unreadable == NULL)
        student->unreadable = string_copy(unpacked->unreadable);
}

static void note_shared_id(Student *student)
{
    NOTE_FOR_REVIEW(&student->notes, "Another submission has the same id.");
}

/* In one real download, each id has just one name. Two names with the same id come from two downloads, or
 * only happen to look like an LMS's names. Their files must not be graded together. */
static Student *owner_of(Students *students, const LmsName *parsed, Lms lms)
{
    Student *student = find_or_add(students, parsed->id, parsed->name, lms);
    char *name = decode_name(parsed->name, WINDOWS_TEXT);
    const bool is_another = !string_is(student->name, name);
    free(name);
    if (!is_another)
        return student;
    student = find_or_add(students, path_of("%s-%s", parsed->id, parsed->name).text, parsed->name, lms);
    if (student->uploads.count == 0)
        note_shared_id(student);
    return student;
}

static void free_owners(Student *student)
{
    FOR_EACH (Owner, owner, &student->owners) {
        free(owner->id);
        free(owner->name);
    }
    LIST_FREE(&student->owners);
}

/* Of a student's files, the one with the fewest readings says best who they are. */
static void add_lms_upload(Students *students, const ClassFolder *class_folder, const char *item,
                           const LmsName readings[], size_t count, Lms lms)
{
    static const char late[] = "Handed in late.";
    const LmsName *parsed = &readings[0];
    Student *student = owner_of(students, parsed, lms);
    student->anonymous = parsed->anonymous;
    student->default_group = parsed->default_group;
    add_upload(student, class_folder, item, parsed->file, parsed->upload);
    if (parsed->late && !strings_contain(&student->notes.lines, late)) {
        NOTE(&student->notes, "%s", late);
        student->circumstances.hand_in = (HandIn){.timing = TIMING_MAYBE_LATE, .status = "LATE"};
    }
    if (student->owners.count > 0 && student->owners.count <= count)
        return;
    free_owners(student);
    for (size_t i = 0; i < count; i++)
        LIST_ADD(&student->owners, (Owner){decode_name(readings[i].id, WINDOWS_TEXT),
                                           decode_name(readings[i].name, WINDOWS_TEXT), readings[i].upload});
}

/* Adds the people who handed in this folder of a Gradescope export, so each member of a team gets a row.
 * Returns false if the metadata does not mention the folder. */
static bool add_submitters(Students *students, const ClassFolder *class_folder, const char *item,
                           const Submitters *submitters)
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
            find_or_add(students, id.text, person->name != NULL ? person->name : id.text, LMS_GRADESCOPE);
        if (person->email != NULL && student->email == NULL)
            student->email = string_copy(person->email);
        if (person->time != NULL && student->submitted_at == NULL)
            student->submitted_at = string_copy(person->time);
        if (taken)
            note_shared_id(student);
        add_upload(student, class_folder, item, "", 0);
    }
    const size_t team = students->all.count - before;
    for (size_t i = 0; team > 1 && i < team; i++) {
        NOTE(&students->all.items[before + i].notes, "Handed in by a team of %zu.", team);
        students->all.items[before + i].team = decode_name(item, WINDOWS_TEXT);
    }
    return team > 0;
}

static void warn_of_missing_folders(const ClassFolder *class_folder, const Submitters *submitters,
                                    Strings *warnings)
{
    Strings missing = {0};
    FOR_EACH (const Submitter, person, submitters)
        if (!strings_contain(&class_folder->names, person->folder))
            strings_add(&missing, person->name != NULL ? person->name : "somebody");
    Text named = join_first_few(&missing);
    if (missing.count > 0)
        strings_printf(warnings,
                       "Listed in " GRADESCOPE_METADATA ", but without a folder, and so left out: %s.",
                       text_string(&named));
    text_free(&named);
    strings_free(&missing);
}

static void add_plain(Students *students, const ClassFolder *class_folder, const char *item)
{
    const bool folder = class_folder_has_subfolder(class_folder, item);
    if (folder || is_archive_name(item)) {
        const Path id =
            path_of("%.*s", (int)(folder ? strlen(item) : length_without_archive_ending(item)), item);
        add_upload(find_or_add(students, id.text, id.text, LMS_NONE), class_folder, item, folder ? "" : item,
                   0);
    } else if (!string_is(item, GRADESCOPE_METADATA)) {
        char *name = decode_name(item, WINDOWS_TEXT);
        strings_printf(&students->warnings, "%s is neither a folder nor an archive, and was left out.", name);
        free(name);
    }
}

static bool add_class(Students *students, const ClassFolder *class_folder, Lms lms, Problem *problem)
{
    Submitters submitters = {0};
    const bool read = lms != LMS_GRADESCOPE ||
                      submitters_read(path_of("%s/" GRADESCOPE_METADATA, class_folder->folder.text).text,
                                      &submitters, problem);
    CanvasUploads from_canvas =
        lms == LMS_CANVAS ? canvas_uploads_read(&class_folder->names) : (CanvasUploads){0};
    for (size_t i = 0; read && i < class_folder->names.count; i++) {
        const char *item = class_folder->names.items[i];
        LmsName parsed;
        if (lms == LMS_MOODLE && parse_moodle_name(item, &parsed))
            add_lms_upload(students, class_folder, item, &parsed, 1, lms);
        else if (i < from_canvas.count && from_canvas.items[i].count > 0)
            add_lms_upload(students, class_folder, item, from_canvas.items[i].items,
                           from_canvas.items[i].count, lms);
        else if (!add_submitters(students, class_folder, item, &submitters))
            add_plain(students, class_folder, item);
    }
    warn_of_missing_folders(class_folder, &submitters, &students->warnings);
    canvas_uploads_free(&from_canvas);
    submitters_free(&submitters);
    return read;
}

static void add_single(Students *students, const char *path)
{
    const Path whole = path_absolute(path);
    const char *name = path_name(whole.text);
    const bool folder = folder_exists(path);
    const Path id = path_of("%.*s", (int)(folder ? strlen(name) : length_without_archive_ending(name)), name);
    const ClassFolder above = {.folder = path_folder(whole.text)};
    add_upload(find_or_add(students, id.text, id.text, LMS_NONE), &above, name, folder ? "" : name, 0);
}

bool students_find(Students *students, const char *path, const char *scratch, UnpackScope scope,
                   Problem *problem)
{
    *students = (Students){0};
    ClassFolder class_folder = {0};
    bool found = class_folder_open(&class_folder, path, scratch, scope, &students->warnings, problem);
    const Lms lms = detect_lms(&class_folder);
    if (found && lms == LMS_NONE && is_single_submission(&class_folder))
        add_single(students, path);
    else if (found)
        found = add_class(students, &class_folder, lms, problem);
    class_folder_free(&class_folder);
    return found && (students->all.count > 0 ||
                     FAIL(problem,
                          "%s holds no submissions. Give a folder with a folder or an archive for each "
                          "student, or a download from Moodle, Canvas or Gradescope.",
                          path));
}

bool has_anonymous_students(const Students *students)
{
    FOR_EACH (const Student, student, &students->all)
        if (student->anonymous)
            return true;
    return false;
}

static bool has_upload(const Student *student, const char *path)
{
    FOR_EACH (const Upload, upload, &student->uploads)
        if (string_is(upload->path, path))
            return true;
    return false;
}

void student_add_work_of(Student *student, const Student *other, const char *folder)
{
    FOR_EACH (const Upload, upload, &other->uploads) {
        const Path name = folder == NULL
                              ? path_of("%s", upload->name)
                              : path_of("%s%s%s", folder, upload->name[0] != '\0' ? "/" : "", upload->name);
        if (!has_upload(student, upload->path))
            LIST_ADD(&student->uploads,
                     (Upload){string_copy(upload->path), string_copy(name.text), upload->number});
    }
    if (student->refusal == NULL && other->refusal != NULL)
        student->refusal = string_copy(other->refusal);
    if (student->unreadable == NULL && other->unreadable != NULL)
        student->unreadable = string_copy(other->unreadable);
}

void student_drop_work(Student *student)
{
    FOR_EACH (Upload, upload, &student->uploads) {
        free(upload->path);
        free(upload->name);
    }
    LIST_FREE(&student->uploads);
}

void student_free(Student *student)
{
    student_drop_work(student);
    free_owners(student);
    free(student->id);
    free(student->name);
    free(student->email);
    free(student->section);
    free(student->team);
    free(student->work_from);
    free(student->feedback_name);
    free(student->submitted_at);
    free(student->refusal);
    free(student->unreadable);
    strings_free(&student->notes.lines);
    LIST_FREE(&student->circumstances.adjustments);
}

void students_free(Students *students)
{
    FOR_EACH (Student, student, &students->all)
        student_free(student);
    LIST_FREE(&students->all);
    strings_free(&students->warnings);
}
