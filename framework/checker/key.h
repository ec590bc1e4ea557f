/* A task's answer key: cases, what the solution, the stub and each known mistake make of them, and how
 * close an answer must come. It holds numbers and sentences, never code, so it can be handed out. */
#ifndef CHECKER_KEY_H
#define CHECKER_KEY_H

#include "checker/verdict.h"

typedef struct Key Key;

/* The seed of the keys in recorded/. Grading uses another. */
enum {
    PUBLIC_SEED = 1
};

void key_free(Key *key);

#endif
