/* A sheet's due time and late penalty, as tasks.txt gives them. */
#ifndef GRADING_TERM_DEADLINE_H
#define GRADING_TERM_DEADLINE_H

#include "course/course.h"
#include "grading/term/circumstances.h"

enum {
    SECONDS_PER_HOUR = 3600,
    SECONDS_PER_DAY = 24 * SECONDS_PER_HOUR
};

typedef struct Deadline {
    bool has_due_time;
    double due;         /* the last moment that is in time, in seconds since 1970 */
    double penalty;     /* points for each period that has begun; 0 if lateness costs nothing */
    double period;      /* s; infinite if the penalty is taken only once */
    double max_penalty; /* points */
} Deadline;

bool deadline_read(Deadline *deadline, const Sheet *sheet, Problem *problem);
/* The points that it costs to be this late, after any extension. */
double late_penalty(const Deadline *deadline, double seconds_late);

/* `time` is as Gradescope writes it, such as "2027-05-03 21:14:09.523 Z". */
HandIn hand_in_at(const Deadline *deadline, const char *time);
/* For one piece of work that came in at two different times. A person has to decide which counts. */
HandIn hand_in_of_disagreeing(const HandIn *one, const HandIn *other);

/* The two largest units, as in "2 days 3 hours". */
Path duration_in_words(double seconds);
/* The points of all the sheet's included tasks and reports. */
double sheet_max_points(const Sheet *sheet);

#endif
