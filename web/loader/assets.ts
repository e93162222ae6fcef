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

export async function loadAsset(
  name: AssetName,
  onProgress: (fraction: number) => void,
): Promise<Uint8Array<ArrayBuffer>> {
  const file = assetFile(name);
  if (file === undefined) return embeddedAsset(name);

  const response = await fetch(file);
  if (!response.ok || response.body === null) throw new Error(`${file} answered ${response.status}.`);
  // Content-Length counts compressed bytes, so the build records the real size.
  const bytes = new Uint8Array(Number(block(name).dataset.bytes));
  const reader = response.body.getReader();
  let received = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    bytes.set(chunk.value, received);
    received += chunk.value.length;
    onProgress(received / bytes.length);
  }
  if (received < bytes.length) throw new Error(`${file} was cut off.`);
  return bytes;
}
