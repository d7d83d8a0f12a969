import type { Status } from "api-types";
import { useLayoutEffect } from "preact/hooks";
import { get } from "./api";
import { Cell } from "./cell";
import { useLoaded, type Loaded } from "./loading";
import { noteServerTime } from "./time";

export const status = new Cell<Loaded<Status>>({});

async function loadStatus(): Promise<Status> {
  const read = await get("/status");
  noteServerTime(read.now);
  return read;
}

/** Keeps `status` fresh, which also notices a lost connection on a page that asks nothing else. */
export function useStatusPolling(): void {
  const loaded = useLoaded("status", loadStatus, 4000);
  useLayoutEffect(() => status.set(loaded), [loaded]);
}
