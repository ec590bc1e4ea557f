/* Building the index. */
#include "grading/copying/ranking/feature_index.h"

#include "grading/copying/features/structure.h"
#include "grading/copying/features/wording.h"

enum {
    MAX_FEATURES_OF_ANSWER = 4000 /* a usual answer has a few hundred */
};

Features features_of_answer(const Answer *answer)
{
    Features features = {0};
    Lexemes lexemes = lexemes_in_answer(&answer->code);
    if (answer->wrong_results != 0)
        features_add(&features, FEATURE_MISTAKE, answer->wrong_results, (Span){0, 0});
    find_structure(&lexemes, &features);
    find_phrases(&lexemes, &features);
    find_comments(&answer->code, &lexemes, &features);
    LIST_FREE(&lexemes);
    return features;
}

const Author *indexed_author(const FeatureIndex *index, size_t author)
{
    return author < index->authors->count ? &index->authors->items[author] : index->solutions;
}

static uint32_t task_of(const Feature *feature, size_t task)
{
    return feature->kind == FEATURE_COMMENT ? 0 : (uint32_t)task;
}

uint32_t feature_id(const FeatureIndex *index, const Feature *feature, size_t task)
{
    return id_table_find(&index->ids, hash_pair(feature->hash, task_of(feature, task)));
}

size_t possible_holders(const FeatureIndex *index, const IndexedFeature *feature)
{
    return feature->kind == FEATURE_COMMENT ? index->writers_of_any : index->writers[feature->task];
}

static IndexedFeature *find_or_add(FeatureIndex *index, const Feature *feature, size_t task)
{
    const uint32_t id = id_table_add(&index->ids, hash_pair(feature->hash, task_of(feature, task)));
    if (id == index->features.count)
        LIST_ADD(
            &index->features,
            (IndexedFeature){.kind = feature->kind, .task = task_of(feature, task), .last_holder = NO_ID});
    return &index->features.items[id];
}

static void add_given(FeatureIndex *index, const CourseMaterial *material, size_t task)
{
    Features given = features_of_answer(&material->stubs.answers.items[task]);
    find_quotations(&material->worksheet, &given);
    FOR_EACH (const Feature, feature, &given)
        find_or_add(index, feature, task)->is_given = true;
    LIST_FREE(&given);
}

/* Returns whether the answer has any code beyond the stub's. */
static bool add_answer(FeatureIndex *index, uint32_t author, size_t task)
{
    const bool is_solution = author == index->authors->count;
    Features features = features_of_answer(&indexed_author(index, author)->answers.items[task]);
    Ids *own = &index->features_of[author];
    const size_t limit = own->count + MAX_FEATURES_OF_ANSWER;
    bool is_written = false;
    for (size_t i = 0; i < features.count && own->count < limit; i++) {
        IndexedFeature *feature = find_or_add(index, &features.items[i], task);
        if (feature->is_given || feature->last_holder == author)
            continue;
        feature->last_holder = author;
        feature->in_solutions = is_solution;
        feature->holder_count += is_solution ? 0 : 1;
        is_written = is_written || feature->kind != FEATURE_COMMENT;
        LIST_ADD(own, (uint32_t)(feature - index->features.items));
    }
    LIST_FREE(&features);
    return is_written;
}

static void add_author(FeatureIndex *index, uint32_t author)
{
    bool has_written = false;
    for (size_t task = 0; task < index->task_count; task++)
        if (add_answer(index, author, task) && author < index->authors->count) {
            index->writers[task]++;
            has_written = true;
        }
    index->writers_of_any += has_written ? 1 : 0;
}

/* Each feature's part of the list is filled from its end. */
static void list_holders(FeatureIndex *index)
{
    uint32_t total = 0;
    FOR_EACH (IndexedFeature, feature, &index->features) {
        total += feature->holder_count;
        feature->first_holder = total;
    }
    index->holders = NEW_ARRAY(uint32_t, total + 1);
    if (total == 0)
        return;
    for (uint32_t author = (uint32_t)index->authors->count; author-- > 0;)
        FOR_EACH (const uint32_t, id, &index->features_of[author])
            index->holders[--index->features.items[*id].first_holder] = author;
}

FeatureIndex feature_index_of(const Authors *authors, const CourseMaterial *material)
{
    const size_t task_count = material->solutions.answers.count;
    FeatureIndex index = {.authors = authors,
                          .solutions = &material->solutions,
                          .task_count = task_count,
                          .features_of = NEW_ARRAY(Ids, authors->count + 1),
                          .writers = NEW_ARRAY(size_t, task_count + 1)};
    for (size_t task = 0; task < task_count; task++)
        add_given(&index, material, task);
    for (uint32_t author = 0; author <= authors->count; author++)
        add_author(&index, author);
    list_holders(&index);
    return index;
}

void feature_index_free(FeatureIndex *index)
{
    for (size_t author = 0; author <= index->authors->count; author++)
        LIST_FREE(&index->features_of[author]);
    free(index->features_of);
    free(index->holders);
    free(index->writers);
    LIST_FREE(&index->features);
    id_table_free(&index->ids);
}
