# Turns the headers that declare hooks into C code that describes and calls each hook
# (see framework/course/signature.h and framework/runner/hook_adapters.h).
#
#   awk -v part=calls|signatures|hook_adapters|task_headers -f tools/signatures.awk types.h hooks.h hook_table.h TASK_HEADER...
#
# A hook in hooks.h gets its sheet from hook_table.h. A hook in a task's own header gets it from the
# header's folder, as in worksheets/include/hooke/sheet1/momentum.h.
#
# It reads plain C only: structs of numbers, vectors, matrices, other such structs and fixed arrays,
# and prototypes that take those by value or by pointer. Anything else is an error.
#
# This is POSIX awk, which has no local variables. The parameters after the wide gap in a function's list are
# never passed, and serve as its locals. Throughout, `h` is the number of a hook, counting from 1.

# A leaf is a type that becomes one Field, rather than being split into its members.
BEGIN {
    leaf["float"] = "FIELD_FLOAT"; leaf["int"] = "FIELD_INT"; leaf["bool"] = "FIELD_BOOL"
    leaf["vec3s"] = "FIELD_VEC3"; leaf["HkQuat"] = "FIELD_QUAT"; leaf["mat3s"] = "FIELD_MAT3"
    hooks = 0
}

{ sub(/\r$/, "") }
FILENAME ~ /(^|\/)hooke\/hook_table[.]h$/ { hook_table = hook_table "\n" $0; next }
FNR == 1 { file[++files] = FILENAME; in_directive = 0 }
in_directive || /^[ \t]*#/ { in_directive = /\\$/; next }
{ source[files] = source[files] "\n" $0 }

END {
    read_hook_table(without_comments(hook_table))
    for (current = 1; current <= files; current++) read_statements(without_comments(source[current]))
    print "/* Written by tools/signatures.awk from the headers that declare the hooks. */"
    if (part == "calls") write_calls()
    else if (part == "signatures") write_signatures()
    else if (part == "task_headers") write_task_includes()
    else write_hook_adapters()
}

function fail(message) {
    print "tools/signatures.awk: " message | "cat 1>&2"
    exit 1
}

function trimmed(text) {
    gsub(/[ \t]+/, " ", text); sub(/^ /, "", text); sub(/ $/, "", text)
    return text
}

# Removes both kinds of comment, and joins the lines.
function without_comments(text,    kept, closing, at) {
    while (match(text, /\/(\*|\/)/)) {
        closing = substr(text, RSTART + 1, 1) == "*" ? "*/" : "\n"
        kept = kept substr(text, 1, RSTART - 1) " "
        text = substr(text, RSTART + 2)
        at = index(text, closing)
        text = at > 0 ? substr(text, at + length(closing)) : ""
    }
    kept = kept text
    gsub(/\n/, " ", kept)
    return kept
}

# Notes the sheet of each entry such as X(3, quat_multiply).
function read_hook_table(text,    entry) {
    gsub(/[ \t]/, "", text)
    while (match(text, /X[(][0-9]+,[A-Za-z0-9_]+[)]/)) {
        split(substr(text, RSTART + 2, RLENGTH - 3), entry, ",")
        sheet_in_table[entry[2]] = entry[1] + 0
        text = substr(text, RSTART + RLENGTH)
    }
}

# The header's name as it is written in an #include.
function include_name(path) {
    sub(/^.*include\//, "", path)
    return path
}

# The number of the sheet whose folder holds the header, or 0 for one of the framework's headers.
function sheet_of_header(path) {
    return match(path, /\/sheet[0-9]+\//) ? substr(path, RSTART + 6) + 0 : 0
}

function read_statements(text,    statements, count, i, statement, words, open) {
    count = split(text, statements, ";")
    for (i = 1; i <= count; i++) {
        statement = trimmed(statements[i])
        if (statement ~ /^typedef struct [A-Za-z0-9_]+ [{]/) {
            split(statement, words, " ")
            open = words[3]
            statement = trimmed(substr(statement, index(statement, "{") + 1))
        }
        if (statement ~ /^[}]/) open = ""
        else if (open != "") read_members(open, statement)
        else if (statement ~ /[)]$/ && statement !~ /[ *]hk_/) read_prototype(statement)
    }
}

function read_members(struct, statement,    type, names, count, i) {
    type = substr(statement, 1, index(statement, " ") - 1)
    count = split(substr(statement, length(type) + 2), names, ",")
    for (i = 1; i <= count; i++) {
        member_type[struct, ++members[struct]] = type
        member_name[struct, members[struct]] = trimmed(names[i])
    }
}

function read_prototype(statement,    words, bracket, list, count, i, h) {
    h = ++hooks
    header[h] = include_name(file[current])
    has_own_header[h] = sheet_of_header(file[current]) > 0
    if (!sub(/^HK_HOOK /, "", statement) && has_own_header[h])
        fail(file[current] ": start each hook's prototype with HK_HOOK: " statement)
    prototype[h] = statement
    bracket = index(statement, "(")
    if (split(substr(statement, 1, bracket - 1), words, " ") != 2)
        fail("a hook returns one plain type, and this does not: " statement)
    result[h] = words[1]; name[h] = words[2]
    if (name[h] in header_of)
        fail("the hook " name[h] " is declared in " header_of[name[h]] " and in " header[h] ". Rename one.")
    header_of[name[h]] = header[h]
    sheet[h] = has_own_header[h] ? sheet_of_header(file[current]) : sheet_in_table[name[h]] + 0
    if (sheet[h] > last_sheet) last_sheet = sheet[h]
    parameter_list[h] = substr(statement, bracket)
    parameters[h] = split(substr(statement, bracket + 1, length(statement) - bracket - 1), list, ",")
    for (i = 1; i <= parameters[h]; i++) {
        by_pointer[h, i] = sub(/[*]/, " ", list[i])
        count = split(list[i], words, " ")
        if (count < 2) fail("each parameter needs a type and a name: " statement)
        parameter_type[h, i] = words[count - 1]; parameter_name[h, i] = words[count]
        role[h, i] = by_pointer[h, i] && words[1] != "const" ? "FIELD_CHANGEABLE" : "FIELD_INPUT"
    }
}

# apply_force has the struct ApplyForceCall.
function call_type(h,    words, count, i, type) {
    count = split(name[h], words, "_")
    for (i = 1; i <= count; i++) type = type toupper(substr(words[i], 1, 1)) substr(words[i], 2)
    return type "Call"
}

function write_task_includes(    f) {
    for (f = 1; f <= files; f++)
        if (sheet_of_header(file[f]) > 0) print "#include <" include_name(file[f]) ">"
}

# The whole framework and every check include calls.h. They need the structs of the tasks' own headers, but
# the prototypes could clash with their functions, so each prototype is renamed while it is read.
function write_task_types(    h) {
    for (h = 1; h <= hooks; h++)
        if (has_own_header[h]) print "#define " name[h] "(...) hk_unused_" name[h] "(__VA_ARGS__)"
    write_task_includes()
    for (h = 1; h <= hooks; h++)
        if (has_own_header[h]) print "#undef " name[h]
}

function write_calls(    h, i) {
    print "#ifndef CALLS_H\n#define CALLS_H\n\n#include <hooke/hooks.h>"
    write_task_types()
    print "\nenum {\n    LAST_SHEET = " last_sheet "\n};\n\ntypedef enum HookId {"
    for (h = 1; h <= hooks; h++) print "    HOOK_" name[h] ","
    print "    HOOK_COUNT\n} HookId;"
    for (h = 1; h <= hooks; h++) {
        print "\ntypedef struct " call_type(h) " {"
        for (i = 1; i <= parameters[h]; i++) print "    " parameter_type[h, i] " " parameter_name[h, i] ";"
        if (result[h] != "void") print "    " result[h] " result;"
        print "} " call_type(h) ";"
    }
    print "\ntypedef union AnyCall {"
    for (h = 1; h <= hooks; h++) print "    " call_type(h) " " name[h] ";"
    print "} AnyCall;\n\n#endif"
}

# The name of the int that counts the items in use of a struct's member number `m`, or "" if it has none.
function count_of_member(struct, m,    i) {
    if (member_type[struct, m - 1] == "int" && member_name[struct, m - 1] ~ /_count$/)
        return member_name[struct, m - 1]
    for (i = 1; i <= members[struct]; i++)
        if (member_type[struct, i] == "int" && member_name[struct, i] == "count") return "count"
    return ""
}

# Notes a field for each leaf below `path`. If `path` is a list, `count` is the path of its count. `item` is the
# path of the innermost item of a list that `path` lies in.
function find_fields(h, type, path, its_role, count, item,    i, bracket, size, element, counter) {
    if (match(path, /[[][0-9]+[]]$/) && !((h, path) in is_element)) {
        bracket = RSTART
        size = substr(path, bracket + 1) + 0
        for (i = 0; i < size; i++) {
            element = substr(path, 1, bracket) i "]"
            is_element[h, element] = 1
            count_path[h, element] = count; place[h, element] = i
            find_fields(h, type, element, its_role, "", count != "" ? element : item)
        }
        return
    }
    if (path ~ /[*]/ || path ~ /[[][^0-9]/ || !((type in leaf) || (type in members)))
        fail(name[h] " takes " type " " path ", which is not plain data. See hooke/types.h for what is.")
    if (type in leaf) {
        i = field_number[h, path] = fields[h]++
        field_item[h, i] = item
        field_start[h, i] = sprintf("\"%s\", %s, %s, offsetof(%s, %s)", path, leaf[type], its_role, call_type(h), path)
        return
    }
    for (i = 1; i <= members[type]; i++) {
        counter = count_of_member(type, i)
        find_fields(h, member_type[type, i], path "." member_name[type, i], its_role,
                    counter != "" ? path "." counter : "", item)
    }
}

function write_field(h, i,    item) {
    item = field_item[h, i]
    if (item == "") print "    {" field_start[h, i] ", NULL, NULL, 0},"
    else printf "    {%s, &%s_fields[%d], \"%s\", %d},\n",
        field_start[h, i], name[h], field_number[h, count_path[h, item]], item, place[h, item]
}

function write_signatures(    h, i) {
    print "#include \"course/signature.h\""
    for (h = 1; h <= hooks; h++) {
        for (i = 1; i <= parameters[h]; i++)
            find_fields(h, parameter_type[h, i], parameter_name[h, i], role[h, i], "", "")
        if (result[h] != "void") find_fields(h, result[h], "result", "FIELD_RESULT", "", "")
        print "\nstatic const Field " name[h] "_fields[" fields[h] "] = {"
        for (i = 0; i < fields[h]; i++) write_field(h, i)
        print "};"
    }
    print "\nconst Signature signatures[HOOK_COUNT] = {"
    for (h = 1; h <= hooks; h++)
        printf "    {HOOK_%s, %d, \"%s\", \"%s\", \"%s\", sizeof(%s), %s_fields, %d},\n",
            name[h], sheet[h], name[h], header[h], prototype[h], call_type(h), name[h], fields[h]
    print "};"
}

# Lists the parameters' names. Each gets the prefix `pointed` if it is a pointer, and `plain` otherwise.
function each_parameter(h, pointed, plain,    i, list) {
    for (i = 1; i <= parameters[h]; i++)
        list = list (i > 1 ? ", " : "") (by_pointer[h, i] ? pointed : plain) parameter_name[h, i]
    return list
}

# The C expression for the hook's entry in `table`, cast to the hook's own type.
function through(table, h) {
    return "((__typeof__(" name[h] ") *)" table "[HOOK_" name[h] "])"
}

function write_forwarder(h) {
    print "\n" prototype[h] "\n{"
    print "    " (result[h] != "void" ? "return " : "") through("hook_table", h) "(" each_parameter(h) ");\n}"
}

function write_invoker(h,    call) {
    call = "call->" name[h] "."
    print "\nstatic void hk_invoke_" name[h] "(AnyCall *call)\n{"
    print "    " (result[h] != "void" ? call "result = " : "") name[h] "(" each_parameter(h, "&" call, call) ");\n}"
}

# WebAssembly refuses to call a function through a pointer of another type, so this has the hook's own.
function write_placeholder(h,    i) {
    print "\nstatic " result[h] " hk_missing_" name[h] parameter_list[h] "\n{"
    for (i = 1; i <= parameters[h]; i++)
        print "    (void)" parameter_name[h, i] ";"
    print "    hook_table_report_missing(HOOK_" name[h] ");\n}"
}

function write_watcher(h,    i, returns) {
    returns = result[h] != "void"
    print "\nstatic " result[h] " hk_watch_" name[h] parameter_list[h] "\n{"
    print "    " call_type(h) " before = {0};"
    for (i = 1; i <= parameters[h]; i++)
        print "    before." parameter_name[h, i] " = " (by_pointer[h, i] ? "*" : "") parameter_name[h, i] ";"
    print "    " call_type(h) " after = before;"
    print "    " (returns ? "after.result = " : "") through("hook_watch_real_hooks", h) "(" each_parameter(h) ");"
    for (i = 1; i <= parameters[h]; i++)
        if (role[h, i] == "FIELD_CHANGEABLE")
            print "    after." parameter_name[h, i] " = *" parameter_name[h, i] ";"
    print "    hook_watch_report(SIGNATURE(" name[h] "), &before, &after);"
    print (returns ? "    return after.result;\n" : "") "}"
}

function write_hook_adapters(    h) {
    write_task_includes()
    print "#include \"runner/hook_adapters.h\""
    for (h = 1; h <= hooks; h++) {
        write_forwarder(h); write_invoker(h); write_watcher(h); write_placeholder(h)
    }
    print "\nconst HookAdapters hook_adapters[HOOK_COUNT] = {"
    for (h = 1; h <= hooks; h++)
        print "    {hk_invoke_" name[h] ", (AnyHook *)hk_watch_" name[h] ", (AnyHook *)hk_missing_" name[h] "},"
    print "};"
}
