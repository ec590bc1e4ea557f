/* Builds an elastic solid, from a block of cells or from the user's own mesh of tetrahedra. */
#include "physics/arguments.h"
#include "physics/particles/soft_body.h"

enum {
    TETRAHEDRA_PER_CELL = 5
};

/* ---- Checking the definition ---- */

static bool check_substance(ApiCall call, const HkSolidDef *def)
{
    if (!(def->poissons_ratio >= 0.0f && def->poissons_ratio < 0.5f))
        return hk_refuse(call,
                         "poissons_ratio is %g; it must be 0 or more, and below 0.5, at which a solid is "
                         "infinitely hard to compress. Try 0.45.",
                         (double)def->poissons_ratio);
    return hk_check_positive(call, "density", def->density) &&
           hk_check_positive(call, "youngs_modulus", def->youngs_modulus) &&
           hk_check_not_negative(call, "damping_time", def->damping_time);
}

static bool check_block(ApiCall call, const HkSolidDef *def)
{
    double particles = 1.0;
    for (int i = 0; i < 3; i++) {
        if (def->cells[i] < 1)
            return hk_refuse(call, "cells[%d] is %d; it must be 1 or more.", i, def->cells[i]);
        if (!hk_check_spacing(call, "half_size and cells",
                              2.0f * def->half_size.raw[i] / (float)def->cells[i]))
            return false;
        particles *= def->cells[i] + 1.0;
    }
    return hk_check_particle_count(call, "cells", particles);
}

static bool check_mesh(ApiCall call, const HkSolidDef *def)
{
    if (def->point_count < 4)
        return hk_refuse(call, "point_count is %d; it must be 4 or more.", def->point_count);
    if (!hk_check_particle_count(call, "point_count", def->point_count))
        return false;
    if (!def->tetrahedra)
        return hk_refuse(call, "tetrahedra is NULL; it must point to four indices for each tetrahedron.");
    if (def->tetrahedron_count < 1 || def->tetrahedron_count > HK_MAX_TETRAHEDRA)
        return hk_refuse(call, "tetrahedron_count is %d; it must be from 1 to %d.", def->tetrahedron_count,
                         HK_MAX_TETRAHEDRA);
    for (int i = 0; i < def->point_count; i++) {
        if (!hk_check_vector(call, "one of the points", def->points[i]))
            return false;
    }
    for (int i = 0; i < 4 * def->tetrahedron_count; i++) {
        if (def->tetrahedra[i] < 0 || def->tetrahedra[i] >= def->point_count)
            return hk_refuse(call, "tetrahedron %d has the corner %d; the points count from 0 to %d.", i / 4,
                             def->tetrahedra[i], def->point_count - 1);
    }
    return true;
}

static bool check_solid(ApiCall call, const HkSolidDef *def)
{
    return hk_check_vector(call, "position", def->position) &&
           (def->points ? check_mesh(call, def) : check_block(call, def)) && check_substance(call, def);
}

/* ---- Its particles and tetrahedra, whichever way they are given ---- */

static PartCounts count_parts(const HkSolidDef *def)
{
    const int *cells = def->cells;
    if (def->points)
        return (PartCounts){.particles = def->point_count, .elements = def->tetrahedron_count};
    return (PartCounts){.particles = (cells[0] + 1) * (cells[1] + 1) * (cells[2] + 1),
                        .elements = TETRAHEDRA_PER_CELL * cells[0] * cells[1] * cells[2]};
}

/* m, from the solid's position to one of its particles. */
static vec3s offset_of(const HkSolidDef *def, int particle)
{
    if (def->points)
        return def->points[particle];
    vec3s offset;
    for (int axis = 0, rest = particle; axis < 3; axis++) {
        int cells = def->cells[axis];
        offset.raw[axis] =
            def->half_size.raw[axis] * (float)(2 * (rest % (cells + 1)) - cells) / (float)cells;
        rest /= cells + 1;
    }
    return offset;
}

/* A cell is one tetrahedron in the middle, and four that fill its other corners. Bits 0, 1 and 2 of a
 * corner's number are its x, y and z. Every other cell is mirrored, so that neighbours cut their shared face
 * alike. */
static int block_corner(const int cells[3], int tetrahedron, int corner)
{
    static const int CORNERS[TETRAHEDRA_PER_CELL][4] = {
        {0, 3, 5, 6}, {1, 0, 3, 5}, {2, 0, 3, 6}, {4, 0, 5, 6}, {7, 3, 5, 6}};
    int cell = tetrahedron / TETRAHEDRA_PER_CELL;
    int x = cell % cells[0];
    int y = cell / cells[0] % cells[1];
    int z = cell / cells[0] / cells[1];
    int bits = CORNERS[tetrahedron % TETRAHEDRA_PER_CELL][corner] ^ ((x + y + z) % 2);
    return ((z + bits / 4) * (cells[1] + 1) + y + bits / 2 % 2) * (cells[0] + 1) + x + bits % 2;
}

static int corner_of(const HkSolidDef *def, int tetrahedron, int corner)
{
    return def->points ? def->tetrahedra[4 * tetrahedron + corner]
                       : block_corner(def->cells, tetrahedron, corner);
}

/* ---- Building ---- */

/* Also lowers *spacing (m) to the tetrahedron's shortest edge. */
static bool check_tetrahedron(ApiCall call, int number, const HkTetrahedron *tetrahedron, float *spacing)
{
    float shortest = INFINITY;
    float longest = 0.0f;
    for (int i = 0; i < 4; i++) {
        for (int j = 0; j < i; j++) {
            float length = glms_vec3_distance(tetrahedron->corners[i], tetrahedron->corners[j]);
            shortest = glm_min(shortest, length);
            longest = glm_max(longest, length);
        }
    }
    *spacing = glm_min(*spacing, shortest);
    if (!(fabsf(hk_signed_volume(tetrahedron)) > MIN_FULLNESS * longest * longest * longest))
        return hk_refuse(
            call,
            "tetrahedron %d is flat, or nearly so. Its corners must be four points that do not lie "
            "in one plane. In a block, make the cells more like cubes.",
            number);
    return hk_check_spacing(call, "a tetrahedron", shortest);
}

static bool check_points_are_used(ApiCall call, const SoftBody *soft)
{
    for (int i = 0; i < soft->particle_count; i++) {
        if (soft->properties[i].mass == 0.0f)
            return hk_refuse(
                call, "point %d is not a corner of any tetrahedron, so it has no mass. Leave it out.", i);
    }
    return true;
}

/* The stability limit is in proportion to the modulus, so the excess says how much softer it must be. */
static bool check_stability(ApiCall call, const HkSolidDef *def, const Substance *substance)
{
    float used = hk_stability_used(substance, call.world->settings.dt / MAX_SUBSTEPS) / STABILITY_SAFETY;
    return used <= 1.0f ||
           hk_refuse(
               call,
               "youngs_modulus is %g Pa, but above about %.2g Pa this solid would need more than %.0f "
               "substeps to stay stable. Lower it, poissons_ratio or damping_time, use larger cells, or "
               "shorten the step dt.",
               (double)def->youngs_modulus, (double)(0.95f * def->youngs_modulus / used),
               (double)MAX_SUBSTEPS);
}

static Substance substance_of(const HkSolidDef *def)
{
    float ratio = def->poissons_ratio;
    float mu = def->youngs_modulus / (2.0f * (1.0f + ratio));
    return (Substance){.elasticity = {.mu = mu, .lambda = 2.0f * mu * ratio / (1.0f - 2.0f * ratio)},
                       .density = def->density,
                       .damping_time = def->damping_time,
                       .stiffening = 1.0f};
}

/* Fills in the solid and sets *spacing (m) to its shortest edge, or refuses the call. */
static bool fill_in(ApiCall call, const HkSolidDef *def, SoftBody *soft, float *spacing)
{
    soft->substance = substance_of(def);
    for (int i = 0; i < soft->particle_count; i++)
        soft->positions[i] = glms_vec3_add(def->position, offset_of(def, i));

    *spacing = INFINITY;
    for (int i = 0, count = count_parts(def).elements; i < count; i++) {
        int corners[4];
        for (int j = 0; j < 4; j++)
            corners[j] = corner_of(def, i, j);
        HkTetrahedron tetrahedron = tetrahedron_of(soft, corners);
        if (!check_tetrahedron(call, i, &tetrahedron, spacing))
            return false;
        hk_add_element(call.world, soft, corners);
    }
    return check_stability(call, def, &soft->substance) && check_points_are_used(call, soft) &&
           (hk_find_surface(soft) || hk_abandon_for_lack_of_memory(call, soft));
}

HkSoftBodyId hk_solid_new(HkWorld *world, const HkSolidDef *def)
{
    ApiCall call = API_CALL(world);
    SoftBody soft;
    if (!hk_check_making(call, def) || !hk_check_soft_options(call, SOFT_OPTIONS(def)) ||
        !check_solid(call, def) || !hk_allocate_soft_body(call, &soft, count_parts(def)))
        return (HkSoftBodyId){.world = world};

    float spacing;
    if (fill_in(call, def, &soft, &spacing))
        return hk_add_soft_body(call, &soft, "solid", SOFT_OPTIONS(def), spacing);
    hk_free_parts(&soft);
    return (HkSoftBodyId){.world = world};
}
