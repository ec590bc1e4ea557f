/* The machine's memory and its limits. The spare cells come first, then the globals, and then the stack. */
#include "interpreter/running/evaluate.h"

#include <math.h>

enum {
    MAX_DEPTH = 300,
    MAX_TRACED_SIZE = 9, /* cells */
};

static const Cell SPARE_CELLS = {.kind = TYPE_POINTER, .high = MAX_TYPE_SIZE};

Cell halt(Machine *machine, Halt reason, const Node *node)
{
    if (machine->halt == HALT_NONE) {
        machine->halt = reason;
        machine->halted_at = node;
    }
    return SPARE_CELLS;
}

bool enter(Machine *machine, const Node *node)
{
    if (++machine->steps > machine->max_steps || machine->depth >= MAX_DEPTH)
        halt(machine, HALT_ENDLESS, node);
    machine->depth += machine->halt == HALT_NONE;
    return machine->halt == HALT_NONE;
}

void leave(Machine *machine, const Node *node, const Node *target, Cell value)
{
    machine->depth--;
    if (machine->trace != NULL)
        record(machine, node, target, value);
}

void record(Machine *machine, const Node *node, const Node *target, Cell value)
{
    Trace *trace = machine->trace;
    if (trace->events.count == MAX_EVENTS)
        return;
    const Type *type = target != NULL ? target->type : node->type;
    const bool has_value =
        machine->halt == HALT_NONE && type->kind != TYPE_VOID && type->size <= MAX_TRACED_SIZE;
    const int count = has_value ? type->size : 0;
    LIST_ADD(&trace->events, (Event){node, target, trace->cells.count, count});
    for (int i = 0; i < count; i++)
        LIST_ADD(&trace->cells, type->kind >= TYPE_ARRAY ? machine_cells(machine, value)[i] : value);
}

void trace_free(Trace *trace)
{
    LIST_FREE(&trace->events);
    LIST_FREE(&trace->cells);
}

Cell machine_allocate(Machine *machine, int size)
{
    if (size > MEMORY_SIZE - machine->top)
        return halt(machine, HALT_ENDLESS, NULL);
    const int start = machine->top;
    machine->top += size;
    return (Cell){start, TYPE_POINTER, (uint16_t)start, (uint16_t)machine->top};
}

Cell *machine_cells(Machine *machine, Cell pointer)
{
    return &machine->memory[machine->halt == HALT_NONE ? (int)pointer.number : 0];
}

Cell checked(Machine *machine, Cell pointer, int size, const Node *node)
{
    if (pointer.kind == TYPE_POINTER && pointer.number >= pointer.low &&
        pointer.number + size <= pointer.high)
        return pointer;
    return halt(machine, HALT_BAD_POINTER, node);
}

void store(Machine *machine, const Type *type, Cell place, Cell value)
{
    if (type->kind >= TYPE_ARRAY)
        memmove(machine_cells(machine, place), machine_cells(machine, value),
                (size_t)type->size * sizeof(Cell));
    else
        *machine_cells(machine, place) = convert(value, type->kind);
}

void mark_as_unset(Machine *machine, Cell place, int size, int variable)
{
    Cell *cells = machine_cells(machine, place);
    for (int i = 0; i < size; i++)
        cells[i] = (Cell){.number = (double)NAN, .kind = TYPE_VOID, .low = (uint16_t)variable};
}

Cell in_use(Machine *machine, Cell value, const Node *node)
{
    if (value.kind != TYPE_VOID)
        return value;
    if (machine->unset_use == NULL && machine->halt == HALT_NONE) {
        machine->unset_use = node;
        machine->unset_variable = value.low;
    }
    /* The runner fills the stack with the byte 0xFF, which is -1 as an int. */
    return type_is_integer(node->type) ? number_cell(TYPE_INT, -1) : number_cell(TYPE_FLOAT, (double)NAN);
}

void machine_start(Machine *machine)
{
    machine->steps = 0;
    machine->halt = HALT_NONE;
    machine->halted_at = machine->unset_use = NULL;
    machine->unset_variable = -1;
    machine->depth = 0;
    machine->top = MAX_TYPE_SIZE + machine->program->globals_size;
    if (machine->trace != NULL)
        machine->trace->events.count = machine->trace->cells.count = 0;
    FOR_EACH (const Node *const, declaration, &machine->program->globals)
        execute_declaration(machine, *declaration);
}
