import { CODE_MINUTES } from "../../../domain/account/sign-in.ts";
import type { Log } from "../log.ts";
import type { Settings } from "../settings/settings.ts";

const TIMEOUT_MS = 10_000;
const UNREACHABLE = "We can’t text that number. Check it, or use another way to sign in.";

/** By Twilio's error codes. Any other is our fault or theirs, and not the number's. */
const ABOUT_THE_NUMBER: Record<number, string> = {
  21211: UNREACHABLE,
  21408: UNREACHABLE,
  21612: UNREACHABLE,
  21614: UNREACHABLE,
  21610: "That number has opted out of our texts. Text START to the number they came from, then try again.",
};

export interface Unsent {
  status: 400 | 502;
  message: string;
}

/** Not queued: the person is waiting, and needs to hear if their number can't be reached. */
export async function sendText(
  settings: Settings,
  log: Log,
  to: string,
  body: string,
): Promise<Unsent | undefined> {
  const { TWILIO_ACCOUNT_SID: sid, TWILIO_AUTH_TOKEN: token, TWILIO_FROM: from = "" } = settings;
  try {
    const response = await fetch(
      new URL(`/2010-04-01/Accounts/${sid}/Messages.json`, settings.TWILIO_API_URL),
      {
        method: "POST",
        signal: AbortSignal.timeout(TIMEOUT_MS),
        headers: { authorization: `Basic ${Buffer.from(`${sid}:${token}`).toString("base64")}` },
        body: new URLSearchParams({
          To: to,
          [/^MG[0-9a-f]{32}$/i.test(from) ? "MessagingServiceSid" : "From"]: from,
          Body: body,
          ValidityPeriod: String(CODE_MINUTES * 60),
        }),
      },
    );
    const { code }: { code?: number } = await response.json();
    if (response.ok) return undefined;
    // Twilio's own words quote the number.
    log.warn({ status: response.status, code }, "Twilio refused a text");
    const message = ABOUT_THE_NUMBER[code ?? 0];
    if (message) return { status: 400, message };
  } catch (error) {
    log.warn({ error }, "Twilio can't be reached");
  }
  return { status: 502, message: "We couldn’t send the text. Try again in a moment, or use another way." };
}
