import type { GaugeOptions } from "@lehre/node";
import { sweepText } from "@lehre/report";
import { Option } from "commander";
import { type Context, type JsonOption, projectOf, reporting } from "../context.ts";
import { CLEAN, FAILED, progress, show } from "../terminal.ts";

type Options = JsonOption & Pick<GaugeOptions, "severity" | "cache" | "baseline">;

export function addGauge(context: Context): void {
  const severity = new Option("--severity <level>", "report only this severity, and fail on anything reported");
  reporting(context, "gauge [files...]", "sweep the tree, or some files, folders or globs", [
    "lehre gauge",
    "lehre gauge src/api 'src/**/handlers.py'",
    "lehre gauge --severity advisory --json",
  ])
    .addOption(severity.choices(["blocking", "advisory", "all"]))
    .option("--no-baseline", "also report what the baseline has")
    .option("--no-cache", "neither read nor write the cache")
    .action(async (files: string[], { json, ...options }: Options) => {
      const project = await projectOf(context);
      const report = await project.gauge({ ...options, files, cwd: process.cwd(), onProgress: progress() });
      show(report, json, sweepText);
      context.exitWith(report.passed ? CLEAN : FAILED);
    });
}
