import { render } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Python } from "./Listing";

/** HTML that the server made from a challenge's Markdown. Never give it anything a user wrote. */
export function Prose({ html, class: extra = "" }: { html: string; class?: string }) {
  const element = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    for (const block of element.current?.querySelectorAll("code.language-python") ?? []) {
      const code = block.textContent ?? "";
      block.replaceChildren();
      render(<Python code={code} />, block);
    }
    for (const operator of element.current?.querySelectorAll("mo") ?? []) {
      operator.classList.toggle("prime", operator.textContent === "′");
    }
    // A wide formula or table scrolls sideways, which the keyboard must be able to do too.
    for (const block of element.current?.querySelectorAll("math[display=block], table") ?? []) {
      block.setAttribute("tabindex", "0");
    }
  }, [html]);

  return <div ref={element} class={`prose ${extra}`} dangerouslySetInnerHTML={{ __html: html }} />;
}

/** Plain text with code between backticks, as the judge words its messages. */
export function Message({ text }: { text: string }) {
  return <>{text.split(/`([^`]+)`/).map((part, at) => (at % 2 ? <code>{part}</code> : part))}</>;
}
