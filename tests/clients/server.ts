// The test server. It is written by hand, since no SDK's server would send a malformed list.

import { type Endpoint, listen } from "./loopback.ts";
import { type Fields, PROBES, type Probe } from "./probes.ts";

/** `handshake` is protocol 2025-11-25, and `modern` is 2026-07-28, which has no `initialize`. */
export type Era = "handshake" | "modern";

export interface Trial {
  probe: Probe;
  era: Era;
  url: string;
}

const INFO = { name: "s", version: "1" };
const CAPABILITIES = { tools: {} };
const COMPLETE = { resultType: "complete", _meta: { "io.modelcontextprotocol/serverInfo": INFO } };
const CACHEABLE = { ...COMPLETE, ttlMs: 0, cacheScope: "private" };

export function opening({ probe, era }: Trial): Fields {
  return era === "modern"
    ? { ...CACHEABLE, supportedVersions: ["2026-07-28"], capabilities: CAPABILITIES, ...probe.handshake }
    : { protocolVersion: "2025-11-25", capabilities: CAPABILITIES, serverInfo: INFO, ...probe.handshake };
}

export function page({ probe, era }: Trial, index: number): Fields {
  const nextCursor = index + 1 < probe.pages.length ? `${index + 1}` : undefined;
  return { ...(era === "modern" && CACHEABLE), tools: probe.pages[index], nextCursor, ...probe.result };
}

/** It matches the odd tool's output schema, so that a failed call is the client's doing. */
function called({ probe, era }: Trial): Fields {
  const { outputSchema } = probe.pages.flat().at(-1) as { outputSchema?: { type?: string; properties?: Fields } };
  const q = (outputSchema?.properties?.q as Fields | undefined)?.type === "array" ? ["x", "x"] : "x";
  const structured = outputSchema?.type === "array" ? (era === "modern" ? ["x"] : undefined) : { q, 1: "x" };
  return {
    ...(era === "modern" && COMPLETE),
    content: [{ type: "text", text: "done" }],
    structuredContent: structured,
  };
}

function answer(trial: Trial, method: string, params?: Fields): Fields | undefined {
  switch (method) {
    case trial.era === "modern" ? "server/discover" : "initialize":
      return opening(trial);
    case "tools/list":
      return page(trial, Number(params?.cursor ?? 0));
    case "tools/call":
      return called(trial);
    default:
      return undefined;
  }
}

/** Serves each probe in each era at an address of its own. */
export async function serveProbes(): Promise<Endpoint & { trials: Trial[] }> {
  const trials: Trial[] = [];
  const endpoint = await listen((path, body) => {
    const trial = trials[Number(path.slice(1))];
    if (!trial || !body) return { status: 405 };
    const { id, method, params } = JSON.parse(body);
    if (id === undefined) return { status: 202 };
    const result = answer(trial, method, params);
    const outcome = result ? { result } : { error: { code: -32601, message: "Method not found" } };
    return { status: 200, type: "application/json", body: JSON.stringify({ jsonrpc: "2.0", id, ...outcome }) };
  });
  for (const probe of PROBES) {
    for (const era of ["handshake", "modern"] as const) {
      trials.push({ probe, era, url: `${endpoint.origin}/${trials.length}` });
    }
  }
  return { ...endpoint, trials };
}
