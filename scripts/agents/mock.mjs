// A model server whose answers come from a script. It speaks four streaming APIs, each just far enough for a tool call.
import fs from "node:fs";
import http from "node:http";
import zlib from "node:zlib";

/** A prompt that holds one of these starts a scripted conversation. Any other request gets a stock answer. */
export const MAIN = "SCRIPT-MAIN";
export const SUB = "SCRIPT-SUB";

/** The network namespace is ours alone, so the port is free. */
const PORT = 8099;

const LABELS = new Set([
  "type",
  "role",
  "id",
  "call_id",
  "tool_use_id",
  "tool_call_id",
  "name",
  "cache_control",
  "status",
]);
function textOf(value) {
  if (typeof value === "string") return value;
  if (value === null || typeof value !== "object") return "";
  return Object.entries(value)
    .flatMap(([key, each]) => (LABELS.has(key) ? [] : textOf(each) || []))
    .join("\n");
}

const named = (type, data) => `event: ${type}\ndata: ${JSON.stringify({ type, ...data })}\n\n`;
const plain = (data) => `data: ${JSON.stringify(data)}\n\n`;

// An action is {text}, {tool, args}, or {tool, input} for a tool that takes free text.
const APIS = [
  {
    path: /\/messages(\?|$)/,
    turns: (body) => body.messages,
    isModel: ({ role }) => role === "assistant",
    answer({ text, tool, args }, id, body) {
      const stop_reason = tool ? "tool_use" : "end_turn";
      const usage = { input_tokens: 10, output_tokens: 10 };
      const message = { id: `msg_${id}`, type: "message", role: "assistant", model: body.model, content: [], usage };
      if (!body.stream) return { ...message, content: [{ type: "text", text }], stop_reason };
      const [content_block, delta] = tool
        ? [
            { type: "tool_use", id: `toolu_${id}`, name: tool, input: {} },
            { type: "input_json_delta", partial_json: JSON.stringify(args) },
          ]
        : [
            { type: "text", text: "" },
            { type: "text_delta", text },
          ];
      return [
        named("message_start", { message }),
        named("content_block_start", { index: 0, content_block }),
        named("content_block_delta", { index: 0, delta }),
        named("content_block_stop", { index: 0 }),
        named("message_delta", { delta: { stop_reason }, usage }),
        named("message_stop", {}),
      ];
    },
  },
  {
    path: /\/responses(\?|$)/,
    turns: (body) => body.input,
    isModel: ({ role, type }) => role === "assistant" || /_call$/.test(type),
    answer({ text, tool, namespace, args, input }, id, body) {
      const call = { id: `fc_${id}`, call_id: `call_${id}`, name: tool, namespace, status: "completed" };
      const item = !tool
        ? {
            type: "message",
            id: `msg_${id}`,
            role: "assistant",
            status: "completed",
            content: [{ type: "output_text", text, annotations: [] }],
          }
        : input === undefined
          ? { type: "function_call", ...call, arguments: JSON.stringify(args) }
          : { type: "custom_tool_call", ...call, input };
      const usage = { input_tokens: 10, output_tokens: 10, total_tokens: 20 };
      const response = {
        id: `resp_${id}`,
        object: "response",
        created_at: 1,
        model: body.model,
        status: "completed",
        output: [item],
        usage,
      };
      if (!body.stream) return response;
      return [
        named("response.created", { response: { ...response, status: "in_progress", output: [] } }),
        named("response.output_item.added", { output_index: 0, item }),
        named("response.output_item.done", { output_index: 0, item }),
        named("response.completed", { response }),
      ];
    },
  },
  {
    path: /\/chat\/completions/,
    turns: (body) => body.messages,
    isModel: ({ role }) => role === "assistant",
    answer({ text, tool, args }, id, body) {
      const call = {
        index: 0,
        id: `call_${id}`,
        type: "function",
        function: { name: tool, arguments: JSON.stringify(args) },
      };
      const message = { role: "assistant", ...(tool ? { tool_calls: [call] } : { content: text }) };
      const finish_reason = tool ? "tool_calls" : "stop";
      const frame = { id: `chat_${id}`, object: "chat.completion.chunk", created: 1, model: body.model };
      const usage = { prompt_tokens: 10, completion_tokens: 10, total_tokens: 20 };
      if (!body.stream)
        return { ...frame, object: "chat.completion", choices: [{ index: 0, message, finish_reason }], usage };
      return [
        plain({ ...frame, choices: [{ index: 0, delta: message }] }),
        plain({ ...frame, choices: [{ index: 0, delta: {}, finish_reason }], usage }),
        "data: [DONE]\n\n",
      ];
    },
  },
  {
    path: /:(streamG|g)enerateContent/,
    turns: (body) => body.contents,
    isModel: ({ role }) => role === "model",
    answer({ text, tool, args }, _id, body, url) {
      const wantsJson = body.generationConfig?.responseMimeType === "application/json";
      const part = tool ? { functionCall: { name: tool, args } } : { text: wantsJson ? "{}" : text };
      const usageMetadata = { promptTokenCount: 10, candidatesTokenCount: 10, totalTokenCount: 20 };
      const reply = {
        candidates: [{ content: { role: "model", parts: [part] }, finishReason: "STOP" }],
        usageMetadata,
      };
      return url.includes("stream") ? [plain(reply)] : reply;
    },
  },
];

/** The requests of one conversation, which wait until the script answers them. */
class Conversation {
  #waiting = [];
  #wake = () => {};
  #isOver = false;
  current;

  add(request) {
    this.#waiting.push(request);
    this.#wake();
  }

  close() {
    this.#isOver = true;
    this.#wake();
  }

  /** Answers the open request, and returns what the model reads next, or null once the agent has exited. */
  async step(action) {
    if (action) this.current?.answer(action);
    while (this.#waiting.length === 0 && !this.#isOver) await new Promise((wake) => (this.#wake = wake));
    this.current = this.#waiting.shift();
    return this.current?.news ?? null;
  }
}

export async function startMock(logFile) {
  const [main, sub] = [new Conversation(), new Conversation()];
  let count = 0;
  const server = http.createServer(async (request, response) => {
    const chunks = [];
    for await (const chunk of request) chunks.push(chunk);
    const raw = Buffer.concat(chunks);
    const source = String(request.headers["content-encoding"] === "gzip" ? zlib.gunzipSync(raw) : raw);
    const body = source.startsWith("{") ? JSON.parse(source) : {};
    fs.appendFileSync(logFile, `${JSON.stringify({ url: request.url, body })}\n`);
    const api = request.method === "POST" && APIS.find(({ path }) => path.test(request.url));
    if (!api) return response.writeHead(404, { "content-type": "application/json" }).end("{}");

    const id = String(++count).padStart(4, "0");
    const answer = (action) => {
      const reply = api.answer(action, id, body, request.url);
      const isStream = Array.isArray(reply);
      response.writeHead(200, { "content-type": isStream ? "text/event-stream" : "application/json" });
      response.end(isStream ? reply.join("") : JSON.stringify(reply));
    };
    const turns = api.turns(body) ?? [];
    const prompts = textOf(
      turns.filter(
        (turn) =>
          !api.isModel(turn) && !/tool_result|functionResponse|_call_output|"role":"tool"/.test(JSON.stringify(turn)),
      ),
    );
    // Titles and the like are asked for without tools, or with a schema for the answer.
    const isWork = (body.tools?.length > 0 || turns.some((turn) => turn.tools)) && !body.text?.format?.schema;
    const conversation = !isWork ? undefined : prompts.includes(MAIN) ? main : prompts.includes(SUB) ? sub : undefined;
    if (!conversation) return answer({ text: "ok" });
    conversation.add({ answer, source, news: textOf(turns.slice(turns.findLastIndex(api.isModel) + 1)) });
  });
  await new Promise((listening) => server.listen(PORT, "127.0.0.1", listening));
  return {
    url: `http://127.0.0.1:${PORT}`,
    main,
    sub,
    close() {
      main.close();
      sub.close();
      server.close();
      server.closeAllConnections();
    },
  };
}
