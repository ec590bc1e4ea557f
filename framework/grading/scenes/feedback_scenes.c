/* Each of a student's scenes beside the reference. The pictures are embedded in the page. */
#include "grading/scenes/feedback_scenes.h"

#include "grading/report/page.h"
#include "platform/files.h"

static void write_inline_picture(Document *page, const char *folder, const PicturedScene *pictured,
                                 const char *whose)
{
    static const char base64[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    Text png = {0};
    file_read(path_of("%s/%s", folder, picture_name(pictured).text).text, &png, NULL);
    markup(page, "<img alt=\"Scene %d, %s\" ", pictured->scene.number, whose);
    fputs("src=\"data:image/png;base64,", page->file);
    for (size_t at = 0; at < png.length; at += 3) {
        const size_t bytes = png.length - at < 3 ? png.length - at : 3;
        unsigned bits = 0;
        for (size_t i = 0; i < bytes; i++)
            bits |= (unsigned)(unsigned char)png.chars[at + i] << (16 - 8 * i);
        for (size_t i = 0; i < 4; i++)
            fputc(i <= bytes ? base64[bits >> (18 - 6 * i) & 63U] : '=', page->file);
    }
    fputs("\">", page->file);
    text_free(&png);
}

static void write_scene(Document *page, const StudentResult *result, size_t index)
{
    const PicturedScene *pictured = &result->setup->scenes.items[index];
    const SceneOutcome outcome = result->marks.scenes.items[index];
    markup(page, "<h3>Scene %d: %s</h3>\n<p class=\"soft\">%s</p>\n<div class=\"beside\">\n<figure>",
           pictured->scene.number, pictured->scene.title, pictured->scene.look_for);
    if (outcome == OUTCOME_FAILED)
        markup(page, "<pre class=\"blank\">%s</pre>", result->scene_errors.items[index]);
    else
        write_inline_picture(page, result->folder.text, pictured, "yours");
    markup(page, "<figcaption>Yours, after %g s ", (double)pictured->scene.picture_time);
    page_outcome(page, outcome);
    markup(page, "</figcaption></figure>\n<figure>");
    write_inline_picture(page, result->setup->out.path.text, pictured, "the reference");
    markup(page, "<figcaption>The reference</figcaption></figure>\n</div>\n");
}

void write_feedback_scenes(Document *page, const StudentResult *result)
{
    if (result->setup->scenes.count == 0 || result->chosen.count == 0)
        return;
    markup(
        page,
        "<section>\n<h2>Your scenes</h2>\n<p class=\"soft\">They change no points. Where yours differs, the "
        "reference shows in it as a ghost. A task with an error runs here as if it were not written.</p>\n");
    for (size_t i = 0; i < result->setup->scenes.count; i++)
        write_scene(page, result, i);
    markup(page, "</section>\n");
}
