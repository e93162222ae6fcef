// `cargo xtask pack` leaves a data block in the document for each asset. In the site the block names a file beside the
// page; in the single file it holds the bytes, in base64.

export type AssetName = "page" | "engine" | "worker" | "notices";

function block(name: AssetName): HTMLElement {
  const element = document.getElementById(`asset-${name}`);
  if (element === null) throw new Error(`The build lacks its ${name} asset.`);
  return element;
}

/** The file that holds the asset, or undefined where the document itself does. */
export function assetFile(name: AssetName): string | undefined {
  return block(name).dataset.file;
}

export function embeddedAsset(name: AssetName): Uint8Array<ArrayBuffer> {
  const binary = atob(block(name).textContent);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < binary.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

/** A download that brings no byte for this long has stalled. */
const PATIENCE_MS = 20_000;

type Bytes = Uint8Array<ArrayBuffer>;
type OnProgress = (fraction: number) => void;

/** Rejects if the download fails, stalls or stays damaged. */
export async function loadAsset(name: AssetName, onProgress: OnProgress): Promise<Bytes> {
  const file = assetFile(name);
  if (file === undefined) return embeddedAsset(name);

  // Content-Length counts compressed bytes, so the build records the real size.
  const size = Number(block(name).dataset.bytes);
  // A damaged copy may sit in the browser's cache, where no reload of the page would replace it.
  for (const cache of ["default", "reload"] as const) {
    const bytes = await download(file, size, cache, onProgress);
    if (bytes !== undefined && (await matchesName(bytes, file))) return bytes;
  }
  throw new Error(`${file} is damaged.`);
}

/** Undefined if the file has another size. */
async function download(
  file: string,
  size: number,
  cache: RequestCache,
  onProgress: OnProgress,
): Promise<Bytes | undefined> {
  const request = new AbortController();
  const watch = () => setTimeout(() => request.abort(), PATIENCE_MS);
  let watchdog = watch();
  try {
    const response = await fetch(file, { cache, signal: request.signal });
    if (!response.ok || response.body === null) throw new Error(`${file} answered ${response.status}.`);
    const bytes = new Uint8Array(size);
    const reader = response.body.getReader();
    let received = 0;
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      clearTimeout(watchdog);
      watchdog = watch();
      if (received + chunk.value.length > size) return undefined;
      bytes.set(chunk.value, received);
      received += chunk.value.length;
      onProgress(received / size);
    }
    return received === size ? bytes : undefined;
  } finally {
    clearTimeout(watchdog);
  }
}

/**
 * A file's name holds the start of its SHA-256. This is checked now, because nothing can be fetched again once the
 * engine starts. Over plain HTTP the browser offers no digest, and only the size is checked.
 */
async function matchesName(bytes: Bytes, file: string): Promise<boolean> {
  if (!isSecureContext) return true;
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes), 0, 6);
  return file.includes(Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join(""));
}
