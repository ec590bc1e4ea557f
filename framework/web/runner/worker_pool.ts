/* The page's side of the runners' workers. Starting a worker takes a while, so an idle one is used again. Each
 * run still gets a fresh runner. */
import { KILLED, TOOK_TOO_LONG } from "../system/child.ts";
import type { FromRunnerWorker, OpenRunner, ToRunnerWorker } from "./messages.ts";

/** The runner's own watchdog stops endless loops far sooner. This is for those that it cannot see. */
const LONGEST_SILENCE_MS = 30_000;

/** A worker holds on to the memory of its earlier runners until it collects its garbage, which may be never. */
const RUNS_FOR_A_WORKER = 8;

interface PooledWorker {
    readonly worker: Worker;
    runs: number;
}

export function runnersInWorkers(script: URL, module: WebAssembly.Module): OpenRunner {
    // The script is not a module, because a page that is opened as a file cannot start such a worker.
    const newWorker = (): PooledWorker => ({ worker: new Worker(script), runs: 0 });
    const idle = [newWorker()];

    return (listener) => {
        const pooled = idle.pop() ?? newWorker();
        const { worker } = pooled;
        const post = (message: ToRunnerWorker): void => worker.postMessage(message);
        let unanswered = 0;
        let isHealthy = true;
        let timer: ReturnType<typeof setTimeout> | undefined;

        function end(status: number): void {
            isHealthy = false;
            listener.end(status);
        }

        function watchForSilence(): void {
            clearTimeout(timer);
            if (unanswered > 0) {
                timer = setTimeout(() => end(TOOK_TOO_LONG), LONGEST_SILENCE_MS);
            }
        }

        worker.onerror = () => end(KILLED);
        worker.onmessage = ({ data }: MessageEvent<FromRunnerWorker>) => {
            if ("reply" in data) {
                listener.reply(data.reply);
            } else if ("ended" in data) {
                end(data.ended);
            } else {
                unanswered--;
            }
            watchForSilence();
        };
        post({ start: module });

        return {
            send(requests) {
                unanswered++;
                post(requests);
                watchForSilence();
            },
            stop() {
                clearTimeout(timer);
                worker.onmessage = worker.onerror = null;
                if (isHealthy && unanswered === 0 && ++pooled.runs < RUNS_FOR_A_WORKER) {
                    post({ stop: true });
                    idle.push(pooled);
                } else {
                    worker.terminate();
                }
                if (idle.length === 0) {
                    idle.push(newWorker());
                }
            },
        };
    };
}
