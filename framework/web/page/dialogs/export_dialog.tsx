/* The button that exports a scene as a web page, and its dialog. */
import { Download, Share2 } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { ExportedPage } from "../../export/export_page.ts";
import type { Switches } from "../../links.ts";
import { type Lab, unpackBytes } from "../lab.ts";
import { reasonOf } from "../reason.ts";
import { saveAs } from "../save_as.ts";
import { IconButton } from "../scene/timeline.tsx";
import { site } from "../site.ts";
import { Message } from "../task/message.tsx";
import { Dialog, openDialog } from "./dialog.tsx";

export interface ExportRequest {
    readonly lab: Lab;
    readonly scene: number;
    readonly switches: Switches;
}

const TITLE = "Export as a web page";

export function ExportButton(request: ExportRequest): JSX.Element {
    return <IconButton Icon={Share2} label={TITLE} onClick={() => openDialog({ name: "export", request })} />;
}

async function makePage({ lab, scene, switches }: ExportRequest, signal: AbortSignal): Promise<ExportedPage> {
    const { exportPage } = await import("../../export/export_page.ts");
    const options = switches["all-mine"] === undefined ? [] : ["--all-mine"];
    lab.applyEdits();
    return exportPage({ system: lab.system, site, unpack: unpackBytes }, [String(scene), ...options], signal);
}

export function ExportDialog({ request }: { readonly request: ExportRequest }): JSX.Element {
    const [page, setPage] = useState<ExportedPage | undefined>(undefined);
    const [failure, setFailure] = useState<string | undefined>(undefined);

    useEffect(() => {
        const stopper = new AbortController();
        makePage(request, stopper.signal).then(setPage, (error: unknown) => setFailure(reasonOf(error)));
        return () => stopper.abort();
    }, [request]);

    function download(): void {
        const name = `hooke-${String(request.scene).padStart(2, "0")}.html`;
        saveAs(name, new Blob([page?.html ?? ""], { type: "text/html" }));
        openDialog(undefined);
    }

    return (
        <Dialog title={TITLE}>
            <div class="contents">
                <p>
                    You get scene {request.scene} as one file, which anyone can open in a browser. Send it to
                    a friend, or put it on any web site.
                </p>
                <p>
                    <strong>The page carries your compiled answers</strong>, and any of the course's solutions
                    that the scene runs on. It has no source code, but the formulas can be worked out from it.
                    Your course may not allow you to share it while a sheet is still open, so ask first.
                </p>
                <div role="status">
                    {page === undefined && failure === undefined && <p class="faint">Compiling the scene…</p>}
                    {page?.warning && <p class="warning">{page.warning}</p>}
                    {failure !== undefined && (
                        <>
                            <p class="bad">The scene cannot be exported until this is put right:</p>
                            <Message text={failure} />
                        </>
                    )}
                </div>
                <button type="button" class="primary" disabled={page === undefined} onClick={download}>
                    <Download /> Download the page
                </button>
            </div>
        </Dialog>
    );
}
