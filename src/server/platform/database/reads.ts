import { createHash } from "node:crypto";
import { Column, is, type Query, SQL, type SQLWrapper, sql } from "drizzle-orm";
import { PgDialect, QueryBuilder } from "drizzle-orm/pg-core";
import type { Db } from "./db.ts";

// For what every visit asks. A read is built once and planned once, and any number of them make one query.

export const query = new QueryBuilder();
/** Stands for the `userId` that a read is given. */
export const USER = sql.placeholder("userId");

interface Select extends SQLWrapper {
  _: { result: unknown[]; selectedFields: object };
}

export type Found = <Chosen extends Select>(select: Chosen) => Chosen["_"]["result"];

export interface Read<Value, Given = object> {
  /** Made with `query`. Their placeholders take the values of the same names in what is given. */
  selects: Select[];
  from(found: Found, given: Given & { userId: string }): Value;
}

interface Statement {
  built: Query;
  name: string;
  selects: Select[];
  decoders: Decoder[];
}

/** Takes its share from the front of a row's values. */
type Decoder = (values: unknown[]) => unknown;

const statements = new WeakMap<Select[], Statement>();

const isValue = (field: object): boolean => is(field, Column) || is(field, SQL);

function countColumns(fields: object): number {
  return isValue(fields)
    ? 1
    : Object.values(fields).reduce((sum: number, field) => sum + countColumns(field), 0);
}

function decoderOf(field: object): Decoder {
  if (is(field, SQL)) return (values) => values.shift();
  if (is(field, Column))
    return (values) => (values[0] === null ? values.shift() : field.mapFromDriverValue(values.shift()));
  const parts = Object.entries(field).map(([name, inner]) => ({ name, decode: decoderOf(inner) }));
  return (values) => {
    const row: Record<string, unknown> = {};
    for (const { name, decode } of parts) row[name] = decode(values);
    return row;
  };
}

function statementFor(all: Select[]): Statement {
  const selects = [...new Set(all)];
  const lists = selects.map((select) => {
    const columns = sql.raw(
      Array.from({ length: countColumns(select._.selectedFields) }, (_, at) => `c${at}`).join(),
    );
    return sql`array(select json_build_array(${columns}) from (${select.getSQL()}) as found(${columns}))`;
  });
  const built = new PgDialect().sqlToQuery(
    sql`select json_build_array(${sql.join(lists, sql`, `)}) as lists`,
  );
  const decoders = selects.map((select) => decoderOf(select._.selectedFields));
  const statement = { built, name: createHash("sha1").update(built.sql).digest("hex"), selects, decoders };
  statements.set(all, statement);
  return statement;
}

/** Gives each select's rows, from one query. */
export async function find(db: Db, all: Select[], given: object): Promise<Found> {
  const { built, name, selects, decoders } = statements.get(all) ?? statementFor(all);
  const { rows } = (await db._.session.prepareQuery(built, undefined, name, false).execute({ ...given })) as {
    rows: [{ lists: unknown[][][] }];
  };
  const decoded = decoders.map((decode, at) => rows[0].lists[at]?.map(decode));
  return (select) => decoded[selects.indexOf(select)] as (typeof select)["_"]["result"];
}

export async function load<Value, Given>(
  db: Db,
  read: Read<Value, Given>,
  given: NoInfer<Given> & { userId: string },
): Promise<Value> {
  return read.from(await find(db, read.selects, given), given);
}

/** One read whose value has each of these by its name. */
export function together<Whole, Given>(
  reads: { [Name in keyof Whole]: Read<Whole[Name], Given> },
): Read<Whole, Given> {
  const parts = Object.entries<Read<unknown, Given>>(reads);
  return {
    selects: parts.flatMap(([, read]) => read.selects),
    from: (found, given) =>
      Object.fromEntries(parts.map(([name, read]) => [name, read.from(found, given)])) as Whole,
  };
}
