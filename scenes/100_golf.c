/* Mini golf. The game only strikes the ball and keeps the score. The engine does the rest: the cup is a real
 * hole, and sand is simply ground with more rolling resistance.
 *
 * The world holds one hole at a time, and hk_restart() builds the next. The maps are in golf_holes.h. */
#include "colours.h"
#include "golf_holes.h"

#include <hooke/scene_tools.h>
#include <string.h>

/* The ball is far larger than a real one, so that it is easy to see. The grass is at y = 0. */
static const float BALL_RADIUS = 0.18f; /* m */
static const float BALL_MASS = 1;       /* kg */
static const float CUP_RADIUS = 0.42f;  /* m */
static const float DEPTH = 0.6f;        /* m, from the grass down to the floor */
static const float TOP_SPEED = 9.5f;    /* m/s, of a putt at full power */
static const float BUMPER_KICK = 1.5f;  /* N s */
static const float FULL_DRAG = 0.4f;    /* the drag for full power, as a fraction of the camera's height */
static const float GLIDE_TIME = 0.7f;   /* s, for the camera to reach a new hole */
static const float MESSAGE_TIME = 1.5f; /* s */

static const int MAX_STROKES = 8; /* after this many, the ball is picked up */

typedef enum Phase {
    AIMING,
    ROLLING,
    LOST,
    SUNK,
    PICKED_UP,
    SCORE_CARD
} Phase;

/* These last from one hole to the next. The holes are counted from 0. */
static int hole, strokes[HOLES];
static int best_total; /* or 0 until a round has been finished */

/* This starts afresh with each hole. */
static struct Play {
    Phase phase;
    float phase_time; /* s since the phase began */
    float still_time; /* s for which the ball has hardly moved */
    float turn_time;  /* s for which the left or right arrow has been held */
    float heading;    /* rad, of the aim: 0 is along +x, and a quarter turn is along +z */
    float power;      /* from 0 to 1 */
    bool is_dragging;
    vec3s drag_start; /* m */
    vec3s lie;        /* m, where the ball lay before the last stroke */
    vec3s cup;        /* m */
    HkBodyId ball;
} play;

static HkMaterial grass, sand, rail;

/* ---- Building a hole ---- */

static int row_count(void)
{
    int rows = 0;
    while (rows < MAX_ROWS && holes[hole].map[rows] != NULL)
        rows++;
    return rows;
}

static int column_count(void)
{
    return (int)strlen(holes[hole].map[0]);
}

static char square_at(int column, int row)
{
    if (row < 0 || row >= row_count() || column < 0 || column >= (int)strlen(holes[hole].map[row]))
        return ' ';
    return holes[hole].map[row][column];
}

static vec3s offset(vec3s point, float x, float y, float z)
{
    return glms_vec3_add(point, (vec3s){{x, y, z}});
}

/* Adds a block that stands on the floor, is turned about y, and has the centre of its top face at `top`. */
static void add_block(HkWorld *world, vec3s top, float length, float width, float degrees,
                      HkMaterial material, int colour)
{
    const float half_height = (top.y + DEPTH) / 2;
    HK_BODY(world, .shape = hk_box(length / 2, half_height, width / 2),
            .position = offset(top, 0, -half_height, 0), .orientation = hk_turn(0, 1, 0, degrees),
            .material = material, .colour = colour);
}

/* There is no shape with a hole in it, so the cup is a ring of eight blocks. They overlap the grass and each
 * other, and differ in height by a hair so that the picture does not flicker. */
static void add_cup(HkWorld *world, vec3s at)
{
    const float outer = 0.71f,
                middle = (CUP_RADIUS + outer) / 2; /* m; the ring covers the square's corners */
    for (int i = 0; i < 8; i++) {
        const float degrees = 45.0f * (float)i, angle = glm_rad(degrees);
        const vec3s top = offset(at, middle * sinf(angle), i % 2 ? 0.0003f : 0.0006f, middle * cosf(angle));
        add_block(world, top, 2 * outer * tanf(GLM_PIf / 8), outer - CUP_RADIUS, degrees, grass, GREEN);
    }
    add_block(world, offset(at, 0, 0.05f - DEPTH, 0), 1, 1, 0, sand, BLUE);
    HK_BODY(world, .name = "pole", .shape = hk_box(0.025f, 1.1f, 0.025f), .position = offset(at, 0, 0.5f, 0),
            .colour = YELLOW, .no_collisions = true);
    HK_BODY(world, .name = "flag", .shape = hk_box(0.3f, 0.22f, 0.01f),
            .position = offset(at, 0.325f, 1.38f, 0), .colour = RED, .no_collisions = true);
    play.cup = at;
}

static void add_ball(HkWorld *world, vec3s at)
{
    play.ball = HK_BODY(world, .name = "ball", .shape = hk_sphere(BALL_RADIUS), .mass = BALL_MASS,
                        .position = offset(at, 0, BALL_RADIUS, 0), .material = {.static_friction = 0.8f},
                        .colour = RED);
    /* A ball keeps its spin when it bounces off a rail, and that bends its path. With a heavy core it has
     * less angular momentum, so a bank shot goes nearly where the player expects. */
    hk_body_set_inertia(play.ball, glms_vec3_scale(hk_body_inertia(play.ball), 0.2f));
}

static void add_ramp(HkWorld *world, vec3s at)
{
    const float degrees = 20, slope = glm_rad(degrees), half = 0.15f; /* `half` is half its thickness, in m */
    HK_BODY(world, .shape = hk_box(0.5f / cosf(slope), half, 0.5f),
            .position = offset(at, half * sinf(slope), 0.5f * tanf(slope) - half * cosf(slope), 0),
            .orientation = hk_turn(0, 0, 1, degrees), .material = grass, .colour = PINK);
}

static void add_crates(HkWorld *world, vec3s at)
{
    for (int i = 0; i < 2; i++)
        HK_BODY(world, .shape = hk_box(0.25f, 0.25f, 0.4f), .mass = 0.15f,
                .position = offset(at, 0, 0.25f + 0.5f * (float)i, 0), .material = {.static_friction = 0.2f},
                .colour = i == 0 ? BLUE : PINK);
}

/* The sails are fixed bodies with a spin. They keep it for ever, and push aside whatever they meet. */
static void add_windmill(HkWorld *world, vec3s at)
{
    for (int side = -1; side <= 1; side += 2)
        add_block(world, offset(at, (float)side, 0.7f, 0), 1, 0.8f, 0, rail, PINK);
    HK_BODY(world, .name = "tower", .shape = hk_box(0.7f, 0.55f, 0.4f), .position = offset(at, 0, 1.25f, 0),
            .colour = PINK);
    HK_BODY(world, .name = "hub", .shape = hk_sphere(0.25f), .position = offset(at, 0, 1.4f, 0.55f),
            .colour = BLUE);
    for (int i = 0; i < 2; i++)
        HK_BODY(world, .name = hk_format("sails%d", i).text, .shape = hk_box(1.35f, 0.2f, 0.04f),
                .position = offset(at, 0, 1.4f, 0.5f + 0.01f * (float)i),
                .orientation = hk_turn(0, 0, 1, 90.0f * (float)i), .angular_velocity = {{0, 0, -1}},
                .material = rail, .colour = YELLOW);
}

static void add_ground(HkWorld *world, char square, vec3s at)
{
    if (square == 'O')
        add_cup(world, at);
    else if (square == '~')
        HK_BODY(world, .shape = hk_box(0.5f, 0.15f, 0.5f), .position = offset(at, 0, 0.15f - DEPTH, 0),
                .colour = LIGHT_BLUE, .no_collisions = true);
    else if (square == ':')
        add_block(world, at, 1, 1, 0, sand, YELLOW);
    else
        add_block(world, at, 1, 1, 0, grass, GREEN);
}

static void add_obstacle(HkWorld *world, char square, vec3s at)
{
    if (square == '>')
        add_ramp(world, at);
    else if (square == '#')
        add_crates(world, at);
    else if (square == 'W')
        add_windmill(world, at);
    else if (square == '/')
        add_block(world, offset(at, 0, 0.34f, 0), GLM_SQRT2f, 0.2f, 45, rail, AMBER);
    else if (square == '*')
        HK_BODY(world, .name = "bumper", .shape = hk_sphere(0.42f), .position = offset(at, 0, BALL_RADIUS, 0),
                .material = rail, .colour = PINK);
}

static void add_rails(HkWorld *world, int column, int row, vec3s at)
{
    for (int side = -1; side <= 1; side += 2) {
        if (square_at(column + side, row) == ' ')
            add_block(world, offset(at, 0.55f * (float)side, 0.35f, 0), 0.2f, 1, 0, rail, AMBER);
        if (square_at(column, row + side) == ' ')
            add_block(world, offset(at, 0, 0.351f, 0.55f * (float)side), 1, 0.2f, 0, rail, AMBER);
    }
}

static void add_square(HkWorld *world, int column, int row)
{
    const char square = square_at(column, row);
    const vec3s at = {
        {(float)(2 * column + 1 - column_count()) / 2, 0, (float)(2 * row + 1 - row_count()) / 2}};
    if (square == ' ')
        return;
    add_ground(world, square, at);
    add_obstacle(world, square, at);
    if (square != '~')
        add_rails(world, column, row, at);
    if (square == 'T')
        add_ball(world, at);
}

/* ---- The rules ---- */

static void begin(Phase phase)
{
    play.phase = phase;
    play.phase_time = play.still_time = 0;
}

static void finish_hole(Phase how)
{
    printf("Hole %d: %d stroke%s\n", hole + 1, strokes[hole], strokes[hole] == 1 ? "" : "s");
    begin(how);
}

/* The limit on strokes also frees a player whose ball is trapped, or whose cup has a crate in it. */
static void begin_aiming(void)
{
    if (strokes[hole] >= MAX_STROKES) {
        finish_hole(PICKED_UP);
        return;
    }
    play.lie = hk_body_position(play.ball);
    play.heading = atan2f(play.cup.z - play.lie.z, play.cup.x - play.lie.x);
    play.power = 0.2f;
    begin(AIMING);
}

static vec3s aim_direction(void)
{
    return (vec3s){{cosf(play.heading), 0, sinf(play.heading)}};
}

/* The power sets the ball's energy, so twice the power rolls twice as far. It rolls from the very start. */
static void putt(void)
{
    const vec3s velocity = glms_vec3_scale(aim_direction(), TOP_SPEED * sqrtf(play.power));
    hk_body_set_velocity(play.ball, velocity);
    hk_body_set_angular_velocity(play.ball,
                                 (vec3s){{velocity.z / BALL_RADIUS, 0, -velocity.x / BALL_RADIUS}});
    strokes[hole]++;
    begin(ROLLING);
}

/* Works like a slingshot, and returns true when it is let go. A mere click does not count as a stroke. */
static bool aim_with_mouse(void)
{
    const HkMouse mouse = hk_mouse();
    const bool was_dragging = play.is_dragging;
    play.is_dragging = false;
    vec3s pointer;
    if (!(mouse.down || mouse.released) || !hk_mouse_on_plane((HkPlane){.normal = {{0, 1, 0}}}, &pointer))
        return false;
    if (!was_dragging)
        play.drag_start = pointer;
    play.is_dragging = mouse.down;
    const vec3s pull = glms_vec3_sub(play.drag_start, pointer);
    play.power = fminf(1, glms_vec3_norm(pull) / (FULL_DRAG * fabsf(mouse.origin.y)));
    if (play.power < 0.02f)
        return false;
    play.heading = atan2f(pull.z, pull.x);
    return mouse.released;
}

/* The aim turns slowly at first, so that a tap makes a fine adjustment. */
static bool aim_with_keys(float dt)
{
    const int turn = hk_key_is_down(HK_KEY_RIGHT) - hk_key_is_down(HK_KEY_LEFT);
    const int harder = hk_key_is_down(HK_KEY_UP) - hk_key_is_down(HK_KEY_DOWN);
    play.turn_time = turn != 0 ? play.turn_time + dt : 0;
    play.heading += (float)turn * fminf(0.15f + 2 * play.turn_time, 2) * dt;
    play.power = glm_clamp(play.power + (float)harder * 0.5f * dt, 0.02f, 1);
    return hk_key_was_pressed(HK_KEY_SPACE);
}

static void watch_ball(float dt)
{
    const vec3s position = hk_body_position(play.ball);
    play.still_time = glms_vec3_norm(hk_body_velocity(play.ball)) < 0.05f ? play.still_time + dt : 0;
    if (position.y < -BALL_RADIUS && glms_vec3_distance(position, play.cup) < DEPTH) {
        finish_hole(SUNK);
    } else if (position.y < -BALL_RADIUS) {
        strokes[hole]++;
        begin(LOST);
    } else if (play.phase == ROLLING && play.still_time > 0.25f) {
        begin_aiming();
    }
}

static void bring_ball_back(void)
{
    hk_body_set_position(play.ball, play.lie);
    hk_body_set_velocity(play.ball, glms_vec3_zero());
    hk_body_set_angular_velocity(play.ball, glms_vec3_zero());
    begin_aiming();
}

static int total_strokes(void)
{
    int total = 0;
    for (int i = 0; i < HOLES; i++)
        total += strokes[i];
    return total;
}

static void leave_hole(void)
{
    if (hole + 1 < HOLES) {
        hole++;
        hk_restart();
        return;
    }
    if (best_total == 0 || total_strokes() < best_total)
        best_total = total_strokes();
    begin(SCORE_CARD);
}

/* A bumper gives back more than it gets, as in a pinball machine. */
static void on_touch(const HkTouch *touch, void *user_data)
{
    const bool ball_is_b = touch->b.id == play.ball.id;
    if (touch->began && strcmp(hk_body_name(ball_is_b ? touch->a : touch->b), "bumper") == 0)
        hk_body_apply_impulse(play.ball,
                              glms_vec3_scale(touch->normal, ball_is_b ? BUMPER_KICK : -BUMPER_KICK));
}

static void build(HkWorld *world)
{
    grass = (HkMaterial){.static_friction = 0.8f,
                         .rolling_resistance = hk_knob("resistance", "m", 0.04f, 0.015f, 0.1f)};
    sand = (HkMaterial){.static_friction = 0.8f, .rolling_resistance = 0.14f};
    rail = (HkMaterial){.restitution = hk_knob("restitution", "", 0.85f, 0, 1)};
    hk_world_on_contact(world, on_touch, NULL);

    play = (struct Play){0};
    HK_BODY(world, .name = "floor", .shape = hk_plane(0, 1, 0), .position = {{0, -DEPTH, 0}},
            .material = sand);
    for (int row = 0; row < row_count(); row++)
        for (int column = 0; column < column_count(); column++)
            add_square(world, column, row);
    begin_aiming();
}

static void step(HkWorld *world, float time)
{
    const float dt = hk_world_settings(world).dt;
    play.phase_time += dt;
    if (hk_key_was_pressed('r')) {
        hole = 0;
        memset(strokes, 0, sizeof strokes);
        hk_restart();
        return;
    }
    const bool camera_is_still = hole == 0 || time > GLIDE_TIME;
    if (play.phase == AIMING && camera_is_still && (aim_with_mouse() || aim_with_keys(dt)))
        putt();
    if (play.phase == AIMING || play.phase == ROLLING)
        watch_ball(dt);
    else if (play.phase == LOST && play.phase_time > MESSAGE_TIME)
        bring_ball_back();
    else if ((play.phase == SUNK || play.phase == PICKED_UP) && play.phase_time > MESSAGE_TIME)
        leave_hole();
}

/* ---- What the player sees ---- */

/* Looks down on the whole map. After the first hole, it glides in from the left. */
static HkCamera camera_at(float time)
{
    const float height = fmaxf(0.78f * (float)column_count(), 1.2f * (float)row_count() + 1.2f);
    const float remaining = hole == 0 ? 0 : fmaxf(0, 1 - time / GLIDE_TIME);
    const vec3s target = {{-20 * remaining * remaining * remaining, 0, 0.2f}};
    return (HkCamera){.eye = offset(target, 0, height, 0.75f * height), .target = target};
}

static void draw_aim(HkSketch *sketch)
{
    const vec3s ball = hk_body_position(play.ball), direction = aim_direction();
    hk_sketch_vector(sketch, glms_vec3_muladds(direction, BALL_RADIUS, ball), direction,
                     0.4f + 4 * play.power);
    hk_sketch_label(sketch, glms_vec3_muladds(direction, -0.7f, ball),
                    hk_format("%.0f%%", (double)(100 * play.power)).text);
    if (total_strokes() == 0)
        hk_sketch_text(sketch, HK_BOTTOM, "Drag back and let go, or use arrows and space");
}

static const char *name_of_score(void)
{
    static const char *const names[] = {"Eagle!", "Birdie!", "Par", "Bogey", "Double bogey", "In at last"};
    const int over_par = strokes[hole] - holes[hole].par;
    return strokes[hole] == 1 ? "Hole in one!" : names[(int)glm_clamp((float)over_par, -2, 3) + 2];
}

static void draw_score_card(HkSketch *sketch)
{
    int par = 0;
    for (int i = 0; i < HOLES; i++)
        par += holes[i].par;
    hk_sketch_text(sketch, HK_MIDDLE, hk_format("%d strokes, par %d", total_strokes(), par).text);
    for (int i = 0; i < HOLES; i++)
        hk_sketch_text(sketch, HK_MIDDLE,
                       hk_format("%s: %d (par %d)", holes[i].name, strokes[i], holes[i].par).text);
    hk_sketch_text(sketch, HK_BOTTOM, hk_format("Your best is %d. Press R to play again.", best_total).text);
}

static void annotate(const HkWorld *world, float time, HkSketch *sketch)
{
    hk_sketch_camera(sketch, camera_at(time));
    if (play.phase == SCORE_CARD) {
        draw_score_card(sketch);
        return;
    }
    hk_sketch_text(sketch, HK_TOP_LEFT, hk_format("Hole %d of %d", hole + 1, HOLES).text);
    hk_sketch_text(sketch, HK_TOP_LEFT, holes[hole].name);
    hk_sketch_text(sketch, HK_TOP_RIGHT, hk_format("Strokes: %d", strokes[hole]).text);
    hk_sketch_text(sketch, HK_TOP_RIGHT,
                   hk_format("Par %d, total %d", holes[hole].par, total_strokes()).text);
    if (play.phase == AIMING)
        draw_aim(sketch);
    else if (play.phase == LOST)
        hk_sketch_text(sketch, HK_MIDDLE, "One penalty stroke");
    else if (play.phase == SUNK)
        hk_sketch_text(sketch, HK_MIDDLE, name_of_score());
    else if (play.phase == PICKED_UP)
        hk_sketch_text(sketch, HK_MIDDLE, "Out of strokes");
}

const HkScene hk_scene = {
    .number = 100,
    .title = "Mini golf",
    .sheet = 7,
    .look_for =
        "Press anywhere, drag back and let go to putt. Or aim with left and right, set the power with up "
        "and down, and press space. A fast ball skips the cup, and leaving the course costs a stroke. "
        "R starts again. The knobs are the rolling resistance of the grass, and the restitution of the "
        "rails.",
    .camera = {.eye = {{0, 10.8f, 8.3f}}, .target = {{0, 0, 0.2f}}},
    .picture_time = 0.5f,
    .duration = 60,
    .build = build,
    .step = step,
    .sketch = annotate,
    .is_game = true,
    .plain_bodies = true,
};
