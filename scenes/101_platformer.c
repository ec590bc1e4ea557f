/* A platformer. The player is a box on a plane joint, whose motors do the running. It has no friction, so it
 * cannot stick to a wall.
 *
 * After a fall, hk_restart() builds the level again, which also puts the crates back. The level is in
 * platformer_level.h. */
#include "colours.h"
#include "platformer_level.h"

#include <hooke/scene_tools.h>
#include <string.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))

/* Jumps feel floaty in real gravity, so most platformers use about three times as much. */
static const float GRAVITY = 28;             /* m/s^2 */
static const float PLAYER_MASS = 40;         /* kg */
static const float HALF_WIDTH = 0.38f;       /* m, of the player */
static const float HALF_HEIGHT = 0.48f;      /* m */
static const float GROUND_ACCELERATION = 70; /* m/s^2 */
static const float AIR_ACCELERATION = 45;    /* m/s^2 */
static const float COYOTE_TIME = 0.1f;       /* s after leaving an edge in which a jump still works */
static const float JUMP_BUFFER = 0.12f;      /* s before landing in which a press still counts */
static const float TAKE_OFF_TIME = 0.05f;    /* s after a jump in which the ground is ignored */
static const float SPRING_HEIGHT = 6.5f;     /* m */
static const float RESPAWN_TIME = 0.4f;      /* s */
static const float CAMERA_LAG = 0.25f;       /* s */
static const float LAVA_LEVEL = -1.5f;       /* m */
static const float FLOOR_LEVEL = -2.5f;      /* m */

static const HkMaterial rough = {.static_friction = 0.5f};

/* These outlast a fall. */
static struct Progress {
    int checkpoint;
    bool has_coin[COUNT(coins)];
    bool has_begun, has_finished;
    float clock; /* s since the first move */
} progress;
static float best_time, best_time_with_all; /* s, or 0 if there is none yet; "all" means every coin */
static vec3s camera_target = {{2, 2, 0}};   /* m */

/* This starts afresh with each life. */
static struct Player {
    HkBodyId body;
    float facing;       /* 1 for right, and -1 for left */
    float ground_speed; /* m/s along x, of whatever it last stood on */
    float ground_level; /* m, the height of that ground */
    float left_ground;  /* s, when it last stood on something */
    float pressed_jump; /* s, when a jump key last went down */
    float took_off;     /* s, when it last jumped or was thrown by a spring */
    bool is_jumping;    /* it is in the air by its own effort, and not by a spring's */
    bool is_hit;        /* it has touched something red */
    float death_time;   /* s since then */
} player;

static float run_speed, jump_height; /* m/s and m; these are knobs */
static HkBodyId ferry_bodies[COUNT(ferries)], fireball_bodies[COUNT(fireballs)], coin_bodies[COUNT(coins)];
static HkBodyId see_saw_bodies[COUNT(see_saws)], stone_bodies[COUNT(sinking_stones)];
static HkBodyId checkpoint_bodies[COUNT(checkpoints)], flags[COUNT(checkpoints)];

/* ---- Building the level ---- */

static vec3s above(Spot spot, float height)
{
    return (vec3s){{spot.x, spot.y + height, 0}};
}

/* Adds a box that fills the ledge from its top down by `thickness`. */
static HkBodyId add_slab(HkWorld *world, Ledge ledge, float thickness, float mass, int colour)
{
    return HK_BODY(world, .shape = hk_box((ledge.right - ledge.left) / 2, thickness / 2, 1), .mass = mass,
                   .position = {{(ledge.left + ledge.right) / 2, ledge.top - thickness / 2, 0}},
                   .material = rough, .colour = colour);
}

static void add_landscape(HkWorld *world)
{
    const float turf = 0.3f; /* m */
    HK_BODY(world, .name = "floor", .shape = hk_plane(0, 1, 0), .position = {{0, FLOOR_LEVEL, 0}});
    for (int i = 0; i < COUNT(cliffs); i++) {
        const Ledge rock = {cliffs[i].left, cliffs[i].right, cliffs[i].top - turf};
        add_slab(world, cliffs[i], turf, 0, GREEN);
        add_slab(world, rock, rock.top - FLOOR_LEVEL, 0, 0);
        const float gap = i > 0 ? cliffs[i].left - cliffs[i - 1].right : 0;
        if (gap > 0)
            HK_BODY(world, .name = "lava", .shape = hk_box(gap / 2, (LAVA_LEVEL - FLOOR_LEVEL) / 2, 1),
                    .position = {{cliffs[i].left - gap / 2, (LAVA_LEVEL + FLOOR_LEVEL) / 2, 0}},
                    .colour = RED, .sensor = true);
    }
}

/* Trees stand behind the plane of the game, and are only there to be seen. */
static void add_trees(HkWorld *world)
{
    for (int i = 0; i < COUNT(trees); i++) {
        const float radius = 0.6f + 0.12f * (float)(i % 3), height = 3 * radius; /* m */
        HK_BODY(world, .name = "trunk", .shape = hk_box(0.12f, height / 2, 0.12f), .colour = AMBER,
                .position = {{trees[i].x, trees[i].y + height / 2, -0.85f}}, .no_collisions = true);
        HK_BODY(world, .name = "leaves", .shape = hk_sphere(radius), .colour = GREEN,
                .position = {{trees[i].x, trees[i].y + height, -1.2f}}, .no_collisions = true);
    }
}

static vec3s point_on(Route route, float time)
{
    return glms_vec3_lerp(above(route.from, 0), above(route.to, 0),
                          (1 - cosf(2 * GLM_PIf * time / route.period)) / 2);
}

/* A motor with a target of 0 and an enormous force holds a body still along its axis. */
static void lock(HkBodyId body, HkMotorKind motor)
{
    hk_plane_joint_set_motor(body, motor, 0, 1e6f);
}

/* These are fixed bodies, which run_machines() slews along their routes. */
static void add_travellers(HkWorld *world)
{
    for (int i = 0; i < COUNT(ferries); i++)
        ferry_bodies[i] = HK_BODY(world, .name = hk_format("ferry%d", i).text, .shape = hk_box(1.5f, 0.2f, 1),
                                  .position = point_on(ferries[i], 0), .material = rough, .colour = BLUE);
    for (int i = 0; i < COUNT(fireballs); i++)
        fireball_bodies[i] =
            HK_BODY(world, .name = "fireball", .shape = hk_sphere(0.45f), .colour = RED,
                    .position = point_on(fireballs[i], 0), .angular_velocity = {{0, 2, 5}}, .sensor = true);
}

/* With two of its three motors locked, a plane joint is a hinge or a slider. */
static void add_machines(HkWorld *world)
{
    for (int i = 0; i < COUNT(see_saws); i++) {
        see_saw_bodies[i] = add_slab(world, see_saws[i], 0.3f, 300, AMBER);
        hk_plane_joint_add(see_saw_bodies[i]);
        lock(see_saw_bodies[i], HK_MOTOR_X);
        lock(see_saw_bodies[i], HK_MOTOR_Y);
        const vec3s pivot = hk_body_position(see_saw_bodies[i]);
        const float half_height = (pivot.y - FLOOR_LEVEL) / 2;
        HK_BODY(world, .name = "post", .shape = hk_box(0.2f, half_height, 0.2f),
                .position = {{pivot.x, pivot.y - half_height, 0}}, .no_collisions = true);
    }
    for (int i = 0; i < COUNT(sinking_stones); i++) {
        stone_bodies[i] = add_slab(world, sinking_stones[i], 0.5f, PLAYER_MASS, AMBER);
        hk_plane_joint_add(stone_bodies[i]);
        lock(stone_bodies[i], HK_MOTOR_X);
        lock(stone_bodies[i], HK_MOTOR_ANGLE);
    }
    for (int i = 0; i < COUNT(spring_pads); i++)
        HK_BODY(world, .name = "spring", .shape = hk_box(0.8f, 0.12f, 0.8f),
                .position = above(spring_pads[i], 0.12f), .colour = PINK, .sensor = true);
}

static void add_crate(HkWorld *world, Spot spot, float size, float mass)
{
    hk_plane_joint_add(HK_BODY(world, .name = "crate", .shape = hk_box(size / 2, size / 2, size / 2),
                               .mass = mass, .position = above(spot, size / 2), .material = rough,
                               .colour = AMBER));
}

static void add_crates(HkWorld *world)
{
    for (int i = 0; i < COUNT(crates); i++)
        add_crate(world, crates[i], 1.4f, 100);
    for (int row = 0; row < 3; row++)
        for (int i = 0; i < 3 - row; i++)
            add_crate(world,
                      (Spot){skittles.x + 0.35f * (float)(2 * i + row), skittles.y + 0.6f * (float)row}, 0.6f,
                      3);
}

/* A pole is a sensor. It reaches higher than the player can jump, so that it cannot be missed. */
static HkBodyId add_pole(HkWorld *world, const char *name, Spot spot, float height)
{
    return HK_BODY(world, .name = name, .shape = hk_box(0.04f, height / 2, 0.04f),
                   .position = {{spot.x, spot.y + height / 2, -0.35f}}, .colour = YELLOW, .sensor = true);
}

static vec3s flag_position(Spot pole, float height)
{
    return (vec3s){{pole.x + 0.54f, pole.y + height, -0.45f}};
}

static HkBodyId add_flag(HkWorld *world, Spot pole, float height, int colour)
{
    return HK_BODY(world, .name = "flag", .shape = hk_box(0.5f, 0.3f, 0.02f),
                   .position = flag_position(pole, height), .colour = colour, .no_collisions = true);
}

static void add_rewards(HkWorld *world)
{
    for (int i = 0; i < COUNT(coins); i++)
        coin_bodies[i] = progress.has_coin[i] ? (HkBodyId){0}
                                              : HK_BODY(world, .name = "coin", .shape = hk_sphere(0.28f),
                                                        .colour = YELLOW, .position = above(coins[i], 0),
                                                        .angular_velocity = {{0, 3, 0}}, .sensor = true);
    for (int i = 1; i < COUNT(checkpoints); i++) {
        checkpoint_bodies[i] = add_pole(world, "checkpoint", checkpoints[i], 2.6f);
        flags[i] = add_flag(world, checkpoints[i], i <= progress.checkpoint ? 2.3f : 0.5f, BLUE);
    }
    add_pole(world, "goal", goal, 6);
    for (int i = 0; i < 3; i++)
        add_flag(world, goal, 5.7f - 0.6f * (float)i, i == 1 ? YELLOW : PINK);
}

static void add_player(HkWorld *world)
{
    const Spot start = checkpoints[progress.checkpoint];
    player = (struct Player){
        .facing = 1, .ground_level = start.y, .left_ground = -1, .pressed_jump = -1, .took_off = -1};
    player.body = HK_BODY(world, .name = "player", .shape = hk_box(HALF_WIDTH, HALF_HEIGHT, HALF_WIDTH),
                          .mass = PLAYER_MASS, .position = above(start, HALF_HEIGHT), .colour = LIGHT_BLUE);
    hk_body_set_inertia(player.body, glms_vec3_zero()); /* nothing can tip it over */
    hk_plane_joint_add(player.body);
}

/* ---- Moving the player ---- */

/* Casts a ray down each side of the player, so that one foot on a ledge is enough. */
static void feel_for_ground(HkWorld *world, float time)
{
    for (int side = -1; side <= 1; side += 2) {
        vec3s hip = hk_body_position(player.body);
        hip.x += 0.97f * HALF_WIDTH * (float)side;
        HkRayHit hit;
        if (time > player.took_off + TAKE_OFF_TIME &&
            hk_world_ray_cast(world, hip, (vec3s){{0, -1, 0}}, HALF_HEIGHT + 0.06f, &hit)) {
            player.left_ground = time;
            player.ground_level = hit.point.y;
            player.ground_speed = hk_body_velocity(hit.body).x;
            player.is_jumping = false;
        }
    }
}

/* The motor's target is relative to the ground, so a ferry carries the player along, even during a jump. */
static void run(bool is_on_ground)
{
    const int way = (hk_key_is_down(HK_KEY_RIGHT) || hk_key_is_down('d')) -
                    (hk_key_is_down(HK_KEY_LEFT) || hk_key_is_down('a'));
    if (way != 0) {
        player.facing = (float)way;
        progress.has_begun = true;
    }
    hk_plane_joint_set_motor(player.body, HK_MOTOR_X, player.ground_speed + (float)way * run_speed,
                             PLAYER_MASS * (is_on_ground ? GROUND_ACCELERATION : AIR_ACCELERATION));
}

static void take_off(float height, float time)
{
    vec3s velocity = hk_body_velocity(player.body);
    velocity.y = sqrtf(2 * GRAVITY * height);
    hk_body_set_velocity(player.body, velocity);
    player.took_off = time;
    player.left_ground = player.pressed_jump = -1;
    player.is_jumping = false;
}

static bool any_jump_key(bool (*test)(int key))
{
    return test(HK_KEY_SPACE) || test(HK_KEY_UP) || test('w');
}

/* Nobody presses at exactly the right step, so the press and the ground need only both be recent. */
static void jump(float time)
{
    if (any_jump_key(hk_key_was_pressed))
        player.pressed_jump = time;
    if (time - player.pressed_jump < JUMP_BUFFER && time - player.left_ground < COYOTE_TIME) {
        take_off(jump_height, time);
        player.is_jumping = true;
    }
    /* If the key is let go on the way up, the y motor acts as a brake, so that a tap gives a small hop. */
    const bool cuts_short =
        player.is_jumping && !any_jump_key(hk_key_is_down) && hk_body_velocity(player.body).y > 0;
    hk_plane_joint_set_motor(player.body, HK_MOTOR_Y, 0, cuts_short ? 3 * PLAYER_MASS * GRAVITY : 0);
}

/* ---- The rules ---- */

static int coin_count(void)
{
    int count = 0;
    for (int i = 0; i < COUNT(coins); i++)
        count += progress.has_coin[i];
    return count;
}

static void keep_best(float *best)
{
    if (*best == 0 || progress.clock < *best)
        *best = progress.clock;
}

static void finish(void)
{
    progress.has_finished = true;
    keep_best(&best_time);
    if (coin_count() == COUNT(coins))
        keep_best(&best_time_with_all);
    printf("Goal: %d of %d coins in %.1f s\n", coin_count(), COUNT(coins), (double)progress.clock);
}

static void on_sensor(const HkSensorEvent *event, void *world)
{
    if (!event->entered || event->visitor.id != player.body.id || player.is_hit)
        return;
    const char *name = hk_body_name(event->sensor);
    if (strcmp(name, "lava") == 0 || strcmp(name, "fireball") == 0)
        player.is_hit = true;
    else if (strcmp(name, "spring") == 0)
        take_off(SPRING_HEIGHT, (float)hk_world_time(world));
    else if (strcmp(name, "goal") == 0 && !progress.has_finished)
        finish();
    for (int i = 0; i < COUNT(coins); i++)
        if (event->sensor.id == coin_bodies[i].id && !progress.has_finished)
            progress.has_coin[i] = hk_body_free(event->sensor);
    for (int i = progress.checkpoint + 1; i < COUNT(checkpoints); i++)
        if (event->sensor.id == checkpoint_bodies[i].id) {
            progress.checkpoint = i;
            hk_body_set_position(flags[i], flag_position(checkpoints[i], 2.3f));
        }
}

/* The see-saws and stones steer back to where they began, but their motors are too weak to lift the player.
 */
static void run_machines(float time, float dt)
{
    for (int i = 0; i < COUNT(ferries); i++)
        hk_body_slew(ferry_bodies[i], point_on(ferries[i], time + dt), dt);
    for (int i = 0; i < COUNT(fireballs); i++)
        hk_body_slew(fireball_bodies[i], point_on(fireballs[i], time + dt), dt);
    for (int i = 0; i < COUNT(see_saws); i++) {
        const float slope = hk_body_rotation(see_saw_bodies[i]).col[0].y;
        hk_plane_joint_set_motor(see_saw_bodies[i], HK_MOTOR_ANGLE, -2 * slope, 1500);
    }
    for (int i = 0; i < COUNT(sinking_stones); i++) {
        const vec3s top = hk_body_local_to_world(stone_bodies[i], (vec3s){{0, 0.25f, 0}});
        const float sunk = sinking_stones[i].top - top.y, speed = hk_body_velocity(stone_bodies[i]).y;
        /* The force grows as the stone sinks faster, which limits it to about 1 m/s. */
        hk_plane_joint_set_motor(stone_bodies[i], HK_MOTOR_Y, 2 * sunk,
                                 PLAYER_MASS * GRAVITY * (1.5f + 0.5f * fmaxf(0, -speed)));
    }
}

/* The camera looks a little ahead. It follows the ground rather than each jump, which would be dizzying. */
static void move_camera(float dt)
{
    const vec3s at = hk_body_position(player.body);
    const vec3s wanted = {{at.x + 1.5f + 0.2f * hk_body_velocity(player.body).x,
                           fmaxf(2, glm_clamp(player.ground_level + 1.5f, at.y - 2, at.y + 1.5f)), 0}};
    if (glms_vec3_distance(camera_target, wanted) > 0.01f)
        camera_target = glms_vec3_lerp(camera_target, wanted, 1 - expf(-dt / CAMERA_LAG));
}

static void build(HkWorld *world)
{
    run_speed = hk_knob("run_speed", "m/s", 7, 3, 12);
    jump_height = hk_knob("jump_height", "m", 2.2f, 1, 5);
    hk_world_set_gravity(world, (vec3s){{0, -GRAVITY, 0}});
    hk_world_on_sensor(world, on_sensor, world);
    add_player(world);
    add_landscape(world);
    add_trees(world);
    add_travellers(world);
    add_machines(world);
    add_crates(world);
    add_rewards(world);
}

static void step(HkWorld *world, float time)
{
    const float dt = hk_world_settings(world).dt;
    run_machines(time, dt);
    move_camera(dt);
    if (progress.has_begun && !progress.has_finished)
        progress.clock += dt;
    if (player.is_hit) {
        lock(player.body, HK_MOTOR_X);
        lock(player.body, HK_MOTOR_Y);
        player.death_time += dt;
    } else {
        feel_for_ground(world, time);
        run(player.left_ground == time);
        jump(time);
    }
    if (hk_key_was_pressed('r'))
        progress = (struct Progress){0};
    if (hk_key_was_pressed('r') || player.death_time > RESPAWN_TIME)
        hk_restart();
}

/* ---- What the player sees ---- */

/* Two eyes and a mouth, which look the way that the player is going. Each is a few short lines. */
static void draw_face(HkSketch *sketch)
{
    const vec3s nose =
        hk_body_local_to_world(player.body, (vec3s){{0.1f * player.facing, 0.1f, HALF_WIDTH + 0.02f}});
    const float opening = player.is_hit ? 0.02f : 0.2f; /* m */
    for (int side = -1; side <= 1; side += 2) {
        for (int i = 0; i < 4; i++) {
            const float x = nose.x + (float)side * (0.09f + 0.025f * (float)i);
            hk_sketch_line(sketch, (vec3s){{x, nose.y, nose.z}}, (vec3s){{x, nose.y + opening, nose.z}});
        }
        hk_sketch_line(
            sketch, (vec3s){{nose.x, nose.y - 0.22f, nose.z}},
            (vec3s){{nose.x + 0.16f * (float)side, nose.y - (player.is_hit ? 0.3f : 0.14f), nose.z}});
    }
}

static void annotate(const HkWorld *world, float time, HkSketch *sketch)
{
    hk_sketch_camera(sketch, (HkCamera){glms_vec3_add(camera_target, (vec3s){{0, 4, 17}}), camera_target});
    draw_face(sketch);
    hk_sketch_text(sketch, HK_TOP_LEFT, hk_format("Coins: %d of %d", coin_count(), COUNT(coins)).text);
    hk_sketch_text(sketch, HK_TOP_RIGHT, hk_format("%.1f s", (double)progress.clock).text);
    if (best_time > 0)
        hk_sketch_text(sketch, HK_TOP_RIGHT, hk_format("Best: %.1f s", (double)best_time).text);
    if (best_time_with_all > 0)
        hk_sketch_text(sketch, HK_TOP_RIGHT,
                       hk_format("With every coin: %.1f s", (double)best_time_with_all).text);
    if (!progress.has_begun)
        hk_sketch_text(sketch, HK_BOTTOM, "Run with the arrows, and jump with space");
    if (progress.has_finished) {
        hk_sketch_text(sketch, HK_MIDDLE, coin_count() == COUNT(coins) ? "Every coin!" : "You made it!");
        hk_sketch_text(sketch, HK_MIDDLE, "Press R to play again");
    }
}

const HkScene hk_scene = {
    .number = 101,
    .title = "A platformer",
    .sheet = 8,
    .look_for =
        "Run with the arrows, or A and D. Jump with space, W or up, and hold the key to go higher. Collect "
        "the coins on your way to the tall flag, and keep away from anything red. R starts again.",
    .camera = {.eye = {{2, 6, 17}}, .target = {{2, 2, 0}}},
    .picture_time = 0.5f,
    .duration = 60,
    .build = build,
    .step = step,
    .sketch = annotate,
    .is_game = true,
    .plain_bodies = true,
};
