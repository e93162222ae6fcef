export type Payload = string | ArrayBuffer | Uint8Array | undefined;

export type Request = { kind: "request"; header: Uint8Array; payload: Payload };

/** The first worker unpacks it and hands it back, so that a restart is quick. */
export type Wasm = { packed: Uint8Array<ArrayBuffer> } | { unpacked: ArrayBuffer };

export type ToWorker = { kind: "start"; wasm: Wasm } | Request;

export type FromWorker =
  | { kind: "ready"; unpacked: ArrayBuffer }
  | { kind: "message"; bytes: Uint8Array }
  | { kind: "died" }
  | { kind: "load-failed" };

export type EngineEvent = FromWorker | { kind: "loading"; fraction: number };

/** The page's end of the worker, bound in web/src/transport.rs. */
export interface Engine {
  send(header: Uint8Array, payload: Payload): void;
  restart(): void;
}

/** What the loader offers the page, as the global `lupeHost`. */
export interface Host {
  startEngine(onEvent: (event: EngineEvent) => void): Engine;
  isSingleFile(): boolean;
  noticesUrl(): string;
}

declare global {
  var lupeHost: Host;
  /** In the worker only. WebAssembly memory never shrinks, so its size is the peak. */
  var engineMemory: WebAssembly.Memory;
}
