declare module "flow-parser" {
  const parser: { parse(text: string, options: { flow: "all" }): unknown };
  export default parser;
}
