import { z } from "@hono/zod-openapi";
import { and, eq } from "drizzle-orm";
import { Problem } from "../../http/problem.ts";
import { emailSchema, nameSchema } from "../../http/schemas.ts";
import { isMadeUp } from "../../mail/made-up.ts";
import { mailboxOf } from "../../mail/mail.ts";
import { refusal } from "../refusals.ts";
import { users } from "../tables.ts";
import { refuseTakenAddress } from "./account.ts";
import {
  type Attempt,
  callerOf,
  digits,
  type Endpoint,
  type GateParts,
  NO_RECIPIENT,
  secret,
} from "./endpoint.ts";
import { setPasswordByCode } from "./password-by-code.ts";

async function countCode({ limits }: GateParts, { body, clientAddress }: Attempt): Promise<void> {
  await limits.codeRequests(clientAddress);
  const address = String(body.email ?? body.newEmail);
  await limits.unusedCodes(address);
  await limits.codesToMailbox(mailboxOf(address));
}

function refuseSecondAddress(attempt: Attempt): void {
  if (!isMadeUp(callerOf(attempt).email))
    throw new Problem(409, "This account already has an address. Change it under Edit profile.");
}

export const MAILED_CODE_ENDPOINTS: Record<string, Endpoint> = {
  "email-otp/send-verification-otp": {
    summary: "Mail a one-time code, whether or not the address has an account",
    ifMissing: [["email"], NO_RECIPIENT],
    body: z.object({ email: emailSchema, type: z.literal("sign-in", "must be sign-in").default("sign-in") }),
    prepare: countCode,
  },
  "sign-in/email-otp": {
    summary:
      "Sign in or up by a mailed code. An account whose address is unconfirmed also needs `newPassword`",
    checksCode: true,
    turnOf: ({ email }) => email,
    setsPassword: "newPassword",
    ifMissing: [["email"], NO_RECIPIENT],
    body: z.object({
      email: emailSchema,
      otp: digits(6),
      name: nameSchema.optional(),
      newPassword: secret.optional(),
    }),
    async run(parts, { body: { newPassword, ...body } }, forward) {
      const { db, limits, hooks } = parts;
      const theirs = eq(users.email, String(body.email));
      const [unconfirmed] = await db
        .select({ id: users.id })
        .from(users)
        .where(and(theirs, eq(users.emailVerified, false)));
      const response = await forward({ body });
      if (!response.ok) return response;
      // Better Auth has just dropped the password, which a stranger may have set. Thrown, this undoes that and keeps the code.
      if (unconfirmed && !newPassword) throw refusal(409, "PASSWORD_NEEDED");
      if (newPassword) await setPasswordByCode(parts, theirs, String(newPassword), response);
      if (unconfirmed) await hooks.afterClaiming(unconfirmed.id);
      await limits.unusedCodes.forget(String(body.email));
      return response;
    },
  },
  "email-otp/request-email-change": {
    summary: "Mail a code to the first address of an account that has none",
    needs: "account",
    sensitive: true,
    body: z.object({ newEmail: emailSchema, password: secret.optional() }),
    async prepare(parts, attempt) {
      refuseSecondAddress(attempt);
      await countCode(parts, attempt);
      await refuseTakenAddress(parts.db, attempt.body.newEmail);
    },
  },
  "email-otp/change-email": {
    summary: "Add that address, by its code",
    needs: "account",
    checksCode: true,
    turnOf: ({ newEmail }) => newEmail,
    body: z.object({ newEmail: emailSchema, otp: digits(6) }),
    prepare: async (_, attempt) => refuseSecondAddress(attempt),
  },
};
