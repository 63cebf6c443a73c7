import { cpSync } from "node:fs";
import { join } from "node:path";
import { project, REPOSITORY } from "./scratch.ts";

export const SHOP = ["--start", `"${process.execPath}" server.mjs`, "--setup", "SHOP_ADMIN_PASSWORD=admin-pass"];

export function shopProject() {
  const scratch = project({ version: 2 });
  cpSync(join(REPOSITORY, "examples/shop"), scratch.root, {
    recursive: true,
    filter: (path) => !path.includes("counterexamples"),
  });
  return scratch;
}

export const START = ["--start", `"${process.execPath}" app.cjs`];
export const QUICK = [...START, "--seed", "1", "--sequences", "150"];

/** Jars that should hold two coins and hold any number, unless `LIMIT` is changed. `first` runs before each request. */
export const jarApp = (first = "") => `
const LIMIT = 99;
const jars = [];
let served = 0;
require("node:fs").appendFileSync(process.env.HOME + "/pids", process.pid + " ");
require("node:http").createServer((request, response) => {
  const [, kind, id, verb] = request.url.split("/");
  const isWork = kind !== "health" && ++served > 0;
  ${first}
  if (kind === "jars" && !id) jars.push({ id: jars.length, coins: 0 });
  const jar = jars[id ?? jars.length - 1] ?? {};
  if (verb === "add" && jar.coins < LIMIT) jar.coins++;
  request.resume().on("end", () => response.end(JSON.stringify(jar)));
}).listen(process.env.PORT, "127.0.0.1");`;

export const twoCoins = { id: "two", text: "A jar holds two.", kind: "state", scope: "jar", check: "jar.coins <= 2" };
export const approved = (rule) => ({ ...rule, status: "approved" });

export const jarModel = (rules = [approved(twoCoins)], more = {}) => ({
  version: 1,
  actors: [{ name: "saver" }],
  actions: [
    { name: "make", actor: "saver", request: { method: "POST", path: "/jars" }, capture: { jar_id: "$.id" } },
    {
      name: "add",
      actor: "saver",
      request: { method: "post", path: "/jars/{{ref.jar_id}}/add" },
      requires: ["jar_id"],
    },
  ],
  state: [
    { name: "jar", each: "jar_id", request: { method: "GET", path: "/jars/{{jar_id}}" }, fields: { coins: "$.coins" } },
  ],
  rules,
  ...more,
});

export const MODEL = ".lehre/model.yaml";

export function jarProject(model = jarModel(), app = jarApp()) {
  return project(
    { version: 2 },
    { "app.cjs": app, [MODEL]: typeof model === "string" ? model : JSON.stringify(model, null, 2) },
  );
}
