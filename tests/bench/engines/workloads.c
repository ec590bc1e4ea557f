/* Where the bodies of each workload start. */
#include "workloads.h"

#include "base/memory.h"
#include "base/random.h"

enum {
    MAX_PIECES = 10000,
    MAX_LINKS = 4000
};

static Layout empty_layout(double radius)
{
    return (Layout){.radius = radius,
                    .collisions = true,
                    .pieces = NEW_ARRAY(Piece, MAX_PIECES),
                    .links = NEW_ARRAY(Link, MAX_LINKS)};
}

static int add_piece(Layout *layout, double x, double y, double z, bool fixed)
{
    layout->pieces[layout->piece_count] = (Piece){{x, y, z}, fixed};
    return layout->piece_count++;
}

static void add_wall(Layout *layout, double x, double y, double z, double offset)
{
    layout->walls[layout->wall_count++] = (Wall){{x, y, z}, offset};
}

static void add_link(Layout *layout, int a, int b)
{
    layout->links[layout->link_count++] =
        (Link){a, b, distance(layout->pieces[a].position, layout->pieces[b].position)};
}

static void lay_out_any_pit(Layout *layout, int columns, int layers)
{
    const double pitch = 1.1, half_width = pitch * columns / 2;
    const float jitter = 0.04f;
    Random random = {1};
    *layout = empty_layout(0.5);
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
                add_piece(layout, x, 1 + pitch * layer, z, false);
            }
}

static void lay_out_pit(Layout *layout)
{
    lay_out_any_pit(layout, 10, 10);
}

static void lay_out_big_pit(Layout *layout)
{
    lay_out_any_pit(layout, 25, 16);
}

static void lay_out_sleepy_pit(Layout *layout)
{
    lay_out_pit(layout);
    layout->sleeping = true;
}

static void lay_out_pyramid(Layout *layout)
{
    const int base = 20;
    *layout = empty_layout(0.5);
    layout->boxes = true;
    add_wall(layout, 0, 1, 0, 0);
    for (int row = 0; row < base; row++)
        for (int i = 0; i < base - row; i++)
            add_piece(layout, 1.05 * (i - 0.5 * (base - row - 1)), 0.5 + row, 0, false);
}

static void lay_out_chains(Layout *layout)
{
    *layout = empty_layout(0.25);
    for (int chain = 0; chain < 100; chain++)
        for (int i = 0; i <= 20; i++) {
            const int piece = add_piece(layout, i, 0, 2.0 * chain - 99, i == 0);
            if (i > 0)
                add_link(layout, piece - 1, piece);
        }
}

static void lay_out_cloth(Layout *layout)
{
    const int side = 32;
    *layout = empty_layout(0.1);
    layout->collisions = false;
    layout->stiffness = 1000;
    layout->damping = 2;
    for (int row = 0; row < side; row++)
        for (int column = 0; column < side; column++) {
            const int piece = add_piece(layout, column, 0, row, row == 0);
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
    [CHAINS] = {"chains", lay_out_chains, 5, .flaw_name = "% of peak stretch", stretch},
    [CLOTH] = {"cloth", lay_out_cloth, 5, .flaw_name = "mm of RMS error at 2 s", error_from_exact,
               .judged_at = CLOTH_JUDGED_AT, integrate_exactly},
    [ASLEEP] = {"asleep", lay_out_sleepy_pit, 5, .untimed_seconds = 20, .hooke_only = true,
                "mm of final penetration", penetration, .judged_at = 5},
};
