// Runs after wasm-bindgen's glue for web/, in the same script.

import { assetFile, embeddedAsset, loadAsset } from "./assets.ts";
import { WorkerEngine } from "./engine.ts";
import { unpack } from "./unpack.ts";

declare function wasm_bindgen(options: { module_or_path: BufferSource }): Promise<unknown>;

const NOTICES = ["boot-loading", "boot-no-wasm", "boot-failed"] as const;

function show(notice: (typeof NOTICES)[number]): void {
  for (const id of NOTICES) document.getElementById(id)?.toggleAttribute("hidden", id !== notice);
}

let noticesUrl: string | undefined;

globalThis.lupeHost = {
  startEngine: (onEvent) => new WorkerEngine(onEvent),
  isSingleFile: () => assetFile("page") === undefined,
  noticesUrl() {
    noticesUrl ??=
      assetFile("notices") ??
      URL.createObjectURL(new Blob([embeddedAsset("notices")], { type: "text/plain;charset=utf-8" }));
    return noticesUrl;
  },
};

async function boot(): Promise<void> {
  show("boot-loading");
  const progress = document.querySelector("#boot progress");
  const wasm = await loadAsset("page", (fraction) => progress?.setAttribute("value", String(fraction)));
  await wasm_bindgen({ module_or_path: await unpack(wasm) });
  document.getElementById("boot")?.remove();
}

if (typeof WebAssembly === "object") {
  boot().catch((error: unknown) => {
    console.error(error);
    show("boot-failed");
  });
} else {
  show("boot-no-wasm");
}
