/* The level of scene 101, which runs from left to right above a lake of lava. All lengths are in m.
 *
 * With the usual knobs, the player can jump 2.2 m up, or across a gap of about 5 m. */
#ifndef SCENES_PLATFORMER_LEVEL_H
#define SCENES_PLATFORMER_LEVEL_H

typedef struct Spot {
    float x, y;
} Spot;

/* Something to stand on. */
typedef struct Ledge {
    float left, right, top;
} Ledge;

/* The path of a body's centre, which goes from one end to the other and back. */
typedef struct Route {
    Spot from, to;
    float period; /* s */
} Route;

static const Ledge cliffs[] = {
    {-16, -4, 4},     {-4, 8, 0},       {8, 13, 1.2f},  {16, 28, 0},    {28, 36, 3},
    {50, 63, 2},      {73, 82, 1},      {82, 88, 6.5f}, {103, 116, 3},  {120, 125, 8},
    {129, 132, 4.5f}, {137, 140, 4.5f}, {145, 157, 6},  {157, 172, 11},
};

static const Ledge see_saws[] = {{64.5f, 71.5f, 2}};
static const Ledge sinking_stones[] = {{90.5f, 92.5f, 6}, {94.5f, 96.5f, 5.5f}, {98.5f, 100.5f, 5}};

static const Route ferries[] = {{{38.4f, 2.8f}, {47.6f, 1.8f}, 6}, {{118, 2.8f}, {118, 7.8f}, 5}};
static const Route fireballs[] = {
    {{54, 2.45f}, {59, 2.45f}, 3}, {{109, 3.45f}, {109, 7}, 2}, {{112.5f, 7}, {112.5f, 3.45f}, 2}};

/* These give the point on which each thing stands. The player starts at the first checkpoint. */
static const Spot checkpoints[] = {{0, 0}, {33, 3}, {61.5f, 2}, {85, 6.5f}, {105, 3}, {122, 8}};
static const Spot crates[] = {{21, 0}};
static const Spot spring_pads[] = {{80, 1}, {130.5f, 4.5f}, {138.5f, 4.5f}};
static const Spot trees[] = {{-2.5f, 0}, {7, 0},   {17.5f, 0}, {30.5f, 3}, {51.5f, 2}, {75, 1},
                             {83, 6.5f}, {115, 3}, {124, 8},   {146, 6},   {156, 6}};
static const Spot skittles = {152, 6}; /* a pyramid of boxes, for the winner to knock over */
static const Spot goal = {148.5f, 6};

static const Spot coins[] = {
    {3, 0.7f},     {5, 0.7f},       {10.5f, 3.8f}, {14.5f, 3.6f}, {24.5f, 4},    {40, 3.5f},    {43, 5.2f},
    {46.5f, 2.8f}, {55.5f, 4.5f},   {68, 4.4f},    {80, 4.5f},    {81.5f, 7.9f}, {91.5f, 6.8f}, {95.5f, 6.3f},
    {99.5f, 5.8f}, {110.75f, 3.7f}, {118, 10.4f},  {128, 10.3f},  {135, 11.3f},  {143, 11.3f},
};

#endif
