import { readEnvFile } from "../server/platform/settings/env-file.ts";
import { readSettings, type Settings } from "../server/platform/settings/settings.ts";

/** From `.env` in the working folder, and the environment, which wins. */
export const settingsHere = (): Settings => readSettings(readEnvFile(".env"), process.env);
