import magnifier from "@phosphor-icons/core/regular/magnifying-glass.svg?raw";
import cross from "@phosphor-icons/core/regular/x.svg?raw";
import { type ReactNode, useEffect, useEffectEvent, useRef } from "react";
import { SCREENS } from "../../../domain/screens.ts";
import { Dock } from "../../ui/dock.tsx";
import { Icon } from "../../ui/icon.tsx";

interface Props {
  query: string;
  onChange(query: string): void;
  onFocus(): void;
  onSubmit(): void;
}

export function SearchBox({ query, onChange, onFocus, onSubmit }: Props): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  useKeyboardHeight();

  const keepEarlyTyping = useEffectEvent(() => {
    // Typed into the prerendered page, before the script had loaded.
    const typed = input.current?.value;
    if (typed && typed !== query) onChange(typed);
  });
  useEffect(() => keepEarlyTyping(), []);

  function clear(): void {
    onChange("");
    input.current?.focus();
  }

  return (
    <Dock forTyping className="wide:order-first wide:pb-8">
      <search>
        <form
          action={SCREENS.explore}
          onSubmit={(event) => {
            event.preventDefault();
            if (query.trim()) onSubmit();
            else input.current?.focus();
          }}
          className="flex min-h-15 items-center rounded-full border-2 border-action-edge bg-raised pr-1 outline-(--focus) outline-offset-2 has-[input:focus-visible]:outline-3"
        >
          <input
            ref={input}
            type="search"
            name="q"
            value={query}
            onChange={(event) => onChange(event.target.value)}
            onFocus={onFocus}
            aria-label="What’s happening?"
            placeholder="What’s happening?"
            autoComplete="off"
            enterKeyHint="search"
            className="placeholder:type-subtitle h-14 w-0 flex-1 pl-6 text-[1.0625rem] outline-none placeholder:text-[min(1.375rem,6.4vw)]! placeholder:text-ink [&::-webkit-search-cancel-button]:hidden"
          />
          {query && (
            <button type="button" aria-label="Clear search" onClick={clear} className="button button-bare">
              <Icon svg={cross} />
            </button>
          )}
          <button type="submit" aria-label="Search" className="button button-primary px-0">
            <Icon svg={magnifier} className="size-6" />
          </button>
        </form>
      </search>
    </Dock>
  );
}

/** iOS lays its keyboard over the page instead of resizing it, so the dock has to be lifted. */
function useKeyboardHeight(): void {
  useEffect(() => {
    const viewport = visualViewport;
    if (!viewport) return;
    const { style } = document.documentElement;
    const measure = (): void => {
      const covered = viewport.scale > 1 ? 0 : innerHeight - viewport.height - viewport.offsetTop;
      style.setProperty("--keyboard", `${Math.max(0, Math.round(covered))}px`);
    };
    viewport.addEventListener("resize", measure);
    viewport.addEventListener("scroll", measure);
    return () => {
      viewport.removeEventListener("resize", measure);
      viewport.removeEventListener("scroll", measure);
      style.removeProperty("--keyboard");
    };
  }, []);
}
