/* A student's code can put anything into a frame, so a sample keeps only what could have come from the scene.
 */
#include "grading/scenes/record_run.h"

#include "course/geometry/body_geometry.h"
#include "host/checking/repeats.h"
#include "host/scenes/simulation.h"

static const double SAMPLES_PER_SECOND = 30;
/* A large scene is sampled less often, to keep its run to about this many bodies, links and marks. */
static const double ITEMS_PER_RUN = 30000;
static const double PARTICLES_PER_ITEM = 6; /* that many take the same room in a stored run */
static const double MIN_SAMPLES_PER_SECOND = 5;

static void add_sample(SceneRun *run, const Frame *frame)
{
    Frame without_contacts = *frame;
    without_contacts.contacts.count = 0;
    Frame sample = {0};
    frame_copy(&sample, &without_contacts);
    LIST_ADD(&run->samples, sample);
}

static Path wording_of(const FrameMark *label)
{
    Path wording = {""};
    char *end = wording.text;
    for (const char *at = label->text; *at != '\0'; at++)
        if (strchr("0123456789.+- ", *at) == NULL)
            *end++ = *at;
    return wording;
}

/* Returns how many samples follow the first. */
static int choose_sampling(PicturedScene *pictured, const Frame *first, double dt)
{
    const double horizon = (double)pictured->scene.comparison.horizon;
    const double picture_time = (double)pictured->scene.picture_time;
    const double seconds = fmax(horizon, picture_time);
    const double items = (double)(first->bodies.count + first->links.count + first->marks.count) +
                         (double)first->particles.count / PARTICLES_PER_ITEM;
    const double affordable = ITEMS_PER_RUN / fmax(items * seconds, 1);
    const double rate = fmax(MIN_SAMPLES_PER_SECOND, fmin(affordable, SAMPLES_PER_SECOND));
    pictured->steps_per_sample = (int)fmax(1, round(1 / (rate * dt)));
    pictured->seconds_per_sample = pictured->steps_per_sample * dt;
    pictured->picture_sample = (size_t)lround(fmax(picture_time, 0) / pictured->seconds_per_sample);
    /* The small extra keeps rounding from dropping a sample that lies exactly on the horizon. */
    const size_t last_compared =
        horizon > 0 ? (size_t)(horizon / pictured->seconds_per_sample + 1e-3) : pictured->picture_sample;
    pictured->compared_samples = last_compared + 1;
    return (int)(last_compared > pictured->picture_sample ? last_compared : pictured->picture_sample);
}

static void take_note_of(PicturedScene *pictured, const Frame *frame)
{
    FOR_EACH (const FrameBody, body, &frame->bodies)
        pictured->top_speed = fmax(pictured->top_speed, (double)glms_vec3_norm(body->velocity));
    FOR_EACH (const FrameMark, mark, &frame->marks)
        if (mark->kind == FRAME_LABEL && !strings_contain(&pictured->label_wordings, wording_of(mark).text))
            strings_add(&pictured->label_wordings, wording_of(mark).text);
}

bool record_reference(Host *solutions, PicturedScene *pictured)
{
    Simulation *simulation = simulation_start(solutions, &pictured->scene, NULL);
    const Frame *frame = simulation_next(simulation, HUGE_VAL);
    if (frame != NULL) {
        const int count = choose_sampling(pictured, frame, (double)simulation_settings(simulation).dt);
        simulation_request(simulation, count, pictured->steps_per_sample);
    }
    for (; frame != NULL; frame = simulation_next(simulation, HUGE_VAL)) {
        add_sample(&pictured->reference, frame);
        take_note_of(pictured, frame);
    }
    if (simulation_failure(simulation) != NULL)
        pictured->reference.failure = *simulation_failure(simulation);
    simulation_free(simulation);
    return pictured->reference.failure.kind == FAILURE_NONE;
}

/* Wrong code may well draw a few more arrows than the reference, but not thousands. */
static size_t plausible_count(size_t count, size_t in_reference)
{
    const size_t limit = 2 * in_reference + 100;
    return count < limit ? count : limit;
}

/* Each body gets the model that it has in the reference, so that a student's code cannot fill the memory with
 * models of its own making. A body that has no such counterpart is shown as a box. */
static void take_models_from(const Frame *reference, const Frame *untrusted, Frame *sample)
{
    FOR_EACH (FrameBody, body, &sample->bodies) {
        if (!shape_has_model(body->shape))
            continue;
        const FrameBody *counterpart = frame_body(reference, body->id);
        Model *model = counterpart != NULL && counterpart->shape == body->shape
                           ? model_set_find(&reference->models, counterpart->model)
                           : NULL;
        const size_t vertices = body_geometry(untrusted, body)->vertices.count;
        const bool fits =
            body->shape != FRAME_SOFT || (model != NULL && model->geometry.vertices.count == vertices &&
                                          sample->particles.count + vertices <= reference->particles.count);
        if (model != NULL && fits)
            body_attach_model(sample, body, model, body_particles(untrusted, body));
        else
            body->shape = FRAME_BOX;
    }
    frame_fit_boxes(sample);
}

/* A label is blanked unless the reference has the same words, because it may be shown in a lecture hall. */
static void add_untrusted_sample(SceneRun *run, const PicturedScene *pictured, const Frame *untrusted)
{
    Frame frame = *untrusted;
    const Frame *reference = &pictured->reference.samples.items[run->samples.count];
    frame.bodies.count = plausible_count(frame.bodies.count, reference->bodies.count);
    frame.links.count = plausible_count(frame.links.count, reference->links.count);
    frame.marks.count = plausible_count(frame.marks.count, reference->marks.count);
    frame.particles.count = 0;
    frame.models = (ModelSet){0};
    add_sample(run, &frame);
    Frame *sample = &run->samples.items[run->samples.count - 1];
    take_models_from(reference, untrusted, sample);
    FOR_EACH (FrameMark, mark, &sample->marks)
        if (mark->kind != FRAME_LABEL || !strings_contain(&pictured->label_wordings, wording_of(mark).text))
            mark->text[0] = '\0';
}

/* Whether a body is further from its place than it could get by falling and by keeping a speed that it has in
 * the reference. Code that merely does nothing never gets that far. */
static bool has_flown_apart(const PicturedScene *pictured, const SceneRun *run)
{
    const double gravity = 10; /* m/s^2 */
    const size_t last = run->samples.count - 1;
    const double time = time_of_sample(pictured, last);
    const double reach = camera_distance(pictured) + 2 * pictured->top_speed * time + gravity * time * time;
    FOR_EACH (const FrameBody, expected, &pictured->reference.samples.items[last].bodies) {
        const FrameBody *body = frame_body(&run->samples.items[last], expected->id);
        if (body == NULL)
            continue;
        /* A soft body's particles can fly apart while its centre stays where it is. */
        const float growth = body->shape == FRAME_SOFT ? glms_vec3_distance(body->size, expected->size) : 0;
        if ((double)(glms_vec3_distance(body->position, expected->position) + growth) > reach)
            return true;
    }
    return false;
}

static void record_once(Host *host, const PicturedScene *pictured, SceneRun *run)
{
    const size_t count = pictured->reference.samples.count;
    Simulation *simulation = simulation_start(host, &pictured->scene, NULL);
    simulation_request(simulation, (int)count - 1, pictured->steps_per_sample);
    for (const Frame *frame; !run->exploded && run->samples.count < count &&
                             (frame = simulation_next(simulation, HUGE_VAL)) != NULL;)
        if (frame_is_finite(frame)) {
            add_untrusted_sample(run, pictured, frame);
            run->exploded = has_flown_apart(pictured, run);
        }
    if (simulation_failure(simulation) != NULL)
        run->failure = *simulation_failure(simulation);
    run->exploded = run->exploded || run->failure.kind == FAILURE_NAN;
    run->ran_stub = simulation_log(simulation)->unwritten.count > 0;
    simulation_free(simulation);
}

bool record_run(Host *host, const PicturedScene *pictured, SceneRun *run, Problem *problem)
{
    *run = (SceneRun){0};
    Repeats repeats = {.host = host};
    do {
        scene_run_free(run);
        record_once(host, pictured, run);
    } while (should_repeat(&repeats, &run->failure));
    return run->failure.kind != FAILURE_HOST || FAIL(problem, "%s", run->failure.message);
}

void use_stub(Host *host, const Task *task, bool wanted)
{
    /* A scene runs the stub of a task whose file does not exist, and that stub is compiled only once. */
    sources_replace(&host->sources, task, wanted ? "" : NULL);
}
