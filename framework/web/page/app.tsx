/* The whole page: the top bar, the screen that the address asks for, and any dialog. */
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { HOME_LINK } from "../links.ts";
import { Dialog, dialog } from "./dialogs/dialog.tsx";
import { ExportDialog } from "./dialogs/export_dialog.tsx";
import { HeaderDialog } from "./dialogs/header_dialog.tsx";
import { SubmitDialog } from "./dialogs/submit_dialog.tsx";
import { WorkDialog } from "./dialogs/work_dialog.tsx";
import { Home } from "./home.tsx";
import { Alerts, CompilerProgress } from "./notices.tsx";
import { Document } from "./reading/document.tsx";
import { ReportScreen } from "./report/report_screen.tsx";
import { type Route, route, taskOf } from "./route.ts";
import { latestSheet, site } from "./site.ts";
import { TopBar } from "./top_bar.tsx";
import { Workspace } from "./workspace.tsx";

function titleOf(shown: Route): string {
    const course = site.title || "Hooke";
    const task = taskOf(shown);
    if (task !== undefined) {
        return `${task.id} ${task.title} · ${course}`;
    }
    return shown.screen === "work" ? `My scene · ${course}` : course;
}

function Screen(): JSX.Element {
    const shown = route.value;
    useEffect(() => {
        document.title = titleOf(shown);
    }, [shown]);
    switch (shown.screen) {
        case "home":
            return <Home />;
        case "work":
            return <Workspace route={shown} />;
        case "report":
            return <ReportScreen report={shown.report} />;
        case "document":
            return (
                <main class="reading">
                    <Document path={shown.path} anchor={shown.anchor} />
                </main>
            );
        case "missing":
            return (
                <main class="missing">
                    <h1>There is nothing at this address</h1>
                    <p>
                        The latest sheet on this site is sheet {latestSheet.number}. The link may be for one
                        that is not out yet, or for a task that your course leaves out.
                    </p>
                    <a class="button primary" href={HOME_LINK}>
                        Go to the course
                    </a>
                </main>
            );
    }
}

function OpenDialog(): JSX.Element | null {
    const choice = dialog.value;
    switch (choice?.name) {
        case "submit":
            return <SubmitDialog sheet={choice.sheet} />;
        case "header":
            return <HeaderDialog sheet={choice.sheet} onAdded={choice.onAdded} />;
        case "export":
            return <ExportDialog request={choice.request} />;
        case "work":
            return <WorkDialog />;
        case "help":
            return (
                <Dialog title="Help">
                    <Document path="docs/browser.md" anchor="" />
                </Dialog>
            );
        default:
            return null;
    }
}

export function App(): JSX.Element {
    return (
        <>
            <TopBar />
            <Alerts />
            <Screen />
            <CompilerProgress />
            <OpenDialog />
        </>
    );
}
