/* Who handed in what: the students in a folder or a download, and where their uploads are.
 *
 * Only names are looked at here. submissions/read_uploads.h reads what is in the uploads, one student
 * at a time. */
#ifndef GRADING_DOWNLOAD_STUDENTS_H
#define GRADING_DOWNLOAD_STUDENTS_H

#include "grading/download/unpack.h"
#include "grading/term/circumstances.h"
#include "host/submission/notes.h"

/* The learning management system (LMS) that a download or a roster comes from. */
typedef enum Lms {
    LMS_NONE, /* a plain folder */
    LMS_MOODLE,
    LMS_CANVAS,
    LMS_GRADESCOPE,
} Lms;

/* A folder, an archive or a single file. */
typedef struct Upload {
    char *path;
    char *name;  /* as the student called it; "" for a folder made by the LMS or the instructor */
    long number; /* higher for a later upload, if the LMS says */
} Upload;

/* Who handed in an upload, going by one reading of the name that Moodle or Canvas gave it. */
typedef struct Owner {
    char *id;
    char *name;
    long upload; /* Canvas's id of the attachment, in that reading */
} Owner;

typedef struct Student {
    char *id; /* unique in the class */
    char *name;
    char *email;   /* or NULL */
    char *section; /* the class or tutorial group that they attend, or NULL */
    char *team;    /* the same for all who handed in together, or NULL */
    Lms lms;
    /* NULL if they have a submission. Otherwise it is the id of whose work is graded for them, or "". */
    char *work_from;
    char *feedback_name; /* see feedback_names.h; or NULL */
    char *submitted_at;  /* as Gradescope writes it, or NULL */
    bool anonymous;      /* the id is a code that no roster has */
    bool default_group;  /* Moodle's team of all who are in no group */
    LIST(Owner) owners;  /* several only if Canvas's names are ambiguous; the likeliest is first */
    LIST(Upload) uploads;
    char *refusal;    /* why the uploads must not be read, or NULL */
    char *unreadable; /* why they could not be unpacked, through no fault of the student's, or NULL */
    Notes notes;
    Circumstances circumstances;
} Student;

typedef struct Students {
    LIST(Student) all; /* in the order of their uploads' names */
    Strings warnings;  /* for the instructor, for example about files that belong to nobody */
} Students;

/* `path` is a folder or an archive. An archive is unpacked below `scratch`, which must outlive the result. */
bool students_find(Students *students, const char *path, const char *scratch, UnpackScope scope,
                   Problem *problem);
/* Returns NULL if nobody has that id. */
Student *find_student(const Students *students, const char *id);
bool has_anonymous_students(const Students *students);
void students_free(Students *students);

/* Adds copies of the other's uploads. Unless `folder` is NULL, their files seem to lie in a folder of that
 * name. */
void student_add_work_of(Student *student, const Student *other, const char *folder);
void student_drop_work(Student *student);
void student_free(Student *student);

#endif
