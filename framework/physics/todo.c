/* What HK_TODO() does in a game: nothing.
 *
 * This function stands alone in its file, so that a program that links the engine as an archive can
 * define its own. The lab does, to learn which hooks are not written yet. */
#include <hooke/hooks.h>

void hk_todo(const char *hook)
{
    (void)hook;
}
