/* Each hook's arguments as data, so that any call can be sent, printed and compared.
 *
 * tools/signatures.awk generates calls.h from the headers that declare the hooks. For each hook it has a
 * "call struct", named after the hook, which holds the arguments by value and then the result:
 *
 *     typedef struct ApplyCollisionImpulseCall {
 *         HkContact contact;
 *         HkBody a;
 *         HkBody b;
 *         float result;
 *     } ApplyCollisionImpulseCall;
 *
 * It also has the enum HookId (HOOK_apply_collision_impulse, ..., HOOK_COUNT), and AnyCall, a union
 * with one such struct under each hook's name. LAST_SHEET is the last sheet that has any hooks.
 * In the functions below, `call` points to the hook's own call struct.
 *
 * A "list" is an array with an int that says how many of its items are in use. An int named `count` does that
 * for every array of its struct, and one whose name ends in `_count` for the array directly after it. */
#ifndef COURSE_SIGNATURE_H
#define COURSE_SIGNATURE_H

#include "base/text.h"

#include "calls.h"

typedef enum FieldType {
    FIELD_FLOAT,
    FIELD_INT,
    FIELD_BOOL,
    FIELD_VEC3,
    FIELD_QUAT,
    FIELD_MAT3,
} FieldType;

typedef enum FieldRole {
    FIELD_INPUT,      /* passed by value, or through a pointer to const */
    FIELD_CHANGEABLE, /* passed through a pointer that the hook may write to */
    FIELD_RESULT,
} FieldRole;

/* One number, vector, quaternion or matrix of a call. */
typedef struct Field {
    const char *path; /* "dt", "a.velocity", "manifold.contacts[2].depth", "result" */
    FieldType type;
    FieldRole role;
    size_t offset; /* in the call's struct */
    /* The rest is for a field of a list's item, and is otherwise 0. */
    const struct Field *count; /* the list's count */
    const char *item;          /* the start of the path that names the item: "manifold.contacts[2]" */
    int place;                 /* the item's index */
} Field;

typedef struct Signature {
    HookId id;
    int sheet; /* 0 for a hook that is in hooks.h but missing from hooke/hook_table.h */
    const char *name;
    const char *header;    /* the one that declares it, as written in an #include: "hooke/hooks.h" */
    const char *prototype; /* as its header declares it, on one line and without the semicolon */
    size_t size;           /* of the call's struct */
    const Field *fields;   /* in the struct's order */
    size_t field_count;
} Signature;

extern const Signature signatures[HOOK_COUNT];
#define SIGNATURE(hook) (&signatures[HOOK_##hook])

#define FOR_EACH_FIELD(field, hook) \
    for (const Field *field = (hook)->fields; field < (hook)->fields + (hook)->field_count; field++)

/* These two return NULL if there is no such hook or field. */
const Signature *signature_named(const char *name);
const Field *signature_field(const Signature *hook, const char *path);
/* A hook that returns a bool makes a decision, such as whether two shapes touch. This returns that result
 * field, or NULL for any other hook. */
const Field *signature_decision(const Signature *hook);

/* How many numbers the field has: 1, 3, 4 or 9 (a matrix's go column by column). */
size_t field_width(const Field *field);
/* Get or set number `index` of the field. An int or a bool is converted to or from double. */
double field_get(const Field *field, const void *call, size_t index);
void field_set(const Field *field, void *call, size_t index, double number);
/* False for a field of an item that lies beyond its list's count. */
bool field_is_in_use(const Field *field, const void *call);
bool field_is_finite(const Field *field, const void *call);
/* Adds the value alone: "2.5", "true", "(1, 0, 0)" or "columns (1, 0, 0) (0, 1, 0) (0, 0, 1)". */
void field_print(Text *text, const Field *field, const void *call);
/* Adds a line "path value" after `indent` for each argument's field that is in use and not all zeros. */
void call_print_arguments(Text *text, const Signature *hook, const void *call, const char *indent);

#endif
