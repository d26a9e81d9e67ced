import { computed, signal } from "@preact/signals";
import { ApiError, api } from "../shared/api/client";
import type { Api } from "../shared/api/types";
import { stored } from "../shared/stored";
import { SEATS, type Seat, Signals } from "./car/signals";

const query = new URLSearchParams(location.search);
/** The address may name the car and the speaker. Without one, the server takes the key's car, or its default. */
export const identity = { vehicle_id: query.get("vehicle") || undefined, user_id: query.get("user") || undefined };
/** Picks the emergency numbers. Without it the server goes by the time zone. */
export const region = query.get("region") || undefined;

const PATH = "/api/v1/vehicle/state";
const state = signal<Api["VehicleState"]["state"] | undefined>(undefined);
/** What a visitor has set, and the server has not yet taken. */
const unsaved = signal<Record<string, unknown>>({});
/** Counts the changes made from this page, so that a slow poll cannot undo a later one. */
let changes = 0;
let saving = Promise.resolve();

export const car = computed(() => new Signals({ ...state.value, ...unsaved.value }));
/** Unknown until the server has answered. */
export const isSimulated = signal<boolean | undefined>(undefined);
/** Whether the last try to read the car failed. */
export const isStale = signal(false);
export const speaker = stored<Seat>("seat", "driver", (value) => SEATS.includes(value as Seat), "sessionStorage");
export const controlProblem = signal<ApiError | undefined>(undefined);
/** The signals that the last turn changed. */
export const lastChanged = signal<string[]>([]);

/** The server has answered, so an outage is over. A refusal still stands. */
function markReachable() {
  isStale.value = false;
  const status = controlProblem.value?.status ?? 0;
  if (status === 0 || status === 429 || status >= 500) controlProblem.value = undefined;
}

export function showStateAfterTurn(after: Record<string, unknown>) {
  const before = state.value ?? after;
  lastChanged.value = Object.keys(after).filter((name) => JSON.stringify(after[name]) !== JSON.stringify(before[name]));
  changes += 1;
  markReachable();
  state.value = { ...before, ...after };
}

export async function refreshVehicle(signal?: AbortSignal) {
  const seen = changes;
  const vehicle = await api<Api["VehicleState"]>(PATH, { query: { vehicle_id: identity.vehicle_id }, signal }).catch(
    (error) => {
      if (!signal?.aborted) isStale.value = true;
      throw error;
    },
  );
  markReachable();
  isSimulated.value = vehicle.mock;
  if (seen === changes) state.value = vehicle.state;
}

/** Shows sensor values at once, as a slider is dragged. */
export function previewSensors(values: Record<string, unknown>) {
  unsaved.value = { ...unsaved.value, ...values };
}

/** Sends what is previewed. Requests go one after another, so that the last value wins. */
export function saveSensors() {
  saving = saving.then(async () => {
    const body = unsaved.value;
    if (Object.keys(body).length === 0) return;
    try {
      const vehicle = await api<Api["VehicleState"]>(PATH, {
        method: "PATCH",
        query: { vehicle_id: identity.vehicle_id },
        body,
      });
      changes += 1;
      state.value = vehicle.state;
      controlProblem.value = undefined;
    } catch (error) {
      controlProblem.value = ApiError.from(error);
    }
    if (unsaved.value === body) unsaved.value = {};
  });
}

/** A turn waits for this, so that the safety rules see the speed that the visitor sees. */
export const sensorsSaved = () => saving;
