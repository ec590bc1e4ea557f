/* Builds the two kinds of soft body that are made of threads. A cloth is woven from lines like a chain's.
 *
 * The threads are listed in batches, within which no two share a particle: every other thread of each line,
 * and then those in between. No end of a line is favoured that way, and the processor can work on several
 * threads at once. */
#include "physics/arguments.h"
#include "physics/particles/soft_body.h"

/* The particles of a cloth, seen either as rows or as columns. A chain is one such line. */
typedef struct Lines {
    int count;
    int length; /* how many particles each one has */
    int stride; /* the difference in index from one particle of a line to the next */
    int gap;    /* the same from one line to the next */
} Lines;

/* Joins each particle to the one that is `span` further along its line. */
static void add_threads(SoftBody *soft, Lines lines, int span, float compliance)
{
    for (int batch = 0; batch < 2; batch++) {
        for (int line = 0; line < lines.count; line++) {
            for (int i = 0; i + span < lines.length; i++) {
                int a = line * lines.gap + i * lines.stride;
                if (i / span % 2 == batch)
                    add_thread(soft, a, a + span * lines.stride, compliance);
            }
        }
    }
}

/* How far particle i is along a line of `count`, from 0 to 1. */
static float fraction_along(int i, int count)
{
    return (float)i / (float)(count - 1);
}

/* The part of a line's mass that particle i has. Each gets half of the pieces beside it. */
static float share_of_mass(int i, int count)
{
    return (i == 0 || i == count - 1 ? 0.5f : 1.0f) / (float)(count - 1);
}

static bool check_line(ApiCall call, const char *name, int count)
{
    return count >= 2 || hk_refuse(call, "%s is %d; it must be 2 or more.", name, count);
}

/* m, between the particles of a line. */
static float spacing_of(vec3s line, int count)
{
    return glms_vec3_norm(line) / (float)(count - 1);
}

/* ---- Chains ---- */

static bool check_chain(ApiCall call, const HkChainDef *def)
{
    return hk_check_vector(call, "from", def->from) && hk_check_vector(call, "to", def->to) &&
           check_line(call, "particles", def->particles) &&
           hk_check_particle_count(call, "particles", def->particles) &&
           hk_check_spacing(call, "from, to and particles",
                            spacing_of(glms_vec3_sub(def->to, def->from), def->particles)) &&
           hk_check_positive(call, "mass", def->mass) &&
           hk_check_not_negative(call, "compliance", def->compliance);
}

HkSoftBodyId hk_chain_new(HkWorld *world, const HkChainDef *def)
{
    ApiCall call = API_CALL(world);
    SoftBody soft;
    if (!hk_check_making(call, def) || !hk_check_soft_options(call, SOFT_OPTIONS(def)) ||
        !check_chain(call, def))
        return (HkSoftBodyId){.world = world};
    int count = def->particles;
    if (!hk_allocate_soft_body(call, &soft,
                               (PartCounts){.particles = count, .threads = count, .edges = count}))
        return (HkSoftBodyId){.world = world};

    vec3s line = glms_vec3_sub(def->to, def->from);
    for (int i = 0; i < count; i++) {
        soft.positions[i] = add_scaled(def->from, line, fraction_along(i, count));
        soft.properties[i].mass = def->mass * share_of_mass(i, count);
    }
    for (int i = 0; i + 1 < count; i++) {
        soft.edges.items[soft.edges.count++] = i;
        soft.edges.items[soft.edges.count++] = i + 1;
    }
    add_threads(&soft, (Lines){.count = 1, .length = count, .stride = 1}, 1,
                def->compliance / (float)(count - 1));
    return hk_add_soft_body(call, &soft, "chain", SOFT_OPTIONS(def), spacing_of(line, count));
}

/* ---- Cloth ---- */

static bool check_sides(ApiCall call, const HkClothDef *def)
{
    float sine = glms_vec3_norm(glms_vec3_cross(unit_vector(def->across), unit_vector(def->along)));
    return sine >= HK_PARALLEL_SINE ||
           hk_refuse(call, "across and along are parallel, so the cloth has no area. Give them different "
                           "directions.");
}

static bool check_cloth(ApiCall call, const HkClothDef *def)
{
    return hk_check_vector(call, "corner", def->corner) && hk_check_direction(call, "across", def->across) &&
           hk_check_direction(call, "along", def->along) && check_sides(call, def) &&
           check_line(call, "columns", def->columns) && check_line(call, "rows", def->rows) &&
           hk_check_particle_count(call, "columns and rows", (double)def->columns * def->rows) &&
           hk_check_spacing(call, "across and columns", spacing_of(def->across, def->columns)) &&
           hk_check_spacing(call, "along and rows", spacing_of(def->along, def->rows)) &&
           hk_check_positive(call, "mass", def->mass) &&
           hk_check_not_negative(call, "stretch_compliance", def->stretch_compliance) &&
           hk_check_not_negative(call, "shear_compliance", def->shear_compliance) &&
           hk_check_not_negative(call, "bend_compliance", def->bend_compliance);
}

static void lay_out_grid(SoftBody *soft, const HkClothDef *def)
{
    for (int row = 0; row < def->rows; row++) {
        vec3s start = add_scaled(def->corner, def->along, fraction_along(row, def->rows));
        float row_mass = def->mass * share_of_mass(row, def->rows);
        for (int column = 0; column < def->columns; column++) {
            int i = row * def->columns + column;
            soft->positions[i] = add_scaled(start, def->across, fraction_along(column, def->columns));
            soft->properties[i].mass = row_mass * share_of_mass(column, def->columns);
        }
    }
}

/* Cuts each cell into two triangles, and puts a thread along the cut. The cuts alternate like the squares of
 * a chessboard, so that the cloth folds as easily along one diagonal as along the other. */
static void add_cells(SoftBody *soft, const HkClothDef *def, float compliance)
{
    bool faces_down = glms_vec3_cross(def->across, def->along).y < 0.0f;
    for (int batch = 0; batch < 4; batch++) {
        for (int row = batch / 2; row + 1 < def->rows; row += 2) {
            for (int column = batch % 2; column + 1 < def->columns; column += 2) {
                int first = row * def->columns + column;
                int beside = first + 1;
                int beyond = first + def->columns;
                int ring[4] = {first, faces_down ? beyond : beside, beyond + 1, faces_down ? beside : beyond};
                int cut = (row + column) % 2;
                add_thread(soft, ring[cut], ring[cut + 2], compliance);
                add_triangle(soft, ring[cut], ring[cut + 1], ring[cut + 2]);
                add_triangle(soft, ring[cut], ring[cut + 2], ring[(cut + 3) % 4]);
            }
        }
    }
}

/* The threads against stretching come last, so that they end up the most exact. */
static void weave(SoftBody *soft, const HkClothDef *def)
{
    float weight = def->mass * USUAL_GRAVITY;
    float width = sqrtf(glms_vec3_norm(glms_vec3_cross(def->across, def->along)));
    float shear = def->shear_compliance > 0.0f ? def->shear_compliance : width / (SHEAR_STIFFNESS * weight);
    float bend = def->bend_compliance > 0.0f ? def->bend_compliance : width / (BEND_STIFFNESS * weight);

    Lines rows = {.count = def->rows, .length = def->columns, .stride = 1, .gap = def->columns};
    Lines columns = {.count = def->columns, .length = def->rows, .stride = def->columns, .gap = 1};
    add_threads(soft, rows, 2, bend);
    add_threads(soft, columns, 2, bend);
    add_cells(soft, def, shear);
    add_threads(soft, rows, 1, def->stretch_compliance);
    add_threads(soft, columns, 1, def->stretch_compliance);
}

HkSoftBodyId hk_cloth_new(HkWorld *world, const HkClothDef *def)
{
    ApiCall call = API_CALL(world);
    SoftBody soft;
    if (!hk_check_making(call, def) || !hk_check_soft_options(call, SOFT_OPTIONS(def)) ||
        !check_cloth(call, def))
        return (HkSoftBodyId){.world = world};
    int count = def->columns * def->rows;
    PartCounts counts = {.particles = count, .threads = 5 * count, .triangles = 2 * count};
    if (!hk_allocate_soft_body(call, &soft, counts))
        return (HkSoftBodyId){.world = world};

    float spacing = glm_min(spacing_of(def->across, def->columns), spacing_of(def->along, def->rows));
    lay_out_grid(&soft, def);
    weave(&soft, def);
    return hk_add_soft_body(call, &soft, "cloth", SOFT_OPTIONS(def), spacing);
}
