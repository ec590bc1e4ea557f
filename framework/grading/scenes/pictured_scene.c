/* A pictured scene's measures, and the names of its files. */
#include "grading/scenes/pictured_scene.h"

void pictured_scene_free(PicturedScene *pictured)
{
    scene_run_free(&pictured->reference);
    strings_free(&pictured->label_wordings);
    LIST_FREE(&pictured->tasks);
}

double camera_distance(const PicturedScene *pictured)
{
    const HkCamera camera = pictured->scene.camera;
    return fmax(1, (double)glms_vec3_distance(camera.eye, camera.target));
}

double time_of_sample(const PicturedScene *pictured, size_t sample)
{
    return (double)sample * pictured->seconds_per_sample;
}

Path picture_name(const PicturedScene *pictured)
{
    return path_of(SCENE_FILE_START "%02d.png", pictured->scene.number);
}

Path reference_picture_name(const PicturedScene *pictured)
{
    return path_of(SCENE_FILE_START "%02d-reference.png", pictured->scene.number);
}

Path run_name(const PicturedScene *pictured)
{
    return path_of(SCENE_FILE_START "%02d.run", pictured->scene.number);
}
