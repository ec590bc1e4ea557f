/* The syntax tree of a function.
 *
 * The functions that make nodes also check their types. Each returns NULL if its node would not be valid C,
 * or if any of its children is NULL, so a whole expression can be built first and tested afterwards. */
#ifndef INTERPRETER_SYNTAX_H
#define INTERPRETER_SYNTAX_H

#include "interpreter/types.h"

/* The comments list each kind's children. A part that the code leaves out is a NODE_EMPTY. */
typedef enum NodeKind {
    NODE_EMPTY,
    NODE_NUMBER,
    NODE_VARIABLE,
    NODE_MEMBER,      /* the struct */
    NODE_INDEX,       /* the array or the pointer, and the index */
    NODE_DEREFERENCE, /* the pointer */
    NODE_ADDRESS,     /* what it points to */
    NODE_UNARY,       /* the operand */
    NODE_BINARY,      /* the two operands */
    NODE_CONDITIONAL, /* the condition and the two values of a ?: */
    NODE_ASSIGNMENT,  /* the target and the value; ++ and -- are assignments too */
    NODE_CAST,        /* the value */
    NODE_CALL,        /* the arguments */
    NODE_INITIALISER, /* a NODE_ITEM for each value between its braces */
    NODE_ITEM,        /* the value */

    NODE_STATEMENT,   /* the expression */
    NODE_DECLARATION, /* the variable and its first value */
    NODE_BLOCK,       /* the statements */
    NODE_IF,          /* the condition, the statement, and the one after `else` */
    NODE_LOOP,        /* the condition, the body, and the step of a `for` */
    NODE_SWITCH,      /* the value and the block */
    NODE_CASE,        /* the label's value, which is empty for `default` */
    NODE_RETURN,      /* the value */
    NODE_BREAK,
    NODE_CONTINUE,
} NodeKind;

typedef enum Operator {
    OP_NONE,
    OP_ADD,
    OP_SUBTRACT,
    OP_MULTIPLY,
    OP_DIVIDE,
    OP_REMAINDER,
    OP_SHIFT_LEFT,
    OP_SHIFT_RIGHT,
    OP_BIT_AND,
    OP_BIT_OR,
    OP_BIT_XOR,
    OP_LESS,
    OP_LESS_OR_EQUAL,
    OP_GREATER,
    OP_GREATER_OR_EQUAL,
    OP_EQUAL,
    OP_NOT_EQUAL,
    OP_AND,
    OP_OR,
    OP_COMMA,
    OP_NEGATE,
    OP_NOT,
    OP_COMPLEMENT,
} Operator;

typedef struct Variable {
    const char *name;
    const Type *type;
    int id;     /* its index in the program's list of variables */
    int offset; /* in cells, from the start of its function's frame or of the globals */
    int line;
    bool is_global;
    bool is_parameter;
    bool points_to_const;           /* it is a parameter such as `const HkBody *body` */
    bool is_counter;                /* it is declared in the head of a `for` */
    const struct Variable *shadows; /* a local variable or a parameter of the same name that it hides */
    const struct Variable *earlier; /* the one before it among those that are in scope at its declaration */
} Variable;

enum {
    MAX_PARAMETERS = 12
};

typedef struct Function {
    const char *name;
    const Type *result;
    int parameter_count;
    const Variable *parameters[MAX_PARAMETERS];
    int frame_size;    /* cells, for its parameters and its local variables */
    struct Node *body; /* NULL if the interpreter has not been given it, or could not read it */
    const struct LibraryFunction *library; /* set instead of the body for a function of C or cglm */
} Function;

typedef struct Node {
    NodeKind kind;
    const Type *type; /* void for a statement */
    int line;         /* in the student's own file; 0 in any other */
    int macro_line;   /* if it comes from one of the student's macros, where that is defined */
    int height;       /* of the tree below it */
    int count;
    struct Node **children;

    Operator op;              /* of a unary, a binary or a compound assignment */
    double number;            /* of a number */
    int offset;               /* of an item, in cells */
    const Variable *variable; /* of a variable. For a statement, the last one that is in scope before it */
    const Member *member;
    const Function *function;
    bool is_postfix;   /* an assignment like i++ gives the old value, and a `do` loop tests after its body */
    bool is_bracketed; /* the source has parentheses around it */
} Node;

/* Where new nodes are allocated, and the line that they get. */
typedef struct Builder {
    Arena *arena;
    int line;
    int macro_line;
} Builder;

/* Makes a node without checking any types, which is enough for most statements. */
Node *make_node(Builder builder, NodeKind kind, int count, Node *const *children);
#define MAKE_NODE(builder, kind, ...) \
    make_node((builder), (kind), (int)COUNT_OF(((Node *[]){__VA_ARGS__})), (Node *[]){__VA_ARGS__})
Node *make_empty(Builder builder);
/* The copy shares the original's array of children. */
Node *copy_node(Builder builder, const Node *node);

Node *make_number(Builder builder, TypeKind kind, double number);
Node *make_variable(Builder builder, const Variable *variable);
Node *make_member(Builder builder, Node *object, const char *name);
Node *make_index(Builder builder, Node *array, Node *index);
Node *make_dereference(Builder builder, Node *pointer);
Node *make_address(Builder builder, Node *object);
Node *make_unary(Builder builder, Operator op, Node *operand);
Node *make_binary(Builder builder, Operator op, Node *left, Node *right);
Node *make_conditional(Builder builder, Node *condition, Node *if_true, Node *if_false);
/* The operator is OP_NONE for a plain `=`. */
Node *make_assignment(Builder builder, Operator op, Node *target, Node *value);
Node *make_cast(Builder builder, const Type *type, Node *value);
Node *make_call(Builder builder, const Function *function, int count, Node *const *arguments);

/* True if the node names a place in memory, which C calls an lvalue. */
bool node_is_place(const Node *node);
bool node_is_statement(const Node *node);
/* Whether the node can be the condition of an `if`. */
bool node_is_testable(const Node *node);
/* Whether two trees are the same code, wherever they stand. */
bool nodes_are_same(const Node *node, const Node *other);
/* For a place such as `a->velocity.x`, returns the variable that it starts with, and otherwise NULL. */
const Variable *root_variable(const Node *node);

bool operator_is_arithmetic(Operator op); /* + - * / and % */
bool operator_is_comparison(Operator op);

#endif
