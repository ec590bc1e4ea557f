/* One decision, such as to loop over x, y and z, gives many features, which the same authors then hold. So
 * features with the same holders form a bundle, and its weight grows only as the square root of its size.
 * That does not apply to comments, in which every word is a choice. */
#include "grading/copying/ranking/weights.h"

#include <math.h>

static const struct {
    Aspect aspect;
    float weight;
    float rarity_exponent;
    /* Nothing could be rare in a class of three, so some more students are imagined who lack the feature.
     * There are many for comments, because a sentence would be rare in any class. */
    double imagined_students;
} KINDS[FEATURE_KIND_COUNT] = {
    [FEATURE_VALUE] = {ASPECT_STRUCTURE, 1, 2, 6},    [FEATURE_SHAPE] = {ASPECT_STRUCTURE, 3, 2, 1},
    [FEATURE_PHRASE] = {ASPECT_WORDING, 0.3F, 4, 6},  [FEATURE_NAME] = {ASPECT_WORDING, 2, 4, 10},
    [FEATURE_COMMENT] = {ASPECT_COMMENTS, 1, 1, 100}, [FEATURE_MISTAKE] = {ASPECT_MISTAKE, 1, 2, 10},
};

static const double SMALL_CLASS = 12; /* the solutions are judged as in a class of at least this size */
static const double LARGE_CLASS = 50;
/* A copy adds little of its own, so what only one author has is strong evidence against copying. */
static const float UNIQUE_FACTOR = 2;
static const double VERY_LIKE_SOLUTIONS = 0.8;

Aspect aspect_of(FeatureKind kind)
{
    return KINDS[kind].aspect;
}

const Tally *totals_of(const Weights *weights, size_t author)
{
    return &weights->totals[author * weights->index->task_count];
}

void tally_feature(const Weights *weights, uint32_t id, Tally tallies[])
{
    const IndexedFeature *feature = &weights->index->features.items[id];
    tallies[feature->task].of[aspect_of(feature->kind)] += (double)weights->weights[id];
}

static float rarity_of(const FeatureIndex *index, const IndexedFeature *feature, size_t holder_count)
{
    const double class_size =
        fmax((double)possible_holders(index, feature) + KINDS[feature->kind].imagined_students,
             feature->in_solutions ? SMALL_CLASS : 0);
    return (float)fmax(0, log(class_size / fmax(2, (double)holder_count)) /
                              log(fmax(class_size, LARGE_CLASS) / 2));
}

/* Sets the feature's rarity, and returns a hash that is the same for all features of its bundle. */
static uint64_t count_holders(Weights *weights, uint32_t id, const bool *left_out)
{
    const FeatureIndex *index = weights->index;
    const IndexedFeature *feature = &index->features.items[id];
    uint64_t bundle = hash_pair(hash_pair(feature->task, aspect_of(feature->kind)), feature->in_solutions);
    size_t count = feature->in_solutions ? 1 : 0;
    for (uint32_t i = 0; i < feature->holder_count; i++) {
        const uint32_t holder = index->holders[feature->first_holder + i];
        if (left_out == NULL || !(feature->in_solutions && left_out[holder])) {
            bundle = hash_pair(bundle, holder);
            count++;
        }
    }
    const bool is_leaked_comment = feature->in_solutions && feature->kind == FEATURE_COMMENT;
    const bool is_dictated = feature->in_solutions && left_out == NULL;
    weights->rarities[id] = feature->is_given || is_dictated ? 0
                            : is_leaked_comment              ? 1
                                                             : rarity_of(index, feature, count);
    return bundle;
}

/* `left_out` is NULL, unless the weights are for comparing with the solutions. */
static Weights weigh(const FeatureIndex *index, const bool *left_out)
{
    const size_t count = index->features.count;
    Weights weights = {.index = index,
                       .rarities = NEW_ARRAY(float, count + 1),
                       .weights = NEW_ARRAY(float, count + 1),
                       .totals = NEW_ARRAY(Tally, (index->authors->count + 1) * index->task_count + 1)};
    IdTable bundles = {0};
    uint32_t *bundle_of = NEW_ARRAY(uint32_t, count + 1);
    float *bundle_sizes = NEW_ARRAY(float, count + 1);
    for (uint32_t id = 0; id < count; id++) {
        bundle_of[id] = id_table_add(&bundles, count_holders(&weights, id, left_out));
        bundle_sizes[bundle_of[id]] += KINDS[index->features.items[id].kind].weight;
    }
    for (uint32_t id = 0; id < count; id++) {
        const IndexedFeature *feature = &index->features.items[id];
        const bool is_unique = feature->holder_count + (feature->in_solutions ? 1 : 0) == 1;
        const float bundle_size = feature->kind == FEATURE_COMMENT ? 1 : bundle_sizes[bundle_of[id]];
        const float rarity = powf(weights.rarities[id], KINDS[feature->kind].rarity_exponent);
        weights.weights[id] =
            KINDS[feature->kind].weight * rarity / sqrtf(bundle_size) * (is_unique ? UNIQUE_FACTOR : 1);
    }
    for (size_t author = 0; author <= index->authors->count; author++)
        FOR_EACH (const uint32_t, id, &index->features_of[author])
            tally_feature(&weights, *id, &weights.totals[author * index->task_count]);
    free(bundle_sizes);
    free(bundle_of);
    id_table_free(&bundles);
    return weights;
}

Weights weights_between_authors(const FeatureIndex *index)
{
    return weigh(index, NULL);
}

typedef struct StructureCount {
    size_t all;
    size_t in_solutions;
} StructureCount;

static StructureCount count_structure(const FeatureIndex *index, size_t author)
{
    StructureCount count = {0};
    FOR_EACH (const uint32_t, id, &index->features_of[author])
        if (aspect_of(index->features.items[*id].kind) == ASPECT_STRUCTURE) {
            count.all++;
            count.in_solutions += index->features.items[*id].in_solutions ? 1 : 0;
        }
    return count;
}

Weights weights_against_solutions(const FeatureIndex *index)
{
    const size_t author_count = index->authors->count;
    const size_t solutions_size = count_structure(index, author_count).all;
    bool *is_very_like = NEW_ARRAY(bool, author_count + 1);
    for (size_t author = 0; author < author_count; author++) {
        const StructureCount count = count_structure(index, author);
        const double dice_coefficient =
            2 * (double)count.in_solutions / (double)(count.all + solutions_size + 1);
        is_very_like[author] = dice_coefficient >= VERY_LIKE_SOLUTIONS;
    }
    const Weights weights = weigh(index, is_very_like);
    free(is_very_like);
    return weights;
}

void weights_free(Weights *weights)
{
    free(weights->rarities);
    free(weights->weights);
    free(weights->totals);
}
