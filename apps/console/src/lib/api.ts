import { Cell } from "./cell";
import { t } from "./i18n";
import type { Page, Versioned } from "./types";

export type Query = Record<string, string | number | boolean | null | undefined>;

/** The server's refusal. Status 0 stands for no answer. */
export class Problem extends Error {
  constructor(
    readonly status: number,
    detail: string,
    readonly field = "",
  ) {
    super(detail);
  }
}

export const connected = new Cell(true);
export const loginNeeded = new Cell(false);

/** Counts the changes that this page has made, so that what it shows is read again after each. */
export const changesMade = new Cell(0);

const readPatienceMs = 15_000;

export function asProblem(error: unknown): Problem {
  return error instanceof Problem
    ? error
    : new Problem(0, error instanceof Error ? error.message : String(error));
}

/** A template tag that escapes what it is given: path`/jobs/${name}`. */
export function path(parts: TemplateStringsArray, ...values: (string | number)[]): string {
  return String.raw({ raw: parts }, ...values.map(encodeURIComponent));
}

/** Leaves out the keys that have no value. */
export function withQuery(base: string, query: Query): string {
  const given = Object.entries(query).filter(([, value]) => (value ?? "") !== "");
  const text = new URLSearchParams(given.map(([key, value]) => [key, String(value)])).toString();
  return text ? `${base}?${text}` : base;
}

export interface Tagged<Body> {
  body: Body;
  /** For `If-Match`. */
  tag: string;
}

async function exchange<Reply>(route: string, options: RequestInit): Promise<Tagged<Reply>> {
  // The address is relative, so that a proxy may serve the console under a path of its own.
  const reply = await fetch(`api/v1${route}`, options).catch(() => undefined);
  const isOurs = reply?.status === 204 || reply?.headers.get("Content-Type")?.includes("json") === true;
  connected.set(isOurs);
  if (!reply || !isOurs) {
    throw new Problem(0, t("The server did not answer."));
  }
  const body: unknown = reply.status === 204 ? undefined : await reply.json();
  if (reply.ok) {
    return { body: body as Reply, tag: reply.headers.get("ETag")?.replace(/^W\//, "") ?? "" };
  }
  if (reply.status === 401) {
    loginNeeded.set(true);
  }
  const { detail, field } = body as { detail: string; field?: string };
  throw new Problem(reply.status, detail, field);
}

export async function get<Reply>(route: string): Promise<Reply> {
  return (await getTagged<Reply>(route)).body;
}

export function getTagged<Reply>(route: string): Promise<Tagged<Reply>> {
  return exchange(route, { signal: AbortSignal.timeout(readPatienceMs) });
}

/** Every page of a list. */
export async function getAll<Item>(route: string): Promise<Item[]> {
  const items: Item[] = [];
  let cursor: string | null = "";
  while (cursor !== null) {
    const page: Page<Item> = await get(withQuery(route, { limit: 1000, cursor }));
    items.push(...page.items);
    cursor = page.next;
  }
  return items;
}

export async function send<Reply = undefined>(
  method: "POST" | "PUT" | "DELETE",
  route: string,
  body?: unknown,
  headers: Record<string, string> = {},
): Promise<Reply> {
  try {
    const reply = await exchange<Reply>(route, {
      method,
      body: JSON.stringify(body),
      headers: { "Content-Type": "application/json", ...headers },
    });
    return reply.body;
  } finally {
    changesMade.set(changesMade.value + 1);
  }
}

/** Headers that refuse a change unless the object is as it was read or, with none, does not exist. */
export function ifStill(read: Versioned | undefined): Record<string, string> {
  return read ? { "If-Match": `"${read.id}.${read.revision}"` } : { "If-None-Match": "*" };
}
