import { effect, signal } from "@preact/signals";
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
  abort(): void;
}

const browser = window as Partial<Record<"SpeechRecognition" | "webkitSpeechRecognition", new () => Recognition>>;
const Recogniser = browser.SpeechRecognition ?? browser.webkitSpeechRecognition;
const VOICES: Record<Language, string> = { en: "en-US", zh: "zh-CN" };

const isBoolean = (value: unknown) => typeof value === "boolean";

export const canListen = Recogniser !== undefined;
export const canSpeak = "speechSynthesis" in window;
/** Null until the user has chosen, or has spoken: whoever speaks is answered aloud. */
export const speaksReplies = stored<boolean | null>("speak", null, isBoolean);
/** Whether the microphone's audio may go to the browser's maker. Null until the user has been asked. */
export const allowsListening = stored<boolean | null>("consent.listening", null, isBoolean);
/** The same for the text of replies, where the device has no voice of its own. */
export const allowsRemoteVoice = stored<boolean | null>("consent.remoteVoice", null, isBoolean);
/** What was not read out, since only a remote voice could. */
export const unspoken = signal<{ text: string; tongue: Language } | undefined>(undefined);
export const isListening = signal(false);
/** The API's code for what went wrong. */
export const listeningProblem = signal("");

let recognition: Recognition | undefined;

function localVoice(tongue: Language): SpeechSynthesisVoice | undefined {
  const local = speechSynthesis.getVoices().filter((voice) => voice.localService && voice.lang.startsWith(tongue));
  const exact = local.find((voice) => voice.lang.replace("_", "-") === VOICES[tongue]);
  return local.find((voice) => voice.default) ?? exact ?? local[0];
}

/** By a voice on the device. Left to choose, a browser may take one on its maker's servers. */
export function speak(text: string, tongue: Language) {
  if (!canSpeak || !text || !speaksReplies.value || isListening.value) return;
  const voice = localVoice(tongue) ?? null;
  const isAllowed = voice || allowsRemoteVoice.value;
  unspoken.value = isAllowed ? undefined : { text, tongue };
  if (isAllowed)
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { lang: VOICES[tongue], voice }));
}

export function speakUnspoken() {
  if (unspoken.value) speak(unspoken.value.text, unspoken.value.tongue);
}

export function stopSpeaking() {
  unspoken.value = undefined;
  if (canSpeak) speechSynthesis.cancel();
}

if (canSpeak) {
  // A browser lists its voices some time after it is first asked.
  speechSynthesis.addEventListener("voiceschanged", speakUnspoken);
  speechSynthesis.getVoices();
}

// A consent that is withdrawn ends what is under way.
effect(() => {
  if (allowsListening.value === false) recognition?.abort();
});
effect(() => {
  if (canSpeak && allowsRemoteVoice.value === false) speechSynthesis.cancel();
});

/** Listens for one sentence, and interrupts a reply to do so. */
export function listen(onHeard: (text: string, isFinal: boolean) => void) {
  if (!Recogniser || !allowsListening.value || isListening.value) return;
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
    if (!heard || !allowsListening.value) return;
    speaksReplies.value ??= true;
    onHeard(heard, true);
  };
  isListening.value = true;
  recognition.start();
}

export function stopListening() {
  recognition?.stop();
}
