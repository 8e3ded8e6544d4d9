import { z } from "zod";

export const WEB = /^https?:$/;

export function wholeNumber(min: number, max: number, error: string): z.ZodType<number, string> {
  return z.string().regex(/^\d+$/, error).transform(Number).pipe(z.number().min(min, error).max(max, error));
}

export function address(protocol: RegExp, error: string): z.ZodType<string, string> {
  return z.string().refine((value) => URL.canParse(value) && protocol.test(new URL(value).protocol), error);
}

export function list(item: z.ZodType<string, string>): z.ZodType<string[], string> {
  return z
    .string()
    .transform((text) => text.split(/[\s,]+/).filter(Boolean))
    .pipe(z.array(item));
}

export const offUnlessSet = z.stringbool("must be true or false").default(false);
