/* Builds the sites once, before all the tests. HOOKE_KEEP_SITES=1 uses those of the last run instead. */
import { execFileSync } from "node:child_process";
import { cpSync, rmSync } from "node:fs";
import { MISTAKES, OWN_SITE, SITE_OF_ALL_SHEETS, SITE_OF_SHEET_3, SITE_OF_SHEET_8 } from "./course.ts";
import { buildOwnSite } from "./own_course.ts";

export default function buildSites(): void {
    if (process.env.HOOKE_KEEP_SITES) {
        return;
    }
    for (const folder of [SITE_OF_SHEET_3, SITE_OF_SHEET_8, SITE_OF_ALL_SHEETS, OWN_SITE, MISTAKES]) {
        rmSync(folder, { recursive: true, force: true });
    }
    execFileSync("build/hooke", ["site", "3", SITE_OF_SHEET_3], { stdio: "inherit" });
    buildOwnSite();
    cpSync(SITE_OF_SHEET_3, SITE_OF_SHEET_8, { recursive: true });
    execFileSync("build/hooke", ["site", "8", SITE_OF_SHEET_8], { stdio: "inherit" });
    cpSync(SITE_OF_SHEET_8, SITE_OF_ALL_SHEETS, { recursive: true });
    execFileSync("build/hooke", ["site", "10", SITE_OF_ALL_SHEETS, "--after", "12,9,11"], {
        stdio: "inherit",
    });
    execFileSync("build/write-mistakes", [MISTAKES], { stdio: "inherit" });
}
