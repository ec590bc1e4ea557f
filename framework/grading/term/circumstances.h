/* What affects a student's mark besides their code: when it came in, and what a person has decided. */
#ifndef GRADING_TERM_CIRCUMSTANCES_H
#define GRADING_TERM_CIRCUMSTANCES_H

#include "base/text.h"

typedef enum Timing {
    TIMING_UNKNOWN,    /* nothing says when the work came in */
    TIMING_KNOWN,      /* see seconds_late */
    TIMING_MAYBE_LATE, /* there is a sign of lateness, but no time that a penalty could rest on */
} Timing;

/* What Moodle, Canvas or Gradescope says about a submission. */
typedef struct HandIn {
    Timing timing;
    double seconds_late; /* before any extension; 0 if it came in time */
    bool draft;          /* uploaded, but never submitted */
    char status[256];    /* in that system's own words, or empty */
} HandIn;

/* A row of the adjustments file. */
typedef struct Adjustment {
    size_t line;
    const char *id;
    const char *task; /* its id, or "" for the whole sheet */
    bool sets;
    double set; /* points */
    double add; /* points */
    double extra_days;
    const char *comment;
    bool for_team; /* it names the student's team, and so gives way to a row that names the student */
} Adjustment;

typedef struct Circumstances {
    HandIn hand_in;
    LIST(Adjustment) adjustments; /* in the order of their file, which owns their strings */
    char grade_by_hand[64]; /* a grade that a person has put in the student's row of the roster, or empty */
    double roster_maximum;  /* what that grade is out of */
} Circumstances;

#endif
