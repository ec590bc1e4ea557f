/* What the viewer reports for the page to show. */
import { signal } from "@preact/signals";
import type { Switches } from "../../links.ts";
import type { Control } from "./controls.ts";

export interface Knob {
    readonly name: string;
    readonly unit: string;
    readonly value: string;
    /** On its slider, from 0 to 1. */
    readonly position: number;
    readonly isUsual: boolean;
}

/** Something about the chosen body that can be plotted. */
export interface PlotOffer {
    readonly label: string;
    readonly control: Control;
    readonly number: number;
    readonly isOn: boolean;
}

/** The step that the user is looking into. `phase` and `call` are indices. */
export interface Step {
    readonly number: number;
    readonly phases: readonly string[];
    readonly phase: number;
    readonly explanation: string;
    readonly findings: string;
    readonly calls: readonly string[];
    readonly call: number;
    readonly inputs: string;
    readonly outputs: string;
}

/** As framework/web/programs/viewer_report.c prints it. Times are in seconds. */
export interface ViewerReport {
    readonly scene: number;
    readonly lookFor: string;
    readonly headline: string;
    readonly detail: string;
    readonly tone: "good" | "warning" | "bad" | "neutral";
    /** The whole message if the run has failed, and otherwise empty. */
    readonly failure: string;
    readonly started: boolean;
    readonly playing: boolean;
    readonly duration: number;
    /** When the run first differs from the reference. */
    readonly leavesAt: number | null;
    readonly on: readonly Control[];
    /** The ids of the tasks whose HK_TODO() the scene has run into. */
    readonly unwritten: readonly string[];
    readonly warnings: string;
    readonly engine: string;
    readonly printed: string;
    readonly gameHasControls: boolean;
    /** Those that would start this same run, now that knobs may have been turned. */
    readonly switches: Switches;
    readonly knobs: readonly Knob[];
    readonly bodies: readonly { readonly id: number; readonly name: string; readonly isSoft: boolean }[];
    /** An id, or 0. */
    readonly chosenBody: number;
    readonly plotOffers: readonly PlotOffer[];
    readonly step: Step | null;
}

export const STARTING: ViewerReport = {
    scene: 0,
    lookFor: "",
    headline: "Starting",
    detail: "",
    tone: "neutral",
    failure: "",
    started: false,
    playing: false,
    duration: 1,
    leavesAt: null,
    on: [],
    unwritten: [],
    warnings: "",
    engine: "",
    printed: "",
    gameHasControls: false,
    switches: {},
    knobs: [],
    bodies: [],
    chosenBody: 0,
    plotOffers: [],
    step: null,
};

export const report = signal(STARTING);
/** This is apart from the report because it changes in every frame. */
export const shownTime = signal(0);
