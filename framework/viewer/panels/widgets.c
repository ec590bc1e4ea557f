/* Drawing the widgets, and finding the one that is under the pointer. */
#include "viewer/panels/widgets.h"

#include <math.h>

/* In points. */
#define CHIP_HEIGHT 22.0f
#define CHIP_PADDING 7.0f
#define FLOW_GAP 4.0f

void widgets_add_hit_area(Widgets *widgets, Rect area, Action action)
{
    LIST_ADD(&widgets->hit_areas, (HitArea){area, action});
}

const HitArea *widgets_hit_area_at(const Widgets *widgets, Point point)
{
    const HitArea *top = NULL;
    FOR_EACH (const HitArea, hit_area, &widgets->hit_areas)
        if (rect_contains(hit_area->area, point))
            top = hit_area;
    return top;
}

Colour tint_of(Colour colour)
{
    return colour_mix(palette.paper, colour, 0.11f);
}

void widgets_button(Widgets *widgets, Rect area, Action action, bool is_on)
{
    widgets_add_hit_area(widgets, area, action);
    if (is_on || rect_contains(area, widgets->pointer))
        canvas_fill(widgets->canvas, area, CORNER_RADIUS, tint_of(is_on ? palette.accent : palette.fixed));
}

void widgets_close_button(Widgets *widgets, Rect area, Action action)
{
    widgets_button(widgets, area, action, false);
    widgets_label(widgets, area, (TextStyle){13, palette.faint_ink, FACE_REGULAR, ALIGN_CENTRE}, "✕");
}

void widgets_card(Widgets *widgets, Rect area, Colour border)
{
    canvas_fill(widgets->canvas, area, CORNER_RADIUS, palette.paper);
    canvas_outline(widgets->canvas, area, CORNER_RADIUS, 1, border);
}

void widgets_label(Widgets *widgets, Rect area, TextStyle style, const char *text)
{
    const float height = text_line_height(style);
    const Rect line = {area.x, roundf(area.y + (area.height - height) / 2), area.width, height + 1};
    canvas_paragraph(widgets->canvas, line, style, text);
}

void widgets_write(Widgets *widgets, Rect *column, TextStyle style, const char *text)
{
    if (text[0] == '\0')
        return;
    const float height = canvas_paragraph_height(widgets->canvas, column->width, style, text);
    canvas_paragraph(widgets->canvas, rect_cut_top(column, height + 1), style, text);
}

void widgets_scroll_bar(Widgets *widgets, Rect area, float content_height, float *scroll)
{
    *scroll = fmaxf(0, fminf(*scroll, content_height - area.height));
    if (content_height <= area.height)
        return;
    const float share = area.height / content_height;
    const Rect thumb = {area.x + area.width - 7, area.y + *scroll * share + 3, 4, area.height * share - 6};
    canvas_fill(widgets->canvas, thumb, 2, palette.fixed);
}

Flow flow_in(Rect area)
{
    return (Flow){area, {area.x, area.y}};
}

Rect flow_add(Flow *flow, float width, float height)
{
    width = fminf(width, flow->area.width);
    if (flow->next.x + width > flow->area.x + flow->area.width)
        flow->next = (Point){flow->area.x, flow->next.y + height + FLOW_GAP};
    const Rect place = {flow->next.x, flow->next.y, width, height};
    flow->next.x += width + FLOW_GAP;
    return place;
}

ChipRow chip_row_in(Widgets *widgets, Rect area)
{
    return (ChipRow){.widgets = widgets, .flow = flow_in(area)};
}

void chip_add(ChipRow *row, const char *text, Action action, bool is_on)
{
    Widgets *widgets = row->widgets;
    const TextStyle style = {12, is_on ? palette.paper : palette.accent, FACE_REGULAR, ALIGN_CENTRE};
    const float width = ceilf(canvas_text_width(widgets->canvas, style, text)) + 2 * CHIP_PADDING;
    const Rect chip = flow_add(&row->flow, width, CHIP_HEIGHT);
    if (row->only_measures)
        return;
    widgets_button(widgets, chip, action, false);
    if (is_on)
        canvas_fill(widgets->canvas, chip, CORNER_RADIUS, palette.accent);
    else
        canvas_outline(widgets->canvas, chip, CORNER_RADIUS, 1, palette.border);
    widgets_label(widgets, chip, style, text);
}

float chip_row_height(const ChipRow *row)
{
    return row->flow.next.y + CHIP_HEIGHT - row->flow.area.y;
}
