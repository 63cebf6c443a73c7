export { savedCounterexamples } from "./app/counterexamples.ts";
export { probeProject } from "./app/locate.ts";
export { readModel } from "./app/model.ts";
export { type AppOptions, namesApp, type ProbeOptions, type WithApp } from "./app/options.ts";
export { type ProbeReport, probeAt } from "./app/probe.ts";
export { ModelRules } from "./app/vetting.ts";
export { type FixOptions, fix } from "./fix/fix.ts";
export type { FixReport } from "./fix/report.ts";
export { type AgentOptions, commandAgent } from "./processes/agent.ts";
