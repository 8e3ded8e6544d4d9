import { z } from "@hono/zod-openapi";
import { emailSchema, linkTokenSchema, nameSchema, optionalNameSchema } from "../../http/schemas.ts";
import { dropPendingKeys } from "../keys.ts";
import {
  callerOf,
  done,
  type Endpoint,
  METHOD_ADDED,
  NO_CREDENTIALS,
  PASSWORD_CHANGED,
  secret,
} from "./endpoint.ts";

export const PASSWORD_ENDPOINTS: Record<string, Endpoint> = {
  "sign-up/email": {
    summary: "Make an account, which takes over the calling guest's data",
    setsPassword: "password",
    ifMissing: [["email", "password"], NO_CREDENTIALS],
    body: z.object({
      email: emailSchema,
      password: secret,
      name: nameSchema,
      lastName: optionalNameSchema.transform((name) => name ?? undefined),
      adultConfirmed: z.literal(true, "you must be 18 or over to make an account").optional(),
    }),
    prepare: ({ limits }, { clientAddress }) => limits.newAccounts(clientAddress),
  },
  "sign-in/email": {
    summary: "Log in, and merge the calling guest's data into the account",
    checksPassword: true,
    ifMissing: [["email", "password"], NO_CREDENTIALS],
    body: z.object({ email: emailSchema, password: secret, rememberMe: z.boolean().optional() }),
  },
  "request-password-reset": {
    summary: "Mail a reset link. The answer is the same whether or not the address has an account",
    body: z.object({ email: emailSchema }),
    // Longer than the work takes, so that the time of the answer doesn't say who has an account.
    takesMs: 400,
    prepare: ({ limits }, { clientAddress }) => limits.resetRequests(clientAddress),
  },
  "reset-password": {
    summary: "Set a password by a mailed link, and end every sign-in",
    setsPassword: "newPassword",
    body: z.object({ token: linkTokenSchema, newPassword: secret }),
  },
  "change-password": {
    summary: "Change the password, and end every other sign-in",
    needs: "account",
    checksPassword: true,
    setsPassword: "newPassword",
    notice: PASSWORD_CHANGED,
    body: z.object({
      currentPassword: secret,
      newPassword: secret,
      revokeOtherSessions: z
        .boolean()
        .optional()
        .transform(() => true),
    }),
    async run({ db }, attempt, forward) {
      await dropPendingKeys(db, callerOf(attempt).id);
      return forward();
    },
  },
  "set-password": {
    summary: "Give a password to an account that has none",
    needs: "confirmed",
    sensitive: true,
    setsPassword: "newPassword",
    notice: METHOD_ADDED,
    body: z.object({ newPassword: secret }),
    async run({ auth }, { body, headers }) {
      await auth.api.setPassword({ body: { newPassword: String(body.newPassword) }, headers });
      return done();
    },
  },
};
