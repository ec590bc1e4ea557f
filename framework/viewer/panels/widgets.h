/* The buttons, cards and labels that the window's panels are made of.
 *
 * This is an immediate-mode interface: a widget is a function call rather than an object. Anything that can
 * be clicked records its area while it is being drawn, so a click always finds what the user sees there. */
#ifndef VIEWER_PANELS_WIDGETS_H
#define VIEWER_PANELS_WIDGETS_H

#include "render/canvas.h"
#include "viewer/input/keys.h"

#define BODY_TEXT(colour) ((TextStyle){13, (colour), FACE_REGULAR, ALIGN_LEFT})
#define SMALL_TEXT(colour) ((TextStyle){12, (colour), FACE_REGULAR, ALIGN_LEFT})
#define STRONG_TEXT(colour) ((TextStyle){13, (colour), FACE_BOLD, ALIGN_LEFT})
#define TITLE_TEXT(colour) ((TextStyle){17, (colour), FACE_BOLD, ALIGN_LEFT})
#define CODE_TEXT(colour) ((TextStyle){12, (colour), FACE_MONO, ALIGN_LEFT})
#define HEADING_TEXT ((TextStyle){11, palette.faint_ink, FACE_BOLD, ALIGN_LEFT})
#define CORNER_RADIUS 5.0f

/* A part of the window, and the action that a click in it performs. */
typedef struct HitArea {
    Rect area;
    Action action;
} HitArea;

typedef struct Widgets {
    Canvas *canvas;
    Point pointer;
    LIST(HitArea) hit_areas; /* from the last time that the window was drawn; later ones are on top */
} Widgets;

/* With DO_NOTHING, the area only stops the mouse from reaching what is behind it. */
void widgets_add_hit_area(Widgets *widgets, Rect area, Action action);
/* The topmost area at the point, or NULL if there is only the scene. */
const HitArea *widgets_hit_area_at(const Widgets *widgets, Point point);

/* Adds a hit area and draws its background, which is tinted under the pointer, and coloured while the button
 * is on. Draw the button's text or icon afterwards. */
void widgets_button(Widgets *widgets, Rect area, Action action, bool is_on);
/* A button with a cross on it. */
void widgets_close_button(Widgets *widgets, Rect area, Action action);
/* An opaque box with rounded corners and a border. */
void widgets_card(Widgets *widgets, Rect area, Colour border);
/* Draws one line of text, centred vertically in `area`. If it is too long, it ends in an ellipsis. */
void widgets_label(Widgets *widgets, Rect area, TextStyle style, const char *text);
/* Draws a paragraph of any length at the top of `column`, and moves the top of `column` down past it. */
void widgets_write(Widgets *widgets, Rect *column, TextStyle style, const char *text);
/* Draws a scroll bar if the content is taller than `area`, and keeps `scroll` within the content. */
void widgets_scroll_bar(Widgets *widgets, Rect area, float content_height, float *scroll);

/* A flow places things of one height side by side from the left, and goes on below when a row is full. */
typedef struct Flow {
    Rect area;
    Point next;
} Flow;

Flow flow_in(Rect area);
/* Returns the place for the next thing, which is made narrower if it is wider than the whole area. */
Rect flow_add(Flow *flow, float width, float height);

/* Chips are small buttons with a word on them. */
typedef struct ChipRow {
    Widgets *widgets;
    Flow flow;
    bool only_measures; /* nothing is drawn, so that the height can be found first */
} ChipRow;

ChipRow chip_row_in(Widgets *widgets, Rect area);
void chip_add(ChipRow *row, const char *text, Action action, bool is_on);
/* The height that the chips so far take up. */
float chip_row_height(const ChipRow *row);

/* A pale version of the colour, for backgrounds. */
Colour tint_of(Colour colour);

#endif
