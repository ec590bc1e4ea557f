/* A feature is one thing about an answer that another answer may share, reduced to a hash. */
#ifndef GRADING_COPYING_FEATURES_FEATURES_H
#define GRADING_COPYING_FEATURES_FEATURES_H

#include "base/memory.h"

#include <stdint.h>

typedef enum FeatureKind {
    FEATURE_VALUE,   /* a whole calculation, however it is split into statements */
    FEATURE_SHAPE,   /* the last few operations of one */
    FEATURE_PHRASE,  /* a few tokens in a row, apart from the author's own names */
    FEATURE_NAME,    /* a name that the author chose */
    FEATURE_COMMENT, /* a few words in a row, in a comment or a string */
    FEATURE_MISTAKE, /* wrong results that no known mistake explains */
    FEATURE_KIND_COUNT
} FeatureKind;

/* A part of an answer's code, in bytes. */
typedef struct Span {
    uint32_t start;
    uint32_t end;
} Span;

typedef struct Feature {
    uint64_t hash;
    FeatureKind kind;
    Span span;
} Feature;

typedef LIST(Feature) Features;

uint64_t hash_pair(uint64_t first, uint64_t second);
/* The kind becomes part of the hash. */
void features_add(Features *features, FeatureKind kind, uint64_t hash, Span span);

#endif
