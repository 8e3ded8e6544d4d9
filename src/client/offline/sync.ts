import type { Mine } from "../../domain/account/mine.ts";
import { ApiError, api } from "./api.ts";
import { type Change, withChange } from "./changes.ts";
import { identify } from "./identity.ts";
import { refreshOwnWords } from "./own-words.ts";
import { renewPush } from "./push.ts";
import { confirmed, dequeue, enqueue, type Queued, queued } from "./queue.ts";
import { requestFor } from "./requests.ts";
import { stored } from "./storage.ts";
import { createStore } from "./store.ts";

const FIRST_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 60_000;

/** These say nothing against the change itself. */
const isWorthAnotherTry = ({ status, code }: ApiError): boolean =>
  status >= 500 || [0, 401, 429].includes(status) || code === "FOREIGN_ORIGIN";

/** Why the server refused changes, kept until the person has seen it. */
export const refusals = stored<{ reasons: string[] }>("private:refusals", { reasons: [] });

/** The last try failed, whatever the browser believes about its connection. */
export const stalled = createStore(false);

let retryMs = FIRST_RETRY_MS;
let retryTimer: ReturnType<typeof setTimeout> | undefined;
let turn: Promise<unknown> = Promise.resolve();
let waiting: Promise<void> | undefined;

/** Shows at once, and reaches the server when it can. */
export function change(made: Change): void {
  enqueue(made);
  void sync();
}

/** Sends the queue in order, then takes in what the server holds. Never rejects. */
export async function sync(): Promise<void> {
  clearTimeout(retryTimer);
  if (!navigator.onLine) return;
  // One that hasn't begun will send everything anyway.
  waiting ??= inTurn(() => {
    waiting = undefined;
    return exchange();
  }).then(
    () => {
      stalled.set(false);
      retryMs = FIRST_RETRY_MS;
    },
    () => {
      stalled.set(true);
      clearTimeout(retryTimer);
      retryTimer = setTimeout(sync, retryMs);
      retryMs = Math.min(retryMs * 2, LONGEST_RETRY_MS);
    },
  );
  await waiting;
}

/** For someone who is waiting. The sync itself goes on. */
export function syncWithin(ms: number): Promise<unknown> {
  return Promise.race([sync(), new Promise((resolve) => setTimeout(resolve, ms))]);
}

/** One tab at a time, or two would each make a guest. Plain HTTP has no Web Locks. */
export function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  const done = turn.then(
    async () => await (navigator.locks ? navigator.locks.request("sync", work) : work()),
  );
  turn = done.catch(() => {});
  return done;
}

/** Only within `inTurn`. False when there is nobody to send as. */
export async function sendQueue(): Promise<boolean> {
  if (!(await identify())) return false;
  for (let next = queued()[0]; next; next = queued()[0]) await send(next);
  return true;
}

/** The same, and then it takes in what the server holds. */
export async function exchange(): Promise<boolean> {
  if (!(await sendQueue())) return false;
  const latest = await api<Mine>("GET", "me");
  confirmed.set(latest);
  await refreshOwnWords(latest);
  void renewPush(latest);
  return true;
}

async function send(next: Queued): Promise<void> {
  const { method, path, body, what } = requestFor(next.change);
  try {
    await api(method, `me/${path}`, body);
    confirmed.set(withChange(confirmed.get(), next.change));
  } catch (error) {
    if (!(error instanceof ApiError) || isWorthAnotherTry(error)) throw error;
    const { change: refused } = next;
    // The child's pod has ended since, but the use and its answer are still the person's own.
    if (refused.kind === "use" && refused.childId && error.status === 404)
      return send({ ...next, change: { ...refused, childId: null } });
    const reason = `${what} didn’t go through. ${error.message}`;
    refusals.set({ reasons: [...new Set([...refusals.get().reasons, reason])] });
  }
  dequeue(next);
}
