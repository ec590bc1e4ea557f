/* A page that is opened from disk may not read files, but it may load scripts. So a run is wrapped in a
 * script that hands it to the page; see report/script/player/load_run.ts. */
#include "grading/visual_check/tile_files.h"

#include "base/random.h"
#include "grading/report/document.h"
#include "platform/files.h"

#include <inttypes.h>

#define TILE_FILE_START "tile-"

static bool write_as_script(const char *path, const Text *run, Problem *problem)
{
    Document script;
    if (!document_open(&script, path_folder(path).text, path_name(path), problem))
        return false;
    markup(&script, "document.currentScript.dataset.run = \"");
    write_base64(&script, run);
    markup(&script, "\";\n");
    return document_close(&script, problem);
}

/* Frees the bytes. */
static Path add_file(TileFiles *files, Text bytes, bool is_run)
{
    const Path url = path_of(TILE_FOLDER "/" TILE_FILE_START "%016" PRIx64 ".%s",
                             hash_bytes(0, bytes.chars, bytes.length), is_run ? "js" : "png");
    const Path path = path_of("%s/%s", files->out, url.text);
    strings_add(&files->used, url.text);
    if (files->failure.message[0] == '\0' && !file_exists(path.text) &&
        folder_make(path_folder(path.text).text, &files->failure)) {
        if (is_run)
            write_as_script(path.text, &bytes, &files->failure);
        else
            file_write_text(path.text, &bytes, &files->failure);
    }
    text_free(&bytes);
    return url;
}

static Text read_bytes(TileFiles *files, const char *folder, Path name)
{
    Text bytes = {0};
    file_read(path_of("%s/%s", folder, name.text).text, &bytes, &files->failure);
    return bytes;
}

Path tile_files_add_reference_picture(TileFiles *files, const PicturedScene *pictured)
{
    strings_add(&files->used, picture_name(pictured).text);
    return picture_name(pictured);
}

Path tile_files_add_reference_run(TileFiles *files, const PicturedScene *pictured)
{
    Text bytes = {0};
    scene_run_encode(&pictured->reference, &bytes);
    return add_file(files, bytes, true);
}

Path tile_files_add_picture(TileFiles *files, const PicturedScene *pictured, const char *folder)
{
    return add_file(files, read_bytes(files, folder, picture_name(pictured)), false);
}

Path tile_files_add_run(TileFiles *files, const PicturedScene *pictured, const char *folder)
{
    return add_file(files, read_bytes(files, folder, run_name(pictured)), true);
}

/* `inside` is "" or a folder with a slash after it. Only files whose names have this start and end are ours.
 */
static void remove_unused(const TileFiles *files, const char *inside, const char *start, const char *end)
{
    const Path folder = path_of("%s/%s", files->out, inside);
    Strings names = {0};
    if (folder_exists(folder.text))
        folder_list(folder.text, &names, NULL);
    FOR_EACH (char *const, name, &names)
        if (string_starts_with(*name, start) && string_ends_with(*name, end) &&
            !sorted_strings_contain(&files->used, path_of("%s%s", inside, *name).text))
            remove(path_of("%s%s", folder.text, *name).text);
    strings_free(&names);
}

bool tile_files_finish(TileFiles *files, bool page_is_written, Problem *problem)
{
    const bool written =
        page_is_written && (files->failure.message[0] == '\0' || FAIL(problem, "%s", files->failure.message));
    if (written) {
        strings_sort(&files->used);
        remove_unused(files, "", SCENE_FILE_START, ".png");
        remove_unused(files, TILE_FOLDER "/", TILE_FILE_START, "");
        remove(path_of("%s/" TILE_FOLDER, files->out).text); /* this succeeds only if it is empty */
    }
    strings_free(&files->used);
    return written;
}
