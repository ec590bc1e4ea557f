/* Where the bodies of each workload start. */
#include "workloads.h"

#include "base/memory.h"
#include "base/random.h"

#include <math.h>

enum {
    MAX_PIECES = 10000,
    MAX_LINKS = 4000
};

static Layout empty_layout(void)
{
    return (Layout){.gravity = 9.81,
                    .collisions = true,
                    .pieces = NEW_ARRAY(Piece, MAX_PIECES),
                    .links = NEW_ARRAY(Link, MAX_LINKS)};
}

/* Adds a sphere or a cube of 1 kg, at rest. */
static Piece *add_piece(Layout *layout, Vector position, double radius)
{
    Piece *piece = &layout->pieces[layout->piece_count++];
    *piece = (Piece){.pose = {position, {.w = 1}}, .half_size = {radius, radius, radius}, .mass = 1};
    return piece;
}

static Vector random_vector(Random *random, float low, float high)
{
    Vector v;
    v.x = random_between(random, low, high);
    v.y = random_between(random, low, high);
    v.z = random_between(random, low, high);
    return v;
}

static void add_wall(Layout *layout, double x, double y, double z, double offset)
{
    layout->walls[layout->wall_count++] = (Wall){{x, y, z}, offset};
}

static void add_link(Layout *layout, int a, int b)
{
    layout->links[layout->link_count++] =
        (Link){a, b, distance(layout->pieces[a].pose.position, layout->pieces[b].pose.position)};
}

/* A lattice of pieces above a floor, between four walls. `pitch` is the distance between neighbours. */
static void lay_out_any_pit(Layout *layout, int columns, int layers, double pitch)
{
    const double half_width = pitch * columns / 2;
    const float jitter = 0.04f;
    Random random = {1};
    *layout = empty_layout();
    add_wall(layout, 0, 1, 0, 0);
    for (int side = -1; side <= 1; side += 2) {
        add_wall(layout, side, 0, 0, -half_width);
        add_wall(layout, 0, 0, side, -half_width);
    }
    for (int layer = 0; layer < layers; layer++)
        for (int row = 0; row < columns; row++)
            for (int column = 0; column < columns; column++) {
                const double x =
                    pitch * (column + 0.5) - half_width + random_between(&random, -jitter, jitter);
                const double z = pitch * (row + 0.5) - half_width + random_between(&random, -jitter, jitter);
                add_piece(layout, (Vector){x, 1 + pitch * layer, z}, 0.5);
            }
}

static void lay_out_pit(Layout *layout)
{
    lay_out_any_pit(layout, 10, 10, 1.1);
}

static void lay_out_big_pit(Layout *layout)
{
    lay_out_any_pit(layout, 25, 16, 1.1);
}

static void lay_out_sleepy_pit(Layout *layout)
{
    lay_out_pit(layout);
    layout->sleeping = true;
}

/* Spheres of one density, with radii from 15 to 75 cm. */
static void lay_out_mixed_pit(Layout *layout)
{
    Random random = {2};
    lay_out_any_pit(layout, 10, 10, 1.6);
    for (Piece *piece = layout->pieces; piece < layout->pieces + layout->piece_count; piece++) {
        const double radius = random_between(&random, 0.15f, 0.75f);
        piece->half_size = (Vector){radius, radius, radius};
        piece->mass = pow(radius / 0.5, 3);
    }
}

/* Boxes of one density, with sides from 0.5 to 1 m. They start turned and spinning at random. */
static void lay_out_boxes(Layout *layout)
{
    Random random = {3};
    lay_out_any_pit(layout, 10, 10, 1.8);
    layout->boxes = true;
    for (Piece *piece = layout->pieces; piece < layout->pieces + layout->piece_count; piece++) {
        piece->half_size = random_vector(&random, 0.25f, 0.5f);
        piece->mass = 8 * piece->half_size.x * piece->half_size.y * piece->half_size.z;
        piece->spin = random_vector(&random, -3, 3);
        const Vector turn = random_vector(&random, -1, 1);
        const double length = hypot(distance(turn, (Vector){0}), 0.5);
        piece->pose.orientation =
            (Quaternion){turn.x / length, turn.y / length, turn.z / length, 0.5 / length};
    }
}

static void lay_out_hulls(Layout *layout)
{
    lay_out_boxes(layout);
    make_hulls(layout);
}

/* Spheres of 5 cm and 2 m, one in ten of them large, that fly in formation and never touch. */
static void lay_out_any_swarm(Layout *layout, int count)
{
    const int side = (int)ceil(cbrt(count));
    const double pitch = 5;
    Random random = {4};
    *layout = empty_layout();
    layout->gravity = 0;
    for (int i = 0; i < count; i++) {
        const int row = i / side % side, layer = i / side / side;
        Piece *piece = add_piece(layout, (Vector){pitch * (i % side), pitch * layer, pitch * row},
                                 i % 10 == 0 ? 2 : 0.05);
        piece->velocity = random_vector(&random, 3, 3.1f);
    }
}

static void lay_out_swarm(Layout *layout)
{
    lay_out_any_swarm(layout, 1000);
}

static void lay_out_big_swarm(Layout *layout)
{
    lay_out_any_swarm(layout, 10000);
}

static void lay_out_pyramid(Layout *layout)
{
    const int base = 20;
    *layout = empty_layout();
    layout->boxes = true;
    add_wall(layout, 0, 1, 0, 0);
    for (int row = 0; row < base; row++)
        for (int i = 0; i < base - row; i++)
            add_piece(layout, (Vector){1.05 * (i - 0.5 * (base - row - 1)), 0.5 + row, 0}, 0.5);
}

static void lay_out_chains(Layout *layout)
{
    *layout = empty_layout();
    for (int chain = 0; chain < 100; chain++)
        for (int i = 0; i <= 20; i++) {
            const int piece = layout->piece_count;
            add_piece(layout, (Vector){i, 0, 2.0 * chain - 99}, 0.25)->mass = i > 0;
            if (i > 0)
                add_link(layout, piece - 1, piece);
        }
}

static void lay_out_cloth(Layout *layout)
{
    const int side = 32;
    *layout = empty_layout();
    layout->collisions = false;
    layout->stiffness = 1000;
    layout->damping = 2;
    for (int row = 0; row < side; row++)
        for (int column = 0; column < side; column++) {
            const int piece = layout->piece_count;
            add_piece(layout, (Vector){column, 0, row}, 0.1)->mass = row > 0;
            if (row == 0)
                continue;
            add_link(layout, piece - side, piece);
            if (column > 0) {
                add_link(layout, piece - 1, piece);
                add_link(layout, piece - side - 1, piece);
            }
            if (column + 1 < side)
                add_link(layout, piece - side + 1, piece);
        }
}

const Workload workloads[WORKLOADS] = {
    [PIT] = {"pit", lay_out_pit, 5, .flaw_name = "mm of final penetration", penetration, .judged_at = 5},
    [BIG_PIT] = {"big-pit", lay_out_big_pit, 5, .flaw_name = "mm of final penetration", penetration,
                 .judged_at = 5},
    [PYRAMID] = {"pyramid", lay_out_pyramid, 10, .flaw_name = "mm of drift at the top", drift,
                 .judged_at = 10},
    [MIXED_PIT] = {"mixed-pit", lay_out_mixed_pit, 5, .flaw_name = "mm of final penetration", penetration,
                   .judged_at = 5},
    [BOXES] = {"boxes", lay_out_boxes, 5, .flaw_name = "mm of final penetration", penetration,
               .judged_at = 5},
    [HULLS] = {"hulls", lay_out_hulls, 5, .without_ode = true, .flaw_name = "mm of final penetration",
               hull_penetration, .judged_at = 5},
    [CHAINS] = {"chains", lay_out_chains, 5, .flaw_name = "% of peak stretch", stretch},
    [CLOTH] = {"cloth", lay_out_cloth, 5, .flaw_name = "mm of RMS error at 2 s", error_from_exact,
               .judged_at = CLOTH_JUDGED_AT, integrate_exactly},
    [RAGDOLL_HEAPS] = {"ragdolls", lay_out_ragdolls, 5, .flaw_name = "mm of peak joint opening", opening},
    [ASLEEP] = {"asleep", lay_out_sleepy_pit, 5, .untimed_seconds = 60, .hooke_only = true,
                "mm of final penetration", penetration, .judged_at = 5},
    [SWARM] = {"swarm", lay_out_swarm, 2, .flaw_name = "mm of final penetration", penetration,
               .judged_at = 2},
    [BIG_SWARM] = {"big-swarm", lay_out_big_swarm, 2, .flaw_name = "mm of final penetration", penetration,
                   .judged_at = 2},
};
