import { existsSync } from "node:fs";
import { relative, sep } from "node:path";
import type { Grouping, ImportGraph } from "@lehre/node";
import { dotText, jsonText, mermaidText, routeText } from "@lehre/report";
import { Option } from "commander";
import { type Context, count, fileArgument, type JsonOption, reporting } from "../context.ts";
import { projectOf } from "../project.ts";
import { CLEAN, FAILED, print, show } from "../terminal.ts";

export function addWhy(context: Context): void {
  reporting(
    context,
    "why <from> <to>",
    "print the shortest chain of imports from one file, folder or module to another",
    ["lehre why src/api src/storage", "lehre why shop.web.views sqlalchemy"],
  ).action(async (from: string, to: string, { json }: JsonOption) => {
    const project = await projectOf(context);
    const named = (argument: string): string => {
      const path = fileArgument(context, argument);
      return existsSync(path) ? relative(project.root, path).split(sep).join("/") || "*" : argument;
    };
    const route = await project.why(named(from), named(to));
    show(route, json, routeText);
    context.exitWith(route.chain ? CLEAN : FAILED);
  });
}

const FORMATS = { mermaid: mermaidText, dot: dotText, json: (graph: ImportGraph) => jsonText(graph) };

export function addGraph(context: Context): void {
  reporting(context, "graph", "print the import graph", [
    "lehre graph",
    "lehre graph --by folder --depth 3 --format dot",
  ])
    .addOption(
      new Option("--by <what>", "what a node is (default: units, or folders without any)").choices([
        "unit",
        "folder",
        "file",
      ]),
    )
    .addOption(
      new Option("--depth <levels>", "how many levels of folders to tell apart")
        .argParser(count)
        .implies({ by: "folder" }),
    )
    .addOption(
      new Option("--format <name>", "how to print it (default: mermaid)")
        .choices(Object.keys(FORMATS))
        .conflicts("json"),
    )
    .action(
      async ({
        json,
        format = json ? "json" : "mermaid",
        ...grouping
      }: JsonOption & Grouping & { format?: keyof typeof FORMATS }) => {
        print(FORMATS[format](await (await projectOf(context)).graph(grouping)));
      },
    );
}
