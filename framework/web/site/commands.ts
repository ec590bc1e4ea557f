/* The worksheets tell a student which commands to type. On the page, each of those becomes a link or a button. */
import type { MeasurementSettings } from "../course.ts";
import { escapeHtml } from "../html.ts";
import { describeSwitches, sceneLink, switchesOfOptions, taskLink } from "../links.ts";

/** Returns the HTML for one command, or nothing if the page has no counterpart of it. */
export function commandButton(command: string): string | undefined {
    const [program, name, operand = "", ...options] = command.trim().split(/\s+/);
    const button = (href: string, action: string, label: string): string =>
        `<a class="chip" href="${escapeHtml(href)}" data-action="${action}">${escapeHtml(label)}</a>`;
    if (program === "./hooke" && name === "run" && /^\d+$/.test(operand)) {
        return button(
            sceneLink(Number(operand), switchesOfOptions(options)),
            "run",
            `Run scene ${operand}${describeSwitches(switchesOfOptions(options))}`,
        );
    }
    if (program === "./hooke" && (name === "check" || name === "hint") && /^\d+\.\d+$/.test(operand)) {
        return button(taskLink(operand), name, name === "check" ? "Save and check" : "Hint");
    }
    return undefined;
}

/** The page does not run the rest of the pipeline. It shows the last row of each body that `grep` would keep. */
function measurement(line: string, block: string): string | undefined {
    const [trace = "", ...filters] = line.split("|");
    const [program, name, scene = "", ...options] = trace.trim().split(/\s+/);
    if (program !== "./hooke" || name !== "trace") {
        return undefined;
    }
    const bodies = /grep (\S+)/.exec(line)?.[1] ?? /grep (\S+)/.exec(block)?.[1] ?? "";
    const count = /tail -n (\d+)/.exec(line)?.[1] ?? "1";
    const { dt = "", ...switches } = switchesOfOptions(options);
    const settings: MeasurementSettings = {
        scene: Number(scene),
        switches,
        step: dt,
        seconds: /--seconds (\S+)/.exec(trace)?.[1] ?? "",
        bodies,
        count: Number(count),
        extremes: filters.join("").includes("sort"),
    };
    return `<div class="measurement" data-measurement="${escapeHtml(JSON.stringify(settings))}"></div>`;
}

/** Returns the HTML for a block of shell commands, or nothing if the page can do none of them. */
export function commandBlock(block: string): string | undefined {
    const parts = block.split("\n").flatMap((line) => {
        const button = commandButton(line);
        return button ? `<p>${button}</p>` : (measurement(line, block) ?? []);
    });
    return parts.length > 0 ? parts.join("\n") : undefined;
}
