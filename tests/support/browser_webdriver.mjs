// One WebKitGTK MiniBrowser, with a WebDriver server and a display of its own.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { findProgram, timeout } from "./browser_common.mjs";

/** The room above the page, on the display. */
const toolBarRoom = 100;

/** The tool bar would otherwise keep the window wider than a phone. */
const narrowStyle = "* { min-width: 0; padding: 0; margin: 0; border-width: 0; }";

async function freePort() {
    const server = createServer().listen(0, "127.0.0.1");
    await once(server, "listening");
    const { port } = server.address();
    await once(server.close(), "close");
    return port;
}

export class WebKitSession {
    #home = mkdtempSync(join(tmpdir(), "fairground-webkit-"));
    /** @type {import("node:child_process").ChildProcess[]} */
    #children = [];
    #address = "";
    #log = "";

    /**
     * @param {string} locale
     * @param {number} width
     * @param {number} height
     * @param {string} proxy Its host and port.
     */
    async start(locale, width, height, proxy) {
        const display = this.#spawn("Xvfb",
            ["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", `${width}x${height + toolBarRoom}x24`]);
        const number = (await text(display.stdout)).trim();
        if (number === "")
            throw new Error(`Xvfb did not start: ${this.#log}`);

        const port = await freePort();
        const driver = this.#spawn("WebKitWebDriver", [`--port=${port}`], this.#environment(number, locale));
        driver.stdout.resume();
        this.#address = `http://127.0.0.1:${port}`;
        const deadline = Date.now() + timeout;
        while (!await this.send("GET", "/status").catch(() => false)) {
            if (driver.exitCode !== null || Date.now() > deadline)
                throw new Error(`WebKitWebDriver did not start: ${this.#log}`);
            await sleep(25);
        }
        const { sessionId } = await this.send("POST", "/session", { capabilities: { alwaysMatch: {
            proxy: { proxyType: "manual", httpProxy: proxy, sslProxy: proxy },
            timeouts: { pageLoad: timeout, script: timeout },
        } } });
        this.#address += `/session/${sessionId}`;
    }

    /**
     * @param {"GET" | "POST"} method
     * @param {string} path Of a WebDriver command, within the session.
     * @param {object} [body]
     */
    async send(method, path, body) {
        const response = await fetch(this.#address + path,
            { method, body: JSON.stringify(body), signal: AbortSignal.timeout(timeout + 5000) });
        const { value } = await response.json();
        if (!response.ok)
            throw new Error(`${value.error}: ${value.message}`);
        return value;
    }

    /** Waits for nothing, so that it also works as the process exits. */
    close() {
        for (const child of this.#children.splice(0).reverse()) {
            try {
                // Xvfb has its socket to remove. The browser would write to the folder again.
                process.kill(-child.pid, child.spawnfile.endsWith("Xvfb") ? "SIGTERM" : "SIGKILL");
            } catch (ended) {
                continue;
            }
        }
        rmSync(this.#home, { recursive: true, force: true, maxRetries: 5 });
    }

    /** In a process group of its own, which the browser and its helpers inherit. */
    #spawn(name, args, env = process.env) {
        const child = spawn(findProgram(name), args, { env, detached: true, stdio: ["ignore", "pipe", "pipe"] });
        child.stderr.on("data", data => this.#log += data);
        this.#children.push(child);
        return child;
    }

    /**
     * @param {string} display
     * @param {string} locale
     */
    #environment(display, locale) {
        mkdirSync(join(this.#home, ".config/gtk-3.0"), { recursive: true });
        writeFileSync(join(this.#home, ".config/gtk-3.0/gtk.css"), narrowStyle);
        // WebKit takes its language from the name of the C locale, and few of those are installed.
        const name = locale.replaceAll("-", "_");
        symlinkSync("/usr/lib/locale/C.utf8", join(this.#home, name));
        return {
            PATH: process.env.PATH,
            HOME: this.#home,
            XDG_RUNTIME_DIR: this.#home,
            LOCPATH: this.#home,
            LC_ALL: name,
            DISPLAY: `:${display}`,
            // No session bus is started, and no desktop service with it.
            DBUS_SESSION_BUS_ADDRESS: "disabled:",
            NO_AT_BRIDGE: "1",
            WEBKIT_DISABLE_COMPOSITING_MODE: "1",
        };
    }
}
