/* The text below the scene: how the run compares with the reference, what it prints, and what can be switched. */
import { CircleCheck, CircleDashed, CircleX } from "lucide-preact";
import type { JSX } from "preact";
import { type Switches, type SwitchName, taskLink } from "../../links.ts";
import { Message } from "../task/message.tsx";
import { PlotChoice } from "./body_choice.tsx";
import type { Control } from "./controls.ts";
import { InsideStep } from "./inside_step.tsx";
import { Knobs } from "./knobs.tsx";
import { report } from "./report.ts";
import { Toggle } from "./toggle.tsx";

const ICONS = { good: CircleCheck, warning: CircleDashed, bad: CircleX, neutral: CircleDashed };

const VIEWS: readonly [Control, string][] = [
    ["ghost", "Ghost"],
    ["side-by-side", "Side by side"],
    ["plots", "Plots"],
    ["velocities", "Velocities"],
    ["forces", "Spring forces"],
    ["contacts", "Contacts"],
    ["tension", "Rope tension"],
    ["axes", "Axes"],
    ["trails", "Trails"],
];

export function RunStatus(): JSX.Element {
    const { headline, detail, tone, failure, unwritten, scene } = report.value;
    const Icon = ICONS[tone];
    return (
        <div class={`run-status ${tone}`} data-scene={scene}>
            <h2 class={`status-mark ${tone}`} aria-live="polite">
                <Icon /> {headline}
            </h2>
            {failure !== "" && <Message text={failure} />}
            {failure === "" && tone !== "warning" && <p>{detail}</p>}
            {failure === "" && unwritten.length > 0 && (
                <p>
                    Not written yet:{" "}
                    {unwritten.map((id, index) => [
                        index > 0 && ", ",
                        <a key={id} href={taskLink(id, scene)}>
                            task {id}
                        </a>,
                    ])}
                    . {tone === "warning" && "The purple ghost shows what should happen."}
                </p>
            )}
        </div>
    );
}

interface ExperimentProps {
    readonly switches: Switches;
    readonly onChange: (switches: Switches) => void;
    readonly onUsualValues: () => void;
}

/** Gravity can be switched in the middle of a run. Changing any of the others starts it again. */
function Experiment({ switches, onChange }: ExperimentProps): JSX.Element {
    const set = (name: SwitchName, value: string | undefined): void =>
        onChange({ ...switches, [name]: value });
    const flag = (name: SwitchName, label: string): JSX.Element => (
        <button
            type="button"
            class="toggle"
            aria-pressed={switches[name] !== undefined}
            onClick={() => set(name, switches[name] === undefined ? "" : undefined)}
        >
            {label}
        </button>
    );
    return (
        <div class="toggles">
            <label>
                Passes
                <input
                    type="text"
                    size={4}
                    placeholder="8"
                    defaultValue={switches.passes ?? ""}
                    key={switches.passes}
                    onChange={(event) => set("passes", event.currentTarget.value.trim() || undefined)}
                />
            </label>
            <Toggle name="gravity" label="Gravity" />
            {flag("explicit-euler", "Explicit Euler")}
            {flag("no-warm-start", "No warm starting")}
            {flag("all-mine", "All hooks mine")}
        </div>
    );
}

export function SceneDetails(props: ExperimentProps): JSX.Element {
    const { lookFor, engine, printed, step } = report.value;
    return (
        <>
            {step && <InsideStep step={step} />}
            <RunStatus />
            {engine !== "" && <p class="message warning">{engine}</p>}
            <Knobs onUsualValues={props.onUsualValues} />
            <PlotChoice />
            <div class="toggles">
                <h3>Show</h3>
                {VIEWS.map(([name, label]) => (
                    <Toggle key={name} name={name} label={label} />
                ))}
            </div>
            {printed !== "" && (
                <>
                    <h3>Printed by your code</h3>
                    {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it must be possible to scroll it by keyboard */}
                    <pre class="printed" tabIndex={0}>
                        {printed}
                    </pre>
                </>
            )}
            {lookFor !== "" && <h3>Look for</h3>}
            <p>{lookFor}</p>
            <h3>Experiment</h3>
            <Experiment {...props} />
        </>
    );
}
