/* The template of an exported page: its player, its styles and its licence notices, all inside the HTML. Exporting
 * fills in the title and the scene. */
import { readFileSync } from "node:fs";
import { escapeHtml, fillIn } from "../html.ts";
import type { Bundles } from "./bundle.ts";
import { licenceNotices } from "./licences.ts";

export function exportTemplate({ player }: Bundles, icon: Uint8Array): string {
    return fillIn(readFileSync("framework/web/export/player/index.html", "utf8"), {
        ICON: `data:image/svg+xml;base64,${Buffer.from(icon).toString("base64")}`,
        STYLES: player.styles,
        LICENCES: escapeHtml(licenceNotices(player.packages)),
        WORKER: player.runnerWorker,
        SCRIPT: player.script,
    });
}
