/* Places the probes of a new soft body: one on each particle, and more wherever a body could slip between. */
#include "physics/particles/soft_body.h"

static bool add_probe(SoftBody *soft, Probe probe)
{
    if (!ARRAY_RESERVE(soft->probes.list, soft->probes.list.count + 1))
        return false;
    soft->probes.list.items[soft->probes.list.count++] = probe;
    return true;
}

/* Into how many parts the line between two particles must be divided, for none to be longer than `spacing`
 * radii. */
static int divisions_between(const SoftBody *soft, int a, int b, float spacing)
{
    float length = glms_vec3_distance(soft->positions[a], soft->positions[b]);
    return (int)glm_min(ceilf(length / (spacing * soft->radius)), MAX_PROBE_DIVISIONS);
}

static bool cover_edge(SoftBody *soft, const int ends[2])
{
    int divisions = divisions_between(soft, ends[0], ends[1], EDGE_PROBE_SPACING);
    bool added = true;
    for (int i = 1; added && i < divisions; i++) {
        float along = (float)i / (float)divisions;
        added = add_probe(
            soft, (Probe){.count = 2, .particles = {ends[0], ends[1]}, .weights = {1.0f - along, along}});
    }
    return added;
}

/* Dividing its sides cuts the triangle into smaller ones. Those that point the same way as it does get a
 * probe at their centres. */
static bool cover_triangle(SoftBody *soft, const int corners[3])
{
    int divisions = 1;
    for (int i = 0; i < 3; i++) {
        int wanted = divisions_between(soft, corners[i], corners[(i + 1) % 3], FACE_PROBE_SPACING);
        divisions = wanted > divisions ? wanted : divisions;
    }
    bool added = true;
    for (int i = 0; divisions > 1 && i < divisions; i++) {
        for (int j = 0; added && i + j < divisions; j++) {
            float u = ((float)i + 1.0f / 3.0f) / (float)divisions;
            float v = ((float)j + 1.0f / 3.0f) / (float)divisions;
            added = add_probe(soft, (Probe){.count = 3,
                                            .particles = {corners[0], corners[1], corners[2]},
                                            .weights = {u, v, 1.0f - u - v}});
        }
    }
    return added;
}

bool hk_place_probes(SoftBody *soft)
{
    bool added = true;
    for (int i = 0; added && i < soft->particle_count; i++)
        added = add_probe(soft, (Probe){.count = 1, .particles = {i}, .weights = {1.0f}});
    for (int i = 0; added && i < soft->edges.count; i += 2)
        added = cover_edge(soft, &soft->edges.items[i]);
    for (int i = 0; added && i < soft->triangles.count; i += 3)
        added = cover_triangle(soft, &soft->triangles.items[i]);

    /* So that steps need not allocate. Memory that is never touched costs nothing, and failure is harmless.
     */
    (void)ARRAY_RESERVE(soft->probes.contacts, soft->probes.list.count);
    return added && ARRAY_RESERVE(soft->probes.touching, soft->probes.list.count);
}
