/* Each call of a sketching function adds a mark or a text to the frame. */
#include "runner/scene/sketch.h"

#include <stdio.h>

/* More than this would only hide the bodies. */
enum {
    MAX_MARKS = 20000,
    MAX_TEXTS = 64
};

struct HkSketch {
    Frame *frame;
};

static void add_mark(HkSketch *sketch, FrameMarkKind kind, vec3s from, vec3s to, const char *text)
{
    FrameMark mark = {.kind = kind, .from = from, .to = to};
    snprintf(mark.text, sizeof mark.text, "%s", text != NULL ? text : "");
    if (sketch->frame->marks.count < MAX_MARKS)
        LIST_ADD(&sketch->frame->marks, mark);
}

void hk_sketch_line(HkSketch *sketch, vec3s from, vec3s to)
{
    add_mark(sketch, FRAME_LINE, from, to, NULL);
}

void hk_sketch_arrow(HkSketch *sketch, vec3s from, vec3s to)
{
    add_mark(sketch, FRAME_ARROW, from, to, NULL);
}

void hk_sketch_label(HkSketch *sketch, vec3s at, const char *text)
{
    add_mark(sketch, FRAME_LABEL, at, at, text);
}

void hk_sketch_text(HkSketch *sketch, HkScreenPlace place, const char *text)
{
    FrameText line = {.place = (unsigned)place <= HK_BOTTOM ? place : HK_TOP_LEFT};
    snprintf(line.text, sizeof line.text, "%s", text != NULL ? text : "");
    if (sketch->frame->texts.count < MAX_TEXTS)
        LIST_ADD(&sketch->frame->texts, line);
}

void hk_sketch_camera(HkSketch *sketch, HkCamera camera)
{
    sketch->frame->display.has_camera = true;
    sketch->frame->display.camera = camera;
}

void sketch_collect(const HkWorld *world, const HkScene *scene, Frame *frame)
{
    frame->marks.count = frame->texts.count = 0;
    frame->display = (FrameDisplay){.is_game = scene->is_game, .plain_bodies = scene->plain_bodies};
    if (scene->sketch != NULL)
        scene->sketch(world, (float)hk_world_time(world), &(HkSketch){frame});
}
