/* build/bench-lab measures how long a student waits. Run it from the course's root. It writes its own files
 * to a temporary folder.
 *
 * Waits are measured in wall-clock time, since that is what a student feels, and the shortest of several
 * tries counts. The compiler on its own and Hooke take turns, so that the ratio of their times is right even
 * on a busy machine. */
#include "host/scenes/simulation.h"
#include "platform/clock.h"
#include "platform/files.h"
#include "platform/headless.h"
#include "platform/process.h"
#include "platform/system.h"
#include "render/gl/framebuffer.h"
#include "render/scene/renderer.h"

#include <stdio.h>
#include <sys/resource.h>

enum {
    TRIES = 9,
    BRIDGE = 7,
    PILE = 25,
    CLOTH = 144,
    CLOTH_SIDE = 64,
    WIDTH = 1280,
    HEIGHT = 720
};

static Path scratch;
static Problem problem;

static void remove_scratch(void)
{
    folder_remove(scratch.text);
}

static void need(bool done)
{
    if (!done)
        give_up("%s", problem.message);
}

/* Runs the command, and returns its wall-clock time in seconds. `words` ends with NULL. */
static double time_command(const char *const words[])
{
    static const char *const without_our_make[] = {"MAKEFLAGS", "MAKELEVEL", NULL};
    Strings command = {0};
    strings_add_all(&command, words);
    Process process;
    const double started = clock_seconds();
    need(process_run(&process, command.items, &(ProcessOptions){.environment = without_our_make}, &problem));
    const double seconds = clock_seconds() - started;
    if (process.status != 0)
        give_up("%s failed:\n%s%s", words[0], text_string(&process.output), text_string(&process.errors));
    process_free(&process);
    strings_free(&command);
    return seconds;
}

#define TIME_COMMAND(...) time_command((const char *[]){__VA_ARGS__, NULL})

static double children_cpu_seconds(void)
{
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           1e-6 * (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec);
}

static void time_clean_build(const char *hooke)
{
    const Path copy = path_of("%s/handout", scratch.text);
    TIME_COMMAND(hooke, "handout", "8", copy.text);
    const double before = children_cpu_seconds();
    TIME_COMMAND("make", "-C", copy.text);
    printf("| Clean build of a student's copy with all eight sheets | %.1f CPU s |\n",
           children_cpu_seconds() - before);
}

/* Imitates a student's save. It adds a new comment, so that the file is in no cache. */
static void save(const char *file)
{
    Text source = {0};
    need(file_read(file, &source, &problem));
    text_printf(&source, "/* saved at %.6f */\n", clock_seconds());
    need(file_write_text(file, &source, &problem));
    text_free(&source);
}

static const Frame *run_to(Simulation *simulation, double time)
{
    const Frame *frame = simulation_run_to(simulation, time);
    if (frame == NULL)
        give_up("%s", simulation_failure(simulation)->message);
    return frame;
}

/* Times what the viewer does once it has noticed a save. */
static double time_restart(Host *host)
{
    Scene scene;
    const double started = clock_seconds();
    need(scene_find(host, BRIDGE, &scene, &problem));
    Simulation *simulation = simulation_start_live(host, &scene, NULL);
    run_to(simulation, 1.0 / 60);
    const double seconds = clock_seconds() - started;
    simulation_free(simulation);
    return seconds;
}

static void time_saves(const char *hooke, Host *host)
{
    const Path file = path_of("%s/sheet3/spring.c", host->sources.assignments.text);
    const Path library = path_of("%s/spring.so", scratch.text);
    double bare = INFINITY, verdict = INFINITY, scene = INFINITY;
    for (int i = 0; i < TRIES; i++) {
        bare = fmin(bare, TIME_COMMAND("gcc", "-O0", "-shared", "-fPIC", "-Iframework/include", file.text,
                                       "-o", library.text));
        save(file.text);
        verdict = fmin(verdict,
                       TIME_COMMAND(hooke, "check", "3.1", "--assignments", host->sources.assignments.text));
        save(file.text);
        scene = fmin(scene, time_restart(host));
    }
    printf("| A bare `gcc -O0 -shared` of spring.c | %.0f ms |\n", 1000 * bare);
    printf("| From its save to the verdict | %.0f ms, %.1f times that |\n", 1000 * verdict, verdict / bare);
    printf("| From its save to scene %d running | %.0f ms, %.1f times that |\n", BRIDGE, 1000 * scene,
           scene / bare);
}

static double time_frame(const View *view)
{
    Framebuffer target = {.has_colour = true, .unit = UNIT_LAYER};
    Canvas *canvas = canvas_new(&problem);
    Renderer *renderer = renderer_new(QUALITY_FAST, &problem);
    need(canvas != NULL && renderer != NULL);
    double least = INFINITY;
    for (int i = 0; i < TRIES; i++) {
        const double started = clock_seconds();
        framebuffer_use(&target, WIDTH, HEIGHT);
        renderer_draw(renderer, canvas, view, canvas_begin(canvas, WIDTH, HEIGHT, 1));
        canvas_flush(canvas);
        glFinish();
        least = fmin(least, clock_seconds() - started);
    }
    renderer_free(renderer);
    canvas_free(canvas);
    framebuffer_free(&target);
    return least;
}

static void time_scene(Host *host, int number)
{
    Scene scene;
    need(scene_find(host, number, &scene, &problem));
    Simulation *simulation = simulation_start(host, &scene, NULL);
    View view = {.scene_scale = scene_scale_of(run_to(simulation, 0), scene.camera),
                 .camera = camera_of_scene(scene.camera)};
    const double started = clock_seconds();
    view.frame = run_to(simulation, scene.picture_time);
    const double seconds = clock_seconds() - started;
    printf("| A second of scene %d (%zu bodies), on a student's hooks | %.1f ms |\n", number,
           view.frame->bodies.count, 1000 * seconds / scene.picture_time);
    printf("| A frame of it, %d x %d | %.0f ms |\n", WIDTH, HEIGHT, 1000 * time_frame(&view));
    simulation_free(simulation);
}

/* Every frame is collected, as the viewer does. */
static void time_cloth(Host *host)
{
    Scene scene;
    Experiment experiment = {0};
    need(scene_find(host, CLOTH, &scene, &problem));
    experiment_add_setting(&experiment, "side", CLOTH_SIDE);
    Simulation *simulation = simulation_start(host, &scene, &experiment);
    const size_t particles = run_to(simulation, 0)->particles.count;
    if (particles != (size_t)CLOTH_SIDE * CLOTH_SIDE)
        give_up("scene %d has %zu particles; its knob \"side\" should have changed that", CLOTH, particles);
    const double started = clock_seconds();
    const int frames = (int)lroundf(60 * scene.duration);
    for (int frame = 1; frame <= frames; frame++)
        run_to(simulation, frame / 60.0);
    printf("| A second of scene %d with a cloth of %d x %d, on a student's hooks | %.0f ms |\n", CLOTH,
           CLOTH_SIDE, CLOTH_SIDE, 1000 * (clock_seconds() - started) / scene.duration);
    simulation_free(simulation);
}

int main(int argc, char *argv[])
{
    (void)argc;
    path_remember_self(argv[0]);
    const Path hooke = path_of("%s/hooke", path_folder(path_of_self()).text);
    Course course;
    Host host;
    need(course_find(&course, &problem) && host_open(&host, &course, &problem));
    need(folder_make_temporary(&scratch, &problem));
    atexit(remove_scratch);

    /* Measure as a student who has solved everything. */
    host.sources.assignments = path_of("%s/assignments", scratch.text);
    host.sources.all_mine = true;
    TIME_COMMAND("cp", "-R", host.sources.solutions.text, host.sources.assignments.text);

    puts("| what | time |\n|---|---|");
    time_saves(hooke.text, &host);
    need(headless_open(&problem));
    time_scene(&host, BRIDGE);
    time_scene(&host, PILE);
    time_cloth(&host);
    fflush(stdout);
    time_clean_build(hooke.text);
    printf("\nDrawn by %s, on %d processors.\n", (const char *)glGetString(GL_RENDERER), processor_count());
    headless_close();
    host_free(&host);
    course_free(&course);
    return EXIT_SUCCESS;
}
