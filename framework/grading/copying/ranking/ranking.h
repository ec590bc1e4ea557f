/* The pairs that are worth a look, the most alike first. */
#ifndef GRADING_COPYING_RANKING_RANKING_H
#define GRADING_COPYING_RANKING_RANKING_H

#include "grading/copying/ranking/weights.h"

typedef struct Pair {
    size_t student; /* of this year */
    size_t other;
    double score;
    bool stands_out; /* false if chance often gives such a score */
} Pair;

typedef LIST(Pair) Pairs;

typedef struct Ranking {
    FeatureIndex index;
    Weights between_authors;
    Weights against_solutions;
    /* All that stand out, and then a few more if those are fewer than ten. A group of five with one source
     * has only the four closest pairs that connect it, and not all ten. */
    Pairs pairs;
    Pairs like_solutions; /* only those that stand out */
    size_t *group_of;     /* for each author; the same for all who are connected by pairs that stand out */
} Ranking;

/* Both arguments must outlive the ranking. */
Ranking *rank_authors(const Authors *authors, const CourseMaterial *material);
/* Those in both lists. */
size_t pairs_standing_out(const Ranking *ranking);
void ranking_free(Ranking *ranking);

#endif
