import { ArrowUp, Mic, Volume2, VolumeOff } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { Notice } from "../../shared/Notice";
import { isBusy, say } from "./conversation";
import { t } from "./messages";
import {
  allowsListening,
  canListen,
  canSpeak,
  isListening,
  listen,
  listeningProblem,
  speaksReplies,
  stopListening,
  stopSpeaking,
} from "./speech";
import { ConsentQuestion, RemoteVoiceQuestion, VoiceNote } from "./VoiceConsent";

/** A longer press is push to talk, and ends when it is let go. A shorter one listens until the speaker stops. */
const HOLD_MS = 400;
/** The API's limit for a sentence, in characters. */
const LONGEST = 2000;

function TalkButton({ onStart }: { onStart: () => void }) {
  const pressedAt = useRef(0);
  const toggle = () => (isListening.value ? stopListening() : onStart());
  return (
    <button
      type="button"
      class="icon-button talk-button"
      aria-label={t().voice.talk}
      title={t().voice.talk}
      aria-pressed={isListening.value}
      aria-describedby="voice-note"
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        pressedAt.current = event.timeStamp;
        toggle();
      }}
      onPointerUp={(event) => event.timeStamp - pressedAt.current > HOLD_MS && stopListening()}
      // A click with no pointer: a key, or a screen reader.
      onClick={(event) => event.detail === 0 && toggle()}
      onContextMenu={(event) => event.preventDefault()}
    >
      <Mic />
    </button>
  );
}

function SpeakButton() {
  const isOn = speaksReplies.value === true;
  const toggle = () => {
    speaksReplies.value = !isOn;
    stopSpeaking();
  };
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={t().voice.speak}
      title={t().voice.speak}
      aria-pressed={isOn}
      onClick={toggle}
    >
      {isOn ? <Volume2 /> : <VolumeOff />}
    </button>
  );
}

export function Composer() {
  const [draft, setDraft] = useState("");
  const { voice } = t();
  const hear = (text: string, isFinal: boolean) => {
    setDraft(isFinal ? "" : text);
    if (isFinal) say(text);
  };
  const [isAsking, setAsking] = useState(false);
  const start = () => (allowsListening.value ? listen(hear) : setAsking(true));
  const answered = () => {
    setAsking(false);
    listen(hear);
  };
  const length = Array.from(draft).length;
  const isTooLong = length > LONGEST;
  const problem = listeningProblem.value;
  return (
    <form
      class="composer"
      data-busy={isBusy.value}
      onSubmit={(event) => {
        event.preventDefault();
        if (isTooLong) return;
        say(draft);
        setDraft("");
      }}
    >
      {isAsking ? <ConsentQuestion about="listening" onAnswer={answered} /> : <RemoteVoiceQuestion />}
      {problem && <Notice tone="warn" title={voice.problems[problem] ?? voice.failed(problem)} />}
      {isTooLong && <Notice tone="bad" title={t().tooLong(length, LONGEST)} />}
      <div class="composer-box">
        <input
          aria-label={t().message}
          placeholder={isListening.value ? voice.listening : t().placeholder}
          autocomplete="off"
          enterkeyhint="send"
          value={draft}
          onInput={(event) => setDraft(event.currentTarget.value)}
        />
        {canSpeak && <SpeakButton />}
        {canListen && <TalkButton onStart={start} />}
        <button type="submit" class="icon-button primary" aria-label={t().send}>
          <ArrowUp />
        </button>
      </div>
      <VoiceNote />
    </form>
  );
}
