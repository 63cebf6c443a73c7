import type { Span } from "@lehre/schema";
import type { AnyNode } from "../read/flow-nodes.ts";
import type { Scope } from "../read/scopes.ts";
import type { Range } from "../read/syntax.ts";
import type { Origins } from "./origins.ts";

/** One script of a file, as a collector sees it. */
export interface Source {
  readonly code: string;
  readonly origins: Origins;
  spanOf(range: Range): Span;
}

/** Gathers one kind of fact in the walk that all kinds share. Names can be resolved only when it finishes. */
export interface Collector<Result> {
  visit(node: AnyNode, scope: Scope, parent: AnyNode | undefined): void;
  finish(): Result;
}
