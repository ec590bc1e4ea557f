/* What HK_TODO() does in a game, which is nothing.
 *
 * This function has a file to itself so that a program that links the engine as an archive can define its
 * own version. The runner does that to find out which hooks have not been written yet. */
#include <hooke/hooks.h>

void hk_todo(const char *hook)
{
    (void)hook;
}
