// What /api/v1 returns. apps/api/openapi.yaml describes each of these.

export const runStates = [
  "planned",
  "queued",
  "running",
  "succeeded",
  "failed",
  "cancelled",
  "skipped",
  "missed",
  "unknown",
] as const;
export type RunState = (typeof runStates)[number];

export const roles = ["viewer", "operator", "editor"] as const;
export type Role = (typeof roles)[number];

export const builtinGroup = "builtin";

export interface Page<Item> {
  items: Item[];
  next: string | null;
}

export interface Versioned {
  id: number;
  revision: number;
}

export interface ScheduleKeys {
  cron?: string;
  every?: string;
  delay?: string;
  at?: string;
  zone?: string;
  calendar?: string;
  on_day_off?: string;
  working_day?: number | string;
  start?: string;
  end?: string;
  spread?: string;
  schedule_text: string;
}

export interface Job extends Versioned, ScheduleKeys {
  name: string;
  description?: string;
  owner?: string;
  after?: string[];
  after_any?: string[];
  group?: string;
  handler?: string;
  shell?: string;
  http?: { url: string; method?: string };
  script?: { language: string; source: string };
  param?: string;
  runs_on?: string;
  paused: boolean;
  /** It came from XXL-Job, and stays paused until a cutover. */
  held: boolean;
  next_run_at: string | null;
  created_at: string;
  updated_at: string;
}

export interface Timed {
  state: RunState;
  started_at: string | null;
  ended_at: string | null;
}

export interface RunOutline extends Timed {
  id: number;
  due_at: string;
}

export interface Run extends RunOutline {
  job: string;
  group: string;
  attempt: number;
  reason: string;
  source: string;
  root: number;
  revision: number;
  shards: number;
  param: string | null;
  executor: string | null;
  missed_count?: number;
  missed_until?: string;
}

export interface Dispatch extends Timed {
  id: number | null;
  attempt: number;
  shard: number;
  reason: string;
  executor: string | null;
  start_at: string;
}

export interface DetailedRun extends Run {
  dispatches: Dispatch[];
}

export interface Group extends Versioned {
  name: string;
  description?: string;
  addresses?: string[];
  health_url?: string;
  own_token: boolean;
}

export interface Executor {
  group: string;
  address: string;
  health: "healthy" | "unreachable" | "unhealthy";
  health_detail: string;
  drained: boolean;
  trigger_path: string;
  seen_at: string | null;
}

export interface User extends Versioned {
  name: string;
  admin: boolean;
  run_code: boolean;
  roles: Record<string, Role>;
  has_password: boolean;
  created_at: string;
}

export interface AuditEntry {
  id: number;
  at: string;
  user: string;
  via: string;
  action: string;
  subject: string;
  before: unknown;
  after: unknown;
}

export interface Status {
  version: string;
  now: string;
  zone: string;
  phase: string;
  tick_lag_ms: number;
  open_runs: number;
  jobs: number;
  paused_jobs: number;
  groups: number;
  executors: number;
  healthy_executors: number;
  node: string;
  nodes: { name: string; role: string; address: string | null; partitions: number; tick_lag_ms: number }[];
  warnings: string[];
}
