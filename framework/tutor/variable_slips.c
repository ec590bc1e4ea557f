/* Recognises the slips in which the code changes one variable, while its author meant another: a copy in
 * place of the original, or an inner variable that hides an outer one. */
#include "tutor/slips.h"

#include "interpreter/running/library.h"
#include "tutor/quoting.h"

/* The place that the node stores a value in, or NULL. */
static const Node *target_of(const Node *node)
{
    if (node->kind == NODE_ASSIGNMENT)
        return node->children[0];
    for (int i = 0; node->kind == NODE_CALL && i < node->count; i++) {
        const Node *argument = node->children[i];
        const LibraryFunction *library = node->function->library;
        if (library != NULL && library_writes(library, i))
            return argument;
        if (library == NULL && node->type->kind == TYPE_VOID && argument->kind == NODE_ADDRESS &&
            !node->function->parameters[i]->points_to_const)
            return argument->children[0];
    }
    return NULL;
}

/* True for the variable itself and for its parts, but not for what it points to. */
static bool lies_in(const Node *place, const Variable *variable)
{
    while (place->kind == NODE_MEMBER ||
           (place->kind == NODE_INDEX && place->children[0]->type->kind == TYPE_ARRAY))
        place = place->children[0];
    return place->kind == NODE_VARIABLE && place->variable == variable;
}

/* The last node that has changed the variable in the traced case, or NULL. */
static const Node *last_change(const Subject *subject, const Variable *variable)
{
    const Node *last = NULL;
    FOR_EACH (const Event, event, &subject->trace.events) {
        const Node *target = target_of(event->node);
        if (target != NULL && lies_in(target, variable) && event->node->line > 0)
            last = event->node;
    }
    return last;
}

/* Taking the address of a variable or of a part of it counts as a use, since a function may then read it. */
static bool is_use_of(const Node *node, const Variable *variable)
{
    return node->kind == NODE_ADDRESS ? lies_in(node->children[0], variable)
                                      : node->kind == NODE_VARIABLE && node->variable == variable;
}

static bool is_used_after(const Subject *subject, const Variable *variable, const Node *change)
{
    bool is_used = false;
    FOR_EACH (const Event, event, &subject->trace.events)
        if (event->node == change)
            is_used = false;
        else if (is_use_of(event->node, variable))
            is_used = true;
    /* If the trace is full, it may have stopped just before a use. */
    return is_used || subject->trace.events.count == MAX_EVENTS;
}

/* The changes that make the code use `original` wherever it uses the declared variable. */
static Changes use_in_place_of(Builder builder, Node *original, Node **declaration, const Slots *slots)
{
    const Node *declared = (*declaration)->children[0];
    Node *value = (*declaration)->children[1];
    Changes changes = {0};
    if (!types_are_same(original->type, declared->type))
        return changes;
    Node *assignment = make_assignment(builder, OP_NONE, original, value);
    Node *statement = value->kind == NODE_EMPTY ? value : MAKE_NODE(builder, NODE_STATEMENT, assignment);
    if (statement == NULL)
        return changes;
    LIST_ADD(&changes, (Change){declaration, statement});
    FOR_EACH (Node **const, slot, slots)
        if ((**slot)->kind == NODE_VARIABLE && (**slot)->variable == declared->variable)
            LIST_ADD(&changes, (Change){*slot, original});
    return changes;
}

bool find_shadowing(Subject *subject, const Slots *slots, Slip *slip)
{
    FOR_EACH (Node **const, slot, slots) {
        const Variable *inner = (**slot)->kind == NODE_DECLARATION ? (**slot)->children[0]->variable : NULL;
        if (inner == NULL || inner->shadows == NULL || inner->is_counter || !was_run(subject, **slot))
            continue;
        const Builder builder = {.arena = &subject->program->arena, .line = inner->line};
        Changes changes = use_in_place_of(builder, make_variable(builder, inner->shadows), *slot, slots);
        if (is_mended_by(subject, &changes))
            return report_slip(
                slip, inner->line, 0,
                "Line %d declares a second variable called `%.60s`, because it starts with a type. "
                "That hides the one of line %d, which does not change.",
                inner->line, inner->name, inner->shadows->line);
    }
    return false;
}

static bool is_reached_through_pointer(const Node *place)
{
    const Variable *root = root_variable(place);
    return root != NULL && root->type->kind == TYPE_POINTER && !lies_in(place, root);
}

static bool find_changed_local_copy(Subject *subject, Node **declaration, const Slots *slots, Slip *slip)
{
    const Variable *copy = (*declaration)->children[0]->variable;
    Node *original = (*declaration)->children[1];
    const Node *change = is_reached_through_pointer(original) ? last_change(subject, copy) : NULL;
    if (change == NULL || copy->type->kind == TYPE_POINTER)
        return false;
    Changes changes = use_in_place_of((Builder){.arena = &subject->program->arena, .line = copy->line},
                                      original, declaration, slots);
    if (!is_mended_by(subject, &changes) && is_used_after(subject, copy, change))
        return false;
    return report_slip(
        slip, change->line, copy->line,
        "Line %d changes `%.60s`, which is only a copy that line %d has made. `%s` stays as it was.",
        change->line, copy->name, copy->line, place_name(original).text);
}

static bool find_changed_parameter(const Subject *subject, const Variable *parameter, Slip *slip)
{
    const Node *change = last_change(subject, parameter);
    if (change == NULL || is_used_after(subject, parameter, change))
        return false;
    return report_slip(slip, change->line, 0,
                       parameter->type->kind == TYPE_POINTER
                           ? "Line %d changes only the function's own copy of the pointer `%.60s`. What it "
                             "pointed to stays as it was."
                           : "Line %d changes `%.60s`, which is only the function's own copy of an argument. "
                             "The original stays as it was.",
                       change->line, parameter->name);
}

bool find_changed_copy(Subject *subject, const Slots *slots, Slip *slip)
{
    FOR_EACH (Node **const, slot, slots)
        if ((**slot)->kind == NODE_DECLARATION && find_changed_local_copy(subject, *slot, slots, slip))
            return true;
    FOR_EACH (Variable *const, variable, &subject->program->variables)
        if ((*variable)->is_parameter && (*variable)->line > 0 &&
            find_changed_parameter(subject, *variable, slip))
            return true;
    return false;
}
