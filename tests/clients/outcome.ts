// What a client made of a probe.

import { isDeepStrictEqual } from "node:util";
import { type Fields, KEEP, SOUND } from "./probes.ts";
import type { Era, Trial } from "./server.ts";

/** The gravest first. The first four make the verdict `breaks`. */
export type Outcome = "list" | "drop" | "calls" | "cut" | "rename" | "rewrite" | "ok";

/** A tool as the model or the host gets it, without the client's prefix. */
export interface Offered {
  name: string;
  description?: unknown;
  schema?: unknown;
}

export interface Observation {
  tools: Offered[];
  /** Undefined where calls are not tried. */
  callFailed?: boolean;
  /** All that the model is sent, in which to look for the instructions. */
  prompt?: string;
}

export interface RealClient {
  /** As in the report. */
  id: string;
  version(): string;
  eras: Era[];
  /** One observation for each trial, in order. */
  observe(trials: Trial[]): Promise<Observation[]>;
}

const holdsMark = (...values: unknown[]) => JSON.stringify(values).includes(KEEP);

export function outcome({ probe }: Trial, { tools, callFailed, prompt = "" }: Observation): Outcome {
  const sent = probe.pages.flat() as Fields[];
  const [odd, offered] = [sent.at(-1), tools.findLast((tool) => tool.name !== SOUND.name)];
  if (tools.length === 0) return "list";
  if (!odd || !offered || tools.length < sent.length) return "drop";
  if (callFailed) return "calls";
  const instructions = `${probe.handshake?.instructions}`;
  if (holdsMark(instructions) && prompt.includes(instructions.slice(0, 99)) && !prompt.includes(instructions)) {
    return "cut";
  }
  if (holdsMark(odd.description, odd.inputSchema) && !holdsMark(offered.description, offered.schema)) return "cut";
  if (!tools.every((tool) => sent.some(({ name }) => name === tool.name))) return "rename";
  const original = JSON.parse(JSON.stringify(odd.inputSchema ?? null));
  return offered.schema === undefined || isDeepStrictEqual(offered.schema, original) ? "ok" : "rewrite";
}
