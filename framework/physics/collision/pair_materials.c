/* Materials that the user has set for the contacts between two particular bodies. */
#include "physics/arguments.h"

#include <stdlib.h>

static PairMaterial *find_entry(const Body *body, const Body *other)
{
    for (int i = 0; i < body->pair_materials.count; i++) {
        if (body->pair_materials.items[i].other == other)
            return &body->pair_materials.items[i];
    }
    return NULL;
}

const HkMaterial *hk_pair_material(const Body *a, const Body *b)
{
    const PairMaterial *entry =
        a->pair_materials.count < b->pair_materials.count ? find_entry(a, b) : find_entry(b, a);
    return entry ? &entry->material : NULL;
}

static void remove_entry(Body *body, const Body *other)
{
    PairMaterial *entry = find_entry(body, other);
    if (entry)
        *entry = body->pair_materials.items[--body->pair_materials.count];
}

void hk_free_pair_materials_of(Body *body)
{
    for (int i = 0; i < body->pair_materials.count; i++)
        remove_entry(body->pair_materials.items[i].other, body);
    free(body->pair_materials.items);
    body->pair_materials.items = NULL;
    body->pair_materials.count = body->pair_materials.capacity = 0;
}

bool hk_pair_set_material(HkBodyId a, HkBodyId b, HkMaterial material)
{
    ApiCall call = API_CALL(a.world ? a.world : b.world);
    Body *bodies[2];
    if (!hk_check_two_bodies(call, "a pair", a, b, bodies) || !hk_check_material(call, material))
        return false;
    for (int i = 0; i < 2; i++) {
        if (!ARRAY_RESERVE(bodies[i]->pair_materials, bodies[i]->pair_materials.count + 1))
            return hk_refuse(call, "memory has run out. Give fewer pairs a material.");
    }
    for (int i = 0; i < 2; i++) {
        Body *body = bodies[i];
        remove_entry(body, bodies[1 - i]);
        body->pair_materials.items[body->pair_materials.count++] =
            (PairMaterial){bodies[1 - i], hk_complete_material(material)};
        hk_disturb(body);
    }
    return true;
}

bool hk_pair_clear_material(HkBodyId a, HkBodyId b)
{
    ApiCall call = API_CALL(a.world ? a.world : b.world);
    Body *bodies[2];
    if (!hk_check_two_bodies(call, "a pair", a, b, bodies))
        return false;
    for (int i = 0; i < 2; i++) {
        remove_entry(bodies[i], bodies[1 - i]);
        hk_disturb(bodies[i]);
    }
    return true;
}
