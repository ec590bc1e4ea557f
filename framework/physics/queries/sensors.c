/* Finds the bodies that are inside sensors. Comparing them with those of the step before shows which ones
 * have entered and which have left. */
#include "physics/arguments.h"
#include "physics/phases.h"

#include <stdlib.h>

/* A sensor does not notice the floor that it was placed on. Two fixed bodies meet only if one of them is
 * moved. */
static bool is_worth_testing(const Pair *pair)
{
    bool either_moves = pair->a->moving || pair->b->moving;
    return pair->a->fixed && pair->b->fixed ? either_moves && !pair->was_placed
                                            : either_moves || pair->last_step == 0;
}

void hk_record_visits(HkWorld *world)
{
    for (int i = 0; world->sensors.any && i < world->broad_phase.pairs.count; i++) {
        Pair *pair = &world->broad_phase.pairs.items[i];
        if (pair->kind != PAIR_SENSING || !is_worth_testing(pair))
            continue;
        Meeting meeting = hk_find_meeting(world, pair);
        pair->last_step = world->step_number;
        pair->inside = meeting == MEETING_NOW;
        pair->visited |= meeting != MEETING_NONE;
    }
}

static int compare_visits(const void *first, const void *second)
{
    const Visit *a = first;
    const Visit *b = second;
    return a->sensor.id != b->sensor.id ? a->sensor.id - b->sensor.id : a->visitor.id - b->visitor.id;
}

void hk_list_visits(HkWorld *world)
{
    Sensors *sensors = &world->sensors;
    VisitList spare = sensors->earlier_visits;
    sensors->earlier_visits = sensors->visits;
    sensors->visits = spare;
    sensors->visits.count = 0;

    for (int i = 0; sensors->any && i < world->broad_phase.pairs.count; i++) {
        Pair *pair = &world->broad_phase.pairs.items[i];
        Visit *visit = pair->visited || pair->inside ? APPEND(world, sensors->visits) : NULL;
        if (visit) {
            bool a_senses = pair->a->sensor;
            *visit = (Visit){(a_senses ? pair->a : pair->b)->handle, (a_senses ? pair->b : pair->a)->handle,
                             pair->inside};
        }
        pair->visited = pair->was_placed = false;
    }
    if (sensors->visits.items)
        qsort(sensors->visits.items, (size_t)sensors->visits.count, sizeof(Visit), compare_visits);
}

static Visit *find_visit(const VisitList *list, const Visit *like)
{
    return list->count > 0 ? bsearch(like, list->items, (size_t)list->count, sizeof(Visit), compare_visits)
                           : NULL;
}

static void report(const Sensors *sensors, const Visit *visit, bool entered)
{
    if (sensors->function)
        sensors->function(&(HkSensorEvent){visit->sensor, visit->visitor, entered}, sensors->user_data);
}

void hk_report_visits(HkWorld *world)
{
    const Sensors *sensors = &world->sensors;
    for (int i = 0; i < sensors->earlier_visits.count; i++) {
        const Visit *earlier = &sensors->earlier_visits.items[i];
        const Visit *now = find_visit(&sensors->visits, earlier);
        if (earlier->stays && !(now && now->stays))
            report(sensors, earlier, false);
    }
    for (int i = 0; i < sensors->visits.count; i++) {
        Visit *visit = &sensors->visits.items[i];
        const Visit *earlier = find_visit(&sensors->earlier_visits, visit);
        if (earlier && earlier->stays)
            continue;
        /* An earlier call may have freed either body, as when two players reach one coin. Then it never
         * entered. */
        if (!hk_body_is_valid(visit->sensor) || !hk_body_is_valid(visit->visitor)) {
            visit->stays = false;
            continue;
        }
        report(sensors, visit, true);
        if (!visit->stays)
            report(sensors, visit, false);
    }
}

void hk_world_on_sensor(HkWorld *world, HkSensorFunction *function, void *user_data)
{
    if (!world)
        return;
    world->sensors.function = function;
    world->sensors.user_data = user_data;
}
