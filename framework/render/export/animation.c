/* Each frame stores only the pixels that changed, with a table of colours chosen for just those.
 * The still backdrop then costs nothing, and does not shimmer as the table changes. */
#include "render/export/animation.h"

#include "platform/files.h"
#include "render/export/quantise.h"

#include <gif_lib.h>
#include <math.h>

enum {
    TABLE_SIZE = 256,
    UNCHANGED = 0,        /* the transparent entry of the table; the colours follow it */
    MOVING_COLOURS = 127, /* fewer than for the first frame: they compress better, and are gone in a blink */
    NOTICEABLE = 4,       /* the least change, in any of red, green and blue, that is stored */
    LAST_PAUSE = 120,     /* hundredths of a second, in which GIF counts */
    SHORTEST_DELAY = 2,
};

struct Animation {
    GifFileType *file;
    Text bytes;
    bool failed;
    Image waiting; /* written once the next image tells how long it is shown */
    double waiting_time;
    Colour *stored; /* each pixel as it was when last stored; NULL before the first frame */
};

static int collect(GifFileType *file, const GifByteType *bytes, int count)
{
    Animation *animation = file->UserData;
    text_add_bytes(&animation->bytes, bytes, (size_t)count);
    return count;
}

Animation *animation_new(int width, int height)
{
    static const char loop_mark[] = "NETSCAPE2.0", for_ever[] = {1, 0, 0};
    Animation *animation = NEW(Animation);
    GifFileType *file = animation->file = EGifOpen(animation, collect, NULL);
    if (file == NULL)
        give_up("there is not enough memory for an animation.");
    EGifSetGifVersion(file, true);
    animation->failed = !EGifPutScreenDesc(file, width, height, 8, 0, NULL) ||
                        !EGifPutExtensionLeader(file, APPLICATION_EXT_FUNC_CODE) ||
                        !EGifPutExtensionBlock(file, sizeof loop_mark - 1, loop_mark) ||
                        !EGifPutExtensionBlock(file, sizeof for_ever, for_ever) ||
                        !EGifPutExtensionTrailer(file);
    return animation;
}

static bool differs(Colour a, Colour b)
{
    return abs(a.red - b.red) >= NOTICEABLE || abs(a.green - b.green) >= NOTICEABLE ||
           abs(a.blue - b.blue) >= NOTICEABLE;
}

/* Makes those pixels transparent that may stay as they are. */
static void keep_changes(Animation *animation, Image *image)
{
    const size_t count = (size_t)image->width * (size_t)image->height;
    const bool is_first = animation->stored == NULL;
    if (is_first)
        animation->stored = NEW_ARRAY(Colour, count);
    for (size_t i = 0; i < count; i++) {
        if (is_first || differs(image->pixels[i], animation->stored[i]))
            animation->stored[i] = image->pixels[i];
        else
            image->pixels[i].alpha = 0;
    }
}

static bool put_frame(GifFileType *file, const Image *image, const Quantised *quantised, int table_size,
                      int delay)
{
    GifColorType colours[TABLE_SIZE] = {0};
    for (int i = 0; i < table_size; i++)
        colours[i] =
            (GifColorType){quantised->table[i].red, quantised->table[i].green, quantised->table[i].blue};
    const ColorMapObject table = {
        .ColorCount = table_size, .BitsPerPixel = GifBitSize(table_size), .Colors = colours};
    GifByteType control[4];
    EGifGCBToExtension(&(GraphicsControlBlock){.DisposalMode = DISPOSE_DO_NOT,
                                               .DelayTime = delay,
                                               .TransparentColor = UNCHANGED},
                       control);
    /* giflib 5.2.1 forgets to free the table of the frame before. */
    GifFreeMapObject(file->Image.ColorMap);
    file->Image.ColorMap = NULL;
    return EGifPutExtension(file, GRAPHICS_EXT_FUNC_CODE, sizeof control, control) &&
           EGifPutImageDesc(file, 0, 0, image->width, image->height, false, &table) &&
           EGifPutLine(file, quantised->entries, image->width * image->height);
}

static void write_waiting(Animation *animation, int delay)
{
    if (animation->waiting.pixels == NULL)
        return;
    const int colours = animation->stored == NULL ? TABLE_SIZE - 1 : MOVING_COLOURS;
    keep_changes(animation, &animation->waiting);
    Quantised quantised = quantise(&animation->waiting, colours);
    animation->failed |= !put_frame(animation->file, &animation->waiting, &quantised, colours + 1, delay);
    free(quantised.entries);
    image_free(&animation->waiting);
}

void animation_add(Animation *animation, Image image, double time)
{
    /* Rounding the times, and not their difference, keeps the whole at its true speed. */
    const long delay = lround(100 * time) - lround(100 * animation->waiting_time);
    write_waiting(animation, delay > SHORTEST_DELAY ? (int)delay : SHORTEST_DELAY);
    animation->waiting = image;
    animation->waiting_time = time;
}

bool animation_finish(Animation *animation, const char *path, Problem *problem)
{
    write_waiting(animation, LAST_PAUSE);
    const bool encoded = EGifCloseFile(animation->file, NULL) && !animation->failed;
    const bool written = encoded
                             ? file_write_text(path, &animation->bytes, problem)
                             : FAIL(problem, "cannot encode %s. Try a smaller or shorter animation.", path);
    text_free(&animation->bytes);
    free(animation->stored);
    free(animation);
    return written;
}
