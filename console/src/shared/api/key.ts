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
