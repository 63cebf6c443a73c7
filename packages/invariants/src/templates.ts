import { type FieldPath, isRecord } from "@lehre/schema";
import type { AppRequest } from "./app.ts";
import { jsonText } from "./json.ts";
import type { RequestTemplate } from "./model/schema.ts";

/** The value of a placeholder, such as `p.price`. */
export type Lookup = (name: string) => unknown;

const PLACEHOLDER = /\{\{\s*([^{}]*?)\s*\}\}/g;
const ONLY_PLACEHOLDER = /^\{\{\s*([^{}]*?)\s*\}\}$/;

export function stringsIn(value: unknown, path: FieldPath = []): [FieldPath, string][] {
  if (typeof value === "string") return [[path, value]];
  if (Array.isArray(value)) return value.flatMap((item, at) => stringsIn(item, [...path, at]));
  return isRecord(value) ? Object.entries(value).flatMap(([key, item]) => stringsIn(item, [...path, key])) : [];
}

export function placeholdersIn(template: unknown): string[] {
  return stringsIn(template).flatMap(([, text]) => [...text.matchAll(PLACEHOLDER)].map(([, name = ""]) => name));
}

function asText(value: unknown): string {
  return typeof value === "string" ? value : jsonText(value ?? null);
}

export function filledText(template: string, lookup: Lookup, encode: (text: string) => string = String): string {
  return template.includes("{{")
    ? template.replace(PLACEHOLDER, (_, name: string) => encode(asText(lookup(name))))
    : template;
}

/** A string that is one placeholder keeps the type of its value. Keys stay as they are. */
export function filled(template: unknown, lookup: Lookup): unknown {
  if (typeof template === "string") {
    const name = ONLY_PLACEHOLDER.exec(template)?.[1];
    return name === undefined ? filledText(template, lookup) : lookup(name);
  }
  if (Array.isArray(template)) return template.map((item) => filled(item, lookup));
  return isRecord(template)
    ? Object.fromEntries(Object.entries(template).map(([key, item]) => [key, filled(item, lookup)]))
    : template;
}

const encoded = (text: string): string => encodeURIComponent(text.replace(/\p{Surrogate}/gu, "\ufffd"));

export function requestFrom(
  { method, path, json, query, headers }: RequestTemplate,
  lookup: Lookup,
  auth: Readonly<Record<string, string>>,
): AppRequest {
  const pairs = Object.entries(query ?? {}).flatMap(([key, value]) =>
    [filled(value, lookup)].flat().map((each) => `${encoded(key)}=${encoded(asText(each))}`),
  );
  const own = Object.entries(headers ?? {}).map(([name, value]) => [
    name.toLowerCase(),
    filledText(String(value), lookup),
  ]);
  // A value cannot add a segment or a query of its own.
  const target = filledText(path, lookup, encoded).replace(/[^!-~]+/g, encoded);
  const hasBody = json !== undefined && json !== null;
  return {
    method,
    path: pairs.length > 0 ? `${target}${target.includes("?") ? "&" : "?"}${pairs.join("&")}` : target,
    headers: { ...(hasBody && { "content-type": "application/json" }), ...auth, ...Object.fromEntries(own) },
    body: hasBody ? jsonText(filled(json, lookup)) : undefined,
  };
}
