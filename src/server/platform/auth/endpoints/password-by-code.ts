import type { SQL } from "drizzle-orm";
import { dropResetLinks, endOtherSignIns, isPasswordOf } from "../keys.ts";
import { changeLetter } from "../letters.ts";
import { accounts, users } from "../tables.ts";
import { type GateParts, PASSWORD_CHANGED } from "./endpoint.ts";

/** A right code proves as much as a reset link, so it may set a password in the same way. */
export async function setPasswordByCode(
  { auth, db, mail, site }: GateParts,
  whose: SQL,
  newPassword: string,
  signedIn: Response,
): Promise<void> {
  const [user] = await db.select().from(users).where(whose);
  if (!user) return;
  const { internalAdapter, password } = await auth.$context;
  await db.delete(accounts).where(isPasswordOf(user.id));
  await internalAdapter.linkAccount({
    userId: user.id,
    providerId: "credential",
    accountId: user.id,
    password: await password.hash(newPassword),
  });
  await endOtherSignIns(db, user.id, (await signedIn.clone().json()).token);
  await dropResetLinks(db, user.id);
  await mail.send("notice", user.email, changeLetter(site, PASSWORD_CHANGED));
}
