import { CODE_MINUTES } from "../../../domain/account/sign-in.ts";
import { PRODUCT_NAME } from "../../../domain/product.ts";
import { SCREENS } from "../../../domain/screens.ts";
import type { Site } from "../http/site.ts";
import type { Letter } from "../mail/letter.ts";

// None of these holds a name: anyone can type any address into a form, and a name would carry their words to it.
// Links open a page with a button, because mail filters open links.

export function verificationLetter(site: Site, token: string): Letter {
  return {
    subject: "Confirm your email address",
    paragraphs: [`Confirm that this address is yours, and your ${PRODUCT_NAME} account is all set.`],
    action: { label: "Confirm my address", url: `${site.url}${SCREENS.verify}?token=${token}` },
    aside:
      "The link works for 24 hours. If you didn’t sign up, don’t confirm: someone else chose this account’s password.",
  };
}

export function resetLetter(site: Site, token: string): Letter {
  return {
    subject: "Reset your password",
    paragraphs: ["It happens to the best of us. Choose a new password, and you’re back in."],
    action: { label: "Choose a new password", url: `${site.url}${SCREENS.reset}?token=${token}` },
    aside:
      "The link works once, for 24 hours. If you didn’t ask for it, ignore it: your password stays as it is.",
  };
}

export function changeLetter(site: Site, [subject, what]: [string, string]): Letter {
  return {
    subject,
    paragraphs: [
      `${what} If that was you, there is nothing to do.`,
      "If it wasn’t, reset your password now. Then check Sign-in and security in your profile.",
    ],
    action: { label: "Reset my password", url: `${site.url}${SCREENS.forgot}` },
  };
}

export function codeLetter(code: string): Letter {
  return {
    subject: `Your ${PRODUCT_NAME} code`,
    paragraphs: ["Type this code where you asked for it."],
    code,
    aside: `It works once, for ${CODE_MINUTES} minutes. Tell it to nobody. If you didn’t ask for it, you can ignore it.`,
  };
}
