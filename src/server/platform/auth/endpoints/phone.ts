import { z } from "@hono/zod-openapi";
import { eq } from "drizzle-orm";
import { Problem } from "../../http/problem.ts";
import { type MobileNumber, readNumber } from "../../sms/numbers.ts";
import { users } from "../tables.ts";
import {
  type Attempt,
  digits,
  type Endpoint,
  type GateParts,
  METHOD_ADDED,
  NO_CREDENTIALS,
  NO_RECIPIENT,
  secret,
} from "./endpoint.ts";
import { setPasswordByCode } from "./password-by-code.ts";

const NUMBER = {
  phoneNumber: z.string("is missing").max(60, "is too long"),
  country: z
    .string()
    .toUpperCase()
    .regex(/^[A-Z]{2}$/, "must be two letters, such as GB")
    .optional()
    .openapi({ description: "For a number without a country code. The first of SMS_COUNTRIES by default." }),
};

async function tidyNumber({ settings }: GateParts, { body }: Attempt): Promise<MobileNumber> {
  const mobile = await readNumber(
    String(body.phoneNumber),
    String(body.country ?? settings.SMS_COUNTRIES[0]),
  );
  body.phoneNumber = mobile.number;
  return mobile;
}

export const PHONE_ENDPOINTS: Record<string, Endpoint> = {
  "phone-number/send-otp": {
    summary: "Text a one-time code, whether or not the number has an account",
    setUp: "phone",
    callsOut: true,
    ifMissing: [["phoneNumber"], NO_RECIPIENT],
    body: z.object(NUMBER),
    async prepare(parts, attempt) {
      const { number, country } = await tidyNumber(parts, attempt);
      const { settings, limits } = parts;
      if (!settings.SMS_COUNTRIES.includes(country))
        throw new Problem(400, "We can’t text numbers in that country. Use another way to sign in.");
      await limits.textRequests(attempt.clientAddress);
      await limits.textsToNumber(number);
      await limits.textsToCountry(country);
      await limits.textsInAll("");
    },
  },
  "phone-number/verify": {
    summary: "Sign in or up by a texted code. `newPassword` sets or resets the password",
    setUp: "phone",
    checksCode: true,
    setsPassword: "newPassword",
    ifMissing: [["phoneNumber"], NO_RECIPIENT],
    body: z.object({ ...NUMBER, code: digits(6), newPassword: secret.optional() }),
    prepare: tidyNumber,
    async run(parts, { body: { phoneNumber, code, newPassword } }, forward) {
      const response = await forward({ body: { phoneNumber, code } });
      if (response.ok && newPassword)
        await setPasswordByCode(
          parts,
          eq(users.phoneNumber, String(phoneNumber)),
          String(newPassword),
          response,
        );
      return response;
    },
  },
  "sign-in/phone-number": {
    summary: "Log in with a number and a password",
    setUp: "phone",
    checksPassword: true,
    ifMissing: [["phoneNumber", "password"], NO_CREDENTIALS],
    body: z.object({ ...NUMBER, password: secret, rememberMe: z.boolean().optional() }),
    prepare: tidyNumber,
  },
  "phone-number/link": {
    summary: "Add a number to the account, by its texted code",
    setUp: "phone",
    needs: "confirmed",
    sensitive: true,
    checksCode: true,
    notice: METHOD_ADDED,
    body: z.object({ ...NUMBER, code: digits(6), password: secret.optional() }),
    prepare: tidyNumber,
    run: (_, { body: { phoneNumber, code } }, forward) =>
      forward({ name: "phone-number/verify", body: { phoneNumber, code, updatePhoneNumber: true } }),
  },
};
