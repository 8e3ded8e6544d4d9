import type { ReactNode } from "react";

export function Figures({ figures }: { figures: Record<string, number> }): ReactNode {
  return (
    <dl className="wrap-normal flex flex-wrap gap-y-3 divide-x divide-rule border-rule border-y py-3 text-center">
      {Object.entries(figures).map(([label, figure]) => (
        <div key={label} className="flex flex-1 flex-col-reverse justify-end px-1">
          <dt className="type-small text-ink-soft">{label}</dt>
          <dd className="type-title">{figure}</dd>
        </div>
      ))}
    </dl>
  );
}
