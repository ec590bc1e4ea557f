/* The scene's knobs, each as a slider and as a field for an exact value. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Knob, report } from "./report.ts";
import { Toggle } from "./toggle.tsx";
import { control } from "./viewer.ts";

/** Takes "0.5", "0,5" and "1/240". Anything else is NaN, which the viewer ignores. */
function numberOf(text: string): number {
    const [numerator = "", denominator = "1"] = text.replace(",", ".").split("/");
    return numerator.trim() === "" ? Number.NaN : Number(numerator) / Number(denominator);
}

function KnobRow({ knob, index }: { readonly knob: Knob; readonly index: number }): JSX.Element {
    // The viewer rounds each value. If the thumb followed that, small steps by keyboard would never leave it.
    const [heldAt, setHeldAt] = useState<number | undefined>(undefined);
    const [draft, setDraft] = useState<string | undefined>(undefined);
    const label = knob.name === "dt" ? "step (dt)" : knob.name;
    function slide(position: number): void {
        setHeldAt(position);
        control(`slide ${index}`, position);
    }
    function enter(text: string): void {
        setDraft(undefined);
        control(`turn ${index}`, numberOf(text));
    }
    return (
        <div class={knob.isUsual ? "" : "turned"}>
            <span>{label}</span>
            <input
                type="range"
                aria-label={label}
                aria-valuetext={`${knob.value} ${knob.unit}`}
                min={0}
                max={1}
                step="any"
                value={heldAt ?? knob.position}
                onInput={(event) => slide(event.currentTarget.valueAsNumber)}
                onBlur={() => setHeldAt(undefined)}
                onPointerUp={() => setHeldAt(undefined)}
            />
            <input
                type="text"
                aria-label={`Exact value of ${label}`}
                size={5}
                value={draft ?? knob.value}
                onInput={(event) => setDraft(event.currentTarget.value)}
                onChange={(event) => enter(event.currentTarget.value)}
            />
            <span class="faint">{knob.unit}</span>
        </div>
    );
}

export function Knobs({ onUsualValues }: { readonly onUsualValues: () => void }): JSX.Element {
    return (
        <>
            <div class="toggles">
                <h3>Knobs</h3>
                <Toggle name="keep-run" label="Keep as ghost" />
                <button type="button" onClick={onUsualValues}>
                    Usual values
                </button>
            </div>
            <div class="knobs">
                {report.value.knobs.map((knob, index) => (
                    <KnobRow key={knob.name} knob={knob} index={index} />
                ))}
            </div>
        </>
    );
}
