/* One moment of a scene, as plain numbers: what the runner sends, the reference keeps and the
 * viewer draws. All of it is in world axes, and any of it may be NaN. */
#ifndef COURSE_FRAME_H
#define COURSE_FRAME_H

#include "course/geometry/model_set.h"

#include <hooke/hooks.h>
#include <hooke/play.h>

/* A soft body is one of these too. Its position and velocity are the means of its particles', and it never
 * turns. */
typedef struct FrameBody {
    int id; /* the same in every frame, and in the reference */
    char name[32];
    FrameShape shape;
    /* m: a sphere's radius three times, or a box's half size. A capsule has its radius, half the length of
     * its axis (its own y), and its radius again. A body with a model has the half size of its bounding box,
     * and a plane has its unit normal. */
    vec3s size;
    int colour; /* an index into the renderer's palette */
    float mass; /* kg; 0 for a fixed body */
    bool asleep;
    vec3s position; /* m; for a plane, a point on it */
    HkQuat orientation;
    mat3s rotation; /* as the student's hook made it from the orientation */
    vec3s velocity; /* m/s */
    vec3s spin;     /* rad/s */

    /* The rest is for a body whose shape has a model. */
    vec3s box_centre; /* m, in its own axes: the centre of its bounding box */
    uint32_t
        first_particle; /* of a soft body, in the frame's list; it has one for each vertex of its model */
    ModelId model;
} FrameBody;

typedef enum FrameLinkKind {
    FRAME_SPRING,
    FRAME_ROPE,
    FRAME_ROD,
    FRAME_BALL_JOINT, /* this and the rest are joints */
    FRAME_HINGE,
    FRAME_SLIDER,
    FRAME_WELD,
} FrameLinkKind;

typedef struct FrameLink {
    FrameLinkKind kind;
    vec3s from, to;     /* m; a joint's anchors on its two bodies */
    float rest_length;  /* m */
    float tension;      /* N, as the hooks gave it in the last step; negative pushes the ends apart */
    int body_a, body_b; /* their ids; a reference keeps them only for a joint */
    vec3s axis;         /* of a hinge or a slider; otherwise 0 */
} FrameLink;

typedef struct FrameContact {
    vec3s point;   /* m */
    vec3s normal;  /* length 1, if the hook is right */
    float depth;   /* m */
    float impulse; /* N s, in the last step */
} FrameContact;

typedef enum FrameMarkKind {
    FRAME_LINE,
    FRAME_ARROW,
    FRAME_LABEL,
} FrameMarkKind;

/* One line, arrow or label that the scene's `sketch` function drew. A label is drawn at `from`. */
typedef struct FrameMark {
    FrameMarkKind kind;
    vec3s from, to;
    char text[48];
} FrameMark;

/* One line that the scene's `sketch` function wrote on the screen, such as a score. */
typedef struct FrameText {
    HkScreenPlace place;
    char text[48];
} FrameText;

/* How the scene wants to be shown. Like its texts, this is not kept in a reference. */
typedef struct FrameDisplay {
    bool is_game, plain_bodies; /* as in HkScene */
    bool has_camera;
    HkCamera camera;
} FrameDisplay;

/* All zeros is an empty frame. */
typedef struct Frame {
    int step;
    double time;    /* s */
    float energy;   /* J: kinetic, gravitational and the springs' */
    vec3s momentum; /* kg m/s */
    LIST(FrameBody) bodies;
    LIST(FrameLink) links;
    LIST(FrameContact) contacts;
    LIST(FrameMark) marks;
    LIST(FrameText) texts;
    LIST(vec3s) particles; /* m, the positions of all the soft bodies' particles */
    ModelSet models;       /* those of its bodies, which it shares with other frames */
    FrameDisplay display;
} Frame;

/* Reuses the memory that `copy` already has. */
void frame_copy(Frame *copy, const Frame *frame);
void frame_free(Frame *frame);
/* NULL if the frame has no such body. */
const FrameBody *frame_body(const Frame *frame, int id);
/* The id of the body that the link joins to this one, or 0 if it is not tied to this one. */
int link_other_end(const FrameLink *link, int body);
bool link_is_joint(const FrameLink *link);
/* Whether all the numbers of the bodies' state are finite. */
bool body_is_finite(const FrameBody *body);
bool frame_is_finite(const Frame *frame);

#endif
