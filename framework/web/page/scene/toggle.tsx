/* A button that switches one of the viewer's controls on and off. */
import type { JSX } from "preact";
import type { Control } from "./controls.ts";
import { report } from "./report.ts";
import { control } from "./viewer.ts";

export function Toggle({ name, label }: { readonly name: Control; readonly label: string }): JSX.Element {
    return (
        <button
            type="button"
            class="toggle"
            aria-pressed={report.value.on.includes(name)}
            onClick={() => control(name)}
        >
            {label}
        </button>
    );
}
