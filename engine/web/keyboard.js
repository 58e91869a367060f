// Shares the keys between the game and the browser, and passes on what an input method writes.
import { element } from "./elements.js";

const field = element("typing", HTMLInputElement);
let wanted = false;

/** @param {boolean} on */
export function onTextInput(on) {
  wanted = on;
  if (on) field.focus();
  else field.blur();
}

/** @type {(x: number, y: number) => void} */
export const onCaret = (x, y) => {
  field.style.left = `${x}px`;
  field.style.top = `${y}px`;
};

/** @param {KeyboardEvent} event */
function isForBrowser(event) {
  const shortcut = event.metaKey || (event.ctrlKey && !event.altKey && /^Key[LRV]$/.test(event.code));
  const composes = event.isComposing || event.key === "Process" || (wanted && event.key === "Dead");
  return shortcut || composes || /^F1[12]$/.test(event.key) || element("files", HTMLDialogElement).open;
}

/**
 * It must come before the game starts, which listens to all keys.
 * @param {import("./game").Game} game
 */
export function shareKeyboard(game) {
  for (const kind of /** @type {const} */ (["keydown", "keypress"])) {
    window.addEventListener(kind, (event) => isForBrowser(event) && event.stopImmediatePropagation(), true);
  }
  const commit = () => {
    game.ccall("muster_compose", null, ["string"], [""]);
    for (const character of field.value) game.ccall("muster_type", null, ["string"], [character]);
    field.value = "";
  };
  field.addEventListener("compositionend", commit);
  field.addEventListener("input", (event) => {
    if (!(event instanceof InputEvent && event.isComposing)) commit();
    else game.ccall("muster_compose", null, ["string"], [field.value]);
  });
  for (const [target, kind] of /** @type {const} */ ([[window, "click"], [element("files", HTMLElement), "close"]])) {
    target.addEventListener(kind, () => onTextInput(wanted));
  }
}
