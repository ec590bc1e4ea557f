/* Encodes the animation with giflib.
 *
 * Each frame stores only the pixels that have changed, with a colour table chosen for just those. The
 * background then takes up no space, and does not flicker when the table changes. */
#include "render/export/gif_writer.h"

#include "platform/files.h"
#include "render/export/colour_table.h"

#include <gif_lib.h>
#include <math.h>

enum {
    TABLE_SIZE = 256,
    UNCHANGED = 0,             /* the table's transparent entry; the colours come after it */
    LATER_FRAME_COLOURS = 127, /* fewer colours compress better, and moving pixels are only seen briefly */
    MIN_CHANGE = 4,            /* a pixel is stored again once its red, green or blue changes by this much */
    LAST_PAUSE = 120,          /* hundredths of a second, which is GIF's unit of time */
    MIN_DELAY = 2,             /* hundredths of a second */
};

struct GifWriter {
    GifFileType *file;
    Text bytes;
    bool failed;
    Image pending; /* not written until the next frame tells us how long it is shown */
    double pending_time;
    Colour *stored; /* each pixel as it was when last stored; NULL before the first frame */
};

static int append_bytes(GifFileType *file, const GifByteType *bytes, int count)
{
    GifWriter *writer = file->UserData;
    text_add_bytes(&writer->bytes, bytes, (size_t)count);
    return count;
}

GifWriter *gif_writer_new(int width, int height)
{
    static const char loop_extension[] = "NETSCAPE2.0", loop_forever[] = {1, 0, 0};
    GifWriter *writer = NEW(GifWriter);
    GifFileType *file = writer->file = EGifOpen(writer, append_bytes, NULL);
    if (file == NULL)
        give_up("there is not enough memory for an animation.");
    EGifSetGifVersion(file, true);
    writer->failed = !EGifPutScreenDesc(file, width, height, 8, 0, NULL) ||
                     !EGifPutExtensionLeader(file, APPLICATION_EXT_FUNC_CODE) ||
                     !EGifPutExtensionBlock(file, sizeof loop_extension - 1, loop_extension) ||
                     !EGifPutExtensionBlock(file, sizeof loop_forever, loop_forever) ||
                     !EGifPutExtensionTrailer(file);
    return writer;
}

static bool differs(Colour a, Colour b)
{
    return abs(a.red - b.red) >= MIN_CHANGE || abs(a.green - b.green) >= MIN_CHANGE ||
           abs(a.blue - b.blue) >= MIN_CHANGE;
}

/* Makes the unchanged pixels transparent, so that the previous frame shows through. */
static void hide_unchanged_pixels(GifWriter *writer, Image *image)
{
    const size_t count = (size_t)image->width * (size_t)image->height;
    const bool is_first = writer->stored == NULL;
    if (is_first)
        writer->stored = NEW_ARRAY(Colour, count);
    for (size_t i = 0; i < count; i++) {
        if (is_first || differs(image->pixels[i], writer->stored[i]))
            writer->stored[i] = image->pixels[i];
        else
            image->pixels[i].alpha = 0;
    }
}

static bool put_frame(GifFileType *file, const Image *image, const IndexedImage *indexed, int table_size,
                      int delay)
{
    GifColorType colours[TABLE_SIZE] = {0};
    for (int i = 0; i < table_size; i++)
        colours[i] = (GifColorType){indexed->table[i].red, indexed->table[i].green, indexed->table[i].blue};
    const ColorMapObject table = {
        .ColorCount = table_size, .BitsPerPixel = GifBitSize(table_size), .Colors = colours};
    GifByteType control[4];
    EGifGCBToExtension(&(GraphicsControlBlock){.DisposalMode = DISPOSE_DO_NOT,
                                               .DelayTime = delay,
                                               .TransparentColor = UNCHANGED},
                       control);
    /* giflib 5.2.1 would leak the previous frame's table. */
    GifFreeMapObject(file->Image.ColorMap);
    file->Image.ColorMap = NULL;
    return EGifPutExtension(file, GRAPHICS_EXT_FUNC_CODE, sizeof control, control) &&
           EGifPutImageDesc(file, 0, 0, image->width, image->height, false, &table) &&
           EGifPutLine(file, indexed->indices, image->width * image->height);
}

static void write_pending(GifWriter *writer, int delay)
{
    if (writer->pending.pixels == NULL)
        return;
    const int colours = writer->stored == NULL ? TABLE_SIZE - 1 : LATER_FRAME_COLOURS;
    hide_unchanged_pixels(writer, &writer->pending);
    IndexedImage indexed = indexed_image_of(&writer->pending, colours);
    writer->failed |= !put_frame(writer->file, &writer->pending, &indexed, colours + 1, delay);
    free(indexed.indices);
    image_free(&writer->pending);
}

void gif_writer_add(GifWriter *writer, Image image, double time)
{
    /* Round the times instead of their difference, so that rounding errors do not add up and change the
     * speed. */
    const long delay = lround(100 * time) - lround(100 * writer->pending_time);
    write_pending(writer, delay > MIN_DELAY ? (int)delay : MIN_DELAY);
    writer->pending = image;
    writer->pending_time = time;
}

bool gif_writer_finish(GifWriter *writer, const char *path, Problem *problem)
{
    write_pending(writer, LAST_PAUSE);
    const bool encoded = EGifCloseFile(writer->file, NULL) && !writer->failed;
    const bool written = encoded
                             ? file_write_text(path, &writer->bytes, problem)
                             : FAIL(problem, "cannot encode %s. Try a smaller or shorter animation.", path);
    text_free(&writer->bytes);
    free(writer->stored);
    free(writer);
    return written;
}
