/* Each of a student's scenes beside the reference. The pictures are embedded in the page. */
#include "grading/scenes/feedback_scenes.h"

#include "grading/pictures.h"
#include "grading/scenes/finding.h"
#include "platform/files.h"

static Text read_picture(const char *folder, Path name)
{
    Text png = {0};
    file_read(path_of("%s/%s", folder, name.text).text, &png, NULL);
    return png;
}

/* The picture is in an <svg>, because one of those can show another's image again. If `png` is NULL, this one
 * repeats the reference's, which halves the page of a student whose scenes match. */
static void write_picture(Document *page, int scene, const char *whose, const Text *png)
{
    markup(page, "<svg role=\"img\" aria-label=\"Scene %d, %s\" viewBox=\"0 0 %d %d\">", scene, whose,
           PICTURE_WIDTH, PICTURE_HEIGHT);
    if (png == NULL) {
        markup(page, "<use href=\"#reference-%d\"/></svg>", scene);
        return;
    }
    markup(page, "<image id=\"%s-%d\" width=\"%d\" height=\"%d\" ", whose, scene, PICTURE_WIDTH,
           PICTURE_HEIGHT);
    markup(page, "href=\"data:image/png;base64,");
    write_base64(page, png);
    markup(page, "\"/></svg>");
}

static void write_own_picture(Document *page, const StudentResult *result, const PicturedScene *pictured,
                              const Text *reference)
{
    Text own = read_picture(result->folder.text, picture_name(pictured));
    write_picture(page, pictured->scene.number, "yours", text_equals(&own, reference) ? NULL : &own);
    text_free(&own);
}

static void write_pictures(Document *page, const StudentResult *result, const PicturedScene *pictured,
                           const SceneMarks *scene)
{
    const size_t sample = scene->has_picture ? scene->picture_sample : pictured->picture_sample;
    Text reference = sample == pictured->picture_sample
                         ? read_picture(result->setup->out.path.text, picture_name(pictured))
                         : read_picture(result->folder.text, reference_picture_name(pictured));
    markup(page, "<div class=\"beside\">\n<figure>");
    if (scene->has_picture)
        write_own_picture(page, result, pictured, &reference);
    else
        markup(page, "<div class=\"blank\">No picture</div>");
    markup(page, "<figcaption>Yours ");
    write_outcome(page, scene);
    markup(page, "</figcaption></figure>\n<figure>");
    write_picture(page, pictured->scene.number, "reference", &reference);
    markup(page, "<figcaption>The reference <span class=\"soft\">pictured after ");
    write_seconds(page, time_of_sample(pictured, sample));
    markup(page, "</span></figcaption></figure>\n</div>\n");
    text_free(&reference);
}

static void write_scene(Document *page, const StudentResult *result, size_t index)
{
    const PicturedScene *pictured = &result->setup->scenes.items[index];
    const SceneMarks *scene = &result->marks.scenes.items[index];
    markup(page, "<h3>Scene %d: %s</h3>\n<p class=\"soft\">%s</p>\n", pictured->scene.number,
           pictured->scene.title, pictured->scene.look_for);
    write_pictures(page, result, pictured, scene);
    if (scene_went_wrong(scene)) {
        markup(page, "<p>Why: ");
        write_blame(page, result->setup, scene);
        markup(page, "</p>\n");
    }
    if (result->scene_errors.items[index][0] != '\0')
        markup(page, "<pre>%s</pre>\n", result->scene_errors.items[index]);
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
