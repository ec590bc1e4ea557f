/* Choosing the few authors who are worth comparing with a student, in a time that does not grow with the size
 * of the class. */
#ifndef GRADING_COPYING_RANKING_CANDIDATES_H
#define GRADING_COPYING_RANKING_CANDIDATES_H

#include "grading/copying/ranking/weights.h"

typedef struct CandidateSearch {
    const Weights *weights;
    double *shared; /* for each author; all 0 between searches */
    Ids found;
} CandidateSearch;

CandidateSearch candidate_search_begin(const Weights *weights);
/* The list is valid until the next search. */
const Ids *find_candidates(CandidateSearch *search, size_t student);
void candidate_search_free(CandidateSearch *search);

#endif
