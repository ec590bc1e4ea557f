/* Names for the colours of the viewer's palette. A fixed body without a colour is grey and hatched. */
#ifndef SCENES_COLOURS_H
#define SCENES_COLOURS_H

enum {
    AMBER = 1,
    LIGHT_BLUE,
    GREEN,
    YELLOW,
    BLUE,
    RED,
    PINK
};

#endif
