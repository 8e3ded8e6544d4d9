import { type AgeRange, agesOf, giftPath } from "../../domain/site/age-ranges.ts";
import { type Notice, type WaitlistOutcome, waitlistNotice } from "../../domain/site/waitlist.ts";
import { one, part } from "./dom.ts";

const TOAST_MS = 10_000;
const TIMEOUT_MS = 20_000;

let toastTimer: ReturnType<typeof setTimeout> | undefined;

function toast({ title, detail }: Notice, failed = false): void {
  const box = Object.assign(document.createElement("p"), {
    className: failed ? "toast toast-failed" : "toast",
  });
  box.append(Object.assign(document.createElement("strong"), { textContent: `${title} ` }), detail);
  one("#toast").replaceChildren(box);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => box.remove(), TOAST_MS);
}

/** Gives the function that sets the gift's age range. */
export function startWaitlist(section: HTMLElement): (range: AgeRange) => void {
  const form = one<HTMLFormElement>("form", section);
  const email = one<HTMLInputElement>("input", form);
  const button = one<HTMLButtonElement>("button", form);
  const joined = one("#joined");
  const heroEmail = one<HTMLInputElement>("#hero-email input");
  const installation = { supportEmail: form.dataset.support, billing: "billing" in form.dataset };
  let ageRange: AgeRange | undefined;

  function showError(text: string): void {
    one("#waitlist-error").textContent = text;
    email.ariaInvalid = text ? "true" : null;
  }

  async function join(): Promise<WaitlistOutcome | undefined> {
    const fromHero = email.value === heroEmail.value;
    const firstName = fromHero ? email.value.split("@")[0]?.replace(/\P{L}/gu, "") : undefined;
    const response = await fetch("/api/waitlist", {
      method: "POST",
      signal: AbortSignal.timeout(TIMEOUT_MS),
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ email: email.value, firstName, ageRange }),
    });
    const { outcome, detail }: { outcome?: WaitlistOutcome; detail?: string } = await response.json();
    if (outcome) return outcome;
    if (response.status >= 500 || !detail) throw new Error("The sign-up failed.");
    showError(detail.replace(/^email:/, "That"));
    return undefined;
  }

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (button.disabled) return;
    showError("");
    email.disabled = button.disabled = true;
    const outcome = await join().catch(() => "failed" as const);
    email.disabled = button.disabled = false;
    if (outcome) toast(waitlistNotice(outcome, installation), outcome === "failed");
    if (!outcome || outcome === "failed" || outcome === "confirm") return email.focus();
    form.hidden = true;
    joined.hidden = false;
    joined.focus();
  });

  one("#hero-email").addEventListener("submit", (event) => {
    event.preventDefault();
    email.value = heroEmail.value || email.value;
    section.scrollIntoView();
    (form.hidden ? joined : email).focus({ preventScroll: true });
  });

  return (range) => {
    ageRange = range;
    part("ages", section).textContent = agesOf(range);
    part<HTMLAnchorElement>("gift", section).href = giftPath(range);
  };
}
