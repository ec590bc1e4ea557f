/* The commands on sheets 1 to 8, and what their plots must show. Each later sheet has a file of its own. */
#include "trials.h"

#include <hooke/hook_table.h>

static const Edit no_margin = {"sheet4/plane_box.c", "manifold->count = 0;",
                               "margin = 0.0f; manifold->count = 0;"};
static const Edit six_axes = {"sheet5/axes.c", "vec3s edge_of_a",
                              "if (index >= 6) return glms_vec3_zero(); vec3s edge_of_a"};

/* clang-format off */
static const Trial trials[] = {
    TRIAL(1, "2 --dt 0.1 --plots height:light", "5", STATES("height:light", HIGHEST, "reaches only {6.125} m")),
    TRIAL(1, "2 --dt 0.05 --plots height:light", "5", STATES("height:light", HIGHEST, "it reaches {6.395} m")),
    TRIAL(1, "2 --dt 0.1 --explicit-euler --plots height:light", "5",
          STATES("height:light", HIGHEST, "Explicit Euler reaches {7.225} m")),
    TRIAL(1, "2 --set gravity=22 --dt 0.1 --plots height:light", "5",
          STATES("height:light", HIGHEST, "The ball reaches {2.70} m")),

    TRIAL(2, "4 --plots height:heavy,speed:heavy", "4",
          STATES("height:heavy", 4, "The height is {0.700} m"),
          STATES("speed:heavy", 4, "the speed is {2.55} m/s")),
    TRIAL(2, "4 --set damping=1 --plots height:heavy,speed:heavy", "4",
          BETWEEN("height:heavy", LOWEST, "the height still looks perfect", 0.699, 0.701),
          STATES("speed:heavy", 4, "After four seconds it is {39.2} m/s")),

    TRIAL(3, "6 --plots speed:left0,speed:right0", "3",
          BETWEEN("speed:left0", 2, "`left0` stops", 0, 0.001),
          STATES("speed:right0", 2, "`right0` leaves at {3} m/s")),
    TRIAL(3, "6 --set restitution=0.5 --plots speed:left0,speed:right0", "3",
          STATES("speed:left0", 2, "they have {0.75} m/s"),
          STATES("speed:right0", 2, "and {2.25} m/s")),
    TRIAL(3, "6 --set restitution=0 --plots speed:left0,speed:right0", "3",
          STATES("speed:left0", 2, "together at {1.5} m/s"),
          STATES("speed:right0", 2, "together at {1.5} m/s")),
    TRIAL(3, "7 --dt 0.02 --plots height:ball2,energy", "10",
          STATES("energy", 0, "starts at {214} J"),
          STATES("energy", 10, "fallen to {148} J after ten seconds")),
    TRIAL(3, "7 --dt 0.02 --explicit-euler --plots height:ball2,energy", "10",
          BETWEEN("energy", HIGHEST, "until it explodes", 1e6, HUGE_VAL)),
    TRIAL(3, "7 --dt 0.02 --explicit-euler --set damping=1.5 --plots height:ball2,energy", "10",
          STATES("energy", 10, "down to {176} J after ten seconds")),
    TRIAL(3, "7 --dt 0.02 --set stiffness=1000 --plots height:ball2", "10",
          STATES("height:ball2", LOWEST, "the ball's lowest height is {0.05} m")),
    TRIAL(3, "7 --dt 0.02 --set stiffness=1500 --plots height:ball2", "1.5",
          BETWEEN("height:ball2", HIGHEST, "the bridge explodes at once", 100, HUGE_VAL)),
    TRIAL(3, "7 --dt 0.01 --set stiffness=5000 --plots height:ball2", "10",
          STATES("height:ball2", LOWEST, "and the lowest height is {0.13} m")),
    TRIAL(3, "8 --dt 0.125 --plots height:ball2", "10", STATES("height:ball2", LOWEST, "no lower than {0.14} m")),

    TRIAL(4, "11 --set height=8 --plots height:face,speed:face", "3",
          STATES("speed:face", HIGHEST, "it arrives at {12} m/s"),
          STATES("height:face", LOWEST, "The lowest height is {0.450} m in both runs")),
    TRIAL(4, "11 --set height=8 --dt 0.1 --plots height:face,speed:face", "3",
          STATES("height:face", LOWEST, "The lowest height is {0.450} m in both runs")),
    EDITED(4, no_margin, "11 --set height=8 --plots height:face", "3",
           STATES("height:face", LOWEST, "From 8 m, the centre gets down to {0.387} m")),
    EDITED(4, no_margin, "11 --set height=9 --plots height:face", "3",
           STATES("height:face", LOWEST, "only gets down to {0.441} m")),

    TRIAL(5, "12 --plots height:edge_b", "4", STATES("height:edge_b", 4, "at {3.412} m on its edge")),
    TRIAL(5, "12 --set roll=0 --plots height:edge_b", "4", STATES("height:edge_b", 4, "at {3.138} m on its face")),
    EDITED(5, six_axes, "12 --set roll=0 --plots height:edge_b", "4",
           STATES("height:edge_b", 4, "still ends at {3.138} m")),
    EDITED(5, six_axes, "12 --plots height:edge_b", "4",
           STATES("height:edge_b", 4, "After 4 s it is down at {1.94} m")),

    TRIAL(6, "18 --set offset=0 --plots speed:bar1,spin:bar1,speed:ball1", "1",
          STATES("speed:bar1", 1, "flies off at {1.23} m/s"),
          BETWEEN("spin:bar1", HIGHEST, "and does not turn", 0, 0.001)),
    TRIAL(6, "18 --set offset=1.2 --plots speed:bar1,spin:bar1,speed:ball1", "1",
          STATES("spin:bar1", 1, "spins at {1.39} rad/s"),
          STATES("speed:bar1", 1, "flies at only {0.77} m/s")),
    TRIAL(6, "18 --set offset=0.87 --plots speed:ball1", "1", STATES("speed:ball1", 1, "of only {0.001} m/s")),

    TRIAL(7, "19 --plots speed:slides", "1", STATES("speed:slides", 1, "the box slides at {1.856} m/s")),
    TRIAL(7, "19 --set friction=0.4 --plots speed:slides", "1",
          STATES("speed:slides", 1, "creeps, and reaches {0.037} m/s")),
    TRIAL(7, "19 --set friction=0.41 --plots speed:slides", "4",
          STATES("speed:slides", HIGHEST, "stays at {0.000} m/s")),
    TRIAL(7, "19 --set friction=0.5 --set slope=26 --plots speed:slides,speed:sticks", "4",
          BETWEEN("speed:slides", HIGHEST, "Both hold at 26 degrees", 0, 0.001),
          BETWEEN("speed:sticks", HIGHEST, "Both hold at 26 degrees", 0, 0.001)),
    TRIAL(7, "19 --set friction=0.5 --set slope=27 --plots speed:slides,speed:sticks", "1",
          STATES("speed:slides", 1, "`slides` moves at only {0.08} m/s"),
          STATES("speed:sticks", 1, "`sticks` reaches {1.61} m/s")),
    TRIAL(7, "21 --passes 3 --plots height:storey9", "6", STATES("height:storey9", 6, "is still at {7.58} m")),
    TRIAL(7, "21 --no-warm-start --plots height:storey9", "6",
          BETWEEN("height:storey9", 6, "sags, leans and falls", 0, 2)),
    TRIAL(7, "21 --no-warm-start --passes 200 --plots height:storey9", "6",
          STATES("height:storey9", 6, "is at {7.58} m again")),
    TRIAL(7, "21 --set top_mass=200 --plots height:storey9", "6",
          BETWEEN("height:storey9", 6, "Under 200 kg the tower falls", 0, 2)),
    TRIAL(7, "21 --set top_mass=200 --passes 64 --plots height:storey9", "6",
          STATES("height:storey9", 6, "stays up at {7.58} m")),

    TRIAL(8, "23 --set launch=4.8 --plots x:circle,speed:circle", "12",
          STATES("x:circle", LOWEST, "an $x$ of {-3.79}"),
          STATES("speed:circle", LOWEST, "slowed to {1.87} m/s")),
    TRIAL(8, "23 --set launch=6 --plots x:circle,speed:circle", "60",
          STATES("x:circle", 12, "an $x$ of {-22} after twelve seconds"),
          BETWEEN("speed:circle", LOWEST, "never turns round", 2, HUGE_VAL)),
    TRIAL(8, "23 --explicit-euler --plots speed:circle", "12", STATES("speed:circle", 12, "its speed is only {3.33} m/s")),
    TRIAL(8, "23 --explicit-euler --dt 0.004 --plots speed:circle", "12",
          STATES("speed:circle", 12, "its speed is {3.55} m/s")),
    TRIAL(8, "23 --dt 0.05 --plots speed:circle", "12",
          STATES("speed:circle", LOWEST, "between {3.82} m/s"),
          STATES("speed:circle", HIGHEST, "and {4.17} m/s")),
};
/* clang-format on */

START_TEST(a_run_comes_out_as_its_sheet_says)
{
    assert_trial_holds(&trials[_i]);
}

START_TEST(every_command_with_a_plot_is_tried)
{
    assert_plots_are_tried(_i, trials, COUNT_OF(trials));
}

Suite *experiments_suite(void)
{
    Suite *suite = suite_create("experiments");
    TCase *tests = tcase_create("experiments");
    tcase_add_loop_test(tests, a_run_comes_out_as_its_sheet_says, 0, (int)COUNT_OF(trials));
    tcase_add_loop_test(tests, every_command_with_a_plot_is_tried, 1, HK_LAST_SHEET + 1);
    suite_add_tcase(suite, tests);
    return suite;
}
