/* Writing a screenshot under a new name. The name is reserved by creating its file first, so even two viewers
 * that run at once never overwrite each other's pictures. */
#include "viewer/screenshot.h"

#include "platform/files.h"
#include "render/export/image.h"

#include <errno.h>
#include <stdio.h>

bool screenshot_save(int scene, WindowSize size, Path *file, Problem *problem)
{
    if (!file_claim_numbered(path_of("hooke-%02d-", scene).text, ".png", file))
        return FAIL(problem, "cannot write %s: %s. Start the viewer in a folder that you may write to.",
                    file->text, strerror(errno));
    Image image = image_of_framebuffer((PixelRect){0, 0, size.width, size.height});
    const bool written = image_write_png(&image, file->text, problem);
    image_free(&image);
    if (!written)
        remove(file->text);
    return written;
}
