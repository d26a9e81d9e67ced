import { batch, computed, signal } from "@preact/signals";
import { isText, stored } from "../stored";

const forTab = stored("key", "", isText, "sessionStorage");
const forDevice = stored("key", "", isText);

/** Empty when there is none. */
export const apiKey = computed(() => forTab.value || forDevice.value);
export const isKeyRemembered = computed(() => forDevice.value !== "");
export const isKeyDialogOpen = signal(false);

export function setKey(key: string, remember: boolean) {
  batch(() => {
    forTab.value = remember ? "" : key;
    forDevice.value = remember ? key : "";
  });
}

export function askForKey() {
  isKeyDialogOpen.value = true;
}

/** Tells keys apart without keeping one: 0 for none. */
const fingerprint = (key: string) => Array.from(key).reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) | 0, 0);

/** Calls `forget` when the key is no longer the one that `name` was kept under, on whichever page it was changed. */
export function onKeyChange(name: string, forget: (hadKey: boolean) => void) {
  const owner = stored(`${name}.owner`, 0, Number.isInteger, "sessionStorage");
  apiKey.subscribe((key) => {
    if (owner.value !== fingerprint(key)) forget(owner.value !== 0);
    owner.value = fingerprint(key);
  });
}
