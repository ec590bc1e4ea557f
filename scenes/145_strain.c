/* The scene moves the corners of three tetrahedra, and the student's hooks say how each is deformed.
 *
 * Each tetrahedron is four corners of a block. The block is drawn where the deformation gradient puts it, so
 * it sticks to those corners only if that is right. No forces act. */
#include "colours.h"

#include <hooke/scene_tools.h>
#include <hooke/sheet12/hooks.h>

enum {
    SPECIMENS = 3,
    BLOCK_CORNERS = 8
};

static const vec3s HALF_SIZE = {{0.75f, 0.6f, 0.5f}}; /* m */
static const int HELD_CORNERS[4] = {0, 3, 5, 6};      /* of the block; no two of them share an edge */
static const float TURNING = 30;                      /* degrees a second */
static const float GAUGE_HEIGHTS[2] = {0.75f, 0.25f}; /* m */
static const HkElasticity material = {.mu = 100, .lambda = 400};

typedef struct Specimen {
    const char *name;
    int colour;
    float stretch, shear; /* the most that it gets of each, as a multiple of the knob */
    HkSoftBodyId block;
    HkBodyId corners[4];
    HkBodyId gauges[2]; /* beads that slide by the strain's xx and xy */
    HkRestShape rest;
    mat3s deformation, strain;
} Specimen;

static Specimen specimens[SPECIMENS] = {{.name = "turned", .colour = AMBER},
                                        {.name = "stretched", .colour = LIGHT_BLUE, .stretch = 1},
                                        {.name = "sheared", .colour = GREEN, .shear = 1.5f}};
static float amount;

static vec3s centre_of(const Specimen *specimen)
{
    return (vec3s){{4 * (float)(specimen - specimens - 1), 2.7f, 0}};
}

/* m, from the block's centre at rest. */
static vec3s block_corner(int index)
{
    return glms_vec3_mul(HALF_SIZE, (vec3s){{index & 1 ? 1 : -1, index & 2 ? 1 : -1, index & 4 ? 1 : -1}});
}

static HkTetrahedron tetrahedron_at(const Specimen *specimen, float time)
{
    const float now = amount * (1 - cosf(GLM_PIf * time / 2)) / 2;
    const mat3s turn = quat_get_rotation_matrix(hk_turn(0.3f, 0.4f, 1, TURNING * time));
    HkTetrahedron tetrahedron;
    for (int i = 0; i < 4; i++) {
        vec3s corner = block_corner(HELD_CORNERS[i]);
        corner.x += now * (specimen->stretch * corner.x + specimen->shear * corner.y);
        tetrahedron.corners[i] = glms_vec3_add(centre_of(specimen), glms_mat3_mulv(turn, corner));
    }
    return tetrahedron;
}

static vec3s on_gauge(const Specimen *specimen, int gauge, float reading)
{
    return (vec3s){{centre_of(specimen).x - 0.6f + reading, GAUGE_HEIGHTS[gauge], 0}};
}

static void add_specimen(HkWorld *world, Specimen *specimen)
{
    const HkTetrahedron at_rest = tetrahedron_at(specimen, 0);
    specimen->rest =
        (HkRestShape){inverse_rest_edges(&at_rest), 8 * HALF_SIZE.x * HALF_SIZE.y * HALF_SIZE.z / 3};
    specimen->deformation = glms_mat3_identity();
    specimen->block = hk_solid_new(world, &(HkSolidDef){.name = specimen->name,
                                                        .position = centre_of(specimen),
                                                        .half_size = HALF_SIZE,
                                                        .cells = {1, 1, 1},
                                                        .density = 1,
                                                        .youngs_modulus = 280,
                                                        .poissons_ratio = 0.4f,
                                                        .colour = specimen->colour});
    for (int i = 0; i < 4; i++)
        specimen->corners[i] =
            HK_BODY(world, .name = hk_format("%s_corner%d", specimen->name, i).text,
                    .shape = hk_sphere(0.12f), .position = at_rest.corners[i], .colour = RED);
    for (int i = 0; i < 2; i++)
        specimen->gauges[i] =
            HK_BODY(world, .name = hk_format("%s_x%c", specimen->name, "xy"[i]).text,
                    .shape = hk_sphere(0.12f), .position = on_gauge(specimen, i, 0), .colour = BLUE);
}

static void build(HkWorld *world)
{
    amount = hk_knob("amount", "", 0.6f, -2, 1);
    HK_BODY(world, .name = "floor", .shape = hk_plane(0, 1, 0));
    for (int i = 0; i < SPECIMENS; i++)
        add_specimen(world, &specimens[i]);
}

/* The engine would refuse a NaN here. A gauge shows it instead, so that the hook which made it is found. */
static void place_block(const Specimen *specimen, vec3s first_corner)
{
    for (int i = 0; i < BLOCK_CORNERS; i++) {
        const vec3s at_rest = glms_vec3_sub(block_corner(i), block_corner(HELD_CORNERS[0]));
        const vec3s position = glms_vec3_add(first_corner, glms_mat3_mulv(specimen->deformation, at_rest));
        if (glms_vec3_isvalid(position))
            hk_particle_set_position(specimen->block, i, position);
    }
}

static void run_own_loop(HkWorld *world)
{
    const float time = (float)hk_world_time(world) + hk_world_settings(world).dt;
    for (Specimen *specimen = specimens; specimen < specimens + SPECIMENS; specimen++) {
        const HkTetrahedron now = tetrahedron_at(specimen, time);
        specimen->deformation = deformation_gradient(&specimen->rest, &now);
        specimen->strain = green_strain(specimen->deformation);
        place_block(specimen, now.corners[0]);
        for (int i = 0; i < 4; i++)
            hk_show_motion(specimen->corners[i], now.corners[i], glms_vec3_zero());
        for (int i = 0; i < 2; i++)
            hk_show_motion(specimen->gauges[i], on_gauge(specimen, i, specimen->strain.raw[i][0]),
                           glms_vec3_zero());
    }
}

static void sketch_gauge(HkSketch *sketch, const Specimen *specimen, int gauge)
{
    /* Adding 0 turns a -0 into 0. */
    const float reading = roundf(100 * specimen->strain.raw[gauge][0]) / 100 + 0.0f;
    hk_sketch_arrow(sketch, on_gauge(specimen, gauge, 0), on_gauge(specimen, gauge, 2));
    hk_sketch_label(sketch, on_gauge(specimen, gauge, -0.75f),
                    hk_format("x%c: %.2f", "xy"[gauge], (double)reading).text);
}

static void annotate(const HkWorld *world, float time, HkSketch *sketch)
{
    for (const Specimen *specimen = specimens; specimen < specimens + SPECIMENS; specimen++) {
        for (int i = 0; i < 4; i++)
            for (int j = 0; j < i; j++)
                hk_sketch_line(sketch, hk_body_position(specimen->corners[i]),
                               hk_body_position(specimen->corners[j]));
        const float energy = elastic_energy_density(&material, specimen->deformation, specimen->strain);
        hk_sketch_label(sketch, glms_vec3_add(centre_of(specimen), (vec3s){{0, 1.85f, 0}}),
                        hk_format("%s: %.0f J/m³", specimen->name, (double)energy).text);
        for (int gauge = 0; gauge < 2; gauge++)
            sketch_gauge(sketch, specimen, gauge);
    }
}

const HkScene hk_scene = {
    .number = 145,
    .title = "Turned, stretched and sheared",
    .sheet = 12,
    .look_for = "Each block sticks to its four balls. The beads show two entries of its strain: stretching "
                "moves only xx, shearing moves only xy, and turning moves neither.",
    .camera = {.eye = {{0, 3.6f, 11}}, .target = {{0, 2.3f, 0}}},
    .picture_time = 2,
    .duration = 4,
    .comparison = {.tolerance = 0.05f, .horizon = 4},
    .build = build,
    .own_loop = run_own_loop,
    .sketch = annotate,
};
