import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";

type Props<Name extends string> = {
  label: string;
  tabs: readonly Name[];
  current: Name;
  onSelect(name: NoInfer<Name>): void;
  children: ComponentChildren;
};

/** A row of tabs, and the panel of the current one. */
export function Tabs<Name extends string>(props: Props<Name>) {
  const { label, tabs, current, onSelect, children } = props;
  const id = useId();
  const panel = useRef<HTMLDivElement>(null);
  const at = tabs.indexOf(current);

  // On leaving a tab, since scrolling as the page mounts would force a layout of half a page.
  useLayoutEffect(() => () => panel.current?.scrollTo(0, 0), [current]);

  function move(event: KeyboardEvent) {
    const to = { ArrowLeft: at - 1, ArrowRight: (at + 1) % tabs.length, Home: 0, End: -1 }[
      event.key
    ];
    const name = to === undefined ? undefined : tabs.at(to);
    if (!name) return;
    event.preventDefault();
    onSelect(name);
    document.getElementById(`${id}-${tabs.indexOf(name)}`)?.focus();
  }

  return (
    <>
      <div class="tabs" role="tablist" aria-label={label} onKeyDown={move}>
        {tabs.map((name, index) => (
          <button
            key={name}
            type="button"
            role="tab"
            id={`${id}-${index}`}
            aria-selected={name === current}
            aria-controls={id}
            tabIndex={name === current ? 0 : -1}
            onClick={() => onSelect(name)}
          >
            {name}
          </button>
        ))}
      </div>
      <div ref={panel} role="tabpanel" id={id} aria-labelledby={`${id}-${at}`} tabIndex={0}>
        {children}
      </div>
    </>
  );
}
