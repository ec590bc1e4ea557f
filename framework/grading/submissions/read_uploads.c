/* Offering the files in the uploads to the intake, which keeps the source code. */
#include "grading/submissions/read_uploads.h"

#include "grading/submissions/walk_uploads.h"

typedef struct Uploads {
    const Sheet *sheet;
    const Student *student;
    const char *scratch;
} Uploads;

static bool wants_file(void *intake, const char *shown)
{
    return intake_wants(intake, shown);
}

static bool add_file(void *intake, const char *path, const char *shown)
{
    return intake_add(intake, path, shown);
}

static bool offer_uploads(void *context, Intake *intake)
{
    const Uploads *uploads = context;
    const UploadVisitor visitor = {wants_file, add_file, intake, uploads->sheet};
    return walk_uploads(uploads->student, uploads->scratch, &visitor, intake);
}

IntakeResult read_uploads_for_sheet(const Sheet *sheet, const Student *student, const char *scratch,
                                    SubmittedFiles *files, Notes *notes, Problem *problem)
{
    Uploads uploads = {sheet, student, scratch};
    return submitted_files_collect(offer_uploads, &uploads, files, notes, problem);
}

IntakeResult read_uploads(const Student *student, const char *scratch, SubmittedFiles *files, Notes *notes,
                          Problem *problem)
{
    return read_uploads_for_sheet(NULL, student, scratch, files, notes, problem);
}
