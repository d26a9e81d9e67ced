import { Siren, X } from "lucide-preact";
import { useLayoutEffect } from "preact/hooks";
import { dropSecondClick } from "../../shared/clicks";
import { t as shared } from "../../shared/messages";
import { emergency, say, updateTurn } from "./conversation";
import { t } from "./messages";
import { focusConversation } from "./SayButton";

/** Above everything else, in every view. Its offers work whatever else is asked or under way. */
export function Emergency() {
  const { id, reply } = emergency.value ?? {};
  useLayoutEffect(() => {
    if (id) scrollTo(0, 0);
  }, [id]);
  if (!id || !reply) return null;
  const take = (text: string) => (event: MouseEvent) => {
    dropSecondClick(event);
    say(text);
  };
  const dismiss = (event: MouseEvent) => {
    dropSecondClick(event);
    updateTurn(id, { isDismissed: true });
    focusConversation();
  };
  return (
    <div key={id} class="emergency-banner" role="alert">
      <h2>
        <Siren />
        {shared().urgencies.emergency}
      </h2>
      <p lang={reply.trace.language}>{reply.speech || reply.answer}</p>
      <div class="row" lang={reply.trace.language}>
        {reply.choices?.map(({ label, text }) => (
          <button key={text} type="button" class="button" onClick={take(text)}>
            {label}
          </button>
        ))}
      </div>
      <button
        type="button"
        class="icon-button"
        aria-label={t().dismissEmergency}
        title={t().dismissEmergency}
        onClick={dismiss}
      >
        <X />
      </button>
    </div>
  );
}
