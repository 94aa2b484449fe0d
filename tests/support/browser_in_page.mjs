// Functions that browser.mjs sends to a page as text. None may use anything else in this file.

/**
 * @param {string} selector CSS, with Playwright's `:has-text("...")` and `>> nth=0`.
 * @returns {Element | undefined}
 */
export function findElement(selector) {
    const plain = text => text.replace(/\s+/g, " ").trim().toLowerCase();
    const inside = (elements, css) => [...new Set(elements.flatMap(one => [...one.querySelectorAll(css)]))];
    const steps = /:has-text\((?:"((?:\\.|[^"\\])*)"|'((?:\\.|[^'\\])*)')\)|\s*>>\s*(?:nth=(-?\d+))?/g;
    let found = [document];
    let from = 0;
    let chained = true;
    const follow = css => {
        if (css === "")
            return;
        if (chained)
            found = inside(found, /[\s>+~]$/.test(css) ? `${css}*` : css);
        else if (/^[\s>]/.test(css))
            found = inside(found, /[\s>+~]$/.test(css) ? `:scope ${css}*` : `:scope ${css}`);
        else
            found = found.filter(element => element.matches(css));
    };
    for (const step of selector.matchAll(steps)) {
        const text = step[1] ?? step[2];
        follow(selector.slice(from, step.index));
        from = step.index + step[0].length;
        chained = text === undefined;
        if (text !== undefined)
            found = found.filter(one => plain(one.textContent).includes(plain(text.replace(/\\(.)/g, "$1"))));
        else if (step[3] !== undefined)
            found = [found.at(Number(step[3]))].filter(Boolean);
    }
    follow(selector.slice(from));
    return found[0];
}

/**
 * @param {Element | undefined} element
 * @param {{enabled?: boolean, inView?: boolean, uncovered?: boolean}} needs Besides being visible.
 * @returns {Promise<string | {x: number, y: number}>} What is wrong with it, or else its middle.
 */
export async function checkElement(element, needs) {
    if (!element)
        return "missing";
    let box = element.getBoundingClientRect();
    if (box.width === 0 || box.height === 0 || getComputedStyle(element).visibility !== "visible")
        return "hidden";
    if (needs.enabled && element.closest(":disabled, [aria-disabled=true]"))
        return "disabled";
    if (needs.inView && (box.top < 0 || box.left < 0 || box.bottom > innerHeight || box.right > innerWidth)) {
        element.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
        box = element.getBoundingClientRect();
    }
    const x = Math.floor((Math.max(box.left, 0) + Math.min(box.right, innerWidth)) / 2);
    const y = Math.floor((Math.max(box.top, 0) + Math.min(box.bottom, innerHeight)) / 2);
    if (needs.uncovered) {
        await new Promise(resume => requestAnimationFrame(() => requestAnimationFrame(resume)));
        if (JSON.stringify(element.getBoundingClientRect()) !== JSON.stringify(box))
            return "moving";
        if (!(element.closest("button, a") ?? element).contains(document.elementFromPoint(x, y)))
            return "covered";
    }
    return { x, y };
}

/**
 * Puts the caret after the text, unless the field has the focus already.
 * @param {HTMLInputElement} field
 */
export function focusField(field) {
    if (document.activeElement === field)
        return;
    field.focus();
    if (typeof field.selectionStart === "number")
        field.setSelectionRange(field.value.length, field.value.length);
}

/**
 * @param {HTMLInputElement | HTMLSelectElement} field
 * @param {string} value
 * @returns {string | undefined} What is wrong.
 */
export function setField(field, value) {
    if (field instanceof HTMLSelectElement) {
        const option = [...field.options].find(one => one.value === value || one.label === value);
        if (!option)
            return "without that option";
        option.selected = true;
        for (const type of ["input", "change"])
            field.dispatchEvent(new Event(type, { bubbles: true }));
    } else {
        field.focus();
        field.select();
        // Unlike setting the value, this respects maxlength and sends the events of an edit.
        document.execCommand(value === "" ? "delete" : "insertText", false, value);
    }
}

/** Collects in `window.driverFaults` what the browser would show as errors in its console. */
export function recordFaults() {
    const faults = [];
    Object.defineProperty(window, "driverFaults", { value: faults });
    addEventListener("error", event => faults.push(event.message));
    addEventListener("unhandledrejection", event => faults.push(String(event.reason)));
    addEventListener("securitypolicyviolation", event =>
        faults.push(`The Content-Security-Policy's ${event.effectiveDirective} blocks ${event.blockedURI}`));
    const log = console.error;
    console.error = (...parts) => {
        faults.push(parts.map(String).join(" "));
        log(...parts);
    };
}
