import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

export type Tool = { name: string; description?: string; [member: string]: unknown };

const VERBS = ["get", "list", "search", "create", "update", "delete", "export", "archive"];
const NOUNS = `account address alert asset batch booking branch budget campaign channel comment contact contract coupon
  customer dashboard device draft event folder invoice label ledger meeting message milestone note order parcel payment
  policy product project quote receipt report review schedule shipment supplier survey task team ticket vendor`.split(
  /\s+/,
);
const QUALITIES = "open closed recent shared overdue pending active local monthly linked signed paused".split(" ");

/** Numbers below `limit`, the same on every run (Lehmer's generator). */
function seeded(): (limit: number) => number {
  let state = 1;
  return (limit) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % limit;
  };
}

/** Invented tools of about 1.3 KB of compact JSON each, no two alike. */
export function generatedTools(count: number): Tool[] {
  const below = seeded();
  const any = (words: string[]) => words[below(words.length)] ?? "";
  const thing = () => `${any(QUALITIES)} ${any(NOUNS)}`;
  const parameter = (): [string, object] => {
    const kinds = [
      { type: "string" },
      { type: "integer", minimum: 1, maximum: 10 + below(990) },
      { type: "string", enum: [...new Set([any(QUALITIES), any(QUALITIES), any(QUALITIES)])] },
      { type: "array", items: { type: "string" } },
    ];
    const description = `Limits the result to the ${thing()} that belongs to a ${thing()}, such as ${below(99_999)}.`;
    return [`${any(NOUNS)}_${any(NOUNS)}`, { ...kinds[below(kinds.length)], description }];
  };
  return Array.from({ length: count }, (_, index) => {
    const verb = any(VERBS);
    const noun = any(NOUNS);
    const properties = Object.fromEntries(Array.from({ length: 3 + below(6) }, parameter));
    return {
      name: `${verb}_${any(QUALITIES)}_${noun}_${index}`,
      description:
        `Use this to ${verb} the ${noun} of a ${thing()}. It suits a ${thing()} or a ${thing()}, but no ${thing()}. ` +
        `Returns at most ${10 + below(490)} entries, each with its ${any(NOUNS)} and its ${thing()}.`,
      inputSchema: { type: "object", properties, required: Object.keys(properties).slice(0, 1) },
      annotations: below(3) === 0 ? { readOnlyHint: VERBS.indexOf(verb) < 3 } : undefined,
    };
  });
}

/** `count` tools spread evenly over the `{"tools": […]}` files of a folder, repeated if it has too few. */
export function realTools(folder: string, count: number): Tool[] {
  const files = readdirSync(folder).filter((file) => file.endsWith(".json"));
  const all: Tool[] = files.sort().flatMap((file) => JSON.parse(readFileSync(join(folder, file), "utf8")).tools ?? []);
  const names = new Set<string>();
  return Array.from({ length: count }, (_, index) => {
    const tool = all[Math.floor((index * all.length) / count)];
    if (tool === undefined) throw new Error(`${folder} holds no .json file with a "tools" array.`);
    const name = names.has(tool.name) ? `${tool.name}_${index}` : tool.name;
    names.add(name);
    return { ...tool, name };
  });
}

/** An earlier version: every tenth description differs, and every hundredth tool has another name. */
export function earlierVersion(tools: Tool[]): Tool[] {
  return tools.map((tool, index) => ({
    ...tool,
    name: index % 100 === 1 ? `${tool.name}_old` : tool.name,
    description: index % 10 === 0 ? `${tool.description} This used to say more.` : tool.description,
  }));
}

/** Each round's text begins with another tool, so that no answer can be reused. */
export function catalogText(tools: Tool[], round: number): string {
  return JSON.stringify({ tools: [...tools.slice(round), ...tools.slice(0, round)] });
}
