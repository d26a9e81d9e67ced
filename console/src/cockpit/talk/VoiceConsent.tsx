// Nothing goes to the browser's maker before a yes, and each yes can be taken back.
import type { Signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { dropSecondClick } from "../../shared/clicks";
import { Dialog } from "../../shared/Dialog";
import { Notice } from "../../shared/Notice";
import { t } from "./messages";
import { focusConversation } from "./SayButton";
import { allowsListening, allowsRemoteVoice, canListen, canSpeak, speakUnspoken, unspoken } from "./speech";

const CONSENTS = { listening: allowsListening, remoteVoice: allowsRemoteVoice };

/** Not a dialog, which would stand between a driver and an urgent reply. */
export function ConsentQuestion({ about, onAnswer }: { about: keyof typeof CONSENTS; onAnswer: () => void }) {
  const words = t().consent;
  const answer = (isYes: boolean) => (event: MouseEvent) => {
    dropSecondClick(event);
    CONSENTS[about].value = isYes;
    onAnswer();
    focusConversation();
  };
  const actions = [false, true].map((isYes) => (
    <button key={isYes} type="button" class="button small" onClick={answer(isYes)}>
      {isYes ? words.allow : words.refuse}
    </button>
  ));
  return (
    <Notice tone="info" title={words[about].question} actions={actions}>
      <p>{words[about].why}</p>
    </Notice>
  );
}

export function RemoteVoiceQuestion() {
  if (!unspoken.value || allowsRemoteVoice.value !== null) return null;
  return <ConsentQuestion about="remoteVoice" onAnswer={speakUnspoken} />;
}

function Setting({ consent, label, why }: { consent: Signal<boolean | null>; label: string; why: string }) {
  const toggle = () => {
    consent.value = !consent.value;
  };
  return (
    <div>
      <label class="consent">
        <input type="checkbox" checked={consent.value === true} onChange={toggle} />
        {label}
      </label>
      <p class="muted">{why}</p>
    </div>
  );
}

/** Says how things stand, and opens the settings. */
export function VoiceNote() {
  const [isOpen, setOpen] = useState(false);
  const { voice, consent: words } = t();
  const notes = [
    !canListen && voice.absent,
    canListen && allowsListening.value && voice.note,
    unspoken.value && allowsRemoteVoice.value === false && voice.noLocalVoice,
  ];
  return (
    <>
      <p class="muted">
        <span id="voice-note">{notes.filter(Boolean).join(" ")}</span>{" "}
        {(canListen || canSpeak) && (
          <button type="button" onClick={() => setOpen(true)}>
            {words.title}
          </button>
        )}
      </p>
      {isOpen && (
        <Dialog title={words.title} onClose={() => setOpen(false)}>
          <div class="stack">
            {canListen && <Setting consent={allowsListening} {...words.listening} />}
            {canSpeak && <Setting consent={allowsRemoteVoice} {...words.remoteVoice} />}
          </div>
        </Dialog>
      )}
    </>
  );
}
