import type { paths, Problem as ProblemBody } from "api-types";
import { Cell } from "./cell";
import { t } from "./i18n";

export type Query = Record<string, string | number | boolean | null | undefined>;

type Method = "GET" | "POST" | "PUT" | "DELETE";

/** A path as the API's description writes it, such as `/jobs/{name}`. */
export type Pattern = keyof paths;

/** A pattern that needs no value, or what `route` and `withQuery` made of one. */
export type Route<Of extends Pattern> = Of | (string & { readonly pattern: Of });

type BodyOf<Response> = Response extends { content: { "application/json": infer Body } } ? Body : undefined;

/** What the description says that a successful request answers. */
export type Reply<Of extends Pattern, By extends Method = "GET"> = paths[Of][Lowercase<By>] extends {
  responses: infer ByStatus;
}
  ? BodyOf<ByStatus[Exclude<keyof ByStatus, "default">]>
  : never;

export type ItemOf<List extends Pattern> = Reply<List> extends { items: (infer Item)[] } ? Item : never;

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

/** Fills in the pattern's one parameter: `route("/jobs/{name}", job.name)`. */
export function route<Of extends Pattern>(pattern: Of, value: string | number): Route<Of> {
  return pattern.replace(/\{\w+\}/, encodeURIComponent(value)) as Route<Of>;
}

/** Leaves out the keys that have no value. */
export function withQuery<Base extends string>(base: Base, query: Query): Base {
  const given = Object.entries(query).filter(([, value]) => (value ?? "") !== "");
  const text = new URLSearchParams(given.map(([key, value]) => [key, String(value)])).toString();
  return text ? (`${base}?${text}` as Base) : base;
}

export interface Tagged<Body> {
  body: Body;
  /** For `If-Match`. */
  tag: string;
}

async function exchange<Body>(target: string, options: RequestInit): Promise<Tagged<Body>> {
  // The address is relative, so that a proxy may serve the console under a path of its own.
  const reply = await fetch(`api/v1${target}`, options).catch(() => undefined);
  const isOurs = reply?.status === 204 || reply?.headers.get("Content-Type")?.includes("json") === true;
  connected.set(isOurs);
  if (!reply || !isOurs) {
    throw new Problem(0, t("The server did not answer."));
  }
  const body: unknown = reply.status === 204 ? undefined : await reply.json();
  if (reply.ok) {
    return { body: body as Body, tag: reply.headers.get("ETag")?.replace(/^W\//, "") ?? "" };
  }
  if (reply.status === 401) {
    loginNeeded.set(true);
  }
  const { detail, field } = body as ProblemBody;
  throw new Problem(reply.status, detail, field);
}

export async function get<Of extends Pattern>(target: Route<Of>): Promise<Reply<Of>> {
  return (await getTagged(target)).body;
}

export function getTagged<Of extends Pattern>(target: Route<Of>): Promise<Tagged<Reply<Of>>> {
  return exchange(target, { signal: AbortSignal.timeout(readPatienceMs) });
}

/** Every page of a list. */
export async function getAll<List extends Pattern>(list: List): Promise<ItemOf<List>[]> {
  const items: ItemOf<List>[] = [];
  let cursor: string | null = "";
  while (cursor !== null) {
    const page = (await get(withQuery(list, { limit: 1000, cursor }))) as {
      items: ItemOf<List>[];
      next: string | null;
    };
    items.push(...page.items);
    cursor = page.next;
  }
  return items;
}

export async function send<Of extends Pattern, By extends Exclude<Method, "GET">>(
  method: By,
  target: Route<Of>,
  body?: unknown,
  headers: Record<string, string> = {},
): Promise<Reply<Of, By>> {
  try {
    const reply = await exchange<Reply<Of, By>>(target, {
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
export function ifStill(read: { id: number; revision: number } | undefined): Record<string, string> {
  return read ? { "If-Match": `"${read.id}.${read.revision}"` } : { "If-None-Match": "*" };
}
