/* Memory that is always there, and lists that grow.
 *
 * The lab can do nothing useful without memory, so running out ends the program
 * with a message and no caller checks for NULL. */
#ifndef BASE_MEMORY_H
#define BASE_MEMORY_H

#include <stddef.h>
#include <stdlib.h>
#include <string.h>

/* Zeroed; release with free(). */
void *allocate(size_t count, size_t size);
#define NEW(Type) ((Type *)allocate(1, sizeof(Type)))
#define NEW_ARRAY(Type, count) ((Type *)allocate((count), sizeof(Type)))

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* A growing array: `typedef LIST(Task) TaskList;`. All zeros is an empty list. */
#define LIST(Type)       \
    struct {             \
        Type *items;     \
        size_t count;    \
        size_t capacity; \
    }

/* Returns `items` with room for `needed` of them, moved if it had to grow. */
void *make_room(void *items, size_t *capacity, size_t needed, size_t size);

#define LIST_RESERVE(list, needed) \
    ((list)->items = make_room((list)->items, &(list)->capacity, (needed), sizeof *(list)->items))

/* Growing moves the items: pointers into the list do not survive it. */
#define LIST_ADD(list, ...) \
    (LIST_RESERVE(list, (list)->count + 1), (list)->items[(list)->count] = (__VA_ARGS__), (list)->count++)

/* Replaces the items by a copy of `number` others, whose bytes need not be aligned. */
#define LIST_ASSIGN(list, bytes, number)                                                             \
    (LIST_RESERVE(list, number), (list)->count = (number),                                           \
     (list)->count > 0 ? (void)memcpy((list)->items, (bytes), (list)->count * sizeof *(list)->items) \
                       : (void)0)

#define LIST_FREE(list) (free((list)->items), (list)->items = NULL, (list)->count = (list)->capacity = 0)

/* FOR_EACH (const Task, task, &course->tasks) visits each item through the pointer `task`. */
#define FOR_EACH(Type, item, list) \
    for (Type *item = (list)->items; item != NULL && item < (list)->items + (list)->count; item++)

#endif
