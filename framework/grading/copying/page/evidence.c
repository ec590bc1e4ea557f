/* Finding the shared features in the code again. */
#include "grading/copying/page/evidence.h"

Evidence evidence_for(const Ranking *ranking, const Pair *pair)
{
    const FeatureIndex *index = &ranking->index;
    const bool with_solutions = pair->other == index->authors->count;
    Evidence evidence = {
        .index = index,
        .pair = pair,
        .likeness = likeness_begin(with_solutions ? &ranking->against_solutions : &ranking->between_authors),
        .both_have = NEW_ARRAY(bool, index->features.count + 1)};
    likeness_compare(&evidence.likeness, pair->student, pair->other);
    FOR_EACH (const uint32_t, id, &index->features_of[pair->other])
        evidence.both_have[*id] = evidence.likeness.first_has[*id];
    for (size_t author = 0; author < index->authors->count; author++)
        if (author == pair->other || ranking->group_of[author] == ranking->group_of[pair->student])
            evidence.group_size++;
    return evidence;
}

void evidence_free(Evidence *evidence)
{
    likeness_free(&evidence->likeness);
    free(evidence->both_have);
}

/* Any two answers share a few rare phrases, so these are highlighted only where most of the wording agrees.
 */
static Highlight highlight_of(const Evidence *evidence, uint32_t id)
{
    const float rare = 0.9F;
    const float uncommon = 0.55F;
    const IndexedFeature *feature = &evidence->index->features.items[id];
    const float rarity = evidence->likeness.weights->rarities[id];
    if (!evidence->both_have[id] || rarity == 0)
        return HIGHLIGHT_NONE;
    if (feature->kind == FEATURE_PHRASE &&
        likeness_overlap(&evidence->likeness, feature->task, ASPECT_WORDING) < 0.5)
        return HIGHLIGHT_NONE;
    if (rarity >= rare || feature->holder_count <= evidence->group_size)
        return HIGHLIGHT_RARE;
    return rarity >= uncommon ? HIGHLIGHT_UNCOMMON : HIGHLIGHT_NONE;
}

SharedFeatures shared_features(const Evidence *evidence, size_t author, size_t task)
{
    const FeatureIndex *index = evidence->index;
    Features features = features_of_answer(&indexed_author(index, author)->answers.items[task]);
    SharedFeatures shared = {0};
    FOR_EACH (const Feature, feature, &features) {
        const uint32_t id = feature_id(index, feature, task);
        const Highlight highlight = id != NO_ID ? highlight_of(evidence, id) : HIGHLIGHT_NONE;
        if (highlight != HIGHLIGHT_NONE)
            LIST_ADD(&shared, (SharedFeature){&index->features.items[id], feature->span, highlight});
    }
    LIST_FREE(&features);
    return shared;
}

/* Spans may be long and may overlap, so each byte only notes how far the spans that start there reach. */
Highlight *highlights_of(const Answer *answer, const SharedFeatures *shared)
{
    const size_t length = answer->code.length;
    Highlight *highlights = NEW_ARRAY(Highlight, length + 1);
    for (Highlight highlight = HIGHLIGHT_UNCOMMON; highlight <= HIGHLIGHT_RARE; highlight++) {
        uint32_t *ends = NEW_ARRAY(uint32_t, length + 1);
        FOR_EACH (const SharedFeature, feature, shared)
            if (feature->highlight == highlight && feature->span.end > ends[feature->span.start])
                ends[feature->span.start] = feature->span.end;
        for (uint32_t at = 0, end = 0; at < length; at++) {
            end = ends[at] > end ? ends[at] : end;
            highlights[at] = at < end ? highlight : highlights[at];
        }
        free(ends);
    }
    return highlights;
}
