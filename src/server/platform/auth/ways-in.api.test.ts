import { verify } from "node:crypto";
import { eq, sql } from "drizzle-orm";
import { createSiweMessage, parseSiweMessage } from "viem/siwe";
import { describe, expect, test } from "vitest";
import { countedPrompts } from "../../../../tests/support/built.ts";
import { PASSWORD } from "../../../../tests/support/client.ts";
import { addChild, invite, mineOf, save } from "../../../../tests/support/family.ts";
import { tokenIn } from "../../../../tests/support/mailbox.ts";
import { appCode, newPerson } from "../../../../tests/support/sign-in/doubles.ts";
import { serverWithEveryWay } from "../../../../tests/support/sign-in/ways.ts";
import { accounts, users, verifications } from "./tables.ts";

const {
  server,
  mailbox,
  provider,
  twilio,
  WAYS,
  auth,
  mailedCode,
  textedCode,
  signed,
  viaProvider,
  turnOnTwoFactor,
} = await serverWithEveryWay({ ADMINS_NEED_TWO_FACTOR: "true" });

const accountOf = async (client) => (await mineOf(client)).account;
const methodsOf = async (client) => (await client.get("/api/me/sign-in-methods")).body.methods;
const wrong = (code) => `${(Number(code) + 500_000) % 1_000_000}`.padStart(6, "0");
const NEW_PASSWORD = "a different phrase";

async function guestWithData() {
  const guest = await server.guest();
  await addChild(guest);
  await save(guest, ...countedPrompts.slice(0, 3));
  await guest.put("/api/me/profile", { firstName: "Robin" });
  return guest;
}

async function signedUpBy(way, person = newPerson()) {
  const client = server.visitor();
  await WAYS[way].use(client, person);
  return client;
}

describe("every way in", () => {
  test.each(Object.keys(WAYS).filter((way) => !/password/.test(way)))(
    "%s signs a guest up, with their data",
    async (way) => {
      const [guest, person] = [await guestWithData(), newPerson()];
      await WAYS[way].use(guest, person);
      const { account, children, saved } = await mineOf(guest);
      expect(account).toMatchObject({
        isGuest: false,
        unfinished: true,
        passwordless: true,
        firstName: way === "apple" ? "Zoë" : "Robin",
        email: /texted|wallet/.test(way) ? null : person.email,
      });
      expect([children.length, saved.length, await server.db.$count(users, eq(users.id, guest.id))]).toEqual([
        1, 3, 0,
      ]);
      await guest.put("/api/me/profile", { firstName: "Robin", adultConfirmed: true });
      expect(await accountOf(await signedUpBy(way, person))).toMatchObject({
        id: account.id,
        unfinished: false,
      });
    },
  );

  test.each(Object.keys(WAYS))("%s stops at two-factor, and merges the guest only after it", async (way) => {
    const person = newPerson();
    const member = await server.verified(person);
    await addChild(member, { name: "Moose", birthYear: 2013 });
    await save(member, countedPrompts[1]);
    await WAYS[way].add?.(member, person);
    const { secret } = await turnOnTwoFactor(member);

    const guest = await guestWithData();
    const answer = await WAYS[way].use(guest, person);
    if (typeof answer === "string") expect(answer).toBe("/mobile/auth?back=1&way=two-factor");
    else expect(answer.body).toEqual({ twoFactorRedirect: true, twoFactorMethods: ["totp"] });
    expect((await auth(guest, "two-factor/verify-totp", { code: wrong(appCode(secret)) })).status).toBe(401);
    expect((await accountOf(guest)).id).toBe(guest.id);
    expect((await member.get("/api/me/devices")).body).toHaveLength(1);

    expect(
      (await auth(guest, "two-factor/verify-totp", { code: appCode(secret).replace(/.../, "$& ") })).status,
    ).toBe(200);
    const { account, children, saved } = await mineOf(guest);
    expect([account.id, children.length, saved.length]).toEqual([member.id, 2, 3]);
  });

  test("a merge that fails after a provider's answer leaves the guest whole and signed in", async () => {
    const guest = await guestWithData();
    await server.db.execute(
      sql.raw(`alter table children add constraint stuck check (user_id = '${guest.id}') not valid`),
    );
    const landed = await WAYS.sso.use(guest, newPerson());
    await server.db.execute(sql`alter table children drop constraint stuck`);
    expect(landed).toBe("/mobile/auth?error=failed");
    expect(await mineOf(guest)).toMatchObject({ account: { id: guest.id }, children: [{ name: "Bean" }] });
  });

  test("the spec's service messages", async () => {
    const said = async (route, body) => (await auth(server.visitor(), route, body)).body;
    for (const route of ["sign-up/email", "sign-in/email", "sign-in/phone-number"])
      expect((await said(route, { password: PASSWORD })).detail).toBe(
        "You must provide either an email or phone number and a password",
      );
    for (const route of ["email-otp/send-verification-otp", "phone-number/send-otp"])
      expect((await said(route, { email: " " })).detail).toBe(
        "You must provide either an email or phone number.",
      );
    expect((await said("two-factor/enable")).message).toBe("Auth session missing!");
  });
});

describe("codes", () => {
  test("a wrong one says so, five spend it, and a new one works once, pasted with spaces", async () => {
    const [client, { email }] = [server.visitor(), newPerson()];
    const attempt = async (otp) =>
      (await auth(client, "sign-in/email-otp", { email: email.toUpperCase(), otp })).body;
    const first = await mailedCode(client, email);
    const tries = await Promise.all(Array.from({ length: 5 }, () => attempt(wrong(first))));
    expect(tries[0].detail).toMatch(/isn’t right.*ask for a new one/);
    expect((await attempt(first)).code).toBe("TOO_MANY_ATTEMPTS");
    const second = await mailedCode(client, email);
    expect((await attempt(` ${[...second].join("\u00a0")}\n`)).user.email).toBe(email);
    expect((await attempt(second)).code).toBe("INVALID_OTP");
  });

  test("a texted one is spent by five wrong tries, or by time", async () => {
    const [client, { phone: phoneNumber }] = [server.visitor(), newPerson()];
    const attempt = async (code) => (await auth(client, "phone-number/verify", { phoneNumber, code })).body;
    const first = await textedCode(client, phoneNumber);
    for (let tries = 0; tries < 5; tries++) await attempt(wrong(first));
    expect((await attempt(first)).code).toBe("TOO_MANY_ATTEMPTS");
    const second = await textedCode(client, phoneNumber);
    await server.db.update(verifications).set({ expiresAt: new Date(0) });
    expect((await attempt(second)).detail).toBe("That code has expired. Ask for a new one.");
  });

  test("an address gets five unused ones a day, and its mailbox twenty under any tags", async () => {
    const ask = async (tag) =>
      (await auth(server.visitor(), "email-otp/send-verification-otp", { email: `flood+${tag}@example.com` }))
        .status;
    const statuses = [];
    for (const tag of "aaaaaabbbbbcccccddddde") statuses.push(await ask(tag));
    expect(statuses.flatMap((status, at) => (status === 429 ? at : []))).toEqual([5, 21]);
  });

  test("texts that are used, or never sent, lock nobody out", async () => {
    const person = newPerson();
    const [client, phoneNumber] = [server.visitor(), person.phone];
    for (const _ of "123456") await signedUpBy("texted code", person);
    const code = await textedCode(client, phoneNumber);
    twilio.refusing = [500, 20500];
    const statuses = [];
    for (const _ of "123456")
      statuses.push((await auth(client, "phone-number/send-otp", { phoneNumber })).status);
    twilio.refusing = undefined;
    expect(statuses).toEqual(Array(6).fill(502));
    expect((await auth(client, "phone-number/verify", { phoneNumber, code })).status).toBe(200);
  });

  test("on an unconfirmed account, one neither removes the password nor leaves a stranger's in place", async () => {
    const { email } = newPerson();
    const [stranger, owner] = [await server.member({ email }), server.visitor()];
    const token = tokenIn(await invite(stranger));
    const otp = await mailedCode(owner, email);
    expect((await auth(owner, "sign-in/email-otp", { email, otp })).body.code).toBe("PASSWORD_NEEDED");
    await server.logIn(stranger);

    expect((await auth(owner, "sign-in/email-otp", { email, otp, newPassword: NEW_PASSWORD })).status).toBe(
      200,
    );
    expect(await accountOf(owner)).toMatchObject({
      id: stranger.id,
      emailVerified: true,
      passwordless: false,
    });
    expect((await stranger.get("/api/me")).status).toBe(401);
    expect((await (await server.guest()).post("/api/pod/memberships", { token })).status).toBe(410);
    expect((await WAYS.password.use(server.visitor(), { email })).status).toBe(401);
    expect((await auth(server.visitor(), "sign-in/email", { email, password: NEW_PASSWORD })).status).toBe(
      200,
    );
  });
});

describe("phones", () => {
  test.each([
    ["(415) 555-0132", "US", "+14155550132"],
    ["1 415.555.0133", undefined, "+14155550133"],
    ["\u202a+1 (415) 555\u20110134\u202c", "GB", "+14155550134"],
    ["07911 123456", "gb", "+447911123456"],
    ["+44 (0)7400 123456", "US", "+447400123456"],
    ["0061 412 345 678", "US", "+61412345678"],
    ["０８５ ０１２ ３４５６", "IE", "+353850123456"],
  ])("%s in %s is %s", async (phoneNumber, country, To) => {
    await auth(server.visitor(), "phone-number/send-otp", { phoneNumber, country });
    expect(twilio.sent.at(-1)).toMatchObject({ To, From: "+14155550100", ValidityPeriod: "600" });
  });

  test.each([
    ["555-01", /isn’t a mobile number/],
    ["+44 909 879 0879", /isn’t a mobile number/],
    ["+1 876 210 1234", /that country/],
  ])("%s gets no text", async (phoneNumber, why) => {
    const before = twilio.sent.length;
    expect((await auth(server.visitor(), "phone-number/send-otp", { phoneNumber })).body.detail).toMatch(why);
    expect(twilio.sent).toHaveLength(before);
  });

  test.each([
    [[400, 21610], 400, /opted out/],
    [[401, 20003], 502, /couldn’t send the text/],
  ])("Twilio's refusal %j is put plainly", async (refusing, status, why) => {
    const { phone } = newPerson();
    twilio.refusing = refusing;
    const { body } = await auth(server.visitor(), "phone-number/send-otp", { phoneNumber: phone });
    twilio.refusing = undefined;
    expect(body).toMatchObject({ status, detail: expect.stringMatching(why) });
    expect(JSON.stringify(server.logs)).not.toContain(phone.slice(2));
  });

  test("a code signs up with a password, and later resets it", async () => {
    const [guest, person] = [await guestWithData(), newPerson()];
    const phoneNumber = person.phone;
    const setPassword = async (client, newPassword) =>
      auth(client, "phone-number/verify", {
        phoneNumber,
        code: await textedCode(client, phoneNumber),
        newPassword,
      });
    expect((await setPassword(guest, "short")).body.code).toBe("WEAK_PASSWORD");
    await setPassword(guest, PASSWORD);
    expect((await mineOf(await signedUpBy("phone and password", person))).children).toHaveLength(1);
    await setPassword(server.visitor(), NEW_PASSWORD);
    expect((await guest.get("/api/me")).status).toBe(401);
    expect((await WAYS["phone and password"].use(server.visitor(), person)).body.detail).toMatch(
      /don’t match/,
    );
  });
});

describe("providers", () => {
  test.each(["google", "apple", "sso"])("%s never enters an account by its address alone", async (id) => {
    const [confirmed, unconfirmed] = [await server.verified(newPerson()), await server.member(newPerson())];
    const refused = [
      { email: confirmed.email, claims: { email_verified: false } },
      { email: confirmed.email },
      { email: unconfirmed.email },
      ...(id === "apple" ? [] : [{ email: (await server.verified()).email, claims: { hd: undefined } }]),
    ];
    for (const person of refused) {
      const client = server.visitor();
      expect(await viaProvider(client, id, { ...newPerson(), ...person })).toMatch(
        /^\/mobile\/auth\?.*error=account_not_linked$/,
      );
      expect((await client.get("/api/me")).status).toBe(401);
    }
    const [kept] = await server.db.select().from(accounts).where(eq(accounts.providerId, id));
    expect(kept).toMatchObject({ accessToken: null, refreshToken: null, idToken: null });
  });

  test("an address that the provider can't answer for stays free for its owner", async () => {
    const person = { ...newPerson(), email: "elsewhere@example.com" };
    const account = await accountOf(await signedUpBy("sso", person));
    expect(account).toMatchObject({ email: null, emailVerified: false });
    expect((await server.member(person)).id).not.toBe(account.id);
    expect((await accountOf(await signedUpBy("sso", person))).id).toBe(account.id);
  });

  test("a cancelled, failed or misplaced answer comes back to our screen", async () => {
    const guest = await server.guest();
    const begin = async () =>
      provider.approve((await auth(guest, "sign-in/social", { provider: "sso" })).body.url, {});
    const land = async (client, { pathname }, query) =>
      (await client.get(`${pathname}?${query}`)).headers.get("location");
    let back = await begin();
    expect(
      await land(
        guest,
        back,
        `state=${back.searchParams.get("state")}&error=access_denied&error_description=Call+us`,
      ),
    ).toBe("/mobile/auth?back=1&error=access_denied");
    back = await begin();
    expect(await land(server.visitor(), back, back.searchParams)).toMatch(
      /^\/mobile\/auth\?.*error=state_mismatch/,
    );
    expect(await land(guest, back, "")).toBe("/mobile/auth?error=state_not_found");
    provider.service.once("beforeResponse", (answer) =>
      Object.assign(answer, { statusCode: 400, body: { error: "invalid_grant" } }),
    );
    expect(await WAYS.sso.use(guest, newPerson())).toMatch(/^\/mobile\/auth\?.*error=/);
    expect(await WAYS.sso.use(guest, { ...newPerson(), claims: { nonce: "another" } })).toMatch(/error=/);
    expect((await accountOf(guest)).id).toBe(guest.id);
    expect(
      (await auth(guest, "sign-in/social", { provider: "sso", callbackURL: "https://elsewhere.example" }))
        .status,
    ).toBe(400);
  });

  test("Apple gets a new secret each time, signed as it asks", async () => {
    for (const _ of "ab") await signedUpBy("apple");
    const [earlier, secret] = provider.tokenRequests.slice(-2).map((request) => request.client_secret);
    const [header, claims, signature] = secret.split(".");
    const read = (part) => JSON.parse(Buffer.from(part, "base64url"));
    expect(secret).not.toBe(earlier);
    expect(read(header)).toEqual({ alg: "ES256", kid: "KEY1234567" });
    expect(read(claims)).toMatchObject({
      iss: "TEAM123456",
      sub: "example.saywell.web",
      aud: "https://appleid.apple.com",
    });
    const key = { key: provider.applePublicKey, dsaEncoding: "ieee-p1363" };
    expect(
      verify("sha256", Buffer.from(`${header}.${claims}`), key, Buffer.from(signature, "base64url")),
    ).toBe(true);
  });
});

test("a wallet's message is standard, and works once, for this site and from its own key", async () => {
  const [client, { wallet }] = [server.visitor(), newPerson()];
  const attempt = async (body) => (await auth(client, "siwe/verify", body)).status;
  const good = await signed(client, wallet);
  expect(createSiweMessage(parseSiweMessage(good.message))).toBe(good.message);
  expect(
    await attempt(
      await signed(client, wallet, (message) => message.replace("localhost", "elsewhere.example")),
    ),
  ).toBe(401);
  expect(await attempt(await signed(client, { ...newPerson().wallet, address: wallet.address }))).toBe(401);
  expect([await attempt(good), await attempt(good)]).toEqual([200, 401]);
});

describe("an account's methods", () => {
  test.each(["texted code", "google", "wallet"])(
    "%s can be removed, but never as the last, and can then start afresh",
    async (way) => {
      const person = { ...newPerson(), claims: { email_verified: false } };
      const client = await signedUpBy(way, person);
      const [first] = await methodsOf(client);
      const remove = async ({ id }) => (await auth(client, "remove-method", { id })).status;
      expect([first.removable, await remove(first)]).toEqual([false, 409]);
      await WAYS.sso.add(client, person);
      const both = await methodsOf(client);
      expect(await remove(first)).toBe(200);
      expect(await remove(both.find(({ kind }) => kind === "sso"))).toBe(409);
      expect((await accountOf(await signedUpBy(way, person))).id).not.toBe((await accountOf(client)).id);
    },
  );

  test("a password is no way in by itself", async () => {
    const client = await signedUpBy("texted code");
    await auth(client, "set-password", { newPassword: PASSWORD });
    expect((await methodsOf(client)).map(({ kind, removable }) => [kind, removable])).toEqual([
      ["phone", false],
      ["password", true],
    ]);
  });

  test.each(["texted code", "sso", "wallet"])("%s can't be taken from another account", async (way) => {
    const person = newPerson();
    const [holder, member] = [await signedUpBy(way, person), await server.verified()];
    const answer = await WAYS[way].add(member, person);
    expect(answer.body?.detail ?? answer).toMatch(/already belongs|already_linked/);
    expect(await methodsOf(member)).toHaveLength(2);
    expect((await accountOf(await signedUpBy(way, person))).id).toBe((await accountOf(holder)).id);
  });

  test("nothing can be added to an unconfirmed address, which its owner may yet claim", async () => {
    const member = await server.member();
    for (const route of ["phone-number/link", "link-social", "siwe/link", "two-factor/enable"])
      expect((await auth(member, route, { password: PASSWORD })).body.detail).toMatch(/Confirm your address/);
  });

  test("with no password, a sensitive change takes a recent log-in", async () => {
    const client = await signedUpBy("wallet");
    server.now = new Date(Date.now() + 16 * 60_000);
    const late = await Promise.all(["delete-user", "two-factor/enable"].map((route) => auth(client, route)));
    const { mustLogInAgain } = (await client.get("/api/me/sign-in-methods")).body;
    server.now = undefined;
    expect([...late.map(({ body }) => body.code), mustLogInAgain]).toEqual([
      "LOG_IN_AGAIN",
      "LOG_IN_AGAIN",
      true,
    ]);
    expect((await auth(client, "delete-user")).status).toBe(200);
  });

  test("someone with no address is mailed nothing, until they add one by its code", async () => {
    const [client, { email }] = [await signedUpBy("texted code"), newPerson()];
    const madeUp = (await client.get("/api/auth/get-session")).body.user.email;
    await turnOnTwoFactor(client);
    expect((await client.post("/api/pod/invitations", { name: "Jo", email })).body.detail).toMatch(
      /Finish signing up/,
    );
    await client.put("/api/me/profile", { firstName: "Robin", adultConfirmed: true });
    await invite(client, { email: "waiting@example.com" });
    for (const route of [
      "send-verification-email",
      "request-password-reset",
      "email-otp/send-verification-otp",
    ])
      expect((await auth(client, route, { email: madeUp })).status).toBe(400);
    expect((await auth(client, "change-email", { newEmail: email })).status).toBe(409);
    expect((await client.get("/api/me/export")).text).not.toContain(madeUp);

    const otp = await mailedCode(client, email, "email-otp/request-email-change");
    expect((await accountOf(client)).email).toBe(null);
    await auth(client, "email-otp/change-email", { newEmail: email, otp });
    expect(await accountOf(client)).toMatchObject({ email, emailVerified: true });
    await mailbox.next("waiting@example.com");
    expect(mailbox.all(madeUp)).toEqual([]);
  });
});

describe("two-factor", () => {
  test("signs other devices out, takes each code once, and locks after ten wrong ones", async () => {
    const member = await server.verified();
    const earlier = await server.logIn(member);
    const { secret, backupCodes } = await turnOnTwoFactor(member);
    expect((await earlier.get("/api/me")).status).toBe(401);
    const attempt = async (route, code) =>
      (await auth(await server.logIn(member), `two-factor/verify-${route}`, { code })).status;
    const [code, backup] = [appCode(secret), backupCodes[0].replaceAll("-", " ")];
    expect([await attempt("totp", code), await attempt("totp", code)]).toEqual([200, 401]);
    expect([await attempt("backup-code", backup), await attempt("backup-code", backup)]).toEqual([200, 401]);
    expect((await member.get("/api/me/sign-in-methods")).body.backupCodesLeft).toBe(9);
    for (let tries = 1; tries < 10; tries++) await attempt("totp", wrong(code));
    expect(await attempt("totp", appCode(secret, 1))).toBe(429);
  });

  test("holds through a password reset, by link or by code", async () => {
    const member = await server.verified();
    const { email } = member;
    const { secret } = await turnOnTwoFactor(member);
    const client = server.visitor();
    await auth(client, "request-password-reset", { email });
    const token = new URL((await mailbox.next(email, /Reset/)).link).searchParams.get("token");
    await auth(client, "reset-password", { token, newPassword: NEW_PASSWORD });
    await auth(client, "sign-in/email-otp", {
      email,
      otp: await mailedCode(client, email),
      newPassword: PASSWORD,
    });
    expect((await client.get("/api/me")).status).toBe(401);
    expect((await auth(client, "two-factor/verify-totp", { code: appCode(secret) })).status).toBe(200);
  });

  test("a text alone can't reset the password behind it", async () => {
    const person = newPerson();
    const [owner, phoneNumber] = [await signedUpBy("texted code", person), person.phone];
    await turnOnTwoFactor(owner);
    const reset = async (client) =>
      (
        await auth(client, "phone-number/verify", {
          phoneNumber,
          code: await textedCode(client, phoneNumber),
          newPassword: PASSWORD,
        })
      ).status;
    expect(await reset(server.visitor())).toBe(409);
    expect((await accountOf(owner)).passwordless).toBe(true);
    expect(await reset(owner)).toBe(200);
  });

  test("can be required of admins, and takes the password to turn off", async () => {
    const admin = await server.admin();
    const desk = async () => (await admin.get("/api/admin/checklist")).status;
    expect(await desk()).toBe(403);
    await turnOnTwoFactor(admin);
    expect((await auth(admin, "two-factor/disable")).status).toBe(400);
    expect(
      (await auth(admin, "change-password", { currentPassword: PASSWORD, newPassword: NEW_PASSWORD })).status,
    ).toBe(200);
    expect(await desk()).toBe(200);
    await auth(admin, "two-factor/disable", { password: NEW_PASSWORD });
    expect(await desk()).toBe(403);
    await mailbox.next(admin.email, /Two-factor is off/);
  });
});
