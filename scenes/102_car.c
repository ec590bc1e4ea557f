/* A rally car. It is a compound on four wheel joints, and the game only sets their motors and their steering.
 * The engine does the rest: the car leans, grips and skids because of its springs and its tyres' friction.
 *
 * The car's own z points forward, and its own x to the left. The course is in sheet11_car_course.h. */
#include "colours.h"
#include "sheet11_car_course.h"

#include <hooke/scene_tools.h>

/* A car rolls over if its grip exceeds half its track divided by the height of its centre of mass. So this
 * one is wide, and has most of its mass low down. */
static const float CHASSIS_MASS = 600;   /* kg */
static const float WHEEL_MASS = 25;      /* kg */
static const float WHEEL_RADIUS = 0.45f; /* m */
static const float WHEELBASE = 2.6f;     /* m, from the front wheels to the rear ones */
static const float TRACK = 2.1f;         /* m, from the left wheels to the right ones */
static const float TOP_SPEED = 20;       /* m/s */
static const float REVERSE_SPEED = 7;    /* m/s */
static const float TIGHTEST_TURN = 5;    /* m, its radius */
static const float STEERING_LAG = 0.15f; /* s */
static const float CAMERA_LAG = 0.2f;    /* s */
static const float ROAD_WIDTH = 8;       /* m */
static const float GATE_WIDTH = 12;      /* m */
static const float MESSAGE_TIME = 2.5f;  /* s */
static const float STUCK_TIME = 1.5f;    /* s */
static const float GRAVITY = 9.81f;      /* m/s^2 */

enum {
    WHEELS = 4,       /* the first two are at the front */
    ROAD_STEPS = 24,  /* how many pieces the road has from one gate to the next */
    MAX_TARGETS = 20, /* the things that are there to be knocked over */
    CAR_GROUP = 1     /* its collision group */
};

/* Where something stands, and how it is turned. */
typedef struct Pose {
    vec3s position; /* m */
    HkQuat orientation;
} Pose;

/* Each is -1, 0 or 1. */
typedef struct Controls {
    int forward, left;
} Controls;

static float best_lap; /* s, or 0 until there is one; it outlasts a restart */

static struct Car {
    HkBodyId chassis, trim, wheels[WHEELS];
    HkLinkId joints[WHEELS];
    float steering;   /* from -1 to 1; it follows the keys smoothly */
    float stuck_time; /* s for which a pedal has been down, without moving it */
} car;

static struct Race {
    int gates_passed; /* in all laps together */
    float lap_start;  /* s */
    float last_lap;   /* s, or 0 until there is one */
    bool has_autopilot;
    HkBodyId marker; /* hangs over the next gate */
    HkBodyId targets[MAX_TARGETS];
    int target_count;
} race;

static float torque, grip; /* N m for each wheel, and the tyres' coefficient of friction */
static HkCamera camera;

/* ---- Places on the course ---- */

static vec3s on_ground(vec3s point, float height)
{
    return (vec3s){{point.x, ground_height(point.x, point.z) + height, point.z}};
}

/* A Catmull-Rom spline: each point of the road is a weighted mean of the two gates before it and the two
 * after. */
static vec3s road_point(float place)
{
    const int first = (int)floorf(place) - 1 + GATES;
    const float t = place - floorf(place), u = 1 - t;
    const float weights[] = {-t * u * u / 2, 1 - t * t * (5 - 3 * t) / 2, 1 - u * u * (5 - 3 * u) / 2,
                             -u * t * t / 2};
    vec3s point = glms_vec3_zero();
    for (int i = 0; i < 4; i++)
        point = glms_vec3_muladds(gates[(first + i) % GATES], weights[i], point);
    return on_ground(point, 0);
}

static vec3s point_in(Pose pose, float x, float y, float z)
{
    const mat3s rotation = quat_get_rotation_matrix(pose.orientation);
    return glms_vec3_add(pose.position, glms_mat3_mulv(rotation, (vec3s){{x, y, z}}));
}

/* Stands upright in the middle of the road, and faces along it. */
static Pose road_pose(float place)
{
    const vec3s ahead = glms_vec3_sub(road_point(place + 0.01f), road_point(place - 0.01f));
    return (Pose){road_point(place), hk_turn(0, 1, 0, glm_deg(atan2f(ahead.x, ahead.z)))};
}

/* Stands so many metres to the left of that place and ahead of it, and leans with the ground. */
static Pose leaning_pose(float place, float left, float ahead)
{
    const Pose upright = road_pose(place);
    const vec3s at = on_ground(point_in(upright, left, 0, ahead), 0);
    const float slope_x = (ground_height(at.x + 1, at.z) - ground_height(at.x - 1, at.z)) / 2;
    const float slope_z = (ground_height(at.x, at.z + 1) - ground_height(at.x, at.z - 1)) / 2;
    const HkQuat lean = hk_turn(-slope_z, 0, slope_x, glm_deg(atanf(hypotf(slope_x, slope_z))));
    return (Pose){at, quat_multiply(lean, upright.orientation)};
}

/* Searches the road from the place `from`, for so many gates. */
static float nearest_place(vec3s point, float from, int gate_count)
{
    float nearest = from, least = INFINITY;
    for (int i = 0; i < gate_count * ROAD_STEPS; i++) {
        const float place = from + (float)i / ROAD_STEPS;
        const float distance = glms_vec3_distance(point, road_point(place));
        if (distance < least) {
            least = distance;
            nearest = place;
        }
    }
    return nearest;
}

/* ---- Building the course ---- */

static void add_terrain(HkWorld *world)
{
    enum {
        SIDE = 73
    };
    const float spacing = 2 * HALF_WIDTH / (SIDE - 1);
    static float heights[SIDE * SIDE];
    for (int row = 0; row < SIDE; row++)
        for (int column = 0; column < SIDE; column++)
            heights[row * SIDE + column] =
                ground_height(spacing * (float)column - HALF_WIDTH, spacing * (float)row - HALF_WIDTH);
    HK_BODY(world, .name = "ground", .shape = hk_terrain(world, heights, SIDE, SIDE, spacing),
            .material = {.static_friction = grip}, .colour = GREEN);
}

/* The road is only there to be seen: a ribbon of triangles that floats just above the ground. */
static void add_road(HkWorld *world)
{
    enum {
        ROWS = GATES * ROAD_STEPS,
        COLUMNS = 4
    };
    static vec3s vertices[ROWS * COLUMNS];
    static int triangles[6 * ROWS * (COLUMNS - 1)];
    int count = 0;
    for (int row = 0; row < ROWS; row++) {
        const Pose pose = road_pose((float)row / ROAD_STEPS);
        for (int column = 0; column < COLUMNS; column++) {
            const int here = row * COLUMNS + column, ahead = (here + COLUMNS) % (ROWS * COLUMNS);
            const int square[] = {here, ahead, here + 1, here + 1, ahead, ahead + 1};
            const float left = ROAD_WIDTH * ((float)column / (COLUMNS - 1) - 0.5f);
            vertices[here] = on_ground(point_in(pose, left, 0, 0), 0.05f);
            for (int i = 0; i < 6 && column + 1 < COLUMNS; i++)
                triangles[count++] = square[i];
        }
    }
    HK_BODY(world, .name = "road", .shape = hk_mesh(world, vertices, ROWS * COLUMNS, triangles, count / 3),
            .colour = AMBER, .no_collisions = true);
}

/* Its origin is in the middle of its base. With a negative height, it points down. */
static HkShape cone_shape(HkWorld *world, float radius, float height)
{
    vec3s points[9] = {{{0, height, 0}}};
    for (int i = 1; i < 9; i++) {
        const float angle = GLM_PI_4f * (float)i;
        points[i] = (vec3s){{radius * cosf(angle), 0, radius * sinf(angle)}};
    }
    return hk_hull(world, points, 9);
}

/* All the gates share one shape. Their posts reach into the ground, so that they can stand on a slope. */
static void add_gates(HkWorld *world)
{
    const HkPart parts[] = {{.shape = hk_capsule(0.2f, 3.5f), .position = {{GATE_WIDTH / 2, 2, 0}}},
                            {.shape = hk_capsule(0.2f, 3.5f), .position = {{-GATE_WIDTH / 2, 2, 0}}},
                            {.shape = hk_box(GATE_WIDTH / 2, 0.3f, 0.05f), .position = {{0, 5, 0}}}};
    const HkShape arch = hk_compound(world, parts, 3);
    for (int i = 0; i < GATES; i++) {
        const Pose pose = road_pose((float)i);
        HK_BODY(world, .name = hk_format("gate%d", i).text, .shape = arch, .position = pose.position,
                .orientation = pose.orientation, .colour = i == 0 ? PINK : LIGHT_BLUE, .no_collisions = true);
    }
    race.marker = HK_BODY(world, .name = "marker", .shape = cone_shape(world, 0.8f, -1.3f),
                          .position = on_ground(gates[0], 4.4f), .angular_velocity = {{0, 2, 0}},
                          .colour = RED, .no_collisions = true);
}

/* The trees are spread like the seeds of a sunflower, except where they would be in the way. */
static void add_trees(HkWorld *world)
{
    const HkPart tiers[] = {{.shape = cone_shape(world, 1.9f, 3.2f), .position = {{0, 1.5f, 0}}},
                            {.shape = cone_shape(world, 1.4f, 2.8f), .position = {{0, 3.1f, 0}}}};
    const HkShape crown = hk_compound(world, tiers, 2);
    for (int i = 0; i < 90; i++) {
        const float angle = 2.4f * (float)i, radius = 8.3f * sqrtf((float)i);
        const vec3s at = on_ground((vec3s){{radius * cosf(angle), 0, radius * sinf(angle)}}, 0);
        if (glms_vec3_distance(at, road_point(nearest_place(at, 0, GATES))) < 10)
            continue;
        HK_BODY(world, .name = "trunk", .shape = hk_capsule(0.25f, 1.5f), .position = at, .colour = AMBER);
        HK_BODY(world, .name = "crown", .shape = crown, .position = at, .colour = GREEN,
                .no_collisions = true);
    }
}

/* Its sides slope too, so that a car that only clips it is not thrown onto its roof. */
static void add_ramp(HkWorld *world)
{
    const vec3s wedge[] = {{{-6, -0.3f, -4.5f}}, {{-8, -0.3f, 3.5f}}, {{-3.5f, 1, 3}},
                           {{6, -0.3f, -4.5f}},  {{8, -0.3f, 3.5f}},  {{3.5f, 1, 3}}};
    const Pose pose = leaning_pose(RAMP_PLACE, 0, 0);
    HK_BODY(world, .name = "ramp", .shape = hk_hull(world, wedge, 6), .position = pose.position,
            .orientation = pose.orientation, .material = {.static_friction = grip}, .colour = PINK);
}

/* `height` (m) is that of its centre above the pose. It bounces, so that the car cannot shove it along. */
static void add_target(HkWorld *world, HkBodyDef def, Pose pose, float height)
{
    def.position = point_in(pose, 0, height + 0.03f, 0);
    def.orientation = pose.orientation;
    def.material = (HkMaterial){.restitution = 0.5f, .static_friction = 0.4f, .rolling_resistance = 0.1f};
    if (race.target_count < MAX_TARGETS)
        race.targets[race.target_count++] = hk_body_new(world, &def);
}

/* The crates and the barrels both form a triangle, but one stands up and the other lies on the road. */
static void add_targets(HkWorld *world)
{
    const HkBodyDef crate = {.name = "crate", .shape = hk_box(0.4f, 0.4f, 0.4f), .mass = 5, .colour = YELLOW};
    const HkBodyDef barrel = {
        .name = "barrel", .shape = hk_cylinder(world, 0.35f, 0.55f), .mass = 8, .colour = BLUE};
    for (int row = 0; row < 4; row++)
        for (int i = 0; i <= row; i++) {
            const float left = (float)i - (float)row / 2;
            add_target(world, crate, leaning_pose(CRATES_PLACE, 0.9f * left, 0), 2.8f - 0.8f * (float)row);
            add_target(world, barrel, leaning_pose(BARRELS_PLACE, 1.1f * left, (float)row), 0.55f);
        }
}

/* ---- Building the car ---- */

/* Its origin is on the ground, in the middle between the wheels. */
static HkShape chassis_shape(HkWorld *world)
{
    /* The left half of its body, from the nose to the tail. The right half is its mirror image. */
    vec3s body[14] = {{{0.5f, 0.5f, 2}},   {{0.5f, 0.68f, 2}},     {{0.75f, 0.98f, 0.6f}},
                      {{0.75f, 1, -1.7f}}, {{0.7f, 0.55f, -1.8f}}, {{0.8f, 0.38f, -1}},
                      {{0.8f, 0.38f, 1}}};
    for (int i = 0; i < 7; i++)
        body[7 + i] = (vec3s){{-body[i].x, body[i].y, body[i].z}};
    const HkPart parts[] = {
        {.shape = hk_hull(world, body, 14)},
        {.shape = hk_box(0.5f, 0.04f, 1), .position = {{0, 0.43f, 0.1f}}, .density = 40}, /* ballast */
        {.shape = hk_box(0.56f, 0.035f, 0.5f), .position = {{0, 1.48f, -0.3f}}},          /* roof */
        {.shape = hk_box(0.9f, 0.03f, 0.22f), .position = {{0, 1.35f, -1.65f}}},          /* wing */
        {.shape = hk_box(0.03f, 0.18f, 0.12f), .position = {{0.5f, 1.15f, -1.58f}}},
        {.shape = hk_box(0.03f, 0.18f, 0.12f), .position = {{-0.5f, 1.15f, -1.58f}}}};
    return hk_compound(world, parts, 6);
}

/* A body has only one colour, so the windows and the lamps are a second one, which is welded on. */
static HkShape trim_shape(HkWorld *world)
{
    const vec3s windows[] = {{{0.68f, 0.97f, 0.65f}},  {{0.68f, 0.97f, -1.2f}},  {{0.53f, 1.45f, 0.17f}},
                             {{0.53f, 1.45f, -0.77f}}, {{-0.68f, 0.97f, 0.65f}}, {{-0.68f, 0.97f, -1.2f}},
                             {{-0.53f, 1.45f, 0.17f}}, {{-0.53f, 1.45f, -0.77f}}};
    const HkPart parts[] = {{.shape = hk_hull(world, windows, 8)},
                            {.shape = hk_sphere(0.12f), .position = {{0.35f, 0.7f, 1.88f}}},
                            {.shape = hk_sphere(0.12f), .position = {{-0.35f, 0.7f, 1.88f}}},
                            {.shape = hk_box(0.15f, 0.06f, 0.03f), .position = {{0.48f, 0.84f, -1.74f}}},
                            {.shape = hk_box(0.15f, 0.06f, 0.03f), .position = {{-0.48f, 0.84f, -1.74f}}}};
    return hk_compound(world, parts, 5);
}

static vec3s wheel_centre(int wheel)
{
    return (vec3s){
        {wheel % 2 ? -TRACK / 2 : TRACK / 2, WHEEL_RADIUS, wheel < 2 ? WHEELBASE / 2 : -WHEELBASE / 2}};
}

/* Builds the car at the world's origin, where its joints are easy to describe. */
static void add_car(HkWorld *world, float frequency)
{
    const HkShape tyre = hk_cylinder(world, WHEEL_RADIUS, 0.2f);
    const float sag = GRAVITY / glm_pow2(2 * GLM_PIf * frequency); /* m */
    car.chassis = HK_BODY(world, .name = "car", .shape = chassis_shape(world), .mass = CHASSIS_MASS,
                          .material = {.static_friction = 0.1f}, .colour = RED, .group = CAR_GROUP);
    car.trim = HK_BODY(world, .name = "trim", .shape = trim_shape(world), .mass = WHEEL_MASS,
                       .colour = LIGHT_BLUE, .no_collisions = true);
    hk_weld_new(car.chassis, car.trim, hk_body_centre(car.trim));
    for (int i = 0; i < WHEELS; i++) {
        /* With more grip at the rear, a car that is too fast for a bend runs wide instead of spinning. */
        const HkMaterial rubber = {.static_friction = i < 2 ? grip : 1.6f * grip};
        car.wheels[i] =
            HK_BODY(world, .name = hk_format("wheel%d", i).text, .shape = tyre, .mass = WHEEL_MASS,
                    .position = wheel_centre(i), .orientation = hk_turn(0, 0, 1, 90), .material = rubber,
                    .colour = BLUE, .group = CAR_GROUP);
        car.joints[i] = hk_wheel_joint_new(car.chassis, car.wheels[i], GLMS_XUP, GLMS_YUP);
        hk_joint_set_spring(car.joints[i], -sag, frequency, 0.6f);
        hk_joint_set_limits(car.joints[i], -0.2f, 0.25f);
    }
}

static void put_down(HkBodyId body, vec3s position, HkQuat orientation)
{
    hk_body_set_orientation(body, orientation);
    hk_body_set_position(body, position);
    hk_body_set_velocity(body, glms_vec3_zero());
    hk_body_set_angular_velocity(body, glms_vec3_zero());
}

/* Moves all of the car's bodies together, so that its joints stay closed. A ray finds whatever is already
 * there, such as the ramp, and the car is dropped on top of that. */
static void put_car_on_road(HkWorld *world, float place)
{
    Pose pose = leaning_pose(place, 0, 0);
    HkRayHit hit;
    if (hk_world_ray_cast_skipping(world, on_ground(pose.position, 5), (vec3s){{0, -1, 0}}, 6, CAR_GROUP,
                                   &hit))
        pose.position.y = hit.point.y + 0.3f;
    put_down(car.chassis, pose.position, pose.orientation);
    put_down(car.trim, pose.position, pose.orientation);
    for (int i = 0; i < WHEELS; i++) {
        const vec3s centre = wheel_centre(i);
        put_down(car.wheels[i], point_in(pose, centre.x, centre.y, centre.z),
                 quat_multiply(pose.orientation, hk_turn(0, 0, 1, 90)));
    }
    car.steering = car.stuck_time = 0;
}

/* ---- Driving ---- */

/* m/s; it is negative in reverse. */
static float forward_speed(void)
{
    return glms_vec3_dot(hk_body_velocity(car.chassis), hk_body_rotation(car.chassis).col[2]);
}

/* A key is all or nothing, so it asks for the tightest bend that the tyres can hold at this speed. Each front
 * wheel is turned to roll around the centre of that bend, which is called Ackermann steering. */
static void steer(int left, float dt)
{
    car.steering += ((float)left - car.steering) * (1 - expf(-dt / STEERING_LAG));
    const float radius = fmaxf(TIGHTEST_TURN, glm_pow2(forward_speed()) / (0.9f * grip * GRAVITY));
    const float curvature = fabsf(car.steering) > 0.001f ? car.steering / radius : 0; /* 1/m */
    for (int i = 0; i < 2; i++)
        hk_joint_set_steering(car.joints[i],
                              atanf(WHEELBASE * curvature / (1 - curvature * wheel_centre(i).x)));
}

/* All four wheels are driven. A motor whose target is 0 is a brake, and these are just too weak to lock the
 * wheels. Braking presses the front ones onto the ground, so those get more of it. */
static void use_pedals(int forward)
{
    const float speed = forward_speed();
    const float braking = grip * GRAVITY * CHASSIS_MASS * WHEEL_RADIUS / WHEELS; /* N m */
    const bool brakes = (float)forward * speed < -0.5f || (forward == 0 && fabsf(speed) < 1);
    for (int i = 0; i < WHEELS; i++) {
        if (brakes)
            hk_joint_set_motor(car.joints[i], 0, (i < 2 ? 1.2f : 0.7f) * braking);
        else if (forward == 0)
            hk_joint_set_motor(car.joints[i], 0, 0.2f * braking);
        else
            hk_joint_set_motor(car.joints[i], (forward > 0 ? TOP_SPEED : -REVERSE_SPEED) / WHEEL_RADIUS,
                               torque);
    }
}

static Controls read_keys(void)
{
    return (Controls){.forward = (hk_key_is_down(HK_KEY_UP) || hk_key_is_down('w')) -
                                 (hk_key_is_down(HK_KEY_DOWN) || hk_key_is_down('s')),
                      .left = (hk_key_is_down(HK_KEY_LEFT) || hk_key_is_down('a')) -
                              (hk_key_is_down(HK_KEY_RIGHT) || hk_key_is_down('d'))};
}

/* The nearest place to the car between the last gate and the next. */
static float place_of_car(void)
{
    return nearest_place(hk_body_position(car.chassis), (float)(race.gates_passed % GATES - 1), 1);
}

/* The autopilot has only the same keys as you. It steers toward a point a little way down the road, and
 * slows down if it could not follow a circle through a point further on. */
static Controls ask_autopilot(void)
{
    const float place = place_of_car();
    const vec3s aim = hk_body_world_to_local(car.chassis, road_point(place + 0.3f));
    const vec3s later = hk_body_world_to_local(car.chassis, road_point(place + 0.6f));
    const float radius = glms_vec3_norm2(later) / (2 * fabsf(later.x));
    const bool is_too_fast = glm_pow2(forward_speed()) > 0.6f * grip * GRAVITY * radius;
    return (Controls){.forward = is_too_fast ? -1 : 1, .left = (aim.x > 0.3f) - (aim.x < -0.3f)};
}

/* ---- The rules ---- */

static void finish_lap(float time)
{
    race.last_lap = time - race.lap_start;
    if (best_lap == 0 || race.last_lap < best_lap)
        best_lap = race.last_lap;
    printf("Lap %d: %.2f s\n", race.gates_passed / GATES, (double)race.last_lap);
}

/* Only the next gate counts, and it does so once the car is between its posts and just past them. */
static void watch_gate(float time)
{
    const int next = race.gates_passed % GATES;
    const Pose gate = road_pose((float)next);
    const mat3s axes = quat_get_rotation_matrix(gate.orientation);
    const vec3s offset = glms_vec3_sub(hk_body_position(car.chassis), gate.position);
    const float left = glms_vec3_dot(offset, axes.col[0]), past = glms_vec3_dot(offset, axes.col[2]);
    if (fabsf(left) > GATE_WIDTH / 2 || past < 0 || past > 2)
        return;
    if (next == 0 && race.gates_passed > 0)
        finish_lap(time);
    if (next == 0)
        race.lap_start = time;
    race.gates_passed++;
    hk_body_set_position(race.marker, on_ground(gates[race.gates_passed % GATES], 4.4f));
}

/* The camera trails behind the car and stays above the ground. It moves `fraction` of the way there. */
static void move_camera(float fraction)
{
    const vec3s at = hk_body_position(car.chassis), nose = hk_body_rotation(car.chassis).col[2];
    const vec3s ahead = glms_vec3_normalize((vec3s){{nose.x, 0, nose.z}});
    vec3s eye = glms_vec3_muladds(ahead, -9, at), target = glms_vec3_muladds(ahead, 8, at);
    target.y += 0.8f;
    eye.y = fmaxf(at.y + 3.2f, ground_height(eye.x, eye.z) + 2);
    if (glms_vec3_distance(camera.eye, eye) < 0.01f)
        return;
    camera.eye = glms_vec3_lerp(camera.eye, eye, fraction);
    camera.target = glms_vec3_lerp(camera.target, target, fraction);
}

static void build(HkWorld *world)
{
    torque = hk_knob("torque", "N m", 500, 200, 1000);
    grip = hk_knob("grip", "", 1.2f, 0.5f, 1.6f);
    race = (struct Race){0};
    add_car(world, hk_knob("suspension", "Hz", 1.6f, 0.8f, 4));
    add_terrain(world);
    add_road(world);
    add_gates(world);
    add_trees(world);
    add_ramp(world);
    add_targets(world);
    put_car_on_road(world, START_PLACE);
    move_camera(1);
}

static void step(HkWorld *world, float time)
{
    const float dt = hk_world_settings(world).dt;
    const Controls keys = read_keys();
    if (hk_key_was_pressed('p'))
        race.has_autopilot = !race.has_autopilot;
    if (keys.forward != 0 || keys.left != 0)
        race.has_autopilot = false;
    const Controls controls = race.has_autopilot ? ask_autopilot() : keys;
    steer(controls.left, dt);
    use_pedals(controls.forward);
    car.stuck_time = controls.forward != 0 && fabsf(forward_speed()) < 1 ? car.stuck_time + dt : 0;
    const bool is_off_the_map = glms_vec3_norm_inf(hk_body_position(car.chassis)) > HALF_WIDTH;
    if (hk_key_was_pressed(HK_KEY_SPACE) || is_off_the_map ||
        (race.has_autopilot && car.stuck_time > STUCK_TIME))
        put_car_on_road(world, place_of_car());
    watch_gate(time);
    move_camera(1 - expf(-dt / CAMERA_LAG));
    if (hk_key_was_pressed('r'))
        hk_restart();
}

/* ---- What the player sees ---- */

static int count_knocked_over(void)
{
    int count = 0;
    for (int i = 0; i < race.target_count; i++)
        count += hk_body_rotation(race.targets[i]).col[1].y < 0.8f;
    return count;
}

static const char *advice(void)
{
    const vec3s to_gate = hk_body_world_to_local(car.chassis, hk_body_position(race.marker));
    if (hk_body_rotation(car.chassis).col[1].y < 0.3f || car.stuck_time > STUCK_TIME)
        return "Press space to get back on the road";
    if (race.has_autopilot)
        return "Autopilot: press an arrow to take over";
    if (to_gate.z < -5)
        return "The next gate is behind you: press space";
    return race.gates_passed == 0 ? "Drive with the arrows, or with W, A, S and D" : NULL;
}

static void annotate(const HkWorld *world, float time, HkSketch *sketch)
{
    const float clock = race.gates_passed > 0 ? time - race.lap_start : 0;
    const int gates_this_lap = race.gates_passed > 0 ? (race.gates_passed - 1) % GATES : 0;
    hk_sketch_camera(sketch, camera);
    hk_sketch_text(sketch, HK_TOP_LEFT, hk_format("%.0f km/h", 3.6 * fabs((double)forward_speed())).text);
    hk_sketch_text(sketch, HK_TOP_LEFT, hk_format("Gates: %d of %d", gates_this_lap, GATES).text);
    if (count_knocked_over() > 0)
        hk_sketch_text(sketch, HK_TOP_LEFT, hk_format("Knocked over: %d", count_knocked_over()).text);
    hk_sketch_text(sketch, HK_TOP_RIGHT, hk_format("%.1f s", (double)clock).text);
    if (best_lap > 0)
        hk_sketch_text(sketch, HK_TOP_RIGHT, hk_format("Best lap: %.2f s", (double)best_lap).text);
    if (race.last_lap > 0 && clock < MESSAGE_TIME)
        hk_sketch_text(sketch, HK_MIDDLE, hk_format("Lap: %.2f s", (double)race.last_lap).text);
    if (advice() != NULL)
        hk_sketch_text(sketch, HK_BOTTOM, advice());
}

const HkScene hk_scene = {
    .number = 102,
    .title = "A rally car",
    .sheet = 11,
    .also_uses = {10},
    .look_for = "Drive through the gates in order, with the arrows or W, A, S and D. Down brakes, and then "
                "reverses. Space puts you back on the road, P shows you a lap, and R starts again.",
    .camera = {.eye = {{-46, 6, -30}}, .target = {{-48, 2, -12}}},
    .picture_time = 1,
    .duration = 60,
    .build = build,
    .step = step,
    .sketch = annotate,
    .is_game = true,
    .plain_bodies = true,
};
