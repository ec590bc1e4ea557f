/* A call struct has the same numbers in the same order as the cells of the hook's arguments and its result,
 * so they are simply copied across one by one. */
#include "tutor/interpreted_hook.h"

enum {
    MAX_STEPS = 100000 /* the longest solution takes under 20,000 */
};

Program *read_answer(const Task *task, const AnswerCode *code)
{
    Text opening = {0};
    text_add(&opening, "#include <hooke/hooks.h>\n");
    for (size_t i = 0; i < HOOK_COUNT; i++)
        if ((signatures[i].sheet == 0 || sheet_may_use(task->sheet, signatures[i].sheet)) &&
            strstr(opening.chars, signatures[i].header) == NULL)
            text_printf(&opening, "#include <%s>\n", signatures[i].header);
    Program *program = program_new(&code->headers, opening.chars);
    text_free(&opening);
    FOR_EACH (const CodeFile, other, &code->others)
        program_add_file(program, &other->code, false);
    program_add_file(program, &code->answer, true);
    return program;
}

/* What the call struct holds for a parameter. */
static const Type *held_type(const Variable *parameter)
{
    return parameter->type->kind == TYPE_POINTER ? parameter->type->target : parameter->type;
}

const Function *hook_function(const Program *program, const Signature *hook)
{
    const Function *function = program_function(program, hook->name);
    if (function == NULL || function->body == NULL)
        return NULL;
    size_t cells = function->result->kind != TYPE_VOID ? (size_t)function->result->size : 0;
    for (int i = 0; i < function->parameter_count; i++)
        cells += (size_t)held_type(function->parameters[i])->size;
    size_t numbers = 0;
    FOR_EACH_FIELD (field, hook)
        numbers += field_width(field);
    return cells == numbers ? function : NULL;
}

Machine *machine_for(const Program *program)
{
    Machine *machine = NEW(Machine);
    machine->program = program;
    machine->max_steps = MAX_STEPS;
    return machine;
}

/* This runs millions of times in a search, so it copies the floats without field_get() and field_set(). */
static Cell *copy_in(const Field *field, const AnyCall *call, Cell *cells)
{
    const size_t width = field_width(field);
    const float *numbers = (const float *)((const char *)call + field->offset);
    if (field_is_discrete(field))
        cells[0] = (Cell){.number = field_get(field, call, 0), .kind = TYPE_INT};
    else
        for (size_t i = 0; i < width; i++)
            cells[i] = (Cell){.number = (double)numbers[i], .kind = TYPE_FLOAT};
    return cells + width;
}

static const Cell *copy_out(Machine *machine, const Field *field, const Cell *cells, AnyCall *call)
{
    const size_t width = field_width(field);
    float *numbers = (float *)((char *)call + field->offset);
    for (size_t i = 0; i < width; i++) {
        if (cells[i].kind == TYPE_VOID && machine->unset_variable < 0)
            machine->unset_variable = cells[i].low;
        if (field->type == FIELD_BOOL) /* 255 is what compiled code leaves if it returns nothing. */
            *(unsigned char *)numbers = cells[i].kind == TYPE_VOID ? 255 : cells[i].number != 0;
        else if (field->type == FIELD_INT)
            field_set(field, call, 0, fabs(cells[i].number) <= 1e9 ? cells[i].number : -1);
        else
            numbers[i] = (float)cells[i].number;
    }
    return cells + width;
}

bool interpret_hook(Machine *machine, const Function *function, const Signature *hook, AnyCall *call)
{
    machine_start(machine);
    Cell arguments[MAX_PARAMETERS];
    Cell *const first = &machine->memory[machine->top];
    for (int i = 0; i < function->parameter_count; i++)
        arguments[i] = machine_allocate(machine, held_type(function->parameters[i])->size);
    if (machine->halt != HALT_NONE)
        return false;
    Cell *next = first;
    FOR_EACH_FIELD (field, hook)
        if (field->role != FIELD_RESULT)
            next = copy_in(field, call, next);
    for (int i = 0; i < function->parameter_count; i++)
        if (type_is_number(function->parameters[i]->type))
            arguments[i] = *machine_cells(machine, arguments[i]);

    /* The result is the next thing that the machine allocates, so it follows on from the arguments. */
    machine_call(machine, function, arguments);
    if (machine->halt != HALT_NONE)
        return false;
    const Cell *cells = first;
    FOR_EACH_FIELD (field, hook)
        cells = copy_out(machine, field, cells, call);
    return true;
}
