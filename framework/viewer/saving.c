/* Writing each file under a new name. The name is reserved by creating its file first, so even two viewers
 * that run at once never overwrite each other's files. */
#include "viewer/saving.h"

#include "platform/files.h"
#include "render/export/image.h"

#include <errno.h>
#include <stdio.h>

static bool claim_name(int scene, const char *ending, Path *file, Problem *problem)
{
    return file_claim_numbered(path_of("hooke-%02d-", scene).text, ending, file) ||
           FAIL(problem, "cannot write %s: %s. Start the viewer in a folder that you may write to.",
                file->text, strerror(errno));
}

bool replay_save(int scene, const Text *contents, Path *file, Problem *problem)
{
    if (!claim_name(scene, ".replay", file, problem))
        return false;
    const bool written = file_write(file->text, contents->chars, contents->length, problem);
    if (!written)
        remove(file->text);
    return written;
}

bool screenshot_save(int scene, WindowSize size, Path *file, Problem *problem)
{
    if (!claim_name(scene, ".png", file, problem))
        return false;
    Image image = image_of_framebuffer((PixelRect){0, 0, size.width, size.height});
    const bool written = image_write_png(&image, file->text, problem);
    image_free(&image);
    if (!written)
        remove(file->text);
    return written;
}
