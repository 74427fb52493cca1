/**
 * Runs in the page, and adds `timeNextClick()`. That gives the ms from the next click to the first task after the last
 * frame that changes the content, or `null` if none does. The Saving mark, toasts, animation and the forecast,
  * which goes on sharpening, are not content. The result's mark is, which waits for the disk; `numbersRight` leaves it out.
 */
export function addClock() {
  const QUIET = 500;
  const NOT_CONTENT = "nav .saving, .toast, .forecast-line";
  const ON_DISK = ".result .done";
  const withoutAnimation = (value) => value?.replace(/\s*\bpulse\b/, "");
  let onChange = () => {};

  const changesContent = ({ type, target, attributeName, oldValue }) => {
    const element = target instanceof Element ? target : target.parentElement;
    if (element?.closest(NOT_CONTENT)) return false;
    if (type === "characterData") return target.data !== oldValue;
    if (type === "childList") return true;
    // It counts redraws, also those that change nothing.
    if (attributeName === "data-drawn") return false;
    return withoutAnimation(target.getAttribute(attributeName)) !== withoutAnimation(oldValue);
  };
  const mutations = new MutationObserver((records) => {
    const changes = records.filter(changesContent);
    const isOfMark = ({ target }) => (target instanceof Element ? target : target.parentElement)?.closest(ON_DISK);
    if (changes.length) onChange(changes.every(isOfMark));
  });

  // What a field holds is no part of the tree, so the observer misses it.
  for (const [kind, property] of [[HTMLInputElement, "value"], [HTMLInputElement, "checked"], [HTMLTextAreaElement, "value"], [HTMLSelectElement, "value"]]) {
    const { get, set } = Object.getOwnPropertyDescriptor(kind.prototype, property);
    Object.defineProperty(kind.prototype, property, {
      set(value) {
        if (get.call(this) !== value) onChange();
        set.call(this, value);
      },
    });
  }

  // A ResizeObserver first reports after the frame's own callbacks. So, unlike requestAnimationFrame, it finds the
  // right frame for a change that is made inside one.
  const afterFrame = (callback) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = callback;
    const frame = new ResizeObserver(() => {
      frame.disconnect();
      port2.postMessage(null);
    });
    frame.observe(document.documentElement);
  };

  window.timeNextClick = async () => {
    const click = await new Promise((resolve) => addEventListener("click", resolve, { capture: true, once: true }));
    let [shown, right] = [null, null];
    let unpainted = 0;
    onChange = (isOnlyTheMark) => {
      unpainted += 1;
      afterFrame(() => {
        shown = performance.now();
        if (!isOnlyTheMark) right = shown;
        unpainted -= 1;
      });
    };
    mutations.observe(document.body, { subtree: true, childList: true, attributeOldValue: true, characterDataOldValue: true });

    const isSaving = () => document.querySelector("[data-saved=false]") !== null;
    do await new Promise((later) => setTimeout(later, QUIET));
    while (unpainted > 0 || isSaving() || performance.now() - (shown ?? 0) < QUIET);
    mutations.disconnect();
    onChange = () => {};
    window.numbersRight = right && right - click.timeStamp;
    return shown && shown - click.timeStamp;
  };
}
