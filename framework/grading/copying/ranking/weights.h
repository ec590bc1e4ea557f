/* How much it means that two authors share a feature. It means more the rarer the feature is, as with the
 * inverse document frequency of a search engine. */
#ifndef GRADING_COPYING_RANKING_WEIGHTS_H
#define GRADING_COPYING_RANKING_WEIGHTS_H

#include "grading/copying/ranking/feature_index.h"

/* Answers are compared separately in each of these, because a disguise may remove one and leave another. */
typedef enum Aspect {
    ASPECT_STRUCTURE,
    ASPECT_WORDING,
    ASPECT_COMMENTS,
    ASPECT_MISTAKE,
    ASPECT_COUNT
} Aspect;

/* The weights of some features of one task, added up. */
typedef struct Tally {
    double of[ASPECT_COUNT];
} Tally;

typedef struct Weights {
    const FeatureIndex *index;
    float *rarities; /* for each feature: 0 if everybody has it, and 1 if only two in a large class do */
    float *weights;  /* for each feature */
    Tally *totals;   /* for each author and task */
} Weights;

Aspect aspect_of(FeatureKind kind);

/* For comparing authors with each other. What the solutions have is what the worksheet leads to, so it counts
 * for nothing. */
Weights weights_between_authors(const FeatureIndex *index);
/* For comparing them with the solutions. Leaked solutions would be common, so those whose whole sheet is very
 * like the solutions make nothing less rare. */
Weights weights_against_solutions(const FeatureIndex *index);
void weights_free(Weights *weights);

/* The weights of all of an author's features, with one tally for each task. */
const Tally *totals_of(const Weights *weights, size_t author);
/* Adds the feature's weight to the tally of its task. */
void tally_feature(const Weights *weights, uint32_t id, Tally tallies[]);

#endif
