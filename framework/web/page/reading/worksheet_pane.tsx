/* The worksheet beside the editor. Its links act on the other panes, or open another document in this one. */
import { ArrowLeft, BookOpen } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { taskLink } from "../../links.ts";
import { saveAndRun } from "../editor/editor_pane.tsx";
import { lab } from "../lab.ts";
import { routeOf, type WorkRoute } from "../route.ts";
import { showScene } from "../scene/scene_pane.tsx";
import { control } from "../scene/viewer.ts";
import { ownScene, sheetNumbered, worksheetOf } from "../site.ts";
import { openHints } from "../task/hints.tsx";
import { Document, type Place } from "./document.tsx";
import { ErrataLink } from "./sheet_notices.tsx";

const OPENING_PAGE = "worksheets/README.md";

function placeFor({ task, anchor }: WorkRoute): Place {
    return task ? { path: worksheetOf(task.sheet), anchor } : { path: "docs/api.md", anchor: "" };
}

export function WorksheetPane({ route }: { readonly route: WorkRoute }): JSX.Element {
    const [own, setOwn] = useState(placeFor(route));
    const [detour, setDetour] = useState<Place | undefined>(undefined);
    // A button in the text can change the task, and then the text should stay where the reader is.
    const [stayFor, setStayFor] = useState<string | undefined>(undefined);

    // Only another task scrolls the text. Another scene does not.
    useEffect(() => {
        if (stayFor === undefined || stayFor !== route.task?.id) {
            setOwn(placeFor(route));
            setDetour(undefined);
        }
        setStayFor(undefined);
    }, [route.task]);

    function onLink(link: HTMLAnchorElement): boolean {
        const target = routeOf(link.getAttribute("href") ?? "none");
        if (target.screen === "document") {
            setDetour(target);
        } else if (
            target.screen === "work" &&
            link.dataset.action === "run" &&
            target.scene &&
            target.scene !== ownScene
        ) {
            const task = route.task?.scenes.includes(target.scene.number) ? route.task : target.task;
            setStayFor(task === route.task ? undefined : task?.id);
            showScene(task, target.scene.number, target.switches);
            control("restart");
        } else if (target.screen === "work" && target.task && lab.value) {
            if (target.task !== route.task) {
                setStayFor(target.task.id);
                location.hash = taskLink(target.task.id);
            }
            if (link.dataset.action === "hint") {
                openHints(target.task);
            } else {
                saveAndRun(lab.value, target.task);
            }
        } else {
            return false;
        }
        return true;
    }

    const sheet = route.task && sheetNumbered(route.task.sheet);
    const title = sheet ? `Sheet ${sheet.number}` : "How to build a scene";
    return (
        <section class="pane worksheet" aria-label="Worksheet">
            <header>
                {detour ? (
                    <button type="button" class="quiet" onClick={() => setDetour(undefined)}>
                        <ArrowLeft /> {title}
                    </button>
                ) : (
                    <h2>{title}</h2>
                )}
                {sheet && (
                    <ErrataLink
                        sheet={sheet}
                        onOpen={() => setDetour({ path: worksheetOf(sheet.number), anchor: "" })}
                    />
                )}
                <button
                    type="button"
                    class="quiet at-end"
                    onClick={() => setDetour({ path: OPENING_PAGE, anchor: "the-c-you-need" })}
                >
                    <BookOpen /> C and vectors
                </button>
            </header>
            {/* The worksheet stays below a detour, so that it keeps its place and its measurements. */}
            <div class="layers">
                <div inert={detour !== undefined}>
                    <Document {...own} onLink={onLink} />
                </div>
                {detour && <Document {...detour} onLink={onLink} />}
            </div>
        </section>
    );
}
