/* Opening and closing a studio. */
#include "view/studio.h"

#include "view/headless.h"

Studio *studio_open(Problem *problem)
{
    if (!headless_open(problem))
        return NULL;
    Studio *studio = NEW(Studio);
    studio->target = (Target){.has_colour = true, .unit = UNIT_LAYER};
    studio->canvas = canvas_new(problem);
    studio->renderer = studio->canvas != NULL ? renderer_new(QUALITY_FINE, problem) : NULL;
    if (studio->renderer == NULL) {
        studio_close(studio);
        return NULL;
    }
    return studio;
}

void studio_close(Studio *studio)
{
    if (studio == NULL)
        return;
    renderer_free(studio->renderer);
    canvas_free(studio->canvas);
    target_free(&studio->target);
    free(studio);
    headless_close();
}
