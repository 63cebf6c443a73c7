import * as http from "node:http";
import { type AppReply, type AppRequest, MAX_BODY_BYTES } from "@lehre/invariants";
import { errorCode } from "../errors.ts";

export interface Client {
  send(request: AppRequest, seconds?: number): Promise<AppReply>;
  close(): void;
}

/** Talks to one origin, directly. It follows no redirect and uses no proxy, so nothing can lead it elsewhere. */
export async function clientFor(base: URL, secondsPerRequest: number): Promise<Client> {
  const protocol = base.protocol === "https:" ? await import("node:https") : http;
  const agent = new protocol.Agent({ keepAlive: true });
  const origin = { host: base.hostname.replace(/^\[|\]$/g, ""), port: base.port, agent };
  const prefix = base.pathname.replace(/\/$/, "");

  const send: Client["send"] = ({ method, path, headers, body }, seconds = secondsPerRequest) =>
    new Promise<AppReply>((resolve) => {
      const settle = (reply: AppReply): void => {
        clearTimeout(timer);
        resolve(reply);
      };
      const fail = (error: unknown): void =>
        settle({ unanswered: `no answer (${errorCode(error) ?? "the connection broke"})` });
      const sized = body === undefined ? headers : { ...headers, "content-length": Buffer.byteLength(body) };
      const request = protocol.request({ ...origin, method, path: prefix + path, headers: sized }, (response) => {
        const status = response.statusCode ?? 0;
        const chunks: Buffer[] = [];
        let size = 0;
        response.on("data", (chunk: Buffer) => {
          size += chunk.length;
          chunks.push(chunk);
          if (size <= MAX_BODY_BYTES) return;
          settle({ status, body: null });
          request.destroy();
        });
        response.on("end", () =>
          settle({
            status,
            body: Buffer.concat(chunks)
              .toString()
              .replace(/^\ufeff/, ""),
          }),
        );
        response.on("error", fail);
      });
      // For the whole exchange, so that a body that trickles cannot hold it for ever.
      const timer = setTimeout(() => {
        settle({ unanswered: `no answer within ${seconds} s`, timedOut: true });
        request.destroy();
      }, seconds * 1000);
      request.on("error", fail);
      request.end(body);
    }).catch((error: unknown) => ({ unanswered: `no answer, as it cannot be sent (${errorCode(error)})` }));
  return { send, close: () => agent.destroy() };
}
