/* Allocating memory, and lists that grow as items are added.
 *
 * Hooke can do nothing useful once memory has run out, so that ends the program with a message. No caller
 * needs to check for NULL. */
#ifndef BASE_MEMORY_H
#define BASE_MEMORY_H

#include <stddef.h>
#include <stdlib.h>
#include <string.h>

/* The memory is filled with zeros. Release it with free(). */
void *allocate(size_t count, size_t size);
#define NEW(Type) ((Type *)allocate(1, sizeof(Type)))
#define NEW_ARRAY(Type, count) ((Type *)allocate((count), sizeof(Type)))

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* A dynamic array, as in `typedef LIST(Task) TaskList;`. A list that is set to {0} is empty. */
#define LIST(Type)       \
    struct {             \
        Type *items;     \
        size_t count;    \
        size_t capacity; \
    }

/* Makes sure that the array has room for `needed` items of `size` bytes each. Returns its address, which may
 * have changed. */
void *make_room(void *items, size_t *capacity, size_t needed, size_t size);

#define LIST_ITEM_SIZE(list)                                                      \
    sizeof *(list)->items /* NOLINT(bugprone-sizeof-expression): may be a pointer \
                           */

#define LIST_RESERVE(list, needed) \
    ((list)->items = make_room((list)->items, &(list)->capacity, (needed), LIST_ITEM_SIZE(list)))

/* Adding may move the items, so any pointer into the list becomes invalid. */
#define LIST_ADD(list, ...) \
    (LIST_RESERVE(list, (list)->count + 1), (list)->items[(list)->count] = (__VA_ARGS__), (list)->count++)

/* Puts the item at `index`, and moves those from there on up by one. */
#define LIST_INSERT(list, index, ...)                              \
    (LIST_RESERVE(list, (list)->count + 1),                        \
     memmove((list)->items + (index) + 1, (list)->items + (index), \
             ((list)->count - (index)) * LIST_ITEM_SIZE(list)),    \
     (list)->items[index] = (__VA_ARGS__), (list)->count++)

#define LIST_BYTES(list) ((list)->count * LIST_ITEM_SIZE(list))

/* Replaces the list's contents with a copy of `number` items from `bytes`, which need not be aligned. */
#define LIST_ASSIGN(list, bytes, number)                                                             \
    (LIST_RESERVE(list, number), (list)->count = (number),                                           \
     (list)->count > 0 ? (void)memcpy((list)->items, (bytes), (list)->count * sizeof *(list)->items) \
                       : (void)0)

#define LIST_FREE(list) (free((list)->items), (list)->items = NULL, (list)->count = (list)->capacity = 0)

/* FOR_EACH (const Task, task, &course->tasks) visits each item through the pointer `task`. */
#define FOR_EACH(Type, item, list) \
    for (Type *item = (list)->items; item != NULL && item < (list)->items + (list)->count; item++)

#endif
