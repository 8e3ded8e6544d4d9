import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { type Browser, chromium } from "@playwright/test";
import { build as bundle } from "esbuild";
import { findChromium } from "../scripts/chromium.mjs";
import { readBuiltJson, readLibrary } from "../src/server/platform/library.ts";
import { loadCheckedContent } from "../tools/content/check.ts";
import { installedAppTimes } from "./installed-app.ts";
import { lighthouseScores } from "./lighthouse.ts";
import { sizes } from "./sizes.ts";
import { percentile, slowPage } from "./slow-page.ts";

const DEBUGGING_PORT = 9333;

/** Every tenth phrasing, half of them cut short as if still being typed. */
async function searchTimes(browser: Browser): Promise<object> {
  const queries = loadCheckedContent()
    .moments.flatMap(({ phrasings }) => phrasings)
    .filter((_, at) => at % 10 === 0)
    .map((query, at) => (at % 2 === 0 ? query : query.slice(0, -2)));
  const { outputFiles } = await bundle({
    entryPoints: ["src/domain/search/search.ts"],
    bundle: true,
    globalName: "engine",
    write: false,
  });
  const page = await slowPage(await browser.newContext());
  await page.addScriptTag({ content: outputFiles[0]?.text });
  const given = JSON.stringify([
    readBuiltJson("dist", "search-model.json"),
    readLibrary("dist").catalogue.moments,
    queries,
  ]);
  const times = await page.evaluate<number[]>(`{
    const [model, moments, queries] = ${given};
    const search = engine.createSearch(model, moments);
    queries.map((query) => { const start = performance.now(); search(query); return performance.now() - start; });
  }`);
  await page.close();
  return { "One search, median ms": percentile(times, 50), "One search, p95 ms": percentile(times, 95) };
}

const DATA_DIR = mkdtempSync(join(tmpdir(), "saywell-bench-"));
const server = spawn(process.execPath, [resolve("dist/saywell.js")], {
  cwd: DATA_DIR,
  env: { PORT: "0", DATA_DIR, LOG_LEVEL: "silent" },
  stdio: ["ignore", "pipe", "inherit"],
});
const [printed] = await once(server.stdout, "data");
const url = String(printed).match(/http\S+/)?.[0] ?? "";
const browser = await chromium.launch({
  executablePath: await findChromium(),
  args: [`--remote-debugging-port=${DEBUGGING_PORT}`],
});
try {
  console.table({
    ...sizes(),
    ...(await searchTimes(browser)),
    ...(await installedAppTimes(browser, url)),
  });
  console.table(await lighthouseScores(url, DEBUGGING_PORT));
} finally {
  await browser.close();
  server.kill();
  await once(server, "close");
  rmSync(DATA_DIR, { recursive: true });
}
