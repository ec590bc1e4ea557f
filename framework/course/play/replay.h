/* A replay is a run stored as its settings and its inputs, in a text file. docs/formats.md has the format. */
#ifndef COURSE_PLAY_REPLAY_H
#define COURSE_PLAY_REPLAY_H

#include "course/play/input.h"

/* All zeros is a run of the scene as it was written. */
typedef struct Replay {
    Experiment experiment; /* at the start */
    Inputs inputs;         /* in order of step */
    double seconds;        /* how long the run was; 0 if that is not known */
} Replay;

void replay_print(Text *text, const Replay *replay, int scene);
/* Fails if the file belongs to another scene. Call replay_free() afterwards, whether or not it succeeded. */
bool replay_read(Replay *replay, const char *path, int scene, Problem *problem);
void replay_free(Replay *replay);

#endif
