import { randomUUID } from "node:crypto";

// Better Auth needs an address for everyone. This is the domain of those that it makes up, and ours.
const DOMAIN = "placeholder.invalid";

export const madeUpAddress = (): string => `${randomUUID()}@none.${DOMAIN}`;

export const isMadeUp = (address: string): boolean => address.endsWith(DOMAIN);
