import { signal } from "@preact/signals";
import { type Language, language } from "../../shared/i18n";
import { stored } from "../../shared/stored";

/** The part of the Web Speech API that is used here. TypeScript does not declare it. */
interface Recognition {
  lang: string;
  interimResults: boolean;
  onresult: (event: { results: SpeechRecognitionResultList }) => void;
  onerror: (event: { error: string }) => void;
  onend: () => void;
  start(): void;
  stop(): void;
}

const browser = window as Partial<Record<"SpeechRecognition" | "webkitSpeechRecognition", new () => Recognition>>;
const Recogniser = browser.SpeechRecognition ?? browser.webkitSpeechRecognition;
const VOICES: Record<Language, string> = { en: "en-US", zh: "zh-CN" };

export const canListen = Recogniser !== undefined;
export const canSpeak = "speechSynthesis" in window;
/** Null until the user has chosen, or has spoken: whoever speaks is answered aloud. */
export const speaksReplies = stored<boolean | null>("speak", null, (value) => typeof value === "boolean");
export const isListening = signal(false);
/** The API's code for what went wrong. */
export const listeningProblem = signal("");

let recognition: Recognition | undefined;

export function speak(text: string, tongue: Language) {
  if (!canSpeak || !speaksReplies.value || isListening.value) return;
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { lang: VOICES[tongue] }));
}

export function stopSpeaking() {
  if (canSpeak) speechSynthesis.cancel();
}

/** Listens for one sentence, and interrupts a reply to do so. */
export function listen(onHeard: (text: string, isFinal: boolean) => void) {
  if (!Recogniser || isListening.value) return;
  stopSpeaking();
  let heard = "";
  listeningProblem.value = "";
  recognition = new Recogniser();
  recognition.lang = VOICES[language.value];
  recognition.interimResults = true;
  recognition.onresult = ({ results }) => {
    heard = Array.from(results, (result) => result[0]?.transcript).join("");
    onHeard(heard, false);
  };
  recognition.onerror = ({ error }) => {
    // Half a sentence can be another command, so it is left in the box and not sent.
    heard = "";
    listeningProblem.value = error === "aborted" ? "" : error;
  };
  recognition.onend = () => {
    isListening.value = false;
    if (!heard) return;
    speaksReplies.value ??= true;
    onHeard(heard, true);
  };
  isListening.value = true;
  recognition.start();
}

export function stopListening() {
  recognition?.stop();
}
