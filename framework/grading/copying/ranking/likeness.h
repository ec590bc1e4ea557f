/* Scoring how alike one author is to others. The score is high if two authors share much that is rare, and
 * if little that is rare tells them apart. */
#ifndef GRADING_COPYING_RANKING_LIKENESS_H
#define GRADING_COPYING_RANKING_LIKENESS_H

#include "grading/copying/ranking/weights.h"

typedef struct Likeness {
    const Weights *weights;
    size_t first;
    size_t second;
    bool *first_has; /* for each feature */
    Tally *shared;   /* for each task */
} Likeness;

Likeness likeness_begin(const Weights *weights);
/* Compares two authors, and returns their score. It is quickest if `first` is the same as the last time. */
double likeness_compare(Likeness *likeness, size_t first, size_t second);
void likeness_free(Likeness *likeness);

/* These two describe the last comparison. The overlap coefficient is the part of the smaller answer's weight
 * that the other answer has too, so padding a copy does not lower it. */
double likeness_overlap(const Likeness *likeness, size_t task, Aspect aspect);
double likeness_score(const Likeness *likeness, size_t task, Aspect aspect);

#endif
