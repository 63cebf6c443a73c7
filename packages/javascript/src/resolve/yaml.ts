// A module of its own, so that the parser loads only where it is needed, and a bundle keeps its named export.
export { parse } from "yaml";
