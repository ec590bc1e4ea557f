/* A download is read as it would be for grading, with a job for each student, but none of its code is run. */
#include "grading/copying/authors/earlier_years.h"

#include "base/tokens.h"
#include "grading/copying/authors/feedback_listings.h"
#include "grading/copying/copying.h"
#include "grading/copying/export.h"
#include "grading/report/reports.h"
#include "grading/submissions/course_copy.h"
#include "grading/submissions/read_uploads.h"
#include "host/submission/file_names.h"
#include "platform/files.h"
#include "platform/workers.h"

typedef struct EarlierYear {
    const char *path;
    const GradeRequest *request;
    const char *scratch;
    Authors *authors;
    Students students; /* of a download */
    Strings unread;    /* the ids of those whose files could not be read */
} EarlierYear;

static bool check_earlier_folder(const char *path, Problem *problem)
{
    static const char advice[] = "Give an earlier year's folder of results, or its download of submissions.";
    if (file_exists(path))
        return is_archive_name(path) ||
               FAIL(problem, "--compare-with %s is neither a folder nor an archive. %s", path, advice);
    if (!folder_exists(path))
        return FAIL(problem, "--compare-with %s does not exist. %s", path, advice);
    Strings names = {0};
    const bool usable = folder_list(path, &names, problem) &&
                        (names.count > 0 || FAIL(problem, "--compare-with %s is empty. %s", path, advice));
    strings_free(&names);
    return usable;
}

bool check_earlier_folders(const Strings *folders, Problem *problem)
{
    FOR_EACH (char *const, folder, folders)
        if (!check_earlier_folder(*folder, problem))
            return false;
    return true;
}

static Author *add_author(const EarlierYear *year, const char *name, const char *id)
{
    const Path origin = path_of("%s: %.300s", path_for_user(path_absolute(year->path).text).text, id);
    return authors_add(year->authors, AUTHOR_EARLIER, name[0] != '\0' ? name : id, origin.text);
}

/* `exported` is NULL for the results of Hooke 1.0. */
static void add_graded_student(EarlierYear *year, const char *id, const char *exported)
{
    Text page = {0};
    const bool has_page = feedback_read(path_of("%s/%s/" FEEDBACK_PAGE, year->path, id).text, &page);
    Text name = feedback_student_name(&page);
    if (exported != NULL) {
        if (!author_read_answers(add_author(year, text_string(&name), id), year->request->sheet,
                                 path_of("%s/%s", exported, id).text, NULL))
            strings_add(&year->unread, id);
    } else if (has_page) {
        SubmittedFiles files = {0};
        feedback_listed_files(&page, year->request->sheet, &files);
        author_take_answers(add_author(year, text_string(&name), id), year->request->sheet, &files);
        submitted_files_free(&files);
    } else if (marks_exist(path_of("%s/%s", year->path, id).text)) {
        strings_add(&year->unread, id);
    }
    text_free(&name);
    text_free(&page);
}

static bool read_results(EarlierYear *year, Problem *problem)
{
    const Path exported = exported_students_folder(year->path);
    const bool has_export = folder_exists(exported.text);
    Strings ids = {0};
    const bool listed = folder_list(has_export ? exported.text : year->path, &ids, problem);
    FOR_EACH (char *const, id, &ids)
        add_graded_student(year, *id, has_export ? exported.text : NULL);
    strings_free(&ids);
    return listed;
}

/* Takes the place of a trial run. */
static bool guess_progress(void *context, const ChosenFiles *files, const Task *task, Progress *progress,
                           Problem *problem)
{
    (void)context, (void)task, (void)problem;
    const bool unfinished = line_of_call(&files->items[0].file->code, "HK_TODO") > 0;
    *progress = unfinished ? PROGRESS_STARTED : PROGRESS_WRITTEN;
    return true;
}

static Path chosen_files_folder(const EarlierYear *year, size_t job)
{
    return path_of("%s/chosen/%zu", year->scratch, job);
}

static bool choose_files(void *shared, size_t job, const char *folder, Problem *problem)
{
    const EarlierYear *year = shared;
    const Course *course = year->request->course;
    SubmittedFiles files = {0};
    ChosenFiles chosen = {0};
    Notes notes = {0};
    const Chooser chooser = {course, &files, &notes, guess_progress, NULL};
    bool read = read_uploads(&year->students.all.items[job], folder, &files, &notes, problem) == INTAKE_READ;
    drop_course_files(&files, course, &notes);
    read = read && choose_sheet_files(&chooser, year->request->sheet, &chosen, problem) &&
           export_files(&chosen, chosen_files_folder(year, job).text, problem);
    chosen_files_free(&chosen);
    submitted_files_free(&files);
    strings_free(&notes.lines);
    return read;
}

static void note_failure(void *shared, size_t job, const char *failure)
{
    EarlierYear *year = shared;
    if (failure != NULL)
        strings_add(&year->unread, year->students.all.items[job].id);
}

static bool read_download(EarlierYear *year, Problem *problem)
{
    bool read = folder_make(year->scratch, problem) &&
                students_find(&year->students, year->path, year->scratch, UNPACK_CODE, problem);
    const Jobs jobs = {.shared = year,
                       .count = year->students.all.count,
                       .with_scratch_folders = true,
                       .work = choose_files,
                       .finish = note_failure};
    read = read && jobs_run(&jobs, year->request->jobs, problem);
    for (size_t i = 0; read && i < jobs.count; i++) {
        const Student *student = &year->students.all.items[i];
        read = author_read_answers(add_author(year, student->name, student->id), year->request->sheet,
                                   chosen_files_folder(year, i).text, problem);
    }
    students_free(&year->students);
    folder_remove(year->scratch);
    return read;
}

static bool has_answers(const Authors *authors, size_t first)
{
    for (size_t i = first; i < authors->count; i++)
        FOR_EACH (const Answer, answer, &authors->items[i].answers)
            if (answer->files.count > 0)
                return true;
    return false;
}

bool read_earlier_year(const char *path, const GradeRequest *request, const char *scratch, Authors *authors,
                       Strings *warnings, Problem *problem)
{
    const size_t first = authors->count;
    EarlierYear year = {.path = path, .request = request, .scratch = scratch, .authors = authors};
    const bool read = file_exists(path_of("%s/run.json", path).text) ? read_results(&year, problem)
                                                                     : read_download(&year, problem);
    strings_sort(&year.unread);
    Text unread = join_first_few(&year.unread);
    if (year.unread.count > 0)
        strings_printf(warnings, "In %s, the files of these could not be read, and were not compared: %s.",
                       path, text_string(&unread));
    if (read && !has_answers(authors, first))
        strings_printf(warnings,
                       "%s has no answers to sheet %d, so nothing was compared with it. Give --compare-with "
                       "the results or the submissions of that sheet.",
                       path, request->sheet->number);
    text_free(&unread);
    strings_free(&year.unread);
    return read;
}
