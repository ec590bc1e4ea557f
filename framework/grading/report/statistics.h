/* The statistics of a class, added up from its students' saved marks. */
#ifndef GRADING_REPORT_STATISTICS_H
#define GRADING_REPORT_STATISTICS_H

#include "grading/class_list.h"
#include "grading/term/final_mark.h"

typedef struct TaskStatistics {
    size_t with_status[VERDICT_ERROR + 1];
    double points;
} TaskStatistics;

enum {
    MAX_EXAMPLES = 3
};

typedef struct MistakeCount {
    NamedMistake mistake;
    const Task *task;
    size_t count;
    const Student *examples[MAX_EXAMPLES]; /* the first students who made it */
} MistakeCount;

typedef struct Statistics {
    LIST(double) totals; /* the total of each student who has marks, in ascending order */
    double mean;
    double median;
    size_t needing_review;
    LIST(TaskStatistics) tasks;  /* in the order of the setup's tasks */
    LIST(MistakeCount) mistakes; /* the commonest first */
} Statistics;

/* A student who gets no marks from this run, because Hooke itself or the machine failed. */
typedef struct UngradedStudent {
    const Student *student;
    Marks marks; /* only a note with the reason */
} UngradedStudent;

typedef LIST(UngradedStudent) UngradedStudents;

/* What the reports on the class are written from. */
typedef struct ClassResults {
    const GradingSetup *setup;
    const Students *students;
    Roster *roster;        /* or NULL */
    const ClassList *list; /* which holds those two */
    size_t new_changes;    /* how many of the history's changes this run has made */
    size_t alike_pairs;    /* how many pairs stand out in the report on copying */
    UngradedStudents ungraded;
    Statistics statistics;
} ClassResults;

/* Reads the student's saved marks, and returns false if there are none. Call marks_free() in either case. */
bool load_student_marks(const ClassResults *results, const Student *student, Marks *marks);
/* The same for the mark that counts. Call final_mark_free() in either case. */
bool load_final_mark(const ClassResults *results, const Student *student, FinalMark *mark);
void statistics_compute(ClassResults *results);
void statistics_free(Statistics *statistics);

#endif
