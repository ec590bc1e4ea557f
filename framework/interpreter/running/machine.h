/* The machine runs syntax trees.
 *
 * Code can do nothing in it but compute. Every pointer carries the bounds of what it points into, a cell
 * knows whether it has been set, and every run has a limited number of steps. So a bad index, an unset
 * variable and an endless loop are all noticed at their line, and harm nothing.
 *
 * No state is kept from one run to the next: even a static variable starts afresh. */
#ifndef INTERPRETER_RUNNING_MACHINE_H
#define INTERPRETER_RUNNING_MACHINE_H

#include "interpreter/program.h"

typedef struct Cell {
    double number; /* for a pointer, the address */
    TypeKind kind; /* TYPE_VOID if it has never been set */
    /* A pointer may reach the addresses from `low` up to but not including `high`. In a cell that has never
     * been set, `low` is the id of its variable. */
    uint16_t low, high;
} Cell;

enum {
    MEMORY_SIZE = 16384,     /* cells */
    MAX_EVENTS = 20000,      /* in a trace; any later ones are left out */
    NO_VARIABLE = UINT16_MAX /* the `low` of the result of a function that has returned nothing */
};

typedef enum Halt {
    HALT_NONE,
    HALT_BAD_INDEX,
    HALT_BAD_POINTER,
    HALT_DIVISION_BY_ZERO,
    HALT_ENDLESS,          /* it has run out of steps or of stack */
    HALT_UNKNOWN_FUNCTION, /* it has called a function that has no body */
} Halt;

/* One node that has been evaluated or executed. */
typedef struct Event {
    const Node *node;
    const Node *target; /* the place in which it has stored its value, or NULL */
    size_t first;       /* its value is the trace's cells from here on */
    int count;          /* 0 for a statement, and for a struct that is larger than a matrix */
} Event;

/* What a run has done, in order. A node comes after its children. */
typedef struct Trace {
    LIST(Event) events;
    LIST(Cell) cells;
} Trace;

typedef struct Machine {
    /* Set these three, and leave the rest as zeros. */
    const Program *program;
    long max_steps;
    Trace *trace; /* NULL if none is wanted */

    /* What the last run has met. */
    long steps;
    Halt halt;
    const Node *halted_at;
    int bad_index;
    const Node *unset_use; /* the first use of a value that was never set. The run goes on with NaN */
    int unset_variable;    /* the id of its variable, or -1 */

    int top;   /* the first free address */
    int frame; /* the address of the current function's variables */
    int depth;
    const Function *function;
    Cell returned;
    Cell memory[MEMORY_SIZE];
} Machine;

/* Begins a run: empties the memory and the trace, and sets the global variables. */
void machine_start(Machine *machine);
/* Returns a pointer to that many new cells, which is at most MAX_TYPE_SIZE. */
Cell machine_allocate(Machine *machine, int size);
/* A struct is passed and returned as a pointer to its cells. If the run halts, the result is of no use. */
Cell machine_call(Machine *machine, const Function *function, const Cell *arguments);

/* The cells that a pointer points to. The pointer must come from the two functions above. */
Cell *machine_cells(Machine *machine, Cell pointer);
void trace_free(Trace *trace);

#endif
