export { server, setup } from "@lehre/hook/opencode";
