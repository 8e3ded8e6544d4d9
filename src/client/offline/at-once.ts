import { ApiError, api } from "./api.ts";
import { confirmed } from "./queue.ts";
import { inTurn, sendQueue, sync } from "./sync.ts";

/**
 * For a request that can't wait in the queue, as the person needs its answer. The queue goes first, and someone
 * with no sign-in becomes a guest. Rejects with an ApiError.
 */
export function sendAfterQueue<Answer>(method: string, path: string, body?: object): Promise<Answer> {
  return inTurn(async () => {
    const hadAccount = confirmed.get().account !== null;
    if (!(await sendQueue())) {
      if (hadAccount) throw new ApiError("Your sign-in has ended. Log in, then try again.", 401);
      await api("POST", "auth/sign-in/anonymous", {});
    }
    return api<Answer>(method, path, body);
  });
}

/** The same, but it also waits until the screens show what it changed. */
export function sendAtOnce<Answer = void>(method: string, path: string, body?: object): Promise<Answer> {
  return sendAfterQueue<Answer>(method, path, body).finally(sync);
}
