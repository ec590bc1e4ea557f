/* Taking measurements, and their names. */
#include "course/play/measurement.h"

#include "course/geometry/body_geometry.h"

enum {
    MAX_NAMES_LISTED = 16
};

static const struct {
    const char *name, *unit;
} MEASURES[MEASURE_COUNT] = {
    {"height", "m"}, {"speed", "m/s"}, {"spin", "rad/s"}, {"x", "m"},
    {"z", "m"},      {"bottom", "m"},  {"top", "m"},      {"tension", "N"},
};

const char *measure_name(Measure measure)
{
    return MEASURES[measure].name;
}

const char *measure_unit(Measure measure)
{
    return MEASURES[measure].unit;
}

static MeasuredBody measured_body(const Frame *frame, int id)
{
    const FrameBody *body = id != 0 ? frame_body(frame, id) : NULL;
    MeasuredBody measured = {.id = id};
    _Static_assert(sizeof measured.name == sizeof body->name, "a measurement holds whole names");
    if (body != NULL)
        memcpy(measured.name, body->name, sizeof measured.name);
    return measured;
}

Measurement measurement_of(Measure measure, const Frame *frame, int body, int other)
{
    return (Measurement){measure, measured_body(frame, body), measured_body(frame, other)};
}

static const FrameBody *find_body(const MeasuredBody *wanted, const Frame *frame)
{
    const FrameBody *by_id = frame_body(frame, wanted->id);
    if (by_id != NULL && string_is(by_id->name, wanted->name))
        return by_id;
    FOR_EACH (const FrameBody, body, &frame->bodies)
        if (string_is(body->name, wanted->name))
            return body;
    return NULL;
}

static const FrameLink *link_of(Measurement measurement, const Frame *frame)
{
    const FrameBody *body = find_body(&measurement.body, frame),
                    *other = find_body(&measurement.other, frame);
    FOR_EACH (const FrameLink, link, &frame->links)
        if (body != NULL && other != NULL && link_other_end(link, body->id) == other->id)
            return link;
    return NULL;
}

float measurement_value(Measurement measurement, const Frame *frame)
{
    if (measurement.measure == MEASURE_TENSION) {
        const FrameLink *link = link_of(measurement, frame);
        return link != NULL ? link->tension : NAN;
    }
    const FrameBody *body = find_body(&measurement.body, frame);
    if (body == NULL)
        return NAN;
    if (measurement.measure == MEASURE_BOTTOM || measurement.measure == MEASURE_TOP)
        return body_extreme_height(frame, body, measurement.measure == MEASURE_TOP ? 1 : -1);
    const float values[] = {[MEASURE_HEIGHT] = body->position.y,
                            [MEASURE_SPEED] = glms_vec3_norm(body->velocity),
                            [MEASURE_SPIN] = glms_vec3_norm(body->spin),
                            [MEASURE_X] = body->position.x,
                            [MEASURE_Z] = body->position.z};
    return values[measurement.measure];
}

float measurement_value_in_ghost(Measurement measurement, const Frame *frame, const Frame *ghost)
{
    const float value = measurement_value(measurement, ghost);
    if (!isnan(value) || measurement.measure != MEASURE_TENSION || ghost->links.count != frame->links.count)
        return value;
    /* A reference does not say which bodies its links join, so they are paired up by their order. */
    const FrameLink *link = link_of(measurement, frame);
    return link != NULL ? ghost->links.items[link - frame->links.items].tension : NAN;
}

static void print_subject(Text *text, Measurement measurement)
{
    text_add(text, measurement.body.name);
    if (measurement.measure == MEASURE_TENSION)
        text_printf(text, "-%s", measurement.other.name);
}

void measurement_print(Text *text, Measurement measurement)
{
    text_printf(text, "%s:", measure_name(measurement.measure));
    print_subject(text, measurement);
}

/* The measurement of the frame's body or link with that index. */
static Measurement measurement_at(Measure measure, const Frame *frame, size_t index)
{
    if (measure != MEASURE_TENSION)
        return measurement_of(measure, frame, frame->bodies.items[index].id, 0);
    return measurement_of(measure, frame, frame->links.items[index].body_a, frame->links.items[index].body_b);
}

static bool has_subject(Measurement measurement, const char *subject)
{
    Text name = {0};
    print_subject(&name, measurement);
    const bool matches = string_is_in_any_case(text_string(&name), subject);
    text_free(&name);
    return matches;
}

static bool find_subject(Measurement *measurement, const char *subject, const Frame *frame, Problem *problem)
{
    const Measure measure = measurement->measure;
    const size_t count = measure == MEASURE_TENSION ? frame->links.count : frame->bodies.count;
    for (size_t i = 0; i < count; i++) {
        *measurement = measurement_at(measure, frame, i);
        const Measurement reversed = {measure, measurement->other, measurement->body};
        if (has_subject(*measurement, subject) ||
            (measure == MEASURE_TENSION && has_subject(reversed, subject)))
            return true;
    }
    Text names = {0};
    for (size_t i = 0; i < count && i < MAX_NAMES_LISTED; i++) {
        text_add(&names, i > 0 ? ", " : "");
        print_subject(&names, measurement_at(measure, frame, i));
    }
    if (count > MAX_NAMES_LISTED)
        text_printf(&names, " and %zu more", count - MAX_NAMES_LISTED);
    problem_set(problem, "this scene starts with no %s \"%.80s\". It has %s.",
                measure == MEASURE_TENSION ? "link" : "body", subject, count > 0 ? names.chars : "none");
    text_free(&names);
    return false;
}

bool measurement_parse(Measurement *measurement, const char *text, const Frame *frame, Problem *problem)
{
    for (Measure measure = 0; measure < MEASURE_COUNT; measure++) {
        const size_t length = strlen(measure_name(measure));
        measurement->measure = measure;
        if (string_starts_in_any_case(text, measure_name(measure)) && text[length] == ':')
            return find_subject(measurement, text + length + 1, frame, problem);
    }
    return FAIL(problem,
                "--plots does not know \"%.80s\". It takes all, or some of energy,momentum,distance. For one "
                "body, write height:NAME, speed:NAME, spin:NAME, x:NAME, z:NAME, bottom:NAME or top:NAME, "
                "and for a link write tension:NAME-NAME.",
                text);
}

static bool are_same(MeasuredBody body, MeasuredBody other)
{
    return body.id == other.id && string_is(body.name, other.name);
}

/* Returns the count if it is not among them. A link is the same from either end. */
static int index_of(const Measurements *measurements, Measurement wanted)
{
    int index = 0;
    for (; index < measurements->count; index++) {
        const Measurement item = measurements->items[index];
        if (item.measure == wanted.measure &&
            ((are_same(item.body, wanted.body) && are_same(item.other, wanted.other)) ||
             (are_same(item.body, wanted.other) && are_same(item.other, wanted.body))))
            break;
    }
    return index;
}

bool measurements_contain(const Measurements *measurements, Measurement measurement)
{
    return index_of(measurements, measurement) < measurements->count;
}

static void remove_at(Measurements *measurements, int index)
{
    for (measurements->count--; index < measurements->count; index++)
        measurements->items[index] = measurements->items[index + 1];
}

void measurements_toggle(Measurements *measurements, Measurement measurement)
{
    if (measurements_contain(measurements, measurement)) {
        remove_at(measurements, index_of(measurements, measurement));
        return;
    }
    if (measurements->count == MAX_MEASUREMENTS)
        remove_at(measurements, 0);
    measurements->items[measurements->count++] = measurement;
}
