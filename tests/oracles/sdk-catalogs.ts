// Tool lists for the test against the TypeScript SDKs. Each has a sound tool first, which a bad one takes down with it.

export type ListResult = { tools: unknown[]; [field: string]: unknown };

const SOUND = { name: "sound", inputSchema: { type: "object", properties: {} } };
/** `undefined` leaves the field out. */
const VALUES = [undefined, null, true, 1, "object", "optional", "dark", [], ["a"], [1], {}, { type: "object" }];

const tool = (fields: object): ListResult => ({ tools: [SOUND, { ...SOUND, name: "tried", ...fields }] });
const icon = (fields: object) => tool({ icons: [{ src: "https://example.com/a.png", ...fields }] });
const output = (parameter: unknown, root: object = {}) =>
  tool({ outputSchema: { type: "object", properties: { p: parameter }, ...root } });
const words = (text: string) => text.trim().split(/\s+/);

/** Each key with each kind of value. */
const each = (keys: string, make: (fields: object) => ListResult) =>
  words(keys).flatMap((key) => VALUES.map((value) => make({ [key]: value })));

const KEYWORDS = `type enum const format pattern minimum exclusiveMinimum maxLength uniqueItems required properties
  items prefixItems additionalProperties propertyNames dependencies allOf anyOf oneOf not if description $ref $defs id
  nullable`;

const PATTERNS = String.raw`^[A-Z]{2,3}?$ (?<y>\d{4})-\k<y> (a)\1 ^(?!x)(?<=a). [\w.-]+ [a\-z] \p{L}\u{1F600} [^] a| \/
  [\uD83D\uDE00-\uD83D\uDE4F] [--a] [\b] \cA \0 \x41 ( a) [a (?P<y>a) (?i)a \A \- \_ \@ a{2,1} a{ a{,2} } ] [\w-.] [z-a]
  *a a++ \2 \k<y> (?=a)* \b+ \u12 \01 [\B] [[:alpha:]] \p \p{Latin}`;

const BAD = { type: "int" };

export const SETS: Record<string, ListResult[]> = {
  "lists with odd fields": [
    ...each("name title description inputSchema outputSchema annotations icons execution _meta extra", tool),
    ...each("title readOnlyHint destructiveHint idempotentHint openWorldHint", (annotations) => tool({ annotations })),
    ...each("src mimeType sizes theme", icon),
    ...each("taskSupport", (execution) => tool({ execution })),
    ...each("nextCursor ttlMs", (fields) => ({ tools: [SOUND], ...fields })),
    { tools: [SOUND, "text"] },
    { tools: [SOUND, SOUND] },
    { tools: [] },
    tool({ name: "a b/c".repeat(40) }),
    tool({ _meta: { "9/bad/key": 1 } }),
    icon({ src: "javascript:void(0)" }),
  ],
  "schema roots": ["inputSchema", "outputSchema"].flatMap((side) => [
    ...each("type properties required anyOf $schema", (root) => tool({ [side]: { type: "object", ...root } })),
    ...each("p", (properties) => tool({ [side]: { type: "object", properties } })),
    ...[BAD, { $ref: "#/gone" }, { pattern: "(" }, { type: "number", "x-mcp-header": "" }].map((p) =>
      tool({ [side]: { type: "object", properties: { p } } }),
    ),
  ]),
  "keywords in output schemas": each(KEYWORDS, output),
  "patterns in output schemas": words(PATTERNS).map((pattern) => output({ type: "string", pattern })),
  "references and unused parts of output schemas": [
    output({}, { $defs: { a: BAD } }),
    output({ $ref: "#/$defs/a" }, { $defs: { a: BAD } }),
    output({ $ref: "#/$defs/a" }, { $defs: { a: { items: { $ref: "#/$defs/a" } }, b: BAD } }),
    output({ $ref: "#/$defs/a" }, { $defs: { a: { $ref: "#/$defs/b" }, b: { $ref: "#/$defs/a" } } }),
    output({ $ref: "#/$defs/a%20b" }, { $defs: { "a b": {} } }),
    output({ $ref: "#a" }, { $defs: { a: { $anchor: "a" } } }),
    output({ $ref: "a.json" }, { $defs: { a: { $id: "a.json", type: "string" } } }),
    output({ $ref: "#" }),
    output({ $ref: "#/properties/p" }),
    output({ $ref: "https://example.com/a.json" }),
    output({ $ref: "http://json-schema.org/draft-07/schema#" }),
    output({ anyOf: [{}, BAD] }),
    output({ anyOf: [{ type: "null" }, BAD] }),
    output({ if: BAD }),
    output({ if: BAD, else: { type: "string" } }),
    output({ prefixItems: [BAD] }),
    output({ items: [BAD] }),
    output({ additionalItems: BAD }),
    output({ default: BAD }),
    output({ properties: { a: null } }),
    output({ patternProperties: { "(": { type: "string" } } }),
    output({ type: "string", nullable: true }),
    output({ type: ["string", "null"], nullable: false }),
    output({}, { $schema: "https://json-schema.org/draft/2020-12/schema" }),
  ],
};
