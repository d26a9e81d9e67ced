const DOUBLE_CLICK_MS = 500;
const DOUBLE_CLICK_PX = 24;

/**
 * For a click that makes its button go away. The second click of a double click would land on whatever takes the
 * button's place, so it is dropped. Not every browser counts taps, so time and place are checked too.
 */
export function dropSecondClick(first: MouseEvent) {
  if (first.detail === 0) return;
  const drop = (next: MouseEvent) => {
    const isSoon = next.timeStamp - first.timeStamp < DOUBLE_CLICK_MS;
    const isNear = Math.hypot(next.clientX - first.clientX, next.clientY - first.clientY) < DOUBLE_CLICK_PX;
    if (next.detail > 1 || (next.detail === 1 && isSoon && isNear)) {
      next.preventDefault();
      next.stopImmediatePropagation();
    } else {
      removeEventListener("click", drop, true);
    }
  };
  addEventListener("click", drop, true);
}
