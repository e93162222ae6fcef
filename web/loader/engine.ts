import { loadAsset } from "./assets.ts";
import type { Engine, EngineEvent, FromWorker, Payload, Request, ToWorker } from "./protocol.ts";

type Code = { scriptUrl: string; wasm: Uint8Array<ArrayBuffer> };

let code: Promise<Code> | undefined;

/** Policies only add up, so this one holds until the tab closes, and every worker started later inherits it. */
function forbidConnections(): void {
  const policy = document.createElement("meta");
  policy.httpEquiv = "Content-Security-Policy";
  policy.content = "connect-src 'none'";
  document.head.append(policy);
}

async function loadCode(onProgress: (fraction: number) => void): Promise<Code> {
  const [wasm, source] = await Promise.all([loadAsset("engine", onProgress), loadAsset("worker", () => {})]);
  forbidConnections();
  // A worker loaded from a URL would not inherit the policy of a meta tag; a blob: worker does.
  const script = new Blob([source], { type: "text/javascript" });
  return { scriptUrl: URL.createObjectURL(script), wasm };
}

export class WorkerEngine implements Engine {
  readonly #onEvent: (event: EngineEvent) => void;
  #worker: Worker | undefined;
  #unpacked: ArrayBuffer | undefined;
  #ready = false;
  #starting = false;
  #queue: Request[] = [];

  constructor(onEvent: (event: EngineEvent) => void) {
    this.#onEvent = onEvent;
    this.restart();
  }

  send(header: Uint8Array, payload: Payload): void {
    // The header is a view of the page's WebAssembly memory, all of which posting it would copy.
    const request: Request = { kind: "request", header: header.slice(), payload };
    if (this.#ready) this.#post(request);
    else this.#queue.push(request);
  }

  restart(): void {
    this.#stop();
    if (!this.#starting) void this.#start();
  }

  async #start(): Promise<void> {
    this.#starting = true;
    try {
      code ??= loadCode((fraction) => this.#onEvent({ kind: "loading", fraction }));
      const { scriptUrl, wasm } = await code.catch((error: unknown) => {
        code = undefined;
        throw error;
      });
      this.#spawn(scriptUrl);
      this.#post({ kind: "start", wasm: this.#unpacked ? { unpacked: this.#unpacked } : { packed: wasm } });
      this.#starting = false;
    } catch {
      this.#starting = false;
      this.#receive({ kind: "load-failed" });
    }
  }

  #spawn(scriptUrl: string): void {
    const worker = new Worker(scriptUrl);
    this.#worker = worker;
    worker.onmessage = (event: MessageEvent<FromWorker>) => {
      if (this.#worker === worker) this.#receive(event.data);
    };
    worker.onerror = worker.onmessageerror = (event: Event | string) => {
      if (event instanceof Event) event.preventDefault();
      if (this.#worker === worker) this.#receive({ kind: this.#ready ? "died" : "load-failed" });
    };
  }

  #receive(message: FromWorker): void {
    if (message.kind === "ready") {
      this.#unpacked = message.unpacked;
      this.#ready = true;
      for (const request of this.#queue.splice(0)) this.#post(request);
    } else if (message.kind !== "message") {
      this.#stop();
    }
    this.#onEvent(message);
  }

  #post(message: ToWorker): void {
    this.#worker?.postMessage(message);
  }

  #stop(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#ready = false;
    this.#queue = [];
  }
}
