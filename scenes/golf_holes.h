/* The holes of scene 100. Each is a map, seen from above, in which a character is a square of 1 m:
 *
 *     .  grass        T  the tee       O  the cup, which needs grass on all sides
 *     :  sand         ~  water         >  a ramp that rises to the right
 *     #  a crate      *  a bumper      /  a slanted rail
 *     W  a windmill, which is three squares wide
 *
 * A rail is built wherever the ground borders on a space, or on the edge of the map. */
#ifndef SCENES_GOLF_HOLES_H
#define SCENES_GOLF_HOLES_H

enum {
    MAX_ROWS = 10
};

typedef struct Hole {
    const char *name;
    int par;
    const char *map[MAX_ROWS];
} Hole;

/* clang-format off */
static const Hole holes[] = {
    {"Straight and true", 2, {
        "...",
        ".O.",
        "...",
        "...",
        "...",
        "...",
        ".T.",
        "..."}},
    {"Round the bend", 2, {
        "../........",
        "./.......O.",
        "/..........",
        "...        ",
        "...        ",
        ".T.        ",
        "...        "}},
    {"The beach", 3, {
        "    ........    ",
        "................",
        ".....::::::.....",
        ".T..::::::::..O.",
        "....:::~~:::....",
        "....::~~~~::....",
        "    ~~~~~~~~    "}},
    {"The warehouse", 3, {
        "......   .......",
        "..........#.....",
        ".T.....#..#...O.",
        "..........#.....",
        "......   ......."}},
    {"Pinball", 3, {
        "   ./.......~~~~",
        "   /...*........",
        "..........*.....",
        ".T...*........O.",
        ".........*......",
        "   ....*....*...",
        "   .........~~~~"}},
    {"The windmill", 3, {
        "./.........~",
        "/........O.~",
        "...........~",
        "...   ~~~~~~",
        ".W.         ",
        "...         ",
        "...         ",
        ".T.         ",
        "...         "}},
    {"The leap", 3, {
        "          ~~~~~~~",
        "          ~~...~~",
        "          ~~.O.~~",
        "          ~~...~~",
        "       ~~~~~~.~~~",
        "......>~~.......:",
        ".T....>~~.......:",
        "......>~~.......:",
        "       ~~~       "}},
};
/* clang-format on */

enum {
    HOLES = sizeof holes / sizeof *holes
};

#endif
