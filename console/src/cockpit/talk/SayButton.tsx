import type { ComponentChildren } from "preact";
import type { Api } from "../../shared/api/types";
import { dropSecondClick } from "../../shared/clicks";
import { isBusy, say } from "./conversation";

/** For a button that goes away when it is pressed. On a touch screen the keyboard stays down. */
export function focusConversation() {
  const next = matchMedia("(pointer: coarse)").matches ? ".log" : ".composer input";
  document.querySelector<HTMLElement>(next)?.focus();
}

export function SayButton({
  text,
  class: name,
  children,
}: {
  text: string;
  class: string;
  children: ComponentChildren;
}) {
  const click = (event: MouseEvent) => {
    dropSecondClick(event);
    say(text, { isButton: true });
    focusConversation();
  };
  return (
    <button type="button" class={name} disabled={isBusy.value} onClick={click}>
      {children}
    </button>
  );
}

export function Choices({ choices }: { choices: Api["Choice"][] }) {
  if (choices.length === 0) return null;
  return (
    <div class="row choices">
      {choices.map(({ label, text }) => (
        <SayButton key={text} class="button" text={text}>
          {label}
        </SayButton>
      ))}
    </div>
  );
}
