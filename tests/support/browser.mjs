// Drives a real browser for a test: node browser.mjs chromium|firefox|webkit NODE_MODULES
// Each line of input is a JSON array of a page's number, a verb and its arguments, and gets a line of output with a
// `value` or an `error`. The error starts with "unsupported" if the engine lacks the verb.
//
// The verb `phone` (locale, width, height) gives the number of a page with storage of its own.
// `faults` gives the page errors, console errors and requests to other hosts since it was last asked.
// `tab` gives the number of a new page of the same phone. The others are those of `Page`.
import { createInterface } from "node:readline";
import { startChromium, startFirefox } from "./browser_playwright.mjs";
import { startWebKit } from "./browser_webkit.mjs";

/**
 * A selector is CSS, which may hold `:has-text("...")` and end in `>> nth=0`. Its first match counts.
 * @typedef {object} Page
 * @property {() => Promise<Page>} tab
 * @property {(script: string) => Promise<void>} prepare Runs first in each later document of the phone.
 * @property {(address: string) => Promise<void>} open
 * @property {() => Promise<void>} reload
 * @property {(selector: string) => Promise<void>} await Until it is visible.
 * @property {(selector: string) => Promise<void>} tap Once it is visible, enabled, still and not covered.
 * @property {(selector: string) => Promise<void>} force Taps also what is disabled or covered.
 * @property {(selector: string) => Promise<void>} doubleTap The second tap hits whatever is in that place by then.
 * @property {(selector: string, text: string) => Promise<void>} fill Replaces the field's text, with no keys.
 * @property {(selector: string, text: string) => Promise<void>} type Presses keys. "\n" is Enter.
 * @property {(selector: string, value: string) => Promise<void>} choose
 * @property {(script: string) => Promise<unknown>} evaluate Waits for a promise.
 * @property {(path: string) => Promise<void>} screenshot Of the whole page. In WebKit, of the viewport.
 * @property {(offline: boolean) => Promise<void>} offline
 * @property {() => Promise<string>} [aria]
 * @property {(frozen: boolean) => Promise<void>} [freeze] As a phone does when its screen locks.
 */

/**
 * @typedef {object} Engine
 * @property {(locale: string, width: number, height: number) => Promise<Page>} phone
 * @property {() => Promise<string[]>} faults
 * @property {() => Promise<void>} close
 */

const [name, modules] = process.argv.slice(2);
const start = { chromium: startChromium, firefox: startFirefox, webkit: startWebKit }[name];
if (!start || !modules) {
    console.error("Usage: node browser.mjs chromium|firefox|webkit NODE_MODULES");
    process.exit(2);
}

// The engines end their processes on "exit", which a signal alone would skip.
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"])
    process.on(signal, () => process.exit(1));

/** @type {Engine} */
const engine = await start(modules);
/** @type {Page[]} */
const pages = [];

/**
 * @param {Page | undefined} page
 * @param {string} verb
 * @param {any[]} values
 */
async function perform(page, verb, values) {
    if (verb === "phone")
        return pages.push(await engine.phone(...values)) - 1;
    if (verb === "faults")
        return engine.faults();
    if (!page)
        throw new Error("There is no such page");
    if (verb === "tab")
        return pages.push(await page.tab()) - 1;
    if (page[verb])
        return page[verb](...values);
    throw new Error(["aria", "freeze"].includes(verb) ? `unsupported in ${name}: ${verb}` : `No such verb: ${verb}`);
}

for await (const line of createInterface({ input: process.stdin })) {
    const [number, verb, ...values] = JSON.parse(line);
    try {
        console.log(JSON.stringify({ value: await perform(pages[number], verb, values) }));
    } catch (error) {
        const shown = await pages[number]?.evaluate("document.body.innerText").catch(() => "");
        console.log(JSON.stringify({ error: error.message + (shown ? `\nThe page says: ${shown}` : "") }));
    }
}
await engine.close();
// A connection that a proxy still holds must not keep the process alive.
process.exit();
