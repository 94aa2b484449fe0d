/** @import { Link } from "./links.js" */
/** @import { Heard, Join, Said } from "./protocol.js" */
import { openPolling, openSocket } from "./links.js";

const pingEvery = 4000;
const idleTimeout = 9000;

/** A connection to the app that reconnects by itself. Each new one starts with a join. */
export class Line {
    /**
     * @param {() => Join} join
     * @param {(message: Heard) => void} heard
     * @param {() => void} lost
     */
    constructor(join, heard, lost) {
        this.join = join;
        this.heard = heard;
        this.lost = lost;
        /** @type {Link | null} */
        this.link = null;
        this.openLink = openSocket;
        // The app has answered over this transport, so a later failure is caused by the Wi-Fi.
        this.proven = false;
        this.wanted = false;
        this.lastHeard = 0;
        this.failures = 0;
        this.timer = 0;
        setInterval(() => this.check(), pingEvery);
        document.addEventListener("visibilitychange", () => this.check());
        addEventListener("online", () => this.check());
    }

    open() {
        this.close();
        this.wanted = true;
        // A forgotten tab would take the pupil's place from the one in use.
        if (document.hidden)
            return;
        this.lastHeard = Date.now();
        this.link = this.openLink(this.join(), message => {
            this.lastHeard = Date.now();
            this.failures = 0;
            this.proven = true;
            this.heard(message);
        }, () => this.fail());
    }

    close() {
        this.wanted = false;
        clearTimeout(this.timer);
        if (this.link)
            this.link.close();
        this.link = null;
    }

    /** @param {number} milliseconds Randomised, so that a class does not reconnect all at once. */
    openIn(milliseconds) {
        this.close();
        this.wanted = true;
        this.timer = setTimeout(() => this.open(), milliseconds * (0.5 + Math.random()));
    }

    /** @param {Said} message */
    send(message) {
        if (this.link)
            this.link.send(message);
    }

    fail() {
        if (!this.proven) {
            this.openLink = this.openLink === openSocket ? openPolling : openSocket;
            if (this.openLink === openPolling) {
                this.open();
                return;
            }
        }
        this.openIn(Math.min(3000, 300 * 2 ** this.failures++));
        this.lost();
    }

    // A link that has lost its Wi-Fi, or slept, looks open for minutes.
    check() {
        if (!this.link && this.wanted)
            this.open();
        else if (this.link && Date.now() - this.lastHeard > idleTimeout)
            this.fail();
        else
            this.send({ type: "ping" });
    }
}
