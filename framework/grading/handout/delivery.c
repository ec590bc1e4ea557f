/* A handout's list of contents, and bringing a copy up to date by it. */
#include "grading/handout/delivery.h"

#include "base/random.h"
#include "course/sections.h"
#include "platform/files.h"

#include <inttypes.h>
#include <sys/stat.h>

enum {
    HANDOUT_FORMAT = 1
};

typedef struct Delivery {
    const char *folder;
    SectionFile before; /* a section for each file handed out before, with its hash */
    Text after;         /* the same list, for next time */
} Delivery;

static Path hash_of(const Text *contents)
{
    return path_of("%016" PRIx64, hash_bytes(0, contents->chars, contents->length));
}

/* Empty where there is nothing. What is no plain file, or cannot be read, equals no hash. */
static Path hash_on_disk(const char *folder, const char *name)
{
    const Path path = path_of("%s/%s", folder, name);
    struct stat status;
    if (lstat(path.text, &status) != 0)
        return path_of("%s", "");
    Text contents = {0};
    const bool read = S_ISREG(status.st_mode) && file_read(path.text, &contents, NULL);
    const Path hash = read ? hash_of(&contents) : path_of("unknown");
    text_free(&contents);
    return hash;
}

static const char *hash_handed_out(const Delivery *delivery, const char *name)
{
    FOR_EACH (const Section, file, &delivery->before.sections)
        if (string_is(file->name, name) && section_entry(file, "hash") != NULL)
            return section_entry(file, "hash")->value;
    return "none";
}

static bool read_earlier_list(Delivery *delivery, const char *list, int sheet, Problem *problem)
{
    if (!file_exists(list))
        return folder_is_unused(delivery->folder) ||
               FAIL(problem,
                    "%s holds files but is no handout, and none was changed. Name a new or empty folder.",
                    delivery->folder);
    if (!sections_read(&delivery->before, list, HANDOUT_FORMAT, (const char *[]){"sheet", "hash", NULL},
                       problem))
        return false;
    const Entry *entry = section_entry(&delivery->before.head, "sheet");
    int earlier = 0;
    if (entry != NULL && string_to_int(entry->value, &earlier) && earlier > sheet)
        return FAIL(problem,
                    "%s holds sheet %d already, and may hold answers to sheet %d. Name a new folder.",
                    delivery->folder, earlier, sheet);
    return true;
}

static bool deliver(Delivery *delivery, const Packed *file, Strings *kept, Problem *problem)
{
    const Path fresh = hash_of(&file->contents);
    const Path found = hash_on_disk(delivery->folder, file->name);
    const char *handed = hash_handed_out(delivery, file->name);
    const bool current = string_is(found.text, fresh.text);
    const bool edited = !current && found.text[0] != '\0' && !string_is(found.text, handed);
    if (edited && !string_is(handed, fresh.text))
        strings_add(kept, file->name);
    text_printf(&delivery->after, "\n[%s]\nhash = %s\n", file->name, edited ? handed : fresh.text);
    return current || edited || packed_write(file, delivery->folder, problem);
}

/* A source file that the framework has dropped would otherwise still be built. */
static void remove_dropped_files(const Delivery *delivery, const Parcel *parcel)
{
    FOR_EACH (const Section, file, &delivery->before.sections) {
        const Path path = path_of("%s/%.1000s", delivery->folder, file->name);
        if (!parcel_holds(parcel, file->name) && path_is_inside(path.text, delivery->folder) &&
            string_is(hash_on_disk(delivery->folder, file->name).text, hash_handed_out(delivery, file->name)))
            folder_remove(path.text);
    }
}

static bool is_as_packed(const char *folder, const Parcel *parcel, const char *name)
{
    FOR_EACH (const Packed, file, &parcel->files)
        if (string_is(file->name, name))
            return string_is(hash_on_disk(folder, name).text, hash_of(&file->contents).text);
    return false;
}

void find_possible_answers(const Parcel *parcel, const char *folder, Strings *found)
{
    static const char *const places[] = {"assignments", "solutions"};
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        Strings files = {0};
        folder_list_deep(path_of("%s/%s", folder, places[i]).text, &files, NULL);
        FOR_EACH (char *const, file, &files) {
            const Path name = path_of("%s/%s", places[i], *file);
            if (!parcel_holds(parcel, path_of("solutions/%s", *file).text) &&
                !is_as_packed(folder, parcel, name.text))
                strings_add(found, name.text);
        }
        strings_free(&files);
    }
}

bool deliver_handout(const Parcel *parcel, int sheet, const char *folder, Strings *kept, Problem *problem)
{
    const Path list = path_of("%s/.handout", folder);
    Delivery delivery = {.folder = folder};
    text_printf(&delivery.after,
                "# What was handed out, so that the next sheet can be added without touching edited files.\n"
                "format = %d\nsheet = %d\n",
                HANDOUT_FORMAT, sheet);
    /* The first list is written early, so that an interrupted handout can simply be made again. */
    bool delivered = read_earlier_list(&delivery, list.text, sheet, problem) &&
                     folder_make(folder, problem) &&
                     (file_exists(list.text) || file_write_text(list.text, &delivery.after, problem));
    FOR_EACH (const Packed, file, &parcel->files)
        delivered = delivered && deliver(&delivery, file, kept, problem);
    if (delivered)
        remove_dropped_files(&delivery, parcel);
    delivered = delivered && file_write_text(list.text, &delivery.after, problem);
    sections_free(&delivery.before);
    text_free(&delivery.after);
    return delivered;
}
