/* Moves run files between the disk and memory, and tells the user what to do about a bad one. */
#include "host/scenes/run_files.h"

#include "course/run_file.h"
#include "platform/files.h"

Path run_file_path(const Course *course, int number)
{
    return path_of("%s/recorded/scenes/%02d.run", course->root.text, number);
}

bool run_file_write(const char *path, const Scene *scene, const Reference *reference, Problem *problem)
{
    Text bytes = {0};
    const bool written =
        run_file_encode(scene, reference, &bytes)
            ? folder_make(path_folder(path).text, problem) && file_write_text(path, &bytes, problem)
            : FAIL(problem, "scene %d is too large to record. Shorten it.", scene->number);
    text_free(&bytes);
    return written;
}

static bool decode_or_explain(const Text *bytes, const char *path, Scene *scene, Reference *reference,
                              Problem *problem)
{
    const RunFileStatus status = run_file_decode(bytes, scene, reference);
    if (status == RUN_FILE_OK)
        return true;
    if (status == RUN_FILE_TOO_NEW)
        return FAIL(problem,
                    "%s was recorded by a newer Hooke. Use that one, or record it again with `make`.",
                    path_for_user(path).text);
    if (status == RUN_FILE_SCENE_EDITED)
        return FAIL(problem,
                    "%s was edited after its reference was recorded, so there is nothing to compare it with. "
                    "That is fine for an experiment, and costs no points. The reference returns once the "
                    "file is as it was, and the scene's knobs let you experiment without an edit. With the "
                    "solutions at hand, `make` records a new one.",
                    path_for_user(scene->file.text).text);
    return FAIL(problem, "%s is damaged.", path_for_user(path).text);
}

bool run_file_read(const char *path, Scene *scene, Reference *reference, Problem *problem)
{
    Text bytes = {0};
    const bool read =
        file_read(path, &bytes, problem) && decode_or_explain(&bytes, path, scene, reference, problem);
    text_free(&bytes);
    return read;
}

bool reference_load(Reference *reference, const Course *course, const Scene *scene, Problem *problem)
{
    *reference = (Reference){0};
    if (scene->comparison.horizon <= 0)
        return FAIL(problem, "scene %d has no reference.", scene->number);
    const Path path = run_file_path(course, scene->number);
    Scene described = *scene;
    if (file_exists(path.text) && !run_file_read(path.text, &described, reference, problem))
        return false;
    return reference->samples.count > 0 ||
           FAIL(problem,
                "no reference is recorded for scene %d. With the solutions at hand, `make` records one.",
                scene->number);
}
