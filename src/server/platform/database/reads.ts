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

const statements = new WeakMap<Select[], { selects: Select[]; built: Query; name: string }>();

function countColumns(fields: object): number {
  return Object.values(fields).reduce(
    (sum: number, field) => sum + (is(field, Column) || is(field, SQL) ? 1 : countColumns(field)),
    0,
  );
}

function decode(fields: object, values: unknown[]): object {
  const row: Record<string, unknown> = {};
  for (const [name, field] of Object.entries(fields)) {
    const value = is(field, Column) || is(field, SQL) ? values.shift() : decode(field, values);
    row[name] = value !== null && is(field, Column) ? field.mapFromDriverValue(value) : value;
  }
  return row;
}

function statementFor(all: Select[]): NonNullable<ReturnType<typeof statements.get>> {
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
  const statement = { selects, built, name: createHash("sha1").update(built.sql).digest("hex") };
  statements.set(all, statement);
  return statement;
}

/** Gives each select's rows, from one query. */
export async function find(db: Db, all: Select[], given: object): Promise<Found> {
  const { selects, built, name } = statements.get(all) ?? statementFor(all);
  const { rows } = (await db._.session.prepareQuery(built, undefined, name, false).execute({ ...given })) as {
    rows: [{ lists: unknown[][][] }];
  };
  const decoded = selects.map((select, at) =>
    rows[0].lists[at]?.map((values) => decode(select._.selectedFields, values)),
  );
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
