/* The fonts that the viewer draws with. */
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { FONTS_FOLDER } from "../course.ts";
import { type Files, readBytes } from "./course_files.ts";

const FONTS = ["DejaVu Sans", "DejaVu Sans:bold", "DejaVu Sans Mono"];

/** The viewer reads only each character's outline and width. Without the hints, the kerning and the ligatures, a
 * font is about a quarter smaller, and keeps all its characters. */
const SUBSET_OPTIONS = [
    "--unicodes=*",
    "--notdef-outline",
    "--no-hinting",
    "--drop-tables+=GDEF,GPOS,GSUB,MATH,kern",
];

export function fontFiles(): Files {
    const scratch = mkdtempSync(join(tmpdir(), "hooke-fonts-"));
    const smaller = join(scratch, "font.ttf");
    try {
        return new Map(
            FONTS.map((font) => {
                const path = execFileSync("fc-match", ["--format=%{file}", font], { encoding: "utf8" });
                execFileSync("hb-subset", [path, ...SUBSET_OPTIONS, `--output-file=${smaller}`]);
                return [`${FONTS_FOLDER}/${basename(path)}`, readBytes(smaller)];
            }),
        );
    } finally {
        rmSync(scratch, { recursive: true });
    }
}
