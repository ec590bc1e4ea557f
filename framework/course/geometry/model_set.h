/* A set of models, which can be looked up by their ids. The set is one of the holders of each. */
#ifndef COURSE_GEOMETRY_MODEL_SET_H
#define COURSE_GEOMETRY_MODEL_SET_H

#include "course/geometry/model.h"

/* All zeros is an empty set. */
typedef struct ModelSet {
    LIST(Model *) list; /* in order of id */
    size_t bytes;       /* the sum of their model_bytes() */
} ModelSet;

/* Does nothing if the set has a model with that id already. */
void model_set_add(ModelSet *set, Model *model);
/* NULL if the set has no such model. */
Model *model_set_find(const ModelSet *set, ModelId id);
/* The model's position in the list, or the position that it would get. */
size_t model_set_index(const ModelSet *set, ModelId id);
/* The two sets then share the same models. */
void model_set_copy(ModelSet *copy, const ModelSet *set);
void model_set_free(ModelSet *set);

#endif
