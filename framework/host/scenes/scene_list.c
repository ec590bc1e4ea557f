/* Finding the scenes' files, and getting each one's description in the quickest way. */
#include "host/scenes/scene_list.h"

#include "course/run_file.h"
#include "host/fingerprint.h"
#include "host/scenes/description.h"
#include "host/scenes/run_files.h"
#include "platform/encoding.h"
#include "platform/files.h"

#include <inttypes.h>

/* Returns 7 for 07_spring_bridge.c, and 0 for a file that is not a scene. */
static int number_in_name(const char *name)
{
    const size_t digits = strspn(name, "0123456789");
    return digits >= 1 && digits <= 4 && string_ends_with(name, ".c") ? (int)strtol(name, NULL, 10) : 0;
}

/* The course's scenes from 100 on came after 1.0, when users may have taken their numbers already. */
static bool gives_way(const char *name)
{
    static const char *const NEWER_SCENES[] = {
        "100_golf.c",
        "101_platformer.c",
        "102_car.c",
        /* Sheet 9 */
        "110_own_spring_bridge.c",
        "111_own_rope_bridge.c",
        "112_columns.c",
        "113_warm_start.c",
        "114_best_axis.c",
        "115_swarm.c",
        /* Sheet 10 */
        "120_ball_joints.c",
        "121_slider_crank.c",
        "122_doors.c",
        "123_ragdoll.c",
        "124_carts.c",
        /* Sheet 11 */
        "130_laser_scanner.c",
        "131_capsules.c",
        "132_support_and_distance.c",
        "133_terrain.c",
        "134_blade.c",
        /* Sheet 12 */
        "140_circles.c",
        "141_four_integrators.c",
        "142_stiff_springs.c",
        "143_catenary.c",
        "144_cloth_on_a_sphere.c",
        "145_strain.c",
        "146_jelly.c",
        "147_hanging_bars.c",
    };
    for (size_t i = 0; i < COUNT_OF(NEWER_SCENES); i++)
        if (string_is(name, NEWER_SCENES[i]))
            return true;
    return false;
}

/* The number by which the scene is found, which is 0 if it has given way to another. */
static int number_in_use(const Strings *names, const char *name)
{
    const int number = number_in_name(name);
    for (size_t i = 0; i < names->count && gives_way(name); i++)
        if (number_in_name(names->items[i]) == number && !gives_way(names->items[i]))
            return 0;
    return number;
}

static Path scenes_folder(const Host *host)
{
    return path_of("%s/scenes", host->course->root.text);
}

static Scene undescribed_scene(const Host *host, const char *name)
{
    Scene scene = {.number = number_in_name(name),
                   .file = path_of("%s/%s", scenes_folder(host).text, name),
                   .broken = true,
                   .camera = {.eye = {{0, 5, 15}}},
                   .duration = 1};
    copy_printable(scene.title, sizeof scene.title, name);
    Text source = {0};
    read_as_utf8(scene.file.text, &source, NULL);
    scene.source_hash = fingerprint_source(0, scene.file.text, &source);
    text_free(&source);
    return scene;
}

static Scene look_up_scene(Host *host, const char *name)
{
    Scene scene = undescribed_scene(host, name);
    const Path cached = path_of("%s/%d-%016" PRIx64 ".scene", host->cache.course_folder.text, scene.number,
                                scene.source_hash ^ host->toolchain.headers_hash);
    Failure failure;
    if (!run_file_read(run_file_path(host->course, scene.number).text, &scene, NULL, NULL) &&
        !run_file_read(cached.text, &scene, NULL, NULL) && describe_scene(host, &scene, &failure))
        run_file_write(cached.text, &scene, &(Reference){0}, NULL);
    return scene;
}

/* The last sheet that the scene uses and this copy lacks, or 0 if it has them all. */
static int missing_sheet(const Host *host, const Scene *scene)
{
    for (int sheet = MAX_SHEET_IN_SET; sheet > 0; sheet--)
        if ((sheet == scene->sheet || is_elective(sheet)) && has_sheet(scene->sheets_used, sheet) &&
            course_sheet(host->course, sheet, NULL) == NULL)
            return sheet;
    return 0;
}

static int by_number(const void *a, const void *b)
{
    const Scene *first = a;
    const Scene *second = b;
    return first->number != second->number ? first->number - second->number
                                           : strcmp(first->file.text, second->file.text);
}

bool scene_list(Host *host, SceneList *scenes, Problem *problem)
{
    Strings names = {0};
    const bool listed = folder_list(scenes_folder(host).text, &names, problem);
    for (size_t i = 0; i < names.count; i++) {
        if (number_in_use(&names, names.items[i]) == 0)
            continue;
        const Scene scene = look_up_scene(host, names.items[i]);
        if (missing_sheet(host, &scene) == 0)
            LIST_ADD(scenes, scene);
    }
    if (scenes->count > 1)
        qsort(scenes->items, scenes->count, sizeof *scenes->items, by_number);
    strings_free(&names);
    return listed;
}

static bool find_file(const Strings *names, int number, const char **found, Problem *problem)
{
    *found = NULL;
    for (size_t i = 0; number > 0 && i < names->count; i++) {
        if (number_in_use(names, names->items[i]) != number)
            continue;
        if (*found != NULL)
            return FAIL(problem,
                        "scenes/%s and scenes/%s are both scene %d. Give one of them a number of its own.",
                        *found, names->items[i], number);
        *found = names->items[i];
    }
    return *found != NULL || FAIL(problem, "there is no scene %d. `./hooke scenes` lists them.", number);
}

static bool open_scene(Host *host, const char *name, Scene *scene, Problem *problem)
{
    *scene = look_up_scene(host, name);
    const int missing = missing_sheet(host, scene);
    return missing == 0 || FAIL(problem,
                                "scene %d needs sheet %d, which this copy does not have yet. "
                                "`./hooke scenes` lists the others.",
                                scene->number, missing);
}

bool scene_find(Host *host, int number, Scene *scene, Problem *problem)
{
    Strings names = {0};
    const char *name = NULL;
    const bool found = folder_list(scenes_folder(host).text, &names, problem) &&
                       find_file(&names, number, &name, problem) && open_scene(host, name, scene, problem);
    strings_free(&names);
    return found;
}

static bool has_name(const char *file, const char *name)
{
    const char *underscore = strchr(file, '_');
    const Path with_ending = path_of("%.200s%s", name, string_ends_with(name, ".c") ? "" : ".c");
    return number_in_name(file) != 0 && (string_is(file, with_ending.text) ||
                                         (underscore != NULL && string_is(underscore + 1, with_ending.text)));
}

bool scene_find_by_name(Host *host, const char *name, Scene *scene, Problem *problem)
{
    Strings names = {0};
    bool found = folder_list(scenes_folder(host).text, &names, problem);
    const char *file = NULL;
    FOR_EACH (char *const, candidate, &names) {
        if (!has_name(*candidate, name))
            continue;
        if (file != NULL)
            found = FAIL(problem, "scenes/%s and scenes/%s are both called %s. Give the whole name of one.",
                         file, *candidate, name);
        file = *candidate;
    }
    if (found && file == NULL)
        found = FAIL(problem, "there is no scene %.200s. `./hooke scenes` lists them.", name);
    else if (found)
        found = gives_way(file) ? open_scene(host, file, scene, problem)
                                : scene_find(host, number_in_name(file), scene, problem);
    strings_free(&names);
    return found;
}
