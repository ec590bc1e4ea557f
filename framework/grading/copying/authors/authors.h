/* Those whose answers are compared: students, teams, the students of earlier years, and the solutions. */
#ifndef GRADING_COPYING_AUTHORS_AUTHORS_H
#define GRADING_COPYING_AUTHORS_AUTHORS_H

#include "course/course.h"
#include "grading/download/students.h"
#include "host/submission/submitted_files.h"

enum {
    MAX_ANSWER_BYTES = 32768 /* the rest of an answer is not compared */
};

typedef struct AnswerFile {
    char *name;
    size_t start; /* in the answer's code */
} AnswerFile;

/* One author's work on one task. It is empty if they have no file for it. */
typedef struct Answer {
    Text code; /* printable UTF-8: the author's files that the task's file includes, and then that file */
    LIST(AnswerFile) files;
    uint64_t wrong_results; /* as in TaskMarks */
} Answer;

typedef enum AuthorKind {
    AUTHOR_STUDENT, /* or a team */
    AUTHOR_EARLIER,
    AUTHOR_SOLUTIONS,
} AuthorKind;

typedef struct Author {
    AuthorKind kind;
    char name[200];
    char *origin;           /* their id, after the folder that they were found in if that is an earlier one */
    const Student *student; /* whose feedback page shows their work, or NULL */
    LIST(Answer) answers;   /* one for each included task of the sheet */
} Author;

typedef LIST(Author) Authors;

/* The task that the answers with this index belong to, or NULL after the last. */
const Task *included_task(const Sheet *sheet, size_t index);

/* Adds an author without answers. The pointer is valid until the next one is added. */
Author *authors_add(Authors *authors, AuthorKind kind, const char *name, const char *origin);
/* Each of the files has a bare name, such as "spring.c". */
void author_take_answers(Author *author, const Sheet *sheet, const SubmittedFiles *files);
/* Does the same with the files in a folder. A folder that does not exist gives empty answers. */
bool author_read_answers(Author *author, const Sheet *sheet, const char *folder, Problem *problem);
void author_free(Author *author);
void authors_free(Authors *authors);

#endif
