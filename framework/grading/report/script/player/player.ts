/* The dialog that plays a tile's run beside the reference. It never shows a name. */
import { find, findAll } from "../elements.ts";
import { loadRun } from "./load_run.ts";
import { Painter } from "./painter.ts";
import { frameAt, type Run } from "./run.ts";
import { type Stage, stageOf } from "./stage.ts";
import type { Vector } from "./vectors.ts";

const MAX_CAUSES = 4; /* more would crowd out the views */

interface Showing {
    run: Run;
    reference: Run;
    stage: Stage;
    secondsPerSample: number;
}

function vectorOf(numbers = ""): Vector {
    const [x = 0, y = 0, z = 0] = numbers.split(" ").map(Number);
    return [x, y, z];
}

async function load(scene: HTMLElement, link: HTMLElement): Promise<Showing> {
    const [run, reference] = await Promise.all([
        loadRun(link.dataset.run ?? ""),
        loadRun(scene.dataset.reference ?? ""),
    ]);
    const stage = stageOf(vectorOf(scene.dataset.eye), vectorOf(scene.dataset.target), frameAt(reference, 0));
    return { run, reference, stage, secondsPerSample: Number(scene.dataset.secondsPerSample) };
}

/* The tile's outcome and count, and the causes that its students have. */
function captionOf(link: HTMLElement): (Node | string)[] {
    const tile = link.closest(".tile");
    if (tile === null) {
        return ["The reference"];
    }
    const copies = (selector: string) => findAll(selector, tile).map((part) => part.cloneNode(true));
    const causes = copies(".finding:not([hidden]) .why").slice(0, MAX_CAUSES);
    return [
        ...copies(".outcome, .students"),
        ...causes.flatMap((cause, i) => (i > 0 ? ["or", cause] : [cause])),
    ];
}

export class Player {
    private readonly dialog = find("#player", HTMLDialogElement);
    private readonly playButton = find("#play", HTMLButtonElement);
    private readonly previous = find("#previous", HTMLButtonElement);
    private readonly next = find("#next", HTMLButtonElement);
    private readonly slider = find("#time", HTMLInputElement);
    private readonly speed = find("#speed", HTMLSelectElement);
    private readonly ghost = find("#ghost", HTMLInputElement);
    private readonly beside = find("#beside", HTMLInputElement);
    private readonly message = find("#player-message", HTMLElement);
    private painter: Painter | undefined;
    private scene = document.body;
    private links: HTMLElement[] = [];
    private index = 0;
    private showing: Showing | undefined;
    private position = 0; /* in samples */
    private animation: number | undefined; /* only while it plays */

    constructor() {
        this.playButton.addEventListener("click", () =>
            this.animation === undefined ? this.play() : this.pause(),
        );
        this.previous.addEventListener("click", () => this.show(this.index - 1));
        this.next.addEventListener("click", () => this.show(this.index + 1));
        find("#close", HTMLElement).addEventListener("click", () => this.dialog.close());
        this.dialog.addEventListener("close", () => this.pause());
        this.slider.addEventListener("input", () => {
            this.pause();
            this.position = this.slider.valueAsNumber;
            this.draw();
        });
        this.ghost.addEventListener("input", () => this.draw());
        this.beside.addEventListener("input", () => this.draw());
        window.addEventListener("resize", () => this.draw());
    }

    /* `links` are the pictures that Previous and Next lead through. */
    open(scene: HTMLElement, link: HTMLElement, links: HTMLElement[]): void {
        this.scene = scene;
        this.links = links;
        find("#player-title", HTMLElement).textContent = scene.querySelector("h2")?.textContent ?? "";
        this.dialog.showModal();
        void this.show(links.indexOf(link));
    }

    private async show(index: number): Promise<void> {
        const link = this.links[index];
        if (link === undefined) {
            return;
        }
        this.pause();
        this.index = index;
        this.showing = undefined;
        this.previous.disabled = index === 0;
        this.next.disabled = index === this.links.length - 1;
        this.dialog.classList.add("empty");
        this.message.textContent = "";
        find("#run-caption", HTMLElement).replaceChildren(...captionOf(link));
        try {
            const showing = await load(this.scene, link);
            if (this.dialog.open && link === this.links[this.index]) {
                this.start(showing);
            }
        } catch (error) {
            this.message.textContent = error instanceof Error ? error.message : String(error);
        }
    }

    private start(showing: Showing): void {
        this.showing = showing;
        this.slider.max = String(showing.reference.length - 1);
        this.position = 0;
        this.draw();
        this.dialog.classList.remove("empty");
        this.play();
    }

    private play(): void {
        const showing = this.showing;
        if (showing === undefined || this.animation !== undefined) {
            return;
        }
        const end = showing.reference.length - 1;
        if (this.position >= end) {
            this.position = 0;
        }
        let before: number | undefined;
        const advance = (now: number) => {
            const seconds = ((now - (before ?? now)) / 1000) * Number(this.speed.value);
            before = now;
            this.position = Math.min(this.position + seconds / showing.secondsPerSample, end);
            this.animation = requestAnimationFrame(advance);
            this.draw();
            if (this.position === end) {
                this.pause();
            }
        };
        this.animation = requestAnimationFrame(advance);
        this.playButton.textContent = "Pause";
    }

    private pause(): void {
        cancelAnimationFrame(this.animation ?? 0);
        this.animation = undefined;
        this.playButton.textContent = "Play";
    }

    private draw(): void {
        if (this.showing === undefined || !this.dialog.open) {
            return;
        }
        const { run, reference, stage, secondsPerSample } = this.showing;
        const expected = frameAt(reference, this.position);
        const hasEnded = this.position > run.length - 1;
        const isBeside = this.beside.checked && this.links[this.index]?.closest(".tile") !== null;
        this.slider.valueAsNumber = this.position;
        find("#clock", HTMLElement).textContent = `${(this.position * secondsPerSample).toFixed(2)} s`;
        find("#reference", HTMLElement).hidden = !isBeside;
        const message = hasEnded ? "This run has exploded, so it stands still from here on." : "";
        if (this.message.textContent !== message) {
            this.message.textContent = message;
        }
        if (!this.painter?.isUsable) {
            this.painter = new Painter();
        }
        const ghost = this.ghost.checked ? expected : undefined;
        this.painter.paint(find("#run-view", HTMLCanvasElement), stage, frameAt(run, this.position), ghost);
        if (isBeside) {
            this.painter.paint(find("#reference-view", HTMLCanvasElement), stage, expected);
        }
    }
}
