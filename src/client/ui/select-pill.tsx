import caret from "@phosphor-icons/core/regular/caret-down.svg?raw";
import type { ReactNode } from "react";
import { Icon } from "./icon.tsx";

interface Props {
  label: string;
  value: string;
  options: [value: string, label: string][];
  onChange(value: string): void;
}

export function SelectPill({ label, value, options, onChange }: Props): ReactNode {
  return (
    <span className="relative inline-grid max-w-full shrink-0 grid-cols-1 items-center">
      <select
        aria-label={label}
        value={value}
        onChange={(event) => onChange(event.target.value)}
        className="button appearance-none text-ellipsis pr-9 text-start"
      >
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
      <Icon svg={caret} className="pointer-events-none absolute right-3.5 size-4" />
    </span>
  );
}
