import { XzReadableStream } from "xz-decompress";

/** The WebAssembly that `cargo xtask pack` compressed. */
export function unpack(xz: Uint8Array<ArrayBuffer>): Promise<ArrayBuffer> {
  return new Response(new XzReadableStream(new Response(xz).body as ReadableStream<Uint8Array>)).arrayBuffer();
}
