/* An exported page starts here. */
import "../../page/styles/base.css";
import "./player.css";
import { type JSX, render } from "preact";
import { reasonOf } from "../../page/reason.ts";
import type { ExportedScene } from "../contents.ts";
import { Notice, Player } from "./player.tsx";
import { openSystem } from "./system.ts";

function textOfElement(id: string): string {
    return document.getElementById(id)?.textContent ?? "";
}

async function openPlayer(): Promise<JSX.Element> {
    try {
        const scene = JSON.parse(textOfElement("scene")) as ExportedScene;
        const system = await openSystem(scene.archive, textOfElement("runner-worker"));
        return <Player system={system} scene={scene} />;
    } catch (error) {
        return (
            <Notice title="The scene cannot be started">
                <p>
                    This file may be damaged, or this browser may be too old. Download the file again, and
                    open it in a current version of Chrome, Edge, Firefox or Safari.
                </p>
                <pre>{reasonOf(error)}</pre>
            </Notice>
        );
    }
}

const player = await openPlayer();
const root = document.getElementById("player") as HTMLElement;
root.replaceChildren();
render(player, root);
