/* The side panel: what the scene is, how the run stands, and which file to open next. */
#include "viewer/state.h"

#include <stdio.h>

/* In points. */
#define MARGIN 16.0f
#define PADDING 10.0f
#define LINE_HEIGHT 20.0f

static void write_heading(Widgets *widgets, Rect *column, const char *heading)
{
    rect_cut_top(column, MARGIN);
    widgets_label(widgets, rect_cut_top(column, LINE_HEIGHT), HEADING_TEXT, heading);
}

static void write_title(Viewer *viewer, Rect *column)
{
    const RunSetup *script = &viewer->playback.script;
    Text place = {0};
    text_printf(&place, "SCENE %d", script->scene.number);
    if (script->scene.sheet > 0)
        text_printf(&place, "  ·  SHEET %d", script->scene.sheet);
    if (script->host->sources.use_solution)
        text_add(&place, "  ·  SOLUTIONS");
    write_heading(&viewer->widgets, column, text_string(&place));
    widgets_write(&viewer->widgets, column, TITLE_TEXT(palette.ink), script->scene.title);
    text_free(&place);
}

static void write_headline(Widgets *widgets, Rect line, const Standing *standing)
{
    widgets_label(widgets, rect_cut_left(&line, LINE_HEIGHT), STRONG_TEXT(standing->colour),
                  standing->symbol);
    widgets_label(widgets, line, STRONG_TEXT(standing->colour), standing->headline);
}

/* Room for two lines at least, so that what follows does not jump as the words change. */
static void write_standing(Viewer *viewer, Rect *column)
{
    Widgets *widgets = &viewer->widgets;
    const Standing standing = status_standing(viewer);
    const TextStyle style = SMALL_TEXT(palette.ink);
    const float height =
        fmaxf(2 * text_line_height(style),
              canvas_paragraph_height(widgets->canvas, column->width - 2 * PADDING, style, standing.detail));
    rect_cut_top(column, PADDING);
    const Rect box = rect_cut_top(column, height + LINE_HEIGHT + 2 * PADDING);
    canvas_fill(widgets->canvas, box, CORNER_RADIUS, tint_of(standing.colour));
    Rect inside = rect_inset(box, PADDING);
    write_headline(widgets, rect_cut_top(&inside, LINE_HEIGHT), &standing);
    widgets_write(widgets, &inside, style, standing.detail);
}

/* Those of the task's hooks that have run into their HK_TODO(), one a line. */
static void list_unwritten(const Viewer *viewer, const Task *task, Text *hooks)
{
    const Playback *playback = &viewer->playback;
    const RunLog *remarks = simulation_log(playback->take.simulation);
    for (size_t i = 0; i < remarks->unwritten.count; i++) {
        const Signature *hook = remarks->unwritten.items[i];
        if (course_task_of_hook(playback->script.host->course, hook) == task)
            text_printf(hooks, "%s%s()", hooks->length > 0 ? "\n" : "", hook->name);
    }
}

static void write_task(Viewer *viewer, Rect *column, TaskNote note, const char *unwritten)
{
    Widgets *widgets = &viewer->widgets;
    const Colour colours[] = {[VERDICT_PASS] = palette.good,
                              [VERDICT_TODO] = palette.warning,
                              [VERDICT_FAIL] = palette.bad,
                              [VERDICT_ERROR] = palette.bad};
    if (!note.known && unwritten[0] != '\0') {
        note.known = true;
        note.status = VERDICT_TODO;
    }
    const TextStyle verdict = {12, colours[note.status], FACE_REGULAR, ALIGN_RIGHT};
    const char *summary = task_note_summary(&note);
    char name[sizeof note.task->id + sizeof note.task->title + 1];
    snprintf(name, sizeof name, "%s %s", note.task->id, note.task->title);

    Rect beside = {column->x, column->y, column->width, text_line_height(STRONG_TEXT(palette.ink))};
    const float width = canvas_text_width(widgets->canvas, verdict, summary) + PADDING / 2;
    widgets_label(widgets, rect_cut_right(&beside, width), verdict, summary);
    widgets_write(widgets, &beside, STRONG_TEXT(palette.ink), name);
    rect_cut_top(column, beside.y - column->y + 1);
    widgets_write(widgets, column, CODE_TEXT(palette.accent),
                  verdicts_file(&viewer->verdicts, note.task).text);
    if (note.status != VERDICT_PASS)
        widgets_write(widgets, column, CODE_TEXT(palette.faint_ink), unwritten);
    /* The message above the scene tells of an error that the scene ran into. */
    const bool is_told = note.status == VERDICT_ERROR && take_failure(&viewer->playback.take) != NULL;
    if (note.known && note.status >= VERDICT_FAIL && !is_told) {
        rect_cut_top(column, PADDING / 2);
        widgets_write(widgets, column, SMALL_TEXT(palette.ink), text_string(&note.message));
        char more[sizeof note.task->id + 32];
        snprintf(more, sizeof more, "More: ./hooke check %s", note.task->id);
        widgets_write(widgets, column, SMALL_TEXT(palette.faint_ink), more);
    }
    rect_cut_top(column, PADDING);
}

static void write_tasks(Viewer *viewer, Rect *column)
{
    bool has_heading = false;
    FOR_EACH (const TaskNote, note, &viewer->verdicts.notes) {
        Text unwritten = {0};
        list_unwritten(viewer, note->task, &unwritten);
        if (unwritten.length > 0 ||
            verdicts_concern(&viewer->verdicts, note, viewer->playback.script.scene.number)) {
            if (!has_heading)
                write_heading(&viewer->widgets, column, "YOUR CODE");
            has_heading = true;
            write_task(viewer, column, *note, text_string(&unwritten));
        }
        text_free(&unwritten);
    }
}

static void write_look_for(Viewer *viewer, Rect *column)
{
    const char *look_for = viewer->playback.script.scene.look_for;
    if (look_for[0] != '\0')
        write_heading(&viewer->widgets, column, "LOOK FOR");
    widgets_write(&viewer->widgets, column, BODY_TEXT(palette.ink), look_for);
}

static void write_warnings(Viewer *viewer, Rect *column)
{
    if (viewer->warnings.count > 0)
        write_heading(&viewer->widgets, column, "WARNINGS");
    for (size_t i = 0; i < viewer->warnings.count; i++) {
        widgets_write(&viewer->widgets, column, SMALL_TEXT(palette.warning), viewer->warnings.items[i]);
        rect_cut_top(column, PADDING / 2);
    }
}

void sidebar_draw(Viewer *viewer)
{
    Widgets *widgets = &viewer->widgets;
    const Rect area = viewer->layout.sidebar;
    const float scroll = viewer->sidebar_scroll;
    const Rect outer_clip = canvas_clip(widgets->canvas, area);
    widgets_add_spot(widgets, area, (Action){DO_NOTHING, 0});
    canvas_fill(widgets->canvas, (Rect){area.x, area.y, 1, area.height}, 0, palette.border);

    Rect column = {area.x + MARGIN, area.y - scroll, area.width - 2 * MARGIN, 0};
    const Rect corner = {column.x + column.width - LINE_HEIGHT, column.y + MARGIN, LINE_HEIGHT, LINE_HEIGHT};
    widgets_close_button(widgets, corner, (Action){DO_SIDEBAR, 0});
    write_title(viewer, &column);
    write_standing(viewer, &column);
    write_look_for(viewer, &column);
    write_tasks(viewer, &column);
    write_warnings(viewer, &column);

    widgets_scroll_bar(widgets, area, column.y + scroll + MARGIN - area.y, &viewer->sidebar_scroll);
    viewer->is_stale |= viewer->sidebar_scroll != scroll;
    canvas_clip(widgets->canvas, outer_clip);
}

void sidebar_draw_header(Viewer *viewer)
{
    Widgets *widgets = &viewer->widgets;
    const Scene *scene = &viewer->playback.script.scene;
    const Standing standing = status_standing(viewer);
    char title[sizeof scene->title + 16];
    snprintf(title, sizeof title, "%d  %s", scene->number, scene->title);

    Rect line = viewer->layout.header;
    widgets_button(widgets, line, (Action){DO_SIDEBAR, 0}, false);
    rect_cut_left(&line, PADDING);
    widgets_label(widgets, rect_cut_right(&line, 2.5f * PADDING), STRONG_TEXT(palette.faint_ink), "☰");
    const float width = canvas_text_width(widgets->canvas, STRONG_TEXT(standing.colour), standing.headline);
    write_headline(widgets, rect_cut_right(&line, width + LINE_HEIGHT + PADDING), &standing);
    widgets_label(widgets, line, STRONG_TEXT(palette.ink), title);
}
