// Works headless Chromium for a test. Each line of input is a JSON array of a phone's number, a verb and its
// arguments, and gets a line of output with a `value` or an `error`.
import { createRequire } from "node:module";
import { createInterface } from "node:readline";

const [module, executablePath] = process.argv.slice(2);
const browser = await createRequire(import.meta.url)(module).chromium.launch({
    executablePath,
    args: ["--disable-gpu", "--disable-background-networking", "--disable-component-update", "--disable-sync",
        "--disable-quic", "--no-first-run"],
});
const pages = [];
const faults = [];

function watch(page) {
    page.setDefaultTimeout(30000);
    page.on("pageerror", error => faults.push(error.message));
    page.on("console", message => {
        if (message.type() === "error" && !message.text().includes("net::ERR_"))
            faults.push(message.text());
    });
    page.on("request", request => {
        if (new URL(request.url()).hostname !== "127.0.0.1")
            faults.push(request.url());
    });
    return pages.push(page) - 1;
}

const verbs = {
    phone: async (none, locale, width, height) => watch(await (await browser.newContext({
        locale, viewport: { width, height }, deviceScaleFactor: 2, isMobile: true, hasTouch: true,
    })).newPage()),
    tab: async page => watch(await page.context().newPage()),
    open: async (page, address) => void await page.goto(address),
    reload: async page => void await page.reload(),
    tap: (page, selector) => page.tap(selector),
    // Also what is marked as disabled.
    force: (page, selector) => page.tap(selector, { force: true }),
    fill: (page, selector, text) => page.fill(selector, text),
    choose: (page, selector, value) => page.selectOption(selector, value),
    await: async (page, selector) => void await page.waitForSelector(selector),
    evaluate: (page, script) => page.evaluate(script),
    aria: page => page.locator("body").ariaSnapshot(),
    offline: (page, offline) => page.context().setOffline(offline),
    // As a phone does when its screen locks.
    freeze: async (page, frozen) => void await (await page.context().newCDPSession(page))
        .send("Page.setWebLifecycleState", { state: frozen ? "frozen" : "active" }),
    screenshot: async (page, path) => void await page.screenshot({ path, fullPage: true }),
    faults: () => faults.splice(0),
};

for await (const line of createInterface({ input: process.stdin })) {
    const [phone, verb, ...rest] = JSON.parse(line);
    try {
        console.log(JSON.stringify({ value: await verbs[verb](pages[phone], ...rest) }));
    } catch (error) {
        const shown = await pages[phone]?.innerText("body").catch(() => "");
        console.log(JSON.stringify({ error: `${error.message}\nThe page says: ${shown}` }));
    }
}
await browser.close();
