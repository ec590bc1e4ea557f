/* The set is a sorted array, which is searched by halving (binary search). */
#include "course/geometry/model_set.h"

size_t model_set_index(const ModelSet *set, ModelId id)
{
    size_t first = 0;
    for (size_t left = set->list.count; left > 0; left /= 2)
        if (set->list.items[first + left / 2]->id < id) {
            first += left / 2 + 1;
            left--;
        }
    return first;
}

Model *model_set_find(const ModelSet *set, ModelId id)
{
    const size_t index = model_set_index(set, id);
    return index < set->list.count && set->list.items[index]->id == id ? set->list.items[index] : NULL;
}

void model_set_add(ModelSet *set, Model *model)
{
    if (model_set_find(set, model->id) != NULL)
        return;
    const size_t index = model_set_index(set, model->id);
    LIST_INSERT(&set->list, index, model_hold(model));
    set->bytes += model_bytes(model);
}

void model_set_copy(ModelSet *copy, const ModelSet *set)
{
    ModelSet old = *copy;
    *copy = (ModelSet){.bytes = set->bytes};
    FOR_EACH (Model *const, model, &set->list)
        LIST_ADD(&copy->list, model_hold(*model));
    model_set_free(&old);
}

void model_set_free(ModelSet *set)
{
    FOR_EACH (Model *const, model, &set->list)
        model_release(*model);
    LIST_FREE(&set->list);
    set->bytes = 0;
}
