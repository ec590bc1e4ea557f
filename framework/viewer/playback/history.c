/* Storing frames, finding them by their step, and dropping some when memory runs short. */
#include "viewer/playback/history.h"

/* The frames share their models, so a frame is charged only for those that the one before it lacks. */
static size_t memory_used_by(const History *history, size_t index)
{
    const Frame *frame = &history->frames.items[index];
    size_t models = frame->models.list.capacity * LIST_ITEM_SIZE(&frame->models.list);
    FOR_EACH (Model *const, model, &frame->models.list)
        if (index == 0 || model_set_find(&frame[-1].models, (*model)->id) != *model)
            models += model_bytes(*model);
    return models + sizeof *frame + frame->bodies.capacity * sizeof(FrameBody) +
           frame->links.capacity * sizeof(FrameLink) + frame->contacts.capacity * sizeof(FrameContact) +
           frame->marks.capacity * sizeof(FrameMark) + frame->texts.capacity * sizeof(FrameText) +
           frame->particles.capacity * sizeof(vec3s);
}

/* Thins out the older three quarters of the frames so that they are evenly spaced, at twice their average
 * spacing. Simply dropping every second frame would thin the start of the run again each time, until nothing
 * was left of it. */
static void thin_out(History *history)
{
    Frame *frames = history->frames.items;
    const size_t older = history->frames.count * 3 / 4;
    const int spacing = 2 * (frames[older].step - frames[0].step) / (int)older;
    size_t kept = 1;
    for (size_t i = 1; i < history->frames.count; i++) {
        if (i < older && frames[i].step - frames[kept - 1].step < spacing)
            frame_free(&frames[i]);
        else
            frames[kept++] = frames[i];
    }
    history->frames.count = kept;
    history->used = 0;
    for (size_t i = 0; i < kept; i++)
        history->used += memory_used_by(history, i);
}

void history_add(History *history, const Frame *frame)
{
    Frame copy = {0};
    frame_copy(&copy, frame);
    LIST_ADD(&history->frames, copy);
    history->used += memory_used_by(history, history->frames.count - 1);
    if (history->used > history->budget && history->frames.count > 2)
        thin_out(history);
}

/* Counts the frames at or before the step, by binary search. */
static size_t count_frames_up_to(const History *history, int step)
{
    size_t low = 0;
    size_t high = history->frames.count;
    while (low < high) {
        const size_t middle = (low + high) / 2;
        if (history->frames.items[middle].step <= step)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

const Frame *history_at(const History *history, int step)
{
    const size_t count = count_frames_up_to(history, step);
    return history->frames.count == 0 ? NULL : &history->frames.items[count > 0 ? count - 1 : 0];
}

const Frame *history_after(const History *history, int step)
{
    const size_t count = count_frames_up_to(history, step);
    return count < history->frames.count ? &history->frames.items[count] : NULL;
}

int history_last_step(const History *history)
{
    return history->frames.count > 0 ? history->frames.items[history->frames.count - 1].step : -1;
}

void history_forget_after(History *history, int step)
{
    while (history->frames.count > 0 && history_last_step(history) > step) {
        history->used -= memory_used_by(history, history->frames.count - 1);
        frame_free(&history->frames.items[--history->frames.count]);
    }
}

void history_free(History *history)
{
    history_forget_after(history, -1);
    LIST_FREE(&history->frames);
}
