import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, resolve } from "node:path";
import { build, type Plugin } from "esbuild";

// A package is built in its own folder.
const PAGE = resolve("../../packages/report/src/map/page");

/** Provides the module `lehre:page`: the map's script and style, as text to put into one HTML file. */
export const mapPage: Plugin = {
  name: "map-page",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^lehre:page$/ }, ({ path }) => ({ path, namespace: "map-page" }));
    onLoad({ filter: /./, namespace: "map-page" }, async () => {
      const entryPoints = [join(PAGE, "main.ts"), join(PAGE, "style.css")];
      const { outputFiles } = await build({
        entryPoints,
        bundle: true,
        minify: true,
        write: false,
        outdir: "page",
        target: "es2022",
        legalComments: "none",
      });
      const [script, style] = outputFiles.map(({ text }) => text);
      const licence = readFileSync(
        join(dirname(createRequire(join(PAGE, "main.ts")).resolve("@dagrejs/dagre")), "../LICENSE"),
        "utf8",
      );
      return {
        contents: JSON.stringify({ script: `/* This page includes dagre.\n\n${licence}*/\n${script}`, style }),
        loader: "json",
      };
    });
  },
};
