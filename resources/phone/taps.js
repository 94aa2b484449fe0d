// The second tap of a double tap was meant for the screen before, and must not press what has taken its place.

const withinMilliseconds = 700;
const withinPixels = 60;

let last = { time: -Infinity, x: 0, y: 0 };
let timer = 0;

/** Call it whenever the buttons have been replaced. */
export function noteNewScreen() {
    const left = last.time + withinMilliseconds - performance.now();
    if (left <= 0)
        return;
    document.body.classList.add("guarded");
    clearTimeout(timer);
    timer = setTimeout(() => document.body.classList.remove("guarded"), left);
}

addEventListener("click", event => {
    // A key or a screen reader presses what has the focus, and gives no count of clicks.
    if (event.detail === 0)
        return;
    if (document.body.classList.contains("guarded") && Math.hypot(event.clientX - last.x, event.clientY - last.y) < withinPixels) {
        event.preventDefault();
        event.stopPropagation();
    } else {
        last = { time: performance.now(), x: event.clientX, y: event.clientY };
    }
}, true);
