/* Each place on the screen has one panel, which holds all of its lines. The first line is its heading. */
#include "render/scene/screen_text.h"

/* In points. */
#define MARGIN 12.0f
#define TOP_MARGIN 44.0f /* above this are the viewer's badges, or a picture's caption */
#define FULL_SIZE_WIDTH 900.0f

static TextStyle style_of(HkScreenPlace place, bool is_first, Rect area)
{
    static const Alignment alignments[] = {[HK_TOP_LEFT] = ALIGN_LEFT,
                                           [HK_TOP_RIGHT] = ALIGN_RIGHT,
                                           [HK_MIDDLE] = ALIGN_CENTRE,
                                           [HK_BOTTOM] = ALIGN_CENTRE};
    const bool is_heading = is_first && place != HK_BOTTOM;
    const float size = !is_heading ? 15.0f : place == HK_MIDDLE ? 34.0f : 20.0f;
    return (TextStyle){roundf(size * glm_clamp(area.width / FULL_SIZE_WIDTH, 0.7f, 1)), palette.ink,
                       is_heading ? FACE_BOLD : FACE_REGULAR, alignments[place]};
}

static Rect panel_for(HkScreenPlace place, float width, float height, Rect area)
{
    const float centred = area.x + (area.width - width) / 2;
    if (place == HK_TOP_LEFT)
        return (Rect){area.x + MARGIN, area.y + TOP_MARGIN, width, height};
    if (place == HK_TOP_RIGHT)
        return (Rect){area.x + area.width - MARGIN - width, area.y + TOP_MARGIN, width, height};
    if (place == HK_MIDDLE)
        return (Rect){centred, area.y + 0.3f * area.height - height / 2, width, height};
    return (Rect){centred, area.y + area.height - MARGIN - height, width, height};
}

static void draw_place(const Frame *frame, Canvas *canvas, Rect area, HkScreenPlace place)
{
    float width = 0, height = 0;
    FOR_EACH (const FrameText, line, &frame->texts) {
        if (line->place != place)
            continue;
        const TextStyle style = style_of(place, height == 0, area);
        width = fmaxf(width, ceilf(canvas_text_width(canvas, style, line->text)) + 1);
        height += text_line_height(style);
    }
    if (height == 0)
        return;
    const Rect panel = panel_for(place, width + 2 * MARGIN, height + MARGIN, area);
    canvas_panel(canvas, panel);
    Rect rest = {panel.x + MARGIN, panel.y + MARGIN / 2, width, height + 1};
    bool is_first = true;
    FOR_EACH (const FrameText, line, &frame->texts) {
        if (line->place != place)
            continue;
        const TextStyle style = style_of(place, is_first, area);
        canvas_paragraph(canvas, rest, style, line->text);
        rect_cut_top(&rest, text_line_height(style));
        is_first = false;
    }
}

void screen_text_draw(const Frame *frame, Canvas *canvas, Rect area)
{
    for (HkScreenPlace place = HK_TOP_LEFT; place <= HK_BOTTOM; place++)
        draw_place(frame, canvas, area, place);
}
