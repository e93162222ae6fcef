// What the real clients are given. A probe is a server with one sound tool and one odd one, so a missing odd tool was
// dropped, and with both missing the list was lost.

export type Fields = Record<string, unknown>;

export interface Probe {
  id: string;
  /** The pages of `tools/list`. */
  pages: unknown[][];
  /** Fields that replace those of the handshake; `undefined` removes one. */
  handshake?: Fields;
  /** The same for each `tools/list` result. */
  result?: Fields;
}

/** Ends each text whose loss counts as a cut. */
export const KEEP = "KEEP";

const PLAIN = { type: "object", properties: { q: { type: "string" } } };
export const SOUND = { name: "sound", description: "Returns the time.", inputSchema: PLAIN };
const ODD = { name: "odd", description: "Returns one order.", inputSchema: PLAIN };

const DRAFT_04 = "http://json-schema.org/draft-04/schema#";
const DRAFT_07 = "http://json-schema.org/draft-07/schema#";
const STRING = { type: "string" };
const TUPLE = { type: "array", items: [STRING, STRING] };
const ICON = "data:image/png;base64,AA==";

const text = (length: number) => KEEP.padStart(length, "word ");
const tools = (id: string, ...odd: Fields[]): Probe => ({
  id,
  pages: [[SOUND, ...odd.map((fields) => ({ ...ODD, ...fields }))]],
});
const root = (id: string, keywords: Fields) => tools(id, { inputSchema: { ...PLAIN, ...keywords } });
const parameter = (id: string, q: unknown, keywords: Fields = {}) => root(id, { properties: { q }, ...keywords });
const outputRoot = (id: string, keywords: Fields) => tools(id, { outputSchema: { ...PLAIN, ...keywords } });
const output = (id: string, q: unknown) => outputRoot(id, { properties: { q } });
const icon = (id: string, fields: Fields) => tools(id, { icons: [{ src: ICON, ...fields }] });
const handshake = (id: string, fields: Fields): Probe => ({ ...tools(id, {}), handshake: fields });
const result = (id: string, fields: Fields): Probe => ({ ...tools(id, {}), result: fields });

const FIELDS = [
  tools("plain", {}),
  ...["description", "title", "annotations", "outputSchema", "icons", "execution", "_meta", "inputSchema"].flatMap(
    (key) => [tools(`${key} null`, { [key]: null }), tools(`${key} a number`, { [key]: 1 })],
  ),
  { id: "tool a string", pages: [[SOUND, "odd"]] },
  tools("name missing", { name: undefined }),
  tools("name a number", { name: 1 }),
  tools("inputSchema missing", { inputSchema: undefined }),
  tools("description missing", { description: undefined }),
  tools("description empty", { description: "" }),
  tools("hint null", { annotations: { readOnlyHint: null } }),
  tools("hint the string true", { annotations: { readOnlyHint: "true" } }),
  tools("hint another string", { annotations: { readOnlyHint: "maybe" } }),
  tools("hint the number 1", { annotations: { readOnlyHint: 1 } }),
  tools("annotations.title null", { annotations: { title: null } }),
  tools("annotations.title a number", { annotations: { title: 1 } }),
  icon("icon src missing", { src: undefined }),
  icon("icon sizes a string", { sizes: "48x48" }),
  icon("icon sizes null", { sizes: null }),
  icon("icon theme unknown", { theme: "blue" }),
  tools("taskSupport null", { execution: { taskSupport: null } }),
  tools("taskSupport unknown", { execution: { taskSupport: "never" } }),
  tools("taskSupport required", { execution: { taskSupport: "required" } }),
  tools("_meta key malformed", { _meta: { "9/bad/key": 1 } }),
];

const NAMES = [
  ...["", "a.b", "a b", "a/b", "3d"].map((name) => tools(`name "${name}"`, { name })),
  ...[57, 58, 62, 63, 120, 121, 130].map((length) => tools(`name of ${length}`, { name: "n".repeat(length) })),
  tools("names equal", {}, {}),
  tools("names a.b and a_b", { name: "a.b" }, { name: "a_b" }),
  tools("names a.b and a-b", { name: "a.b" }, { name: "a-b" }),
  tools("names a/b and a_b", { name: "a/b" }, { name: "a_b" }),
  tools("names that differ in the middle", ...[1, 2].map((n) => ({ name: `${"n".repeat(35)}${n}${"n".repeat(35)}` }))),
  tools("names that differ at the end", ...[1, 2].map((n) => ({ name: `${"n".repeat(70)}${n}` }))),
  tools("names a.b and a b", { name: "a.b" }, { name: "a b" }),
  tools("names a/b and a-b", { name: "a/b" }, { name: "a-b" }),
  root("parameter named $top", { properties: { $top: STRING } }),
  ...[64, 65].map((length) => root(`parameter name of ${length}`, { properties: { ["p".repeat(length)]: STRING } })),
  parameter("nested name with a space", { type: "object", properties: { "a b": STRING } }),
];

const TEXTS = [
  ...[4097, 16_384, 16_385].map((length) => tools(`description of ${length}`, { description: text(length) })),
  ...[4096, 4097].flatMap((length) => [
    tools(`description of ${length}, always loaded`, {
      description: text(length),
      _meta: { "anthropic/alwaysLoad": true },
    }),
    handshake(`instructions of ${length}`, { instructions: `${length}`.concat(text(length - 4)) }),
  ]),
];

const INPUTS = [
  tools("input empty", { inputSchema: {} }),
  tools("input an array", { inputSchema: { type: "array", items: STRING } }),
  tools("input oneOf without type", { inputSchema: { oneOf: [PLAIN, { type: "object", properties: { r: STRING } }] } }),
  root("root type missing", { type: undefined }),
  root("properties missing", { properties: undefined }),
  root("properties null", { properties: null }),
  root("properties a list", { properties: [] }),
  root("required null", { required: null }),
  root("required true", { required: true }),
  root("required true in draft-07", { required: true, $schema: DRAFT_07 }),
  root("required holds a number", { required: [1] }),
  root("required repeats", { required: ["q", "q"] }),
  root("$schema a number", { $schema: 1 }),
  ...["anyOf", "oneOf", "allOf"].map((key) => root(`root ${key}`, { [key]: [{ properties: { r: STRING } }] })),
  parameter("property true", true),
  parameter("property a string", "string"),
  parameter("property null", null),
  parameter("property a list", ["string"]),
  parameter("type unknown", { type: "str" }),
  parameter("type unknown in draft-07", { type: "str" }, { $schema: DRAFT_07 }),
  parameter("type a list", { type: ["string", "null"] }),
  parameter("array without items", { type: "array" }),
  parameter("tuple", TUPLE),
  parameter("tuple in draft-07", TUPLE, { $schema: DRAFT_07 }),
  parameter("tuple in an unused definition", STRING, { $schema: DRAFT_07, $defs: { a: TUPLE } }),
  parameter("tuple in a used definition", { $ref: "#/$defs/a" }, { $schema: DRAFT_07, $defs: { a: TUPLE } }),
  parameter("exclusiveMinimum true", { type: "number", minimum: 0, exclusiveMinimum: true }),
  parameter("exclusiveMinimum true in draft-04", { minimum: 0, exclusiveMinimum: true }, { $schema: DRAFT_04 }),
  parameter("nested required true", { type: "string", required: true }),
  parameter("nested required null", { type: "object", properties: {}, required: null }),
  parameter("nested properties null", { type: "object", properties: null }),
  parameter("nested properties a list", { type: "object", properties: [] }),
  parameter("nested description null", { type: "string", description: null }),
  parameter("nested description a number", { type: "string", description: 1 }),
  parameter("enum a string", { type: "string", enum: "a" }),
  parameter("enum repeats", { type: "string", enum: ["a", "a", ""] }),
  parameter("bounds and default", { type: "integer", minimum: 1, maximum: 5, default: 2 }),
  parameter("format", { type: "string", format: "date" }),
  parameter("const", { const: "a" }),
  parameter("pattern with lookahead", { type: "string", pattern: "^(?!x).*$" }),
  parameter("pattern from Python", { type: "string", pattern: "(?P<a>x)" }),
  parameter("$ref only", { $ref: "#/$defs/a" }, { $defs: { a: PLAIN } }),
  parameter("$ref dangling", { $ref: "#/$defs/gone" }),
];

/** `{"type":"object","properties":{"q":{"type":"string","description":""}}}` has this many bytes. */
const FRAME = 71;
const described = (length: number) => ({ type: "string", description: text(length) });
const wide = (count: number) => Object.fromEntries(Array.from({ length: count }, (_, at) => [`p${at}`, STRING]));

const SIZES = [
  ...[5000, 5001].map((bytes) => parameter(`schema of ${bytes} bytes`, described(bytes - FRAME))),
  parameter("schema of 5001 bytes, in fewer characters", {
    type: "string",
    description: "é".repeat(2000).concat(text(1001 - FRAME)),
  }),
  parameter("schema of 5000 bytes without title and default", { ...described(5000 - FRAME), title: "Q", default: "a" }),
  parameter("schema of 5000 bytes without an unused definition", described(5000 - FRAME), { $defs: { a: STRING } }),
  // `,"items":{"type":"string"}` is added, and `array` is one byte shorter than `string`.
  ...[5000, 5001].map((bytes) =>
    parameter(`schema of ${bytes} bytes with items filled in`, { ...described(bytes - FRAME - 25), type: "array" }),
  ),
  parameter(
    "schema too large without descriptions",
    { $ref: "#/$defs/a" },
    { $defs: { a: { type: "object", properties: { ...wide(220), [KEEP]: STRING } } } },
  ),
  root("schema too large with nothing to remove", { properties: { ...wide(220), [KEEP]: STRING } }),
];

const header = (id: string, schema: Fields, name: unknown = "Q") =>
  parameter(`header ${id}`, { ...schema, "x-mcp-header": name });
const HEADED = { ...STRING, "x-mcp-header": "Q" };

const HEADERS = [
  header("on a string", STRING),
  header("on a number", { type: "number" }),
  header("on a nullable string", { type: ["string", "null"] }),
  header("beside anyOf", { anyOf: [STRING, { type: "null" }] }),
  header("with a space", STRING, "a b"),
  header("on a huge integer", { type: "integer", maximum: 2 ** 60 }),
  parameter("header inside items", { type: "array", items: HEADED }),
  root("header repeated", { properties: { q: HEADED, r: HEADED } }),
];

const OUTPUTS = [
  outputRoot("output plain", {}),
  tools("output an array", { outputSchema: { type: "array", items: STRING } }),
  outputRoot("output type missing", { type: undefined }),
  outputRoot("output properties a list", { properties: [] }),
  outputRoot("output properties null", { properties: null }),
  outputRoot("output required null", { required: null }),
  outputRoot("output required holds a number", { required: [1] }),
  output("output property true", true),
  output("output property a string", "string"),
  output("output type unknown", { type: "str" }),
  output("output tuple", TUPLE),
  outputRoot("output tuple in draft-07", { $schema: DRAFT_07, properties: { q: TUPLE } }),
  output("output $ref dangling", { $ref: "#/$defs/gone" }),
  output("output pattern from Python", { type: "string", pattern: "(?P<a>x)" }),
  output("output pattern with a needless escape", { type: "string", pattern: "^x\\:?$" }),
  output("output pattern with a Unicode property", { type: "string", pattern: "^\\p{L}$" }),
  output("output pattern with a named group", { type: "string", pattern: "(?<a>x)" }),
  output("output description null", { type: "string", description: null }),
  output("output exclusiveMinimum true", { type: "string", exclusiveMinimum: true }),
  output("output nullable without type", { nullable: true }),
  ...[
    DRAFT_04,
    "http://json-schema.org/draft-06/schema#",
    DRAFT_07,
    "https://json-schema.org/draft/2019-09/schema",
    "https://json-schema.org/draft/2020-12/schema",
    "http://json-schema.org/schema#",
  ].map(($schema) => outputRoot(`output in ${$schema}`, { $schema })),
];

const RESULTS = [
  { id: "two pages", pages: [[SOUND], [ODD]] },
  result("nextCursor null", { nextCursor: null }),
  result("nextCursor a number", { nextCursor: 1 }),
  result("result _meta null", { _meta: null }),
  result("resultType missing", { resultType: undefined }),
  result("ttlMs missing", { ttlMs: undefined }),
  result("ttlMs negative", { ttlMs: -1 }),
  result("cacheScope missing", { cacheScope: undefined }),
  result("cacheScope unknown", { cacheScope: "shared" }),
  handshake("serverInfo missing", { serverInfo: undefined }),
  handshake("serverInfo without name", { serverInfo: { version: "1" } }),
  handshake("serverInfo without version", { serverInfo: { name: "s" } }),
  handshake("serverInfo version a number", { serverInfo: { name: "s", version: 1 } }),
  handshake("protocolVersion missing", { protocolVersion: undefined }),
  handshake("capabilities missing", { capabilities: undefined, instructions: "Keeps orders." }),
  handshake("tools not declared", { capabilities: {} }),
  handshake("instructions null", { instructions: null }),
  handshake("instructions a number", { instructions: 1 }),
];

export const PROBES: Probe[] = [FIELDS, NAMES, TEXTS, INPUTS, SIZES, HEADERS, OUTPUTS, RESULTS].flat();
