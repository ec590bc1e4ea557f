/* Topple: a small complete game on Hooke's public API. docs/api.md walks through it.
 *
 * Smash the three vases (V) with five cannon balls (@). Each shot is a line of input: an angle in degrees
 * and a speed in m/s. In a terminal the flight is animated. With a file or a pipe, only the result of each
 * shot is drawn. */
#define _POSIX_C_SOURCE 200809L

#include <hooke/hooke.h>

#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

enum {
    SHOTS = 5,
    VASES = 3,
    COLUMNS = 78,
    ROWS = 18,
    FRAMES_PER_SHOT = 120,
    STEPS_PER_FRAME = 4
};

static const float cell_width = 0.25f, cell_height = 0.5f; /* m: a character is twice as tall as it is wide */
static const float fastest_shot = 20;                      /* m/s */
static const float breaking_impulse = 2;                   /* N s */
static const vec3s muzzle = {{1, 1.5f, 0}};

/* A body's user data points to the character that it is drawn with, which also says what it is. */
static char ground = '=', crate = '#', vase = 'V', ball = '@';

typedef struct Game {
    HkWorld *world;
    int vases_left;
    bool animated;
} Game;

static HkBodyId add_fixed(Game *game, HkShape shape, float x, float y)
{
    const HkBodyDef def = {
        .shape = shape, .position = {{x, y, 0}}, .material = {.static_friction = 0.8f}, .user_data = &ground};
    return hk_body_new(game->world, &def);
}

/* The plane joint makes the game two-dimensional. */
static HkBodyId add_moving(Game *game, char *kind, HkShape shape, float mass, float x, float y)
{
    const HkMaterial material = {.restitution = 0.2f, .static_friction = 0.6f, .rolling_resistance = 0.05f};
    const HkBodyDef def = {.shape = shape, .mass = mass, .position = {{x, y, 0}}, .material = material};
    const HkBodyId body = hk_body_new(game->world, &def);
    hk_body_set_user_data(body, kind);
    hk_plane_joint_add(body);
    return body;
}

static void build_level(Game *game)
{
    add_fixed(game, hk_box(10, 0.5f, 1), 9.75f, 0);
    for (int storey = 0; storey < 3; storey++)
        add_moving(game, &crate, hk_box(0.5f, 0.5f, 0.5f), 1, 10, 1.0f + (float)storey);
    const HkShape vase_shape = hk_box(0.25f, 0.5f, 0.25f);
    add_moving(game, &vase, vase_shape, 1, 10, 4);
    add_moving(game, &vase, vase_shape, 1, 17, 1);

    const HkBodyId beam = add_fixed(game, hk_box(1.5f, 0.25f, 1), 15, 8.25f);
    hk_rope_new(beam, add_moving(game, &vase, vase_shape, 1, 15, 7), 1.25f);
    game->vases_left = VASES;
}

static void break_if_vase(Game *game, HkBodyId body)
{
    /* An earlier touch in the same step may have broken it already. */
    if (hk_body_is_valid(body) && hk_body_user_data(body) == &vase) {
        hk_body_free(body);
        game->vases_left--;
    }
}

static void on_touch(const HkTouch *touch, void *game)
{
    if (touch->impulse > breaking_impulse) {
        break_if_vase(game, touch->a);
        break_if_vase(game, touch->b);
    }
}

static void on_message(HkMessageKind kind, const char *message, void *unused)
{
    (void)unused;
    fprintf(stderr, "%s: %s\n", kind == HK_REFUSAL ? "refused" : "warning", message);
}

/* This is the whole renderer: for each character, it casts one ray into the screen. */
static char character_at(const Game *game, int column, int row)
{
    const vec3s eye = {{cell_width * ((float)column + 0.5f), cell_height * ((float)row + 0.5f), 5}};
    HkRayHit hit;
    if (hk_world_ray_cast(game->world, eye, (vec3s){{0, 0, -1}}, 10, &hit))
        return *(const char *)hk_body_user_data(hit.body);
    const bool cannon = fabsf(eye.x - muzzle.x) < 0.3f && eye.y < muzzle.y;
    return cannon ? '/' : ' ';
}

static void draw(const Game *game)
{
    if (game->animated)
        fputs("\033[H\033[J", stdout); /* clears the terminal */
    for (int row = ROWS - 1; row >= 0; row--) {
        for (int column = 0; column < COLUMNS; column++)
            putchar(character_at(game, column, row));
        putchar('\n');
    }
    fflush(stdout);
}

static void shoot(Game *game, float degrees, float speed)
{
    const HkBodyId shot = add_moving(game, &ball, hk_sphere(0.35f), 3, muzzle.x, muzzle.y);
    hk_body_set_velocity(shot, (vec3s){{speed * cosf(glm_rad(degrees)), speed * sinf(glm_rad(degrees)), 0}});
    const double frame_seconds = STEPS_PER_FRAME * hk_world_settings(game->world).dt;
    for (int frame = 0; frame < FRAMES_PER_SHOT; frame++) {
        for (int step = 0; step < STEPS_PER_FRAME; step++)
            hk_world_step(game->world);
        if (game->animated) {
            draw(game);
            nanosleep(&(struct timespec){.tv_nsec = (long)(1e9 * frame_seconds)}, NULL);
        }
    }
    hk_body_free(shot);
}

/* Keeps asking until it gets a valid shot. Returns false at the end of the input. */
static bool read_shot(int number, float *degrees, float *speed)
{
    char line[256];
    for (;;) {
        printf("Shot %d of %d. Angle and speed, such as 45 10: ", number, SHOTS);
        fflush(stdout);
        if (fgets(line, sizeof line, stdin) == NULL)
            return false;
        if (sscanf(line, "%f %f", degrees, speed) == 2 && *degrees >= 0 && *degrees <= 90 && *speed > 0 &&
            *speed <= fastest_shot)
            return true;
        printf("Give an angle from 0 to 90 degrees, and a speed of up to %g m/s.\n", (double)fastest_shot);
    }
}

int main(void)
{
    const HkHooks hooks = HK_LINKED_HOOKS;
    Game game = {.world = hk_world_new(&hooks, HK_LAST_SHEET),
                 .animated = isatty(STDIN_FILENO) && isatty(STDOUT_FILENO)};
    if (game.world == NULL) {
        fputs("topple: there is not enough memory for a world.\n", stderr);
        return 2;
    }
    hk_world_on_message(game.world, on_message, NULL);
    hk_world_on_contact(game.world, on_touch, &game);
    build_level(&game);
    draw(&game);

    int shots = 0;
    float degrees = 0, speed = 0;
    while (game.vases_left > 0 && shots < SHOTS && read_shot(shots + 1, &degrees, &speed)) {
        shoot(&game, degrees, speed);
        shots++;
        putchar('\n');
        draw(&game);
        printf("Vases left: %d\n", game.vases_left);
    }
    if (game.vases_left == 0)
        printf("You win, with %d of %d shots.\n", shots, SHOTS);
    else
        puts("\nThe vases win.");
    hk_world_free(game.world);
    return game.vases_left == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
