// The mock model API. It records each request, and refuses it unless a script has an answer.

import { type Endpoint, listen } from "./loopback.ts";

export interface ToolUse {
  id: string;
  name: string;
  input: object;
}

/** The tools that the model calls in answer to a request; none ends the conversation. */
export type Script<Request> = (request: Request) => ToolUse[];

const REFUSAL = JSON.stringify({ type: "error", error: { type: "invalid_request_error", message: "mock" } });

/** In the event stream of Anthropic's Messages API. */
function streamed(uses: ToolUse[]): string {
  const usage = { input_tokens: 1, output_tokens: 1 };
  const events = [
    { type: "message_start", message: { id: uses[0]?.id, type: "message", role: "assistant", content: [], usage } },
    ...uses.flatMap(({ id, name, input }, index) => [
      { type: "content_block_start", index, content_block: { type: "tool_use", id, name, input: {} } },
      { type: "content_block_delta", index, delta: { type: "input_json_delta", partial_json: JSON.stringify(input) } },
      { type: "content_block_stop", index },
    ]),
    { type: "message_delta", delta: { stop_reason: "tool_use" }, usage },
    { type: "message_stop" },
  ];
  return events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join("");
}

/** Records the requests that offer tools. */
export async function mockModel<Request>(script?: Script<Request>): Promise<Endpoint & { requests: Request[] }> {
  const requests: Request[] = [];
  const endpoint = await listen((path, body) => {
    const request = body.startsWith("{") && !/count_?tokens/i.test(path) ? JSON.parse(body) : {};
    const uses = request.tools?.length > 0 && requests.push(request) ? (script?.(request) ?? []) : [];
    return uses.length > 0
      ? { status: 200, type: "text/event-stream", body: streamed(uses) }
      : { status: 400, type: "application/json", body: REFUSAL };
  });
  return { ...endpoint, requests };
}
