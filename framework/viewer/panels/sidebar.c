/* The side panel, which shows the scene's title, the status of the run, what to look for, the student's tasks
 * and any warnings.
 *
 * Each write_ function draws at the top of `column`, and then moves that down past what it drew. */
#include "viewer/panels/panels.h"

#include "viewer/status.h"

#include <stdio.h>

/* In points. */
#define MARGIN 16.0f
#define PADDING 10.0f
#define LINE_HEIGHT 20.0f

void sidebar_write_heading(Widgets *widgets, Rect *column, const char *heading)
{
    rect_cut_top(column, MARGIN);
    widgets_label(widgets, rect_cut_top(column, LINE_HEIGHT), HEADING_TEXT, heading);
}

static void write_title(Viewer *viewer, Rect *column)
{
    const RunSetup *setup = &viewer->playback.setup;
    Text heading = {0};
    text_printf(&heading, "SCENE %d", setup->scene.number);
    if (setup->scene.sheet > 0)
        text_printf(&heading, "  ·  SHEET %d", setup->scene.sheet);
    if (setup->host->sources.use_solution)
        text_add(&heading, "  ·  SOLUTIONS");
    sidebar_write_heading(&viewer->widgets, column, text_string(&heading));
    widgets_write(&viewer->widgets, column, TITLE_TEXT(palette.ink), setup->scene.title);
    text_free(&heading);
}

static void write_headline(Widgets *widgets, Rect line, const RunStatus *status)
{
    widgets_label(widgets, rect_cut_left(&line, LINE_HEIGHT), STRONG_TEXT(status->colour), status->symbol);
    widgets_label(widgets, line, STRONG_TEXT(status->colour), status->headline);
}

/* The box has room for at least two lines, so that the text below it does not jump when the words change. */
static void write_status(Viewer *viewer, Rect *column)
{
    Widgets *widgets = &viewer->widgets;
    const RunStatus status = status_of_run(viewer);
    const TextStyle style = SMALL_TEXT(palette.ink);
    const float height =
        fmaxf(2 * text_line_height(style),
              canvas_paragraph_height(widgets->canvas, column->width - 2 * PADDING, style, status.detail));
    rect_cut_top(column, PADDING);
    const Rect box = rect_cut_top(column, height + LINE_HEIGHT + 2 * PADDING);
    canvas_fill(widgets->canvas, box, CORNER_RADIUS, tint_of(status.colour));
    Rect inside = rect_inset(box, PADDING);
    write_headline(widgets, rect_cut_top(&inside, LINE_HEIGHT), &status);
    widgets_write(widgets, &inside, style, status.detail);
}

/* Lists the task's hooks that have run into their HK_TODO() in this scene, one on each line. */
static void list_unwritten(const Viewer *viewer, const Task *task, Text *hooks)
{
    const Playback *playback = &viewer->playback;
    const RunLog *log = simulation_log(playback->run.simulation);
    for (size_t i = 0; i < log->unwritten.count; i++) {
        const Signature *hook = log->unwritten.items[i];
        if (course_task_of_hook(playback->setup.host->course, hook) == task)
            text_printf(hooks, "%s%s()", hooks->length > 0 ? "\n" : "", hook->name);
    }
}

/* The lines that the tutor quotes look like "   9 | code". */
static void write_message(Widgets *widgets, Rect *column, const Verdict *verdict)
{
    Strings lines = {0};
    strings_split(&lines, text_string(&verdict->message), '\n');
    FOR_EACH (char *const, line, &lines) {
        const char *after_number = *line + strspn(*line, " 0123456789");
        const bool is_quoted =
            verdict->status == VERDICT_FAIL && after_number > *line && *after_number == '|';
        widgets_write(widgets, column, is_quoted ? CODE_TEXT(palette.bad) : SMALL_TEXT(palette.ink),
                      is_quoted ? *line + strspn(*line, " ") : *line);
    }
    strings_free(&lines);
}

static void write_task(Viewer *viewer, Rect *column, const WatchedTask *watched, const char *unwritten)
{
    Widgets *widgets = &viewer->widgets;
    const Colour colours[] = {[VERDICT_PASS] = palette.good,
                              [VERDICT_TODO] = palette.warning,
                              [VERDICT_FAIL] = palette.bad,
                              [VERDICT_ERROR] = palette.bad};
    /* Until the checker has a verdict, we only know whether the scene has run into an HK_TODO(). */
    const VerdictStatus status = watched->has_verdict ? watched->verdict.status : VERDICT_TODO;
    const char *summary = watched->has_verdict || unwritten[0] != '\0' ? verdict_status_summary(status) : "";
    const TextStyle summary_style = {12, colours[status], FACE_REGULAR, ALIGN_RIGHT};
    const Task *task = watched->task;
    char name[sizeof task->id + sizeof task->title + 1];
    snprintf(name, sizeof name, "%s %s", task->id, task->title);

    Rect title_line = {column->x, column->y, column->width, text_line_height(STRONG_TEXT(palette.ink))};
    const float width = canvas_text_width(widgets->canvas, summary_style, summary) + PADDING / 2;
    widgets_label(widgets, rect_cut_right(&title_line, width), summary_style, summary);
    widgets_write(widgets, &title_line, STRONG_TEXT(palette.ink), name);
    rect_cut_top(column, title_line.y - column->y + 1);
    widgets_write(widgets, column, CODE_TEXT(palette.accent), verdicts_file(&viewer->verdicts, task).text);
    if (status != VERDICT_PASS)
        widgets_write(widgets, column, CODE_TEXT(palette.faint_ink), unwritten);
    /* If the scene ran into the error too, the error panel is already showing it. */
    const bool is_shown_elsewhere =
        status == VERDICT_ERROR && recorded_run_failure(&viewer->playback.run) != NULL;
    if (status >= VERDICT_FAIL && !is_shown_elsewhere) {
        rect_cut_top(column, PADDING / 2);
        write_message(widgets, column, &watched->verdict);
        char more[sizeof task->id + 32];
        snprintf(more, sizeof more, "More: ./hooke check %s", task->id);
        widgets_write(widgets, column, SMALL_TEXT(palette.faint_ink), more);
    }
    rect_cut_top(column, PADDING);
}

static void write_tasks(Viewer *viewer, Rect *column)
{
    bool has_heading = false;
    FOR_EACH (const WatchedTask, watched, &viewer->verdicts.tasks) {
        Text unwritten = {0};
        list_unwritten(viewer, watched->task, &unwritten);
        if (unwritten.length > 0 ||
            verdicts_is_relevant(&viewer->verdicts, watched, viewer->playback.setup.scene.number)) {
            if (!has_heading)
                sidebar_write_heading(&viewer->widgets, column, "YOUR CODE");
            has_heading = true;
            write_task(viewer, column, watched, text_string(&unwritten));
        }
        text_free(&unwritten);
    }
}

static void write_look_for(Viewer *viewer, Rect *column)
{
    const char *look_for = viewer->playback.setup.scene.look_for;
    if (look_for[0] != '\0')
        sidebar_write_heading(&viewer->widgets, column, "LOOK FOR");
    widgets_write(&viewer->widgets, column, BODY_TEXT(palette.ink), look_for);
}

static void write_warnings(Viewer *viewer, Rect *column)
{
    if (viewer->warnings.count > 0)
        sidebar_write_heading(&viewer->widgets, column, "WARNINGS");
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
    widgets_add_hit_area(widgets, area, (Action){DO_NOTHING, 0});
    canvas_fill(widgets->canvas, (Rect){area.x, area.y, 1, area.height}, 0, palette.border);

    Rect column = {area.x + MARGIN, area.y - scroll, area.width - 2 * MARGIN, 0};
    const Rect corner = {column.x + column.width - LINE_HEIGHT, column.y + MARGIN, LINE_HEIGHT, LINE_HEIGHT};
    widgets_close_button(widgets, corner, (Action){viewer->inspection.is_open ? DO_INSPECT : DO_SIDEBAR, 0});
    if (viewer->inspection.is_open) {
        step_panel_write(viewer, &column);
    } else {
        write_title(viewer, &column);
        write_status(viewer, &column);
        write_look_for(viewer, &column);
        write_tasks(viewer, &column);
        write_warnings(viewer, &column);
    }

    widgets_scroll_bar(widgets, area, column.y + scroll + MARGIN - area.y, &viewer->sidebar_scroll);
    viewer->needs_redraw |= viewer->sidebar_scroll != scroll;
    canvas_clip(widgets->canvas, outer_clip);
}

void sidebar_draw_header(Viewer *viewer)
{
    Widgets *widgets = &viewer->widgets;
    const Scene *scene = &viewer->playback.setup.scene;
    const RunStatus status = status_of_run(viewer);
    char title[sizeof scene->title + 16];
    snprintf(title, sizeof title, "%d  %s", scene->number, scene->title);

    Rect line = viewer->layout.header;
    widgets_button(widgets, line, (Action){DO_SIDEBAR, 0}, false);
    rect_cut_left(&line, PADDING);
    widgets_label(widgets, rect_cut_right(&line, 2.5f * PADDING), STRONG_TEXT(palette.faint_ink), "☰");
    const float width = canvas_text_width(widgets->canvas, STRONG_TEXT(status.colour), status.headline);
    write_headline(widgets, rect_cut_right(&line, width + LINE_HEIGHT + PADDING), &status);
    widgets_label(widgets, line, STRONG_TEXT(palette.ink), title);
}
