// Through import(), the program gets a chunk that is named by its hash, and so cached code.
export async function main(args: readonly string[]): Promise<number> {
  return (await import("./program.ts")).runProgram(args);
}
