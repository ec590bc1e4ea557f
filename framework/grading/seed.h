/* The random seed from which grading generates its test cases. */
#ifndef GRADING_SEED_H
#define GRADING_SEED_H

/* Returns a seed that no student can guess. It is never the seed of the public keys. */
int fresh_seed(void);

#endif
