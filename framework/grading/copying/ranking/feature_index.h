/* An inverted index: the features that each author has, and the authors who hold each feature. What is in the
 * stubs or quoted from the worksheet is nobody's feature. */
#ifndef GRADING_COPYING_RANKING_FEATURE_INDEX_H
#define GRADING_COPYING_RANKING_FEATURE_INDEX_H

#include "grading/copying/authors/course_material.h"
#include "grading/copying/features/features.h"
#include "grading/copying/ranking/id_table.h"

typedef struct IndexedFeature {
    FeatureKind kind;
    uint32_t task;         /* 0 for a comment, which counts once, in however many files it is */
    uint32_t first_holder; /* where its holders start in the index's list */
    uint32_t holder_count; /* the solutions are not counted */
    uint32_t last_holder;
    bool is_given;
    bool in_solutions;
} IndexedFeature;

/* Authors are known by their positions in the list. The solutions come after the last. */
typedef struct FeatureIndex {
    const Authors *authors;
    const Author *solutions;
    size_t task_count;
    IdTable ids;
    LIST(IndexedFeature) features; /* by their ids */
    Ids *features_of;              /* for each author */
    uint32_t *holders;
    size_t *writers; /* for each task, how many authors have written something for it */
    size_t writers_of_any;
} FeatureIndex;

/* Both arguments must outlive the index. */
FeatureIndex feature_index_of(const Authors *authors, const CourseMaterial *material);
void feature_index_free(FeatureIndex *index);

const Author *indexed_author(const FeatureIndex *index, size_t author);
/* The id of a feature that was found in an answer to this task, or NO_ID. */
uint32_t feature_id(const FeatureIndex *index, const Feature *feature, size_t task);
/* How many authors could have had the feature. */
size_t possible_holders(const FeatureIndex *index, const IndexedFeature *feature);

/* The index keeps no spans, so the few answers that are shown are analysed again. Free the list. */
Features features_of_answer(const Answer *answer);

#endif
