/* The few pieces that the window's panels are made of.
 *
 * Whatever can be clicked says so while it is drawn, so the mouse always finds what the user sees. */
#ifndef VIEWER_PANELS_WIDGETS_H
#define VIEWER_PANELS_WIDGETS_H

#include "render/text/canvas.h"
#include "viewer/keys.h"

#define BODY_TEXT(colour) ((TextStyle){13, (colour), FACE_REGULAR, ALIGN_LEFT})
#define SMALL_TEXT(colour) ((TextStyle){12, (colour), FACE_REGULAR, ALIGN_LEFT})
#define STRONG_TEXT(colour) ((TextStyle){13, (colour), FACE_BOLD, ALIGN_LEFT})
#define TITLE_TEXT(colour) ((TextStyle){17, (colour), FACE_BOLD, ALIGN_LEFT})
#define CODE_TEXT(colour) ((TextStyle){12, (colour), FACE_MONO, ALIGN_LEFT})
#define HEADING_TEXT ((TextStyle){11, palette.faint_ink, FACE_BOLD, ALIGN_LEFT})
#define CORNER_RADIUS 5.0f

typedef struct Spot {
    Rect area;
    Action action;
} Spot;

typedef struct Widgets {
    Canvas *canvas;
    Point pointer;
    LIST(Spot) spots; /* of the latest picture; later ones lie on top */
} Widgets;

/* With DO_NOTHING, the area just keeps the mouse from what is behind it. */
void widgets_add_spot(Widgets *widgets, Rect area, Action action);
/* NULL over the bare scene. */
const Spot *widgets_spot_at(const Widgets *widgets, Point point);

/* A spot that is tinted under the pointer, and more so while it is on. Draw its face afterwards. */
void widgets_button(Widgets *widgets, Rect area, Action action, bool is_on);
/* A cross that closes something. */
void widgets_close_button(Widgets *widgets, Rect area, Action action);
/* An opaque card. */
void widgets_card(Widgets *widgets, Rect area, Colour border);
/* One line, halfway up `area`; too long a one ends in an ellipsis. */
void widgets_label(Widgets *widgets, Rect area, TextStyle style, const char *text);
/* Writes a paragraph at the top of `column`, however long, and cuts that much off it. */
void widgets_write(Widgets *widgets, Rect *column, TextStyle style, const char *text);
/* Draws the mark of a part that scrolls, and keeps `scroll` within what there is to see. */
void widgets_scroll_bar(Widgets *widgets, Rect area, float content_height, float *scroll);

Colour tint_of(Colour colour);

#endif
