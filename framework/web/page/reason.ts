/* The words in which to report an exception. */

export function reasonOf(error: unknown): string {
    return error instanceof Error ? error.message : String(error);
}
