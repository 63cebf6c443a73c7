export { runHook as main } from "@lehre/hook";
