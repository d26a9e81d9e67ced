import type { Page } from "playwright-core";

/** Headless Chromium has no microphone, speech service or voice, so the browser's speech objects are stand-ins. */
export const SPEECH = `
  window.speech = [];
  window.voices = [{ name: "Online", lang: "en-US", default: true }, { name: "Local", lang: "en-GB", localService: true }];
  window.SpeechRecognition = class {
    start() { window.ear = this; speech.push("listen " + this.lang); }
    stop() { this.onend(); }
    abort() { speech.push("abort"); this.onend(); }
  };
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  speechSynthesis.getVoices = () => voices;
  speechSynthesis.speak = ({ text, voice }) => speech.push("voice " + (voice?.name ?? "any"), "speak " + text);
  speechSynthesis.cancel = () => speech.push("hush");`;

/** What the stand-ins were asked to do, of one kind. */
export async function speechLog(page: Page, kind: "listen" | "abort" | "voice" | "speak"): Promise<string[]> {
  return (await page.evaluate<string[]>("speech")).filter((line) => line.startsWith(kind));
}
