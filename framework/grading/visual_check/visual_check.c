/* A section for each scene, with the reference and then the tiles. The data attributes are for the script. */
#include "grading/visual_check/visual_check.h"

#include "grading/pictures.h"
#include "grading/report/class_page/student_links.h"
#include "grading/scenes/finding.h"
#include "grading/visual_check/tiles.h"

#include <float.h>

/* Any further tiles only link to their pictures until they are asked for, which keeps the page light. */
enum {
    MAX_PICTURES_AT_FIRST = 96
};

typedef struct SceneSection {
    Document *page;
    const GradingSetup *setup;
    const PicturedScene *pictured;
    TileFiles *files;
    Path reference_picture; /* these two are URLs */
    Path reference_run;
} SceneSection;

static void write_image(Document *page, const char *url, const char *description)
{
    markup(page, "<img src=\"%s\" alt=\"%s\" width=\"%d\" height=\"%d\">", url, description, PICTURE_WIDTH,
           PICTURE_HEIGHT);
}

static void write_picture(const SceneSection *section, const StudentRun *shown, bool at_first)
{
    Document *page = section->page;
    if (!shown->marks.has_picture) {
        markup(page, "<div class=\"blank\">No picture</div>");
        return;
    }
    const Path folder = student_results_folder(section->setup, shown->student);
    const bool is_own = shown->marks.run_hash != 0;
    const Path picture = is_own ? tile_files_add_picture(section->files, section->pictured, folder.text)
                                : section->reference_picture;
    const Path run =
        is_own ? tile_files_add_run(section->files, section->pictured, folder.text) : section->reference_run;
    markup(page, "<a class=\"picture\" href=\"%s\" data-run=\"%s\">", picture.text, run.text);
    if (at_first || !is_own)
        write_image(page, picture.text, "This run");
    else
        markup(page, "<span class=\"blank\">Show the picture</span>");
    markup(page, "<span class=\"moment\">");
    write_seconds(page, time_of_sample(section->pictured, shown->marks.picture_sample));
    markup(page, "</span></a>");
}

/* Lists the members from `first` on who have the same blame, and returns the index after them. */
static size_t write_finding(const SceneSection *section, const Tile *tile, size_t first)
{
    Document *page = section->page;
    const StudentRun *const *members = tile->members.items;
    size_t end = first;
    while (end < tile->members.count && have_same_blame(members[first], members[end]))
        end++;
    markup(page, "<div class=\"finding\">");
    if (rank_of_tile(tile) == RANK_WRONG) {
        markup(page, "<p><span class=\"why\">");
        write_blame(page, section->setup, &members[first]->marks);
        markup(page, "</span>");
        if (end - first < tile->members.count)
            markup(page, "<span class=\"count soft\">%zu</span>", end - first);
        markup(page, "</p>");
    }
    markup(page, "<ul class=\"names private\">");
    for (size_t i = first; i < end; i++) {
        markup(page, "<li");
        write_student_attributes(page, members[i]->student);
        markup(page, ">");
        write_student_link(page, members[i]->student);
        markup(page, "</li>\n");
    }
    markup(page, "</ul></div>\n");
    return end;
}

static void write_tile(const SceneSection *section, const Tile *tile, bool at_first)
{
    Document *page = section->page;
    const SceneMarks *marks = &tile->shown->marks;
    const double distance = scene_exploded(marks) ? (double)FLT_MAX : marks->distance;
    markup(page, "<article class=\"tile\" data-rank=\"%d\" data-distance=\"%g\" data-time=\"%g\">",
           (int)rank_of_tile(tile), distance, marks->time);
    write_picture(section, tile->shown, at_first);
    markup(page, "<h3>");
    write_outcome(page, marks);
    markup(page, " <span class=\"students\">%zu student%s</span></h3>\n", tile->members.count,
           tile->members.count == 1 ? "" : "s");
    for (size_t next = 0; next < tile->members.count;)
        next = write_finding(section, tile, next);
    markup(page, "</article>\n");
}

static void write_introduction(const SceneSection *section, const Tiles *tiles)
{
    Document *page = section->page;
    const PicturedScene *pictured = section->pictured;
    size_t all = 0;
    size_t wrong = 0;
    FOR_EACH (const Tile, tile, tiles) {
        all += tile->members.count;
        wrong += scene_went_wrong(&tile->shown->marks) ? tile->members.count : 0;
    }
    markup(page, "<div class=\"introduction\"><a class=\"picture\" href=\"%s\" data-run=\"%s\">",
           section->reference_picture.text, section->reference_run.text);
    write_image(page, section->reference_picture.text, "The reference");
    markup(page, "<span class=\"moment\">The reference</span></a>\n");
    markup(page, "<div><h2>Scene %d: %s <span class=\"soft\">(task %s)</span></h2>\n<p>%s</p>\n",
           pictured->scene.number, pictured->scene.title, pictured->task->id, pictured->scene.look_for);
    markup(page,
           "<p class=\"soft\">Runs that went wrong: %zu of %zu. A violet ghost shows where a "
           "body should be.</p></div></div>\n",
           wrong, all);
}

static void write_scene(const SceneSection *section, StudentRuns *runs, size_t pictures_at_first)
{
    Document *page = section->page;
    const PicturedScene *pictured = section->pictured;
    const vec3s eye = pictured->scene.camera.eye;
    const vec3s target = pictured->scene.camera.target;
    Tiles tiles = group_into_tiles(section->setup, pictured, runs);
    markup(page,
           "<section id=\"scene-%d\" class=\"scene\" data-eye=\"%g %g %g\" data-target=\"%g %g %g\" "
           "data-seconds-per-sample=\"%g\" data-reference=\"%s\" data-tiles-at-first=\"%zu\">\n",
           pictured->scene.number, (double)eye.x, (double)eye.y, (double)eye.z, (double)target.x,
           (double)target.y, (double)target.z, pictured->seconds_per_sample, section->reference_run.text,
           pictures_at_first);
    write_introduction(section, &tiles);
    markup(page, "<div class=\"tiles\">\n");
    for (size_t i = 0; i < tiles.count; i++)
        write_tile(section, &tiles.items[i], i < pictures_at_first);
    markup(page, "</div>\n</section>\n");
    tiles_free(&tiles);
}

/* Returns a list for each scene of the setup. */
static StudentRuns *load_runs(const ClassResults *results)
{
    StudentRuns *runs = NEW_ARRAY(StudentRuns, results->setup->scenes.count);
    FOR_EACH (const Student, student, &results->students->all) {
        Marks marks;
        if (load_student_marks(results, student, &marks)) {
            for (size_t i = 0; i < marks.scenes.count; i++)
                LIST_ADD(&runs[i], (StudentRun){student, marks.scenes.items[i]});
            LIST_FREE(&marks.scenes);
        }
        marks_free(&marks);
    }
    return runs;
}

void write_visual_check(Document *page, const ClassResults *results, TileFiles *files)
{
    const GradingSetup *setup = results->setup;
    if (setup->scenes.count == 0)
        return;
    /* Each task has at most one scene here. */
    const size_t pictures_for_each = MAX_PICTURES_AT_FIRST / setup->request->sheet->tasks.count;
    StudentRuns *runs = load_runs(results);
    for (size_t i = 0; i < setup->scenes.count; i++) {
        const PicturedScene *pictured = &setup->scenes.items[i];
        SceneSection section = {.page = page, .setup = setup, .pictured = pictured, .files = files};
        section.reference_picture = tile_files_add_reference_picture(files, pictured);
        if (pictured->on_class_page) {
            section.reference_run = tile_files_add_reference_run(files, pictured);
            write_scene(&section, &runs[i], pictures_for_each);
        }
        FOR_EACH (StudentRun, run, &runs[i])
            scene_marks_free(&run->marks);
        LIST_FREE(&runs[i]);
    }
    free(runs);
}
