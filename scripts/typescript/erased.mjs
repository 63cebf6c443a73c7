// Which imports are left when the TypeScript compiler has compiled a file, and which lehre expects to be.
import ts from "typescript";

/** The specifiers of the import statements, and of `import a = require()`, in what the compiler emits. */
export function keptByCompiler(path, text, options) {
  const { options: compilerOptions } = ts.convertCompilerOptionsFromJson(
    { target: "esnext", module: "preserve", ...options },
    ".",
  );
  const { outputText } = ts.transpileModule(text, { fileName: path, compilerOptions });
  const { statements } = ts.createSourceFile("out.jsx", outputText, ts.ScriptTarget.Latest);
  return new Set(statements.map((statement) => specifierOf(statement)?.text));
}

function specifierOf(statement) {
  const call = statement.declarationList?.declarations[0].initializer;
  return call?.expression?.text === "require" ? call.arguments?.[0] : statement.moduleSpecifier;
}

/** The file's imports as lehre resolves them, in a project with these options. */
export async function resolvedWith(javascript, path, text, compilerOptions) {
  const facts = await javascript.read({ path, content: Buffer.from(text) }, new Set(["imports", "erasure"]));
  if (facts.status !== "read") throw new Error(`${path}: ${facts.reason}`);
  const files = {
    files: async () => [path, "tsconfig.json"],
    lines: async (file) => (file === "tsconfig.json" ? [JSON.stringify({ compilerOptions })] : []),
  };
  const resolver = await javascript.resolver(files, { roots: [], aliases: [] });
  return (await resolver.resolve(path, facts.imports)).map(({ fact }) => fact);
}
