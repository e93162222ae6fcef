// Runs after wasm-bindgen's glue for web/worker, in the same script.

import type { FromWorker, Payload, ToWorker } from "./protocol.ts";
import { unpack } from "./unpack.ts";

declare const wasm_bindgen: {
  (options: { module_or_path: BufferSource }): Promise<{ memory: WebAssembly.Memory }>;
  receive(header: Uint8Array, payload: Uint8Array | undefined): void;
};

declare global {
  /** Imported by web/worker/src/main.rs. */
  var postToPage: (bytes: Uint8Array) => void;
}

function post(message: FromWorker, transfer: Transferable[] = []): void {
  postMessage(message, { transfer });
}

globalThis.postToPage = (view) => {
  const bytes = view.slice();
  post({ kind: "message", bytes }, [bytes.buffer]);
};

function toBytes(payload: Payload): Uint8Array | undefined {
  if (typeof payload === "string") return new TextEncoder().encode(payload);
  return payload instanceof ArrayBuffer ? new Uint8Array(payload) : payload;
}

addEventListener("message", async ({ data }: MessageEvent<ToWorker>) => {
  try {
    if (data.kind === "start") {
      const unpacked = "packed" in data.wasm ? await unpack(data.wasm.packed) : data.wasm.unpacked;
      globalThis.engineMemory = (await wasm_bindgen({ module_or_path: unpacked })).memory;
      post({ kind: "ready", unpacked }, [unpacked]);
    } else {
      wasm_bindgen.receive(data.header, toBytes(data.payload));
    }
  } catch {
    // The error is not logged, since it might quote the paste. After a trap the engine's memory cannot be trusted.
    post({ kind: data.kind === "start" ? "load-failed" : "died" });
    close();
  }
});
