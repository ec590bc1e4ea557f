/* The ragdoll of the physics tests and of the benchmark: a person of 1.76 m and 71 kg, who stands on y = 0
 * with outstretched arms and faces +z. */
#ifndef SUPPORT_RAGDOLL_H
#define SUPPORT_RAGDOLL_H

typedef struct RagdollPart {
    float half_size[3]; /* m; a sphere has only the first */
    float mass;         /* kg */
    float centre[3];    /* m */
    int parent;         /* the part that it is joined to, or -1 */
    float joint[3];     /* m */
    float axis[3];      /* of a hinge, or along the limb of a ball joint */
    float max_swing;    /* rad; 0 for a hinge */
    float max_turn;     /* rad: a ball joint's twist either way, or how far a hinge bends from straight */
} RagdollPart;

enum {
    RAGDOLL_PARTS = 11
};

static const RagdollPart RAGDOLL[RAGDOLL_PARTS] = {
    {{0.15f, 0.09f, 0.1f}, 12, {0, 0.97f, 0}, -1, {0}, {0}, 0, 0},                    /* pelvis */
    {{0.16f, 0.2f, 0.1f}, 25, {0, 1.3f, 0}, 0, {0, 1.08f, 0}, {0, 1, 0}, 0.5f, 0.5f}, /* chest */
    {{0.11f}, 5, {0, 1.65f, 0}, 1, {0, 1.52f, 0}, {0, 1, 0}, 0.7f, 0.8f},             /* head */
    {{0.14f, 0.045f, 0.045f}, 2, {-0.34f, 1.45f, 0}, 1, {-0.18f, 1.45f, 0}, {-1, 0, 0}, 1.4f, 0.8f}, /* arms
                                                                                                      */
    {{0.14f, 0.045f, 0.045f}, 2, {0.34f, 1.45f, 0}, 1, {0.18f, 1.45f, 0}, {1, 0, 0}, 1.4f, 0.8f},
    {{0.14f, 0.04f, 0.04f}, 1.5f, {-0.66f, 1.45f, 0}, 3, {-0.5f, 1.45f, 0}, {0, 1, 0}, 0, 2.4f}, /* forearms
                                                                                                  */
    {{0.14f, 0.04f, 0.04f}, 1.5f, {0.66f, 1.45f, 0}, 4, {0.5f, 1.45f, 0}, {0, -1, 0}, 0, 2.4f},
    {{0.065f, 0.19f, 0.065f}, 7, {-0.09f, 0.65f, 0}, 0, {-0.09f, 0.86f, 0}, {0, -1, 0}, 1.1f, 0.4f}, /* thighs
                                                                                                      */
    {{0.065f, 0.19f, 0.065f}, 7, {0.09f, 0.65f, 0}, 0, {0.09f, 0.86f, 0}, {0, -1, 0}, 1.1f, 0.4f},
    {{0.05f, 0.21f, 0.05f}, 4, {-0.09f, 0.21f, 0}, 7, {-0.09f, 0.44f, 0}, {1, 0, 0}, 0, 2.4f}, /* shins */
    {{0.05f, 0.21f, 0.05f}, 4, {0.09f, 0.21f, 0}, 8, {0.09f, 0.44f, 0}, {1, 0, 0}, 0, 2.4f},
};

#endif
