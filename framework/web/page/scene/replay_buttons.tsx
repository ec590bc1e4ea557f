/* Saving the run's inputs as a replay, and playing one. */
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Lab } from "../lab.ts";
import { viewerStarts } from "./scene_canvas.tsx";
import { control } from "./viewer.ts";

/** The replay that has been loaded, as a path among `hooke`'s files. It applies to only its scene. */
export const loadedReplay = signal<{ readonly scene: number; readonly path: string } | undefined>(undefined);

export function ReplayButtons({ lab, scene }: { readonly lab: Lab; readonly scene: number }): JSX.Element {
    const chooser = useRef<HTMLInputElement>(null);
    async function load(input: HTMLInputElement): Promise<void> {
        const file = input.files?.[0];
        if (file !== undefined) {
            const path = `/replays/${file.name}`;
            lab.system.files.write(path, new Uint8Array(await file.arrayBuffer()));
            loadedReplay.value = { scene, path };
            viewerStarts.value++;
        }
        input.value = "";
    }
    return (
        <div class="toggles">
            <h3>Replay</h3>
            <button type="button" onClick={() => control("save-replay")}>
                Download this run
            </button>
            <button type="button" onClick={() => chooser.current?.click()}>
                Play a file
            </button>
            <input ref={chooser} type="file" hidden onChange={(event) => load(event.currentTarget)} />
            {loadedReplay.value?.scene === scene && (
                <button
                    type="button"
                    onClick={() => {
                        loadedReplay.value = undefined;
                    }}
                >
                    Leave the replay
                </button>
            )}
        </div>
    );
}
