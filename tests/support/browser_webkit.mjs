// WebKit for browser.mjs. Playwright drives only its own build of WebKit, so this speaks WebDriver.
/** @import { Engine, Page } from "./browser.mjs" */
import { writeFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { Script } from "node:vm";
import { doubleTapGap, timeout } from "./browser_common.mjs";
import { checkElement, findElement, focusField, recordFaults, setField } from "./browser_in_page.mjs";
import { PhoneProxy } from "./browser_proxy.mjs";
import { WebKitSession } from "./browser_webdriver.mjs";

const tappable = { enabled: true, inView: true, uncovered: true };
const press = [{ type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }];
const pressTwice = [...press, { type: "pause", duration: doubleTapGap }, ...press];
const enterKey = "\uE007";

/**
 * WebDriver runs a function's body, and the page's policy forbids eval().
 * @param {string} script
 * @returns {string} A body that returns the value of the script's last statement, if that is an expression.
 */
function returningLast(script) {
    const whole = script.replace(/[;\s]+$/, "");
    const starts = [0, ...[...whole.matchAll(/[;}]/g)].map(end => end.index + 1)];
    return starts.map(start => `${whole.slice(0, start)} return (${whole.slice(start)}\n);`).find(body => {
        try {
            return new Script(`(function () { ${body} })`);
        } catch (invalid) {
            return false;
        }
    }) ?? script;
}

/**
 * @param {{session: WebKitSession, proxy: PhoneProxy, width: number, height: number}} phone
 * @param {string} handle Of the window.
 * @param {string[]} faults
 * @param {(() => Promise<void>)[]} collectors Gets a function that moves the page's faults to `faults`.
 * @returns {Promise<Page>}
 */
async function pageOf(phone, handle, faults, collectors) {
    const { session, proxy, width, height } = phone;
    const send = async (method, path, body) => {
        if (await session.send("GET", "/window") !== handle)
            await session.send("POST", "/window", { handle });
        return session.send(method, path, body);
    };
    const run = (script, ...args) => send("POST", "/execute/sync", { script, args });

    /** Tries a script until it returns no complaint, which is any string. */
    async function retry(subject, script, ...args) {
        const deadline = Date.now() + timeout;
        for (;;) {
            const result = await run(script, ...args).catch(error => {
                if (/unload|no such frame/.test(error.message))
                    return "being reloaded";
                throw error;
            });
            if (typeof result !== "string")
                return result;
            if (Date.now() > deadline)
                throw new Error(`After ${timeout} ms, ${subject} is still ${result}`);
            await sleep(30);
        }
    }

    /** Waits for the element, and gives its middle or what the action makes of it in the page. */
    const waitFor = (selector, needs, action = null, value = null) => retry(selector, `
        const [selector, needs, value] = arguments;
        const element = (${findElement})(selector);
        const action = ${action};
        return (${checkElement})(element, needs).then(result =>
            action && typeof result !== "string" ? action(element, value) : result);`, selector, needs, value);

    async function point(selector, needs, actions) {
        const move = { type: "pointerMove", duration: 0, ...await waitFor(selector, needs) };
        await send("POST", "/actions", { actions: [{ type: "pointer", id: "mouse", actions: [move, ...actions] }] });
    }

    async function collect() {
        faults.push(...await run("return window.driverFaults?.splice(0) ?? []"));
    }

    async function leave(path, body) {
        await collect();
        await send("POST", path, body);
    }

    const toolBar = await run("return outerHeight - innerHeight");
    await send("POST", "/window/rect", { x: 0, y: 0, width, height: height + toolBar });
    await retry("the viewport", `const size = innerWidth + "x" + innerHeight;
        return size === arguments[0] || size;`, `${width}x${height}`);
    collectors.push(collect);

    return {
        async tab() {
            const opened = await send("POST", "/window/new", { type: "window" });
            return pageOf(phone, opened.handle, faults, collectors);
        },
        prepare: async script => void proxy.scripts.push(script),
        open: url => leave("/url", { url }),
        reload: () => leave("/refresh", {}),
        await: async selector => void await waitFor(selector, {}),
        tap: selector => point(selector, tappable, press),
        force: selector => point(selector, { inView: true }, press),
        doubleTap: selector => point(selector, tappable, pressTwice),
        fill: async (selector, text) => void await waitFor(selector, { enabled: true }, setField, text),
        async type(selector, text) {
            await waitFor(selector, {}, focusField);
            const actions = [...text.replaceAll("\n", enterKey)]
                .flatMap(value => [{ type: "keyDown", value }, { type: "keyUp", value }]);
            await send("POST", "/actions", { actions: [{ type: "key", id: "keyboard", actions }] });
        },
        choose: async (selector, value) => void await waitFor(selector, { enabled: true }, setField, value),
        evaluate: script => run(returningLast(script)),
        screenshot: async path => writeFile(path, await send("GET", "/screenshot"), "base64"),
        offline: async offline => proxy.setOffline(offline),
    };
}

/** @returns {Promise<Engine>} */
export async function startWebKit() {
    const faults = [];
    const collectors = [];
    const closers = [];
    const close = () => closers.splice(0).forEach(closer => closer());
    process.on("exit", close);
    return {
        async phone(locale, width, height) {
            const proxy = new PhoneProxy(faults);
            proxy.scripts.push(`(${recordFaults})();`);
            const session = new WebKitSession();
            closers.push(() => session.close(), () => proxy.setOffline(true));
            await session.start(locale, width, height, await proxy.listen());
            return pageOf({ session, proxy, width, height }, await session.send("GET", "/window"), faults, collectors);
        },
        async faults() {
            for (const collect of collectors)
                await collect();
            return faults.splice(0);
        },
        close: async () => close(),
    };
}
