/* The inside of one step: its phases, what the chosen one changed, and the calls of hooks on the chosen body. */
import { ChevronLeft, ChevronRight } from "lucide-preact";
import type { JSX } from "preact";
import { BodyChoice } from "./body_choice.tsx";
import { report, type Step } from "./report.ts";
import { IconButton } from "./timeline.tsx";
import { control } from "./viewer.ts";

function whyNoCalls(): string {
    const { bodies, chosenBody } = report.value;
    if (chosenBody === 0) {
        return "Choose a body, or click on one, to see each call of a hook on it.";
    }
    return bodies.some(({ id, isSoft }) => id === chosenBody && isSoft)
        ? "Calls are listed only for rigid bodies."
        : "This phase called no hook on that body.";
}

function Calls({ step }: { readonly step: Step }): JSX.Element {
    if (step.calls.length === 0) {
        return <p class="faint">{whyNoCalls()}</p>;
    }
    return (
        <ol class="calls">
            {step.calls.map((heading, index) => (
                <li key={index}>
                    <button
                        type="button"
                        class="quiet"
                        aria-expanded={index === step.call}
                        onClick={() => control("call", index)}
                    >
                        {heading}
                    </button>
                    {index === step.call && (
                        <>
                            <p class="faint">What came out:</p>
                            <pre class="outputs">{step.outputs}</pre>
                            <p class="faint">What went in (all else is 0, or not turned):</p>
                            <pre>{step.inputs}</pre>
                        </>
                    )}
                </li>
            ))}
        </ol>
    );
}

export function InsideStep({ step }: { readonly step: Step }): JSX.Element {
    return (
        <section class="inside-step" aria-label="Inside the step">
            <div class="toggles">
                <h3>Step {step.number}</h3>
                <IconButton
                    Icon={ChevronLeft}
                    label="The phase before"
                    onClick={() => control("step-back")}
                />
                <select
                    aria-label="Phase"
                    value={step.phase}
                    onChange={(event) => control("phase", Number(event.currentTarget.value))}
                >
                    {step.phases.map((name, index) => (
                        <option key={index} value={index}>
                            {name}
                        </option>
                    ))}
                </select>
                <IconButton
                    Icon={ChevronRight}
                    label="The next phase"
                    onClick={() => control("step-forward")}
                />
                <BodyChoice />
            </div>
            <p aria-live="polite">
                {step.explanation} <span class="findings">{step.findings}</span>
            </p>
            <Calls step={step} />
        </section>
    );
}
