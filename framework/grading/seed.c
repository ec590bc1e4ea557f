/* Taking a seed from the operating system's random numbers. */
#include "grading/seed.h"

#include "checker/key.h"

#include <limits.h>
#include <sys/random.h>

int fresh_seed(void)
{
    unsigned bits = 0;
    if (getentropy(&bits, sizeof bits) != 0)
        give_up("this system gives no random numbers. Choose a --seed.");
    return PUBLIC_SEED + 1 + (int)(bits % (INT_MAX - PUBLIC_SEED));
}
