/* The figures of a class, added up from its students' stored marks. */
#ifndef GRADING_REPORT_TALLY_H
#define GRADING_REPORT_TALLY_H

#include "grading/exam.h"
#include "grading/marks.h"
#include "grading/roster/roster.h"

typedef struct TaskTally {
    size_t with_status[VERDICT_ERROR + 1];
    double points;
} TaskTally;

enum {
    MAX_EXAMPLES = 3
};

typedef struct MistakeTally {
    NamedMistake mistake;
    const Task *task;
    size_t count;
    const Student *examples[MAX_EXAMPLES]; /* the first who made it */
} MistakeTally;

typedef struct Tally {
    LIST(double) totals; /* of all who have marks, rising */
    double mean;
    double median;
    size_t needing_look;
    LIST(TaskTally) tasks;       /* in the exam's order */
    LIST(MistakeTally) mistakes; /* the commonest first */
} Tally;

typedef struct ClassResults {
    const Exam *exam;
    const Students *students;
    Roster *roster; /* or NULL */
    Tally tally;
} ClassResults;

/* Reads the student's stored marks; free them in any case. False if the student has none. */
bool marks_of(const ClassResults *results, const Student *student, Marks *marks);
void tally_class(ClassResults *results);
void tally_free(Tally *tally);

/* Each adds "name (id)": for who is on the roster but handed nothing in, and for the other way round. */
void list_only_on_roster(const ClassResults *results, Strings *people);
void list_not_on_roster(const ClassResults *results, Strings *people);

#endif
