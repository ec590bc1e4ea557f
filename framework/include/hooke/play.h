/* What a scene needs to be played with: knobs, and for a game the keys, the mouse, the camera and a score.
 *
 * The viewer records every input with the number of its step. A scene that depends on nothing else, such as
 * the clock, can therefore be rewound and replayed exactly. */
#ifndef HOOKE_PLAY_H
#define HOOKE_PLAY_H

#include <hooke/scene.h>

/* A key is a letter, a digit, or one of these. Write a letter as a character, such as 'w'. */
enum {
    HK_KEY_LEFT = 1,
    HK_KEY_RIGHT,
    HK_KEY_UP,
    HK_KEY_DOWN,
    HK_KEY_SPACE = ' '
};

/* The pointer is a ray from the camera into the scene. Both vectors are 0 until it has first moved. */
typedef struct HkMouse {
    vec3s origin;    /* m */
    vec3s direction; /* length 1 */
    bool down;       /* the left button is being held */
    bool pressed;    /* it went down just before this step */
    bool released;   /* it went up just before this step */
} HkMouse;

typedef enum HkScreenPlace {
    HK_TOP_LEFT,
    HK_TOP_RIGHT,
    HK_MIDDLE, /* in large letters */
    HK_BOTTOM
} HkScreenPlace;

#pragma GCC visibility push(default)

/* Declares a knob, which the viewer shows as a slider, and returns its value: `usual`, unless the user has
 * chosen another. Call it in `build`. Turning a knob starts the run again.
 *
 *     const float stiffness = hk_knob("stiffness", "N/m", 50, 5, 5000);
 *
 * A scene may have 8 knobs. A name has up to 23 letters, digits and underscores. */
float hk_knob(const char *name, const char *unit, float usual, float lowest, float highest);

/* Call these three in `step`. They report nothing unless the scene has set .is_game. */
bool hk_key_is_down(int key);
/* True for only the first step in which the key is down. */
bool hk_key_was_pressed(int key);
HkMouse hk_mouse(void);

/* After this step, the world is emptied and `build` is called again, at time 0. Static variables keep their
 * values, so they can carry a best score or the number of the next level. */
void hk_restart(void);

/* Writes a line of at most 47 bytes on the screen. Further lines for the same place go below it. */
void hk_sketch_text(HkSketch *sketch, HkScreenPlace place, const char *text);
/* Moves the camera. For as long as you ask for the same one, the user is free to look around. */
void hk_sketch_camera(HkSketch *sketch, HkCamera camera);

#pragma GCC visibility pop

/* Finds the point under the pointer on a plane, such as the ground. False if the pointer is not over it. */
static inline bool hk_mouse_on_plane(HkPlane plane, vec3s *point)
{
    const HkMouse mouse = hk_mouse();
    const float distance = glms_vec3_dot(glms_vec3_sub(plane.point, mouse.origin), plane.normal) /
                           glms_vec3_dot(mouse.direction, plane.normal);
    if (!(distance > 0 && isfinite(distance)))
        return false;
    *point = glms_vec3_add(mouse.origin, glms_vec3_scale(mouse.direction, distance));
    return true;
}

#endif
