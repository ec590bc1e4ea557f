/* The seed that grading draws its cases from. */
#ifndef GRADING_SEED_H
#define GRADING_SEED_H

/* One that no student can guess, and never that of the public keys. */
int fresh_seed(void);

#endif
