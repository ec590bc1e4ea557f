/* What a site tells its page: the course, and where each part of it can be downloaded. The site builder writes
 * this into index.html as JSON. */
import type { Switches } from "./links.ts";

export interface Task {
    readonly id: string;
    readonly sheet: number;
    readonly title: string;
    /** Relative to the course's folder, like all the paths here: "assignments/sheet3/spring.c". */
    readonly file: string;
    readonly points: number;
    /** False if the instructor has left it out. */
    readonly included: boolean;
    readonly hints: readonly string[];
    readonly scenes: readonly number[];
}

/** A task that a person marks. The student hands in files for it. */
export interface Report {
    readonly id: string;
    readonly sheet: number;
    readonly title: string;
    /** Such as "assignments/sheet3/experiment". */
    readonly folder: string;
    readonly points: number;
    readonly maxFiles: number;
    readonly maxMegabytes: number;
}

export interface Sheet {
    readonly number: number;
    readonly title: string;
    /** These two are in the instructor's words, and may be empty. */
    readonly due: string;
    readonly latePenalty: string;
    readonly hasErrata: boolean;
    readonly tasks: readonly Task[];
    readonly reports: readonly Report[];
}

export interface Scene {
    readonly number: number;
    readonly sheet: number;
    readonly title: string;
    readonly file: string;
    readonly hasReference: boolean;
}

/** As `hooke describe` prints it. */
export interface Course {
    /** Its name and term, or "". */
    readonly title: string;
    readonly sheets: readonly Sheet[];
    readonly scenes: readonly Scene[];
}

/** A file of the site. Its address holds a hash of its contents, so it never changes once it is published. */
export interface Asset {
    /** Relative to the site's own address. */
    readonly url: string;
    /** In bytes, as it is downloaded. */
    readonly size: number;
}

/** Assets by name. */
export type Assets = Readonly<Record<string, Asset>>;

/** Unless a comment says otherwise, each asset is compressed with gzip, since a plain file host may not do that. */
export interface Site extends Course {
    readonly hooke: Asset;
    readonly runner: Asset;
    /** LLVM's files, by the names that its package gives them. */
    readonly compiler: Assets;
    /** A tar archive of the small files that `hooke` needs. */
    readonly smallFiles: Asset;
    /** The keys, references and fonts, by absolute path. Each is downloaded when it is first read. */
    readonly largeFiles: Assets;
    /** The worksheets and manuals as HTML, by the paths of their Markdown files. */
    readonly documents: Assets;
    /** Each scene's reference picture, by the scene's number. These are not compressed. */
    readonly pictures: Assets;
    /** The HTML that an exported page is made from. */
    readonly exportTemplate: Asset;
    /** The addresses of the workers' scripts. */
    readonly workers: { readonly runner: string; readonly compiler: string };
    /** All that the page needs in order to work offline. */
    readonly everything: readonly Asset[];
}

/** One measurement of a worksheet's experiment. The site builder works it out from the worksheet's command. */
export interface MeasurementSettings {
    readonly scene: number;
    readonly switches: Switches;
    /** Both in seconds, or "" for the scene's own. The student can change them. */
    readonly step: string;
    readonly seconds: string;
    /** Only the rows that have this text in them count. */
    readonly bodies: string;
    /** How many of the last rows to show. */
    readonly count: number;
    /** Show the lowest and the highest value of each column instead. */
    readonly extremes: boolean;
}

/** The folder in which `hooke` finds the course. */
export const COURSE_FOLDER = "/course";

/** The folder in which the viewer finds its fonts. */
export const FONTS_FOLDER = "/fonts";

/** The scene that the student may edit. */
export const OWN_SCENE_FILE = "scenes/26_your_own.c";
