/* Writes animated GIF files. */
#ifndef RENDER_EXPORT_GIF_WRITER_H
#define RENDER_EXPORT_GIF_WRITER_H

#include "render/export/image.h"

typedef struct GifWriter GifWriter;

GifWriter *gif_writer_new(int width, int height);
/* Adds a frame that is shown from `time` (in s) on. The image must have the animation's size. The writer
 * takes ownership of it. */
void gif_writer_add(GifWriter *writer, Image image, double time);
/* Writes the file and frees the writer. The animation pauses on its last frame, and then loops. */
bool gif_writer_finish(GifWriter *writer, const char *path, Problem *problem);

#endif
