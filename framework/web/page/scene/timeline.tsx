/* The playback buttons and the time line. */
import {
    type LucideIcon,
    Microscope,
    Pause,
    Play,
    RotateCcw,
    Snail,
    StepBack,
    StepForward,
} from "lucide-preact";
import type { JSX } from "preact";
import type { Control } from "./controls.ts";
import { report, shownTime } from "./report.ts";
import { control } from "./viewer.ts";

interface ButtonProps {
    readonly Icon: LucideIcon;
    readonly label: string;
    readonly onClick: () => void;
    readonly isOn?: boolean;
}

export function IconButton({ Icon, label, onClick, isOn }: ButtonProps): JSX.Element {
    return (
        <button
            type="button"
            class="icon"
            title={label}
            aria-label={label}
            aria-pressed={isOn}
            onClick={onClick}
        >
            <Icon />
        </button>
    );
}

function Slider(): JSX.Element {
    const { duration, leavesAt } = report.value;
    const time = shownTime.value;
    const percent = (seconds: number): string => `${(100 * seconds) / duration}%`;
    return (
        <>
            <input
                type="range"
                aria-label="Time"
                aria-valuetext={`${time.toFixed(2)} seconds`}
                min={0}
                max={duration}
                step={0.01}
                value={time}
                style={{ "--now": percent(time), "--leaves": percent(Math.min(leavesAt ?? time, time)) }}
                onInput={(event) => control("seek", event.currentTarget.valueAsNumber)}
            />
            <span class="clock">{time.toFixed(3)} s</span>
        </>
    );
}

export function Timeline(): JSX.Element {
    const { playing, on } = report.value;
    const send = (name: Control) => () => control(name);
    return (
        <div class="timeline">
            <IconButton Icon={RotateCcw} label="Restart" onClick={send("restart")} />
            <IconButton Icon={StepBack} label="One step back" onClick={send("step-back")} />
            <IconButton
                Icon={playing ? Pause : Play}
                label={playing ? "Pause" : "Play"}
                onClick={send("pause")}
            />
            <IconButton Icon={StepForward} label="One step forward" onClick={send("step-forward")} />
            <IconButton
                Icon={Snail}
                label="Slow motion"
                isOn={on.includes("slow-motion")}
                onClick={send("slow-motion")}
            />
            <IconButton
                Icon={Microscope}
                label="Inside the step"
                isOn={on.includes("inspect")}
                onClick={send("inspect")}
            />
            <Slider />
        </div>
    );
}
