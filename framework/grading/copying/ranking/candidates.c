/* Visits the other holders of the student's features, from the rarest feature on, until a budget is spent. */
#include "grading/copying/ranking/candidates.h"

#include <math.h>

enum {
    MAX_VISITS = 10000,
    MAX_CANDIDATES = 12,
};

CandidateSearch candidate_search_begin(const Weights *weights)
{
    return (CandidateSearch){weights, NEW_ARRAY(double, weights->index->authors->count + 1), {0}};
}

void candidate_search_free(CandidateSearch *search)
{
    free(search->shared);
    LIST_FREE(&search->found);
}

static void visit_holders(CandidateSearch *search, uint32_t id, size_t student)
{
    const FeatureIndex *index = search->weights->index;
    const IndexedFeature *feature = &index->features.items[id];
    for (uint32_t i = 0; i < feature->holder_count; i++) {
        const uint32_t holder = index->holders[feature->first_holder + i];
        if (holder == student)
            continue;
        if (search->shared[holder] == 0)
            LIST_ADD(&search->found, holder);
        search->shared[holder] += (double)search->weights->weights[id];
    }
}

/* Each round takes the features that have up to four times as many holders as those of the round before. */
static void visit_rarest_features(CandidateSearch *search, size_t student)
{
    const FeatureIndex *index = search->weights->index;
    size_t visits = 0;
    for (size_t fewest = 2; fewest <= index->authors->count && visits < MAX_VISITS; fewest *= 4)
        FOR_EACH (const uint32_t, id, &index->features_of[student]) {
            const size_t holders = index->features.items[*id].holder_count;
            if (holders >= fewest && holders < 4 * fewest && search->weights->weights[*id] > 0 &&
                visits < MAX_VISITS) {
                visit_holders(search, *id, student);
                visits += holders;
            }
        }
}

/* A long answer shares more with everybody, which must not crowd out the short ones. */
static double promise_of(const CandidateSearch *search, uint32_t author)
{
    return search->shared[author] / sqrt((double)search->weights->index->features_of[author].count);
}

const Ids *find_candidates(CandidateSearch *search, size_t student)
{
    Ids *found = &search->found;
    found->count = 0;
    visit_rarest_features(search, student);
    FOR_EACH (const uint32_t, author, found)
        search->shared[*author] = promise_of(search, *author);
    for (size_t place = 0; place < found->count && place < MAX_CANDIDATES; place++)
        for (size_t i = place + 1; i < found->count; i++)
            if (search->shared[found->items[i]] > search->shared[found->items[place]]) {
                const uint32_t better = found->items[i];
                found->items[i] = found->items[place];
                found->items[place] = better;
            }
    FOR_EACH (const uint32_t, author, found)
        search->shared[*author] = 0;
    found->count = found->count < MAX_CANDIDATES ? found->count : MAX_CANDIDATES;
    return found;
}
