import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { z } from "zod";
import { temporaryFolder } from "../../tests/support/storage.ts";
import { readYaml } from "./read-yaml.ts";

test.each([
  ["title:\u00a0Biting\nmonths: 12\n", { title: "Biting", months: 12 }],
  ["```yaml\r\ntitle: Biting\r\nmonths: 12\r\n```\r\n", { title: "Biting", months: 12 }],
  ['title: Biting\nmonths: "12"\n', "must be a number, with no quotes"],
  ["\n", "is empty"],
])("%j", (text, expected) => {
  const folder = temporaryFolder();
  writeFileSync(join(folder, "moment.yaml"), text);
  const { value, mistakes } = readYaml(
    folder,
    "moment.yaml",
    z.object({ title: z.string(), months: z.number() }),
  );
  rmSync(folder, { recursive: true });
  expect(value ?? mistakes[0].cause).toEqual(expected);
});
