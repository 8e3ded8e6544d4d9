import { randomInt, randomUUID } from "node:crypto";
import { Agent, request } from "node:http";
import { setTimeout as pause } from "node:timers/promises";
import { percentile } from "../slow-page.ts";
import { PROMPT_IDS } from "./families.ts";

type Ask = () => [method: string, path: string, body?: object];

const prompt = (): string => PROMPT_IDS[randomInt(PROMPT_IDS.length)] ?? "";

/** In hundredths. A device checks its sign-in, sends its changes, and then fetches everything. */
const MIX: [share: number, ask: Ask][] = [
  [28, () => ["GET", "/api/auth/get-session"]],
  [28, () => ["GET", "/api/me"]],
  [14, () => ["PUT", `/api/me/opened/${prompt()}`]],
  [6, () => ["PUT", `/api/me/uses/${randomUUID()}`, { promptId: prompt(), childId: null }]],
  [3, () => ["PUT", `/api/me/saved/${prompt()}`, {}]],
  [8, () => ["GET", "/api/posts"]],
  [4, () => ["GET", "/api/search?q=3yo%20keeps%20hitting%20his%20sister"]],
  [4, () => ["GET", "/mobile/home"]],
  [4, () => ["GET", "/"]],
  [1, () => ["POST", "/api/auth/sign-in/anonymous", {}]],
];
const ASKS = MIX.flatMap(([share, ask]) => Array<Ask>(share).fill(ask));

export interface Crowd {
  url: string;
  families: number;
  phoneOf(n: number): Record<string, string>;
}

/** Requests leave on time whether or not earlier ones have been answered, and are timed from when they were due. */
export async function mix(
  { url, families, phoneOf }: Crowd,
  perSecond: number,
  seconds: number,
): Promise<object> {
  const agent = new Agent({ keepAlive: true });
  const times: number[] = [];
  let errors = 0;

  function send(due: number): Promise<void> {
    const [method, path, body] = (ASKS[randomInt(ASKS.length)] as Ask)();
    const { cookie, ...phone } = phoneOf(randomInt(families) + 1);
    const headers = {
      ...phone,
      ...(method !== "POST" && { cookie }),
      "content-type": "application/json",
      "accept-encoding": "br",
    };
    return new Promise((resolve) => {
      function finish(status = 0): void {
        if (status < 200 || status >= 300) errors++;
        times.push(performance.now() - due);
        resolve();
      }
      request(url + path, { method, headers, agent }, (response) =>
        response.resume().on("end", () => finish(response.statusCode)),
      )
        .on("error", () => finish())
        .end(body && JSON.stringify(body));
    });
  }

  const started = performance.now();
  const sent: Promise<void>[] = [];
  while (sent.length < perSecond * seconds) {
    const due = started + (sent.length * 1000) / perSecond;
    if (due > performance.now()) await pause(due - performance.now());
    sent.push(send(due));
  }
  await Promise.all(sent);
  agent.destroy();
  return {
    "p50, ms": percentile(times, 50),
    "p95, ms": percentile(times, 95),
    "p99, ms": percentile(times, 99),
    Errors: errors,
  };
}
