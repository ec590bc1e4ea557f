/* Completing names in the editor: a struct's fields after "." or "->", and otherwise functions and variables. */
import type {
    Completion,
    CompletionContext,
    CompletionResult,
    CompletionSource,
} from "@codemirror/autocomplete";
import { syntaxTree } from "@codemirror/language";
import { LIBRARY_HEADERS } from "../../system/system.ts";
import type { Lab } from "../lab.ts";
import { type HeaderIndex, indexHeaders } from "./header_index.ts";
import { headersSeenBy } from "./headers.ts";

const CGLM_HEADERS = ["struct/vec3.h", "struct/mat3.h", "util.h"];

/** The variables that are declared in the code, with the names of their types. A later one hides an earlier. */
function variablesIn(code: string, index: HeaderIndex): Map<string, string> {
    const types = ["float", "int", "bool", "double", ...index.fields.keys()].join("|");
    const declarations = code.matchAll(
        new RegExp(String.raw`\b(${types})\b[\s*]*(?:const\s+)?(\w+)\b(?!\s*\()`, "g"),
    );
    return new Map([...declarations].map(([, type = "", name = ""]) => [name, type]));
}

/** Follows a path such as "a->rotation.col[0]." to the fields that can come next. */
function fieldsAfter(
    path: string,
    variables: ReadonlyMap<string, string>,
    index: HeaderIndex,
): readonly Completion[] {
    const [variable = "", ...steps] = path.replace(/\[[^\]]*\]/g, "").match(/\w+/g) ?? [];
    const fieldsOf = (type: string | undefined) => index.fields.get(type ?? "") ?? [];
    return steps.reduce(
        (fields, step) => fieldsOf(fields.find(({ label }) => label === step)?.detail),
        fieldsOf(variables.get(variable)),
    );
}

function complete(context: CompletionContext, index: HeaderIndex): CompletionResult | null {
    if (/Comment|String/.test(syntaxTree(context.state).resolveInner(context.pos, -1).name)) {
        return null;
    }
    const from = context.matchBefore(/\w*/)?.from ?? context.pos;
    const before = context.state.sliceDoc(0, from);
    const variables = variablesIn(before.replace(/\/\*.*?\*\/|\/\/[^\n]*/gs, ""), index);
    const path = /(?:\w+(?:\[[^\]]*\])*(?:\.|->))+$/.exec(before.slice(-200))?.[0];
    if (path !== undefined) {
        return { from, options: fieldsAfter(path, variables, index), validFor: /^\w*$/ };
    }
    // Physics is full of one-letter names, for which a list would only be in the way.
    if (!context.explicit && !/^[a-z_]\w\w/i.test(context.state.sliceDoc(from, context.pos))) {
        return null;
    }
    const own = [...variables].map(([label, detail]) => ({ label, detail, type: "variable", boost: 2 }));
    return { from, options: [...own, ...index.names], validFor: /^\w{3,}$/ };
}

export function completionFor(lab: Lab, file: string): CompletionSource {
    const read = (path: string): string => lab.originalText(path) ?? "";
    let index: HeaderIndex | undefined;
    return (context) => {
        index ??= indexHeaders(
            headersSeenBy(lab, file).map(read),
            CGLM_HEADERS.map((name) => read(`${LIBRARY_HEADERS}/cglm/${name}`)),
        );
        return complete(context, index);
    };
}
