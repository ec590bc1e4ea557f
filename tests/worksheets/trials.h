/* For testing a sheet's experiments. A trial runs one of the sheet's own commands on the answers, and checks
 * that the plots show what the text says. */
#ifndef WORKSHEETS_TRIALS_H
#define WORKSHEETS_TRIALS_H

#include "pages.h"

/* What a student reads off a plot. A number that is not negative is a time in seconds instead. */
enum {
    LOWEST = -1,
    HIGHEST = -2
};

/* A change that a sheet asks the student to make to an answer. */
typedef struct Edit {
    const char *file, *old, *replacement;
} Edit;

/* A claim is in the sheet's words, with the number that it states in braces. Without a number, it holds if
 * the reading is in the range. */
typedef struct Reading {
    const char *plot;
    double when;
    const char *claim;
    double min, max;
} Reading;

typedef struct Trial {
    int sheet;
    const char *command; /* what follows `./hooke run` on the sheet */
    const char *seconds; /* for how long the student watches */
    Reading readings[4];
    const Edit *edit;
} Trial;

#define STATES(plot_name, moment, words)                        \
    {                                                           \
        .plot = (plot_name), .when = (moment), .claim = (words) \
    }
#define BETWEEN(plot_name, moment, words, low, high)  \
    {                                                 \
        (plot_name), (moment), (words), (low), (high) \
    }
#define TRIAL(number, options, duration, ...)                                                       \
    {                                                                                               \
        .sheet = (number), .command = (options), .seconds = (duration), .readings = { __VA_ARGS__ } \
    }
#define EDITED(number, change, options, duration, ...)                                             \
    {                                                                                              \
        .sheet = (number), .command = (options), .seconds = (duration), .readings = {__VA_ARGS__}, \
        .edit = &(change)                                                                          \
    }

void assert_trial_holds(const Trial *trial);
/* Each of the sheet's commands that has a plot must be among the trials. */
void assert_plots_are_tried(int sheet, const Trial *trials, size_t count);

#endif
