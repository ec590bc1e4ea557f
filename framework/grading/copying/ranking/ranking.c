/* Scores each student against their candidates and the solutions. The pairs that are kept form a maximum
 * spanning forest, which Kruskal's algorithm finds. */
#include "grading/copying/ranking/ranking.h"

#include "grading/copying/ranking/candidates.h"
#include "grading/copying/ranking/likeness.h"

static const double STANDS_OUT = 7.5;
/* This is higher, because the worksheet leads honest answers toward the solutions. */
static const double STANDS_OUT_AGAINST_SOLUTIONS = 8.5;
static const double WORTH_SHOWING = 4.5;

enum {
    USUAL_PAIR_COUNT = 10
};

static int most_alike_first(const void *first, const void *second)
{
    const Pair *a = first;
    const Pair *b = second;
    if (a->score != b->score)
        return a->score > b->score ? -1 : 1;
    if (a->student != b->student)
        return a->student < b->student ? -1 : 1;
    return (a->other > b->other) - (a->other < b->other);
}

static void sort_pairs(Pairs *pairs)
{
    if (pairs->count > 0)
        qsort(pairs->items, pairs->count, sizeof *pairs->items, most_alike_first);
}

static Pair pair_of(Likeness *likeness, size_t student, size_t other)
{
    const double score = likeness_compare(likeness, student, other);
    const bool is_solution = other == likeness->weights->index->authors->count;
    return (Pair){student, other, score, score >= (is_solution ? STANDS_OUT_AGAINST_SOLUTIONS : STANDS_OUT)};
}

/* Two students may find each other, so a pair can be in the list twice. */
static Pairs closest_pairs(const Weights *weights)
{
    const Authors *authors = weights->index->authors;
    CandidateSearch search = candidate_search_begin(weights);
    Likeness likeness = likeness_begin(weights);
    Pairs pairs = {0};
    for (size_t student = 0; student < authors->count; student++) {
        if (authors->items[student].kind != AUTHOR_STUDENT)
            continue;
        const Ids *candidates = find_candidates(&search, student);
        FOR_EACH (const uint32_t, other, candidates) {
            const Pair pair = pair_of(&likeness, student, *other);
            if (pair.score >= WORTH_SHOWING)
                LIST_ADD(&pairs, pair);
        }
    }
    likeness_free(&likeness);
    candidate_search_free(&search);
    sort_pairs(&pairs);
    return pairs;
}

/* Union-find, with path halving. */
static size_t find_root(size_t *parents, size_t author)
{
    for (; parents[author] != author; author = parents[author])
        parents[author] = parents[parents[author]];
    return author;
}

static void keep_if_it_connects(Ranking *ranking, size_t *parents, const Pair *pair)
{
    const size_t root = find_root(parents, pair->student);
    const size_t other_root = find_root(parents, pair->other);
    parents[other_root] = root;
    if (root != other_root)
        LIST_ADD(&ranking->pairs, *pair);
}

static void rank_pairs(Ranking *ranking)
{
    const size_t count = ranking->index.authors->count;
    size_t *parents = NEW_ARRAY(size_t, count + 1);
    for (size_t author = 0; author < count; author++)
        parents[author] = author;
    Pairs closest = closest_pairs(&ranking->between_authors);
    FOR_EACH (const Pair, pair, &closest)
        if (pair->stands_out)
            keep_if_it_connects(ranking, parents, pair);
    for (size_t author = 0; author < count; author++)
        ranking->group_of[author] = find_root(parents, author);
    FOR_EACH (const Pair, pair, &closest)
        if (ranking->pairs.count < USUAL_PAIR_COUNT)
            keep_if_it_connects(ranking, parents, pair);
    LIST_FREE(&closest);
    free(parents);
}

static void rank_against_solutions(Ranking *ranking)
{
    const Authors *authors = ranking->index.authors;
    Likeness likeness = likeness_begin(&ranking->against_solutions);
    for (size_t student = 0; student < authors->count; student++) {
        if (authors->items[student].kind != AUTHOR_STUDENT)
            continue;
        const Pair pair = pair_of(&likeness, student, authors->count);
        if (pair.stands_out)
            LIST_ADD(&ranking->like_solutions, pair);
    }
    likeness_free(&likeness);
    sort_pairs(&ranking->like_solutions);
}

Ranking *rank_authors(const Authors *authors, const CourseMaterial *material)
{
    Ranking *ranking = NEW(Ranking);
    ranking->index = feature_index_of(authors, material);
    ranking->between_authors = weights_between_authors(&ranking->index);
    ranking->against_solutions = weights_against_solutions(&ranking->index);
    ranking->group_of = NEW_ARRAY(size_t, authors->count + 1);
    rank_pairs(ranking);
    rank_against_solutions(ranking);
    return ranking;
}

size_t pairs_standing_out(const Ranking *ranking)
{
    size_t count = ranking->like_solutions.count;
    FOR_EACH (const Pair, pair, &ranking->pairs)
        count += pair->stands_out ? 1 : 0;
    return count;
}

void ranking_free(Ranking *ranking)
{
    LIST_FREE(&ranking->pairs);
    LIST_FREE(&ranking->like_solutions);
    free(ranking->group_of);
    weights_free(&ranking->between_authors);
    weights_free(&ranking->against_solutions);
    feature_index_free(&ranking->index);
    free(ranking);
}
