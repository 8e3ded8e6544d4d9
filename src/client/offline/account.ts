import { SCREENS } from "../../domain/screens.ts";
import { type ApiError, api } from "./api.ts";
import { signOutOwed } from "./identity.ts";
import { confirmed, queued } from "./queue.ts";
import { wipePrivateData } from "./storage.ts";
import { exchange, inTurn, sync, syncWithin } from "./sync.ts";

const LONGEST_SIGN_OUT_MS = 3000;

/** For a sign-in route that may change who is signed in, or their account. Rejects with an ApiError. */
export async function authenticate<Answer = void>(route: string, body: object): Promise<Answer> {
  const answer = await inTurn(async () => {
    await exchange().catch((error) => {
      // Left for later, a guest's changes would miss the merge, and an owed sign-out would end the new sign-in.
      const guestHasUnsent = confirmed.get().account?.isGuest !== false && queued().length > 0;
      if (guestHasUnsent || signOutOwed.get().owed) throw error;
    });
    return api<Answer>("POST", `auth/${route}`, body);
  });
  await sync();
  return answer;
}

/** Works offline too: the device forgets at once, and the server hears when it can. */
export async function signOut(next?: string): Promise<void> {
  signOutOwed.set({ owed: true });
  wipePrivateData();
  await syncWithin(LONGEST_SIGN_OUT_MS);
  location.replace(next ? `${SCREENS.auth}?${new URLSearchParams({ next })}` : SCREENS.auth);
}

export async function deleteEverything(password: string | undefined): Promise<void> {
  await inTurn(async () => {
    const { account } = confirmed.get();
    // Someone whose first write is still waiting is unknown to the server.
    if (account) {
      await api("POST", "auth/delete-user", { password }).catch((error: ApiError) => {
        // A guest who has lost the cookie is out of anyone's reach, and is deleted in time.
        if (!(account.isGuest && error.status === 401)) throw error;
      });
    }
    wipePrivateData();
  });
  location.replace(`${SCREENS.auth}?after=deletion`);
}
