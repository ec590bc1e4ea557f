/* What the two authors of a pair share, and where it is in their code. */
#ifndef GRADING_COPYING_PAGE_EVIDENCE_H
#define GRADING_COPYING_PAGE_EVIDENCE_H

#include "grading/copying/ranking/likeness.h"
#include "grading/copying/ranking/ranking.h"

typedef enum Highlight {
    HIGHLIGHT_NONE,
    HIGHLIGHT_UNCOMMON, /* a few others have it too */
    HIGHLIGHT_RARE,     /* hardly anybody outside their group has it */
} Highlight;

typedef struct SharedFeature {
    const IndexedFeature *feature;
    Span span;
    Highlight highlight;
} SharedFeature;

typedef LIST(SharedFeature) SharedFeatures;

typedef struct Evidence {
    const FeatureIndex *index;
    const Pair *pair;
    Likeness likeness; /* has compared the two */
    bool *both_have;   /* for each feature */
    size_t group_size;
} Evidence;

Evidence evidence_for(const Ranking *ranking, const Pair *pair);
void evidence_free(Evidence *evidence);

/* Those in the answer of one of the two that deserve a highlight. Free the list. */
SharedFeatures shared_features(const Evidence *evidence, size_t author, size_t task);
/* One for each byte of the answer. Release them with free(). */
Highlight *highlights_of(const Answer *answer, const SharedFeatures *shared);

#endif
