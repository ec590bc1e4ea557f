/* What a file in scenes/ defines. The file is named after its number, as in 07_spring_bridge.c,
 * and adding it adds the scene:
 *
 *     static void build(HkWorld *world) { ... }
 *     const HkScene hk_scene = {.number = 7, .title = "...", .sheet = 3, .build = build, ...};
 *
 * Each run is a new process, so a scene may keep its bodies in static variables. It may call the
 * hooks of its own sheet by name, and those of the sheets that this one builds on. */
#ifndef HOOKE_SCENE_H
#define HOOKE_SCENE_H

#include <hooke/hooke.h>

typedef struct HkCamera {
    vec3s eye;    /* m, the camera's position */
    vec3s target; /* m, what it looks at and orbits around */
} HkCamera;

/* How a run is compared with the reference. Choose the limits so that every right answer matches. */
typedef struct HkComparison {
    /* Until the time `horizon`, every point of every body must stay within `tolerance` of the reference. */
    float tolerance; /* m */
    float horizon;   /* s; 0 for a scene that has no reference */
    /* For chaotic motion, set this to compare only two summary figures: the bodies' mean height and
     * their spread about their centre, both in m. */
    bool summary_only;
} HkComparison;

/* Lines and words drawn over the bodies, such as a parabola or a separating axis. */
typedef struct HkSketch HkSketch;

typedef struct HkScene {
    int number;
    const char *title;
    int sheet;
    const char *look_for; /* a sentence or two that tell the student what to watch */
    HkCamera camera;
    float picture_time; /* s, the moment of the reference screenshot */
    float duration;     /* s, the length of the recorded reference, and of a trace or a GIF */
    HkComparison comparison;

    void (*build)(HkWorld *world);
    void (*step)(HkWorld *world, float time);                           /* before each step; may be NULL */
    void (*sketch)(const HkWorld *world, float time, HkSketch *sketch); /* for each frame; may be NULL */

    bool is_game;      /* while it plays, it gets the keys and the left mouse button; see hooke/play.h */
    bool plain_bodies; /* boxes have no badges that name their axes, and sleeping bodies are not pale */
    int also_uses[8];  /* sheets after the eighth whose hooks it needs besides its own, such as {10, 12} */
    /* If this is set, it is called after `step` in place of the engine's step, and moves the bodies itself.
     * The world then only holds the bodies, the links and the settings, for the viewer to show and change. */
    void (*own_loop)(HkWorld *world);
} HkScene;

#pragma GCC visibility push(default)

extern const HkScene hk_scene;

void hk_sketch_line(HkSketch *sketch, vec3s from, vec3s to);
void hk_sketch_arrow(HkSketch *sketch, vec3s from, vec3s to);
/* At most 47 bytes of UTF-8 are shown. */
void hk_sketch_label(HkSketch *sketch, vec3s at, const char *text);

/* For `own_loop`: these tell the viewer what the loop has worked out. Unlike the engine's setters they accept
 * NaN, so that the hook which made it can be found. */
bool hk_show_motion(HkBodyId body, vec3s position, vec3s velocity);
bool hk_show_tension(HkLinkId rope, float tension);

#pragma GCC visibility pop

#endif
