/* build/bench-engines [WORKLOAD]... [ENGINE]... [REPEATS] runs Hooke, ODE and Bullet on the same workloads.
 *
 * The engines take turns, so that they all suffer alike if the machine is busy for a while. Other activity
 * can only make a run slower, so the shortest time among the repeats counts. The table is printed in
 * Markdown, ready for docs/speed.md. */
#include "measure.h"

#include "base/text.h"

#include <math.h>
#include <stdio.h>

enum {
    HOOKE,
    ODE,
    BULLET,
    ENGINES
};

static const Engine *const engines[ENGINES] = {&hooke_engine, &ode_engine, &bullet_engine};

typedef struct Choice {
    unsigned workloads, engines; /* one bit for each that was chosen; 0 means all of them */
    int repeats;
} Choice;

static bool is_chosen(unsigned bits, int index)
{
    return bits == 0 || (bits >> index & 1) != 0;
}

static bool choose(Choice *choice, const char *word)
{
    for (int i = 0; i < WORKLOADS; i++)
        if (string_is(word, workloads[i].name)) {
            choice->workloads |= 1U << i;
            return true;
        }
    for (int i = 0; i < ENGINES; i++)
        if (string_is(word, engines[i]->name)) {
            choice->engines |= 1U << i;
            return true;
        }
    return string_to_int(word, &choice->repeats) && choice->repeats > 0;
}

_Noreturn static void refuse_word(const char *word)
{
    Text names = {0};
    for (int i = 0; i < WORKLOADS; i++)
        text_printf(&names, "%s, ", workloads[i].name);
    for (int i = 0; i < ENGINES; i++)
        text_printf(&names, "%s, ", engines[i]->name);
    give_up("the benchmark does not know \"%s\". Choose from %sand a number of repeats.", word, names.chars);
}

/* An engine that was not run keeps a time of 0. */
static void compare_engines(const Choice *choice, const Workload *workload, Result best[ENGINES])
{
    Layout layout;
    workload->lay_out(&layout);
    if (workload->prepare != NULL)
        workload->prepare(&layout);
    for (int repeat = 0; repeat < choice->repeats; repeat++)
        for (int i = 0; i < (workload->hooke_only ? HOOKE + 1 : ENGINES); i++) {
            if (!is_chosen(choice->engines, i) || (i == ODE && workload->without_ode))
                continue;
            const Result result = measure(workload, &layout, engines[i]);
            if (repeat == 0 || result.milliseconds < best[i].milliseconds)
                best[i] = result;
        }
    for (int i = 0; i < ENGINES; i++)
        if (best[i].milliseconds > 0)
            printf("| %-9s | %6d | %-6s | %13.1f | %6.1f | %7.2f %s |\n", workload->name, layout.piece_count,
                   engines[i]->name, best[i].milliseconds, best[i].megabytes, best[i].flaw,
                   workload->flaw_name);
    free(layout.pieces);
    free(layout.links);
    free(layout.joints);
}

static void print_growth(const char *engine, const char *where, const Result *small, const Result *big)
{
    if (small->milliseconds > 0 && big->milliseconds > 0)
        printf("\n- %s: in the %s, ten times the bodies cost %.1f times the time and %.1f times the memory.",
               engine, where, big->milliseconds / small->milliseconds, big->megabytes / small->megabytes);
}

static void print_gain_of_sleeping(const Result *pit, const Result *asleep)
{
    if (pit->milliseconds > 0 && asleep->milliseconds > 0)
        printf("\n- hooke: the moving pit costs %.1f times as much as the sleeping one.",
               pit->milliseconds / asleep->milliseconds);
}

static void print_cost_of_freeing(int repeats)
{
    double small = INFINITY, big = INFINITY;
    for (int repeat = 0; repeat < repeats; repeat++) {
        small = fmin(small, time_to_free_chain(2000));
        big = fmin(big, time_to_free_chain(20000));
    }
    printf("\n- hooke: freeing a chain of 2,000 linked bodies takes %.3f ms, and ten times the bodies cost "
           "%.1f times the time.",
           small, big / small);
}

int main(int argc, char *argv[])
{
    Choice choice = {.repeats = 3};
    for (int i = 1; i < argc; i++)
        if (!choose(&choice, argv[i]))
            refuse_word(argv[i]);

    Result best[WORKLOADS][ENGINES] = {0};
    puts("| workload  | bodies | engine | CPU ms each s |     MB | quality (less is better) |");
    puts("|-----------|-------:|--------|--------------:|-------:|--------------------------|");
    for (int i = 0; i < WORKLOADS; i++)
        if (is_chosen(choice.workloads, i))
            compare_engines(&choice, &workloads[i], best[i]);
    for (int i = 0; i < ENGINES; i++) {
        print_growth(engines[i]->name, "pit", &best[PIT][i], &best[BIG_PIT][i]);
        print_growth(engines[i]->name, "swarm", &best[SWARM][i], &best[BIG_SWARM][i]);
    }
    print_gain_of_sleeping(&best[PIT][HOOKE], &best[ASLEEP][HOOKE]);
    if (is_chosen(choice.workloads, CHAINS) && is_chosen(choice.engines, HOOKE))
        print_cost_of_freeing(choice.repeats);
    putchar('\n');
    return EXIT_SUCCESS;
}
