// The question's timer. The app tells when it starts and stops, and the page counts in between.
/** @import { Clock } from "./protocol.js" */
import { say } from "./words.js";

const face = /** @type {HTMLElement} */ (document.getElementById("clock"));

let timer = 0;

/** @param {Clock | undefined} clock As it stands now. */
export function setClock(clock) {
    clearInterval(timer);
    face.hidden = !clock;
    if (!clock)
        return;
    const start = Date.now();
    const draw = () => {
        const left = Math.max(0, clock.left - (clock.runs ? Math.floor((Date.now() - start) / 1000) : 0));
        face.textContent = left.toLocaleString(document.documentElement.lang);
        face.classList.toggle("urgent", left <= 5);
        face.style.setProperty("--left", `${100 * left / clock.whole}%`);
    };
    face.setAttribute("aria-label", say("seconds"));
    draw();
    if (clock.runs)
        timer = setInterval(draw, 200);
}
