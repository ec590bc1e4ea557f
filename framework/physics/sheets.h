/* The sheet from which on each part of the step has its hooks. */
#ifndef PHYSICS_SHEETS_H
#define PHYSICS_SHEETS_H

enum {
    SHEET_COLLISIONS = 2,
    SHEET_IMPULSES = 3,
    SHEET_LINKS = 3,
    SHEET_QUATERNIONS = 3,
    SHEET_BOXES = 4,
    SHEET_BOX_BOX = 5,
    SHEET_ROTATION = 6,
    SHEET_FRICTION = 7,
    SHEET_JOINTS = 8
};

#endif
