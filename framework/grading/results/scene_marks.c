/* Converting a scene's marks to JSON and back. */
#include "grading/results/scene_marks.h"

#include "grading/results/json_files.h"

bool scene_went_wrong(const SceneMarks *scene)
{
    return scene->outcome != OUTCOME_MATCHES && scene->outcome != OUTCOME_NOT_COMPARED;
}

bool scene_exploded(const SceneMarks *scene)
{
    return scene->outcome == OUTCOME_FLIES_APART || scene->outcome == OUTCOME_NAN;
}

json_t *scene_marks_to_json(const SceneMarks *scene)
{
    json_t *blames = json_array();
    FOR_EACH (const Blame, blame, &scene->blames)
        json_array_append_new(blames, json_pack("{s:i, s:i, s:b}", "task", (int)blame->task, "cause",
                                                (int)blame->cause, "certain", blame->is_certain));
    return json_pack("{s:i, s:f, s:f, s:i, s:o, s:o}", "outcome", (int)scene->outcome, "time", scene->time,
                     "distance", scene->distance, "picture",
                     scene->has_picture ? (int)scene->picture_sample : -1, "run", json_hash(scene->run_hash),
                     "blames", blames);
}

static void load_blame(SceneMarks *scene, json_t *json)
{
    int task = 0;
    int cause = 0;
    int is_certain = 0;
    if (json_unpack(json, "{s:i, s:i, s:b}", "task", &task, "cause", &cause, "certain", &is_certain) == 0 &&
        task >= 0 && cause >= 0 && cause < CAUSE_COUNT)
        LIST_ADD(&scene->blames, (Blame){(size_t)task, (Cause)cause, is_certain != 0});
}

SceneMarks scene_marks_from_json(json_t *json)
{
    SceneMarks scene = {0};
    int outcome = OUTCOME_CRASHES;
    int picture = -1;
    const char *run = "";
    json_t *blames = NULL;
    if (json_is_integer(json))
        outcome = (int)json_integer_value(json);
    else
        json_unpack(json, "{s:i, s:F, s:F, s:i, s:s, s:o}", "outcome", &outcome, "time", &scene.time,
                    "distance", &scene.distance, "picture", &picture, "run", &run, "blames", &blames);
    scene.outcome = outcome >= 0 && outcome < OUTCOME_COUNT ? (SceneOutcome)outcome : OUTCOME_CRASHES;
    scene.has_picture = picture >= 0;
    scene.picture_sample = scene.has_picture ? (size_t)picture : 0;
    scene.run_hash = strtoull(run, NULL, 16);
    for (size_t i = 0; i < json_array_size(blames); i++)
        load_blame(&scene, json_array_get(blames, i));
    return scene;
}

void scene_marks_free(SceneMarks *scene)
{
    LIST_FREE(&scene->blames);
}
