// Runs the real clients on every probe and records what they did. `cargo xtask clients [ID…]` starts it.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { CLIS } from "./clis.ts";
import { type Outcome, outcome } from "./outcome.ts";
import { SDKS } from "./sdks.ts";
import { type Era, opening, page, serveProbes, type Trial } from "./server.ts";

const RECORD = "crates/lupe-core/cases/clients/measured.json";

interface Entry {
  probe: string;
  era: Era;
  outcomes: Record<string, Outcome>;
  /** What the server answered: the handshake, then each page. */
  results: unknown[];
}

interface Recorded {
  versions: Record<string, string>;
  trials: Entry[];
}

const all = [...SDKS, ...CLIS];
const asked = process.argv.slice(2);
const unknown = asked.filter((id) => !all.some((client) => client.id === id));
if (unknown.length > 0) throw new Error(`cannot run ${unknown}; there are ${all.map(({ id }) => id).join(", ")}`);

const before: Recorded = existsSync(RECORD) ? JSON.parse(readFileSync(RECORD, "utf8")) : { versions: {}, trials: [] };
const earlier = new Map(before.trials.map(({ results, outcomes }) => [JSON.stringify(results), outcomes]));

/** It keeps the outcomes of clients that are not run now, as long as the server's answers are the same. */
function entry(trial: Trial): Entry {
  const results = [opening(trial), ...trial.probe.pages.map((_, index) => page(trial, index))];
  return { probe: trial.probe.id, era: trial.era, outcomes: { ...earlier.get(JSON.stringify(results)) }, results };
}

const server = await serveProbes();
// Some probes change nothing in one of the eras, and equal the plain one there.
const distinct = new Map<string, [Trial, Entry]>();
for (const trial of server.trials) {
  const made = entry(trial);
  const key = JSON.stringify(made.results);
  distinct.set(key, distinct.get(key) ?? [trial, made]);
}
const entries = new Map(distinct.values());

for (const client of all.filter(({ id }) => asked.length === 0 || asked.includes(id))) {
  const own = [...entries].filter(([{ era }]) => client.eras.includes(era));
  console.log(`${client.id} ${client.version()}: ${own.length} trials`);
  const observations = await client.observe(own.map(([trial]) => trial));
  for (const [at, [trial, { outcomes }]] of own.entries()) {
    const observation = observations[at];
    if (!observation) throw new Error(`${client.id} gave no result for "${trial.probe.id}"`);
    outcomes[client.id] = outcome(trial, observation);
  }
  before.versions[client.id] = client.version();
  const lines = [...entries.values()].map((line) => JSON.stringify(line)).join(",\n");
  writeFileSync(RECORD, `{"versions":${JSON.stringify(before.versions)},"trials":[\n${lines}\n]}\n`);
}
server.close();
