/* Adding a header of the student's own, which the answers of its sheet can include. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { editedFiles, saveText } from "../work.ts";
import { Dialog, openDialog } from "./dialog.tsx";

function firstText(name: string): string {
    const guard = `INCLUDED_${name.toUpperCase().replace(/\W/g, "_")}`;
    return `/* To use this file, put this line into an answer:
 *
 *     #include "${name}"
 *
 * Make each function here \`static inline\`. */
#ifndef ${guard}
#define ${guard}

#include <hooke/hooks.h>



#endif
`;
}

/** Upper and lower case count as the same, as they do on Windows and on a Mac. */
function objectionTo(name: string, file: string): string | undefined {
    if (!/^\w[\w-]{0,60}\.h$/.test(name)) {
        return "Use only letters from a to z, digits, - and _, as in my_vectors.h.";
    }
    if (name.toLowerCase() === "hooks.h") {
        return "Hooke has a header of that name. Choose another.";
    }
    const isTaken = [...editedFiles().keys()].some((other) => other.toLowerCase() === file.toLowerCase());
    return isTaken ? `You have a ${name} already. Choose another name.` : undefined;
}

interface Props {
    readonly sheet: number;
    readonly onAdded: (file: string) => void;
}

export function HeaderDialog({ sheet, onAdded }: Props): JSX.Element {
    const [typed, setTyped] = useState("");
    const [objection, setObjection] = useState<string | undefined>(undefined);

    function onSubmit(event: Event): void {
        event.preventDefault();
        const name = `${typed.trim().replace(/\.h$/i, "")}.h`;
        const file = `assignments/sheet${sheet}/${name}`;
        const problem = objectionTo(name, file);
        setObjection(problem);
        if (problem === undefined) {
            saveText(file, firstText(name));
            onAdded(file);
            openDialog(undefined);
        }
    }

    return (
        <Dialog title="Add a header">
            <form class="contents" onSubmit={onSubmit}>
                <p>
                    A header of your own holds helpers that several answers of sheet {sheet} share.{" "}
                    <strong>Submit</strong> packs it with them.
                </p>
                <div class="actions">
                    <input
                        type="text"
                        aria-label="Name"
                        placeholder="my_vectors.h"
                        autofocus
                        value={typed}
                        onInput={(event) => setTyped(event.currentTarget.value)}
                    />
                    <button type="submit" class="primary">
                        Add
                    </button>
                </div>
                {objection && (
                    <p role="alert" class="bad">
                        {objection}
                    </p>
                )}
            </form>
        </Dialog>
    );
}
