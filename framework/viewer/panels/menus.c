/* The two menus: the help and the list of scenes. Each is a card in front of the whole window, with groups of
 * rows under headings, in as many columns as fit. Clicking on a row performs its action. */
#include "viewer/panels/panels.h"

#include "viewer/input/actions.h"

#include <stdio.h>

/* In points. */
#define MARGIN 20.0f
#define COLUMN_WIDTH 320.0f
#define WIDE_COLUMN_WIDTH 400.0f /* used if there is room; enough for a sheet's title */
#define ROW_HEIGHT 24.0f
#define HEADING_HEIGHT 36.0f
#define TITLE_HEIGHT 22.0f
#define MAX_COLUMNS 3

typedef struct Row {
    char label[16]; /* empty for a heading */
    char text[160];
    Action action;
    bool is_on;
} Row;

typedef LIST(Row) Rows;

static void add_row(Rows *rows, const char *label, const char *text, Action action, bool is_on)
{
    Row row = {.action = action, .is_on = is_on};
    snprintf(row.label, sizeof row.label, "%s", label);
    snprintf(row.text, sizeof row.text, "%s", text);
    LIST_ADD(rows, row);
}

static void add_help(const Viewer *viewer, Rows *rows)
{
    for (const KeyBinding *binding = key_bindings; binding->help != NULL; binding++)
        add_row(rows, binding->label != NULL ? binding->label : "", binding->help, binding->action,
                viewer_is_on(viewer, binding->action));
}

static void add_scenes_of_sheet(const Viewer *viewer, int sheet, const char *heading, Rows *rows)
{
    FOR_EACH (const Scene, scene, &viewer->scenes) {
        if (scene->sheet != sheet)
            continue;
        if (heading != NULL)
            add_row(rows, "", heading, (Action){DO_NOTHING, 0}, false);
        heading = NULL;
        char number[16];
        snprintf(number, sizeof number, "%d", scene->number);
        add_row(rows, number, scene->title, (Action){DO_SCENE, scene->number},
                scene->number == viewer->playback.setup.scene.number);
    }
}

static void add_scenes(const Viewer *viewer, Rows *rows)
{
    FOR_EACH (const Sheet, sheet, &viewer->playback.setup.host->course->sheets) {
        char heading[sizeof sheet->title + 24];
        snprintf(heading, sizeof heading, "Sheet %d: %s", sheet->number, sheet->title);
        add_scenes_of_sheet(viewer, sheet->number, heading, rows);
    }
    add_scenes_of_sheet(viewer, 0, "Broken: open one to see why", rows);
}

static bool is_heading(const Row *row)
{
    return row->label[0] == '\0';
}

static float height_of(const Row *row)
{
    return is_heading(row) ? HEADING_HEIGHT : ROW_HEIGHT;
}

/* True if the row is a heading whose group of rows would not fit between `y` and `limit`. */
static bool starts_column(const Rows *rows, size_t index, float y, float limit)
{
    if (y == 0 || !is_heading(&rows->items[index]))
        return false;
    do
        y += height_of(&rows->items[index++]);
    while (index < rows->count && !is_heading(&rows->items[index]));
    return y > limit;
}

/* The smallest height at which the groups fit into that many columns. */
static float column_height(const Rows *rows, int columns)
{
    for (int lines = 1;; lines++) {
        const float limit = (float)lines * ROW_HEIGHT;
        float y = 0, tallest = 0;
        int used = 1;
        for (size_t i = 0; i < rows->count; i++) {
            if (starts_column(rows, i, y, limit)) {
                used++;
                y = 0;
            }
            y += height_of(&rows->items[i]);
            tallest = fmaxf(tallest, y);
        }
        if (used <= columns)
            return tallest;
    }
}

static void draw_row(Widgets *widgets, const Row *row, Rect area, float label_width)
{
    if (is_heading(row)) {
        widgets_label(widgets, rect_cut_bottom(&area, ROW_HEIGHT), HEADING_TEXT, row->text);
        return;
    }
    if (row->action.kind != DO_NOTHING)
        widgets_button(widgets, area, row->action, false);
    const TextStyle style = {12, row->is_on ? palette.paper : palette.ink, FACE_BOLD, ALIGN_CENTRE};
    Rect keycap = rect_inset(rect_cut_left(&area, label_width), 2);
    keycap.width = fmaxf(ROW_HEIGHT + 2, ceilf(canvas_text_width(widgets->canvas, style, row->label)) + 12);
    canvas_fill(widgets->canvas, keycap, CORNER_RADIUS,
                row->is_on ? palette.accent : colour_mix(palette.paper, palette.border, 0.5f));
    widgets_label(widgets, keycap, style, row->label);
    widgets_label(widgets, area, BODY_TEXT(palette.ink), row->text);
}

static void draw_rows(Viewer *viewer, const Rows *rows, Rect content, int columns)
{
    const float label_width = viewer->menu == MENU_HELP ? 98 : 48;
    const float limit = column_height(rows, columns);
    const float column_spacing = (content.width + MARGIN) / (float)columns;
    float x = 0, y = 0;
    for (size_t i = 0; i < rows->count; i++) {
        if (starts_column(rows, i, y, limit)) {
            x += column_spacing;
            y = 0;
        }
        const Row *row = &rows->items[i];
        draw_row(&viewer->widgets, row,
                 (Rect){content.x + x, content.y + y, column_spacing - MARGIN, height_of(row)}, label_width);
        y += height_of(row);
    }
}

static void draw_menu(Viewer *viewer, const char *title, const Rows *rows)
{
    Widgets *widgets = &viewer->widgets;
    const Rect whole = viewer->layout.whole, available = rect_inset(whole, MARGIN / 4);
    const int columns = (int)glm_clamp((available.width - MARGIN) / (COLUMN_WIDTH + MARGIN), 1, MAX_COLUMNS);
    const float content_height = TITLE_HEIGHT + column_height(rows, columns) + 2 * MARGIN;
    const float column_width = viewer->menu == MENU_HELP ? COLUMN_WIDTH : WIDE_COLUMN_WIDTH;
    const float width = fminf(available.width, (float)columns * (column_width + MARGIN) + MARGIN);
    const float height = fminf(available.height, content_height);
    const Rect card = {roundf((whole.width - width) / 2), roundf((whole.height - height) / 2), width, height};

    canvas_fill(widgets->canvas, whole, 0, colour_faded(palette.ink, 0.35f));
    widgets_add_hit_area(widgets, whole, (Action){DO_CLOSE_MENU, 0});
    widgets_add_hit_area(widgets, card, (Action){DO_NOTHING, 0});
    widgets_card(widgets, card, palette.border);
    widgets_scroll_bar(widgets, card, content_height, &viewer->menu_scroll);

    const Rect outer_clip = canvas_clip(widgets->canvas, rect_inset(card, 1));
    Rect content = rect_inset(card, MARGIN);
    content.y -= viewer->menu_scroll;
    Rect top = rect_cut_top(&content, TITLE_HEIGHT);
    widgets_close_button(widgets, rect_cut_right(&top, TITLE_HEIGHT), (Action){DO_CLOSE_MENU, 0});
    widgets_label(widgets, top, TITLE_TEXT(palette.ink), title);
    draw_rows(viewer, rows, content, columns);
    canvas_clip(widgets->canvas, outer_clip);
}

void menus_draw(Viewer *viewer)
{
    if (viewer->menu == MENU_NONE)
        return;
    Rows rows = {0};
    if (viewer->menu == MENU_HELP)
        add_help(viewer, &rows);
    else
        add_scenes(viewer, &rows);
    draw_menu(viewer, viewer->menu == MENU_HELP ? "Keys and mouse" : "Scenes", &rows);
    LIST_FREE(&rows);
}
