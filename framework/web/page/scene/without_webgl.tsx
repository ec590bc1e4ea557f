/* What takes the place of the scene in a browser that cannot draw it. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Scene } from "../../course.ts";
import type { Lab } from "../lab.ts";
import { reasonOf } from "../reason.ts";
import { site } from "../site.ts";
import { runChecks } from "../task/checks.ts";

const OUTCOMES: Readonly<Record<string, string>> = {
    match: "matches the reference",
    differs: "differs from the reference",
    error: "does not run",
};

export function WithoutWebgl({ lab, scene }: { readonly lab: Lab; readonly scene: Scene }): JSX.Element {
    const [outcome, setOutcome] = useState("");
    const picture = site.pictures[scene.number];

    async function compare(): Promise<void> {
        setOutcome("Running the scene…");
        try {
            const { scenes } = await runChecks(lab, ["check", String(scene.sheet)]);
            const status = scenes.find(({ number }) => number === scene.number)?.status ?? "";
            setOutcome(`Scene ${scene.number} ${OUTCOMES[status] ?? "has no reference"}.`);
        } catch (error) {
            setOutcome(reasonOf(error));
        }
    }

    return (
        <div class="contents without-webgl">
            <h2>This browser cannot draw the scene</h2>
            <p>
                Scenes need WebGL 2, which is switched off or missing here. Turning on hardware acceleration
                in the browser's settings usually helps, and so may another browser. Checking and submitting
                work as usual.
            </p>
            {picture && <img src={picture.url} alt={`The reference for scene ${scene.number}`} />}
            {scene.hasReference && (
                <button type="button" onClick={compare}>
                    Compare my run with the reference
                </button>
            )}
            <p aria-live="polite">{outcome}</p>
        </div>
    );
}
