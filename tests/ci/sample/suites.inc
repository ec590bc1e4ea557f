/* The suites of outcomes.c, for tests/support/main.c. */
#define EACH_SUITE(X) X(passing) X(skipping) X(failing)
