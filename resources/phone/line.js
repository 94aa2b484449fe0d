/** @import { Heard, Join, Move } from "./protocol.js" */

const pingEvery = 4000;
const patience = 9000;

/** A connection to the app that comes back by itself. Each new one starts with a join. */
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
        /** @type {WebSocket | null} */
        this.socket = null;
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
        const socket = new WebSocket(`ws://${location.host}/play`);
        this.socket = socket;
        this.lastHeard = Date.now();
        socket.onopen = () => socket.send(JSON.stringify(this.join()));
        socket.onclose = () => this.fail();
        socket.onmessage = event => {
            this.lastHeard = Date.now();
            this.failures = 0;
            this.heard(JSON.parse(event.data));
        };
    }

    close() {
        this.wanted = false;
        clearTimeout(this.timer);
        if (this.socket) {
            this.socket.onopen = this.socket.onclose = this.socket.onmessage = null;
            this.socket.close();
            this.socket = null;
        }
    }

    /** @param {number} milliseconds Spread out, so that a class does not come back all at once. */
    openIn(milliseconds) {
        this.close();
        this.wanted = true;
        this.timer = setTimeout(() => this.open(), milliseconds * (0.5 + Math.random()));
    }

    /** @param {Move | {type: "ping"}} message */
    send(message) {
        if (this.socket && this.socket.readyState === WebSocket.OPEN)
            this.socket.send(JSON.stringify(message));
    }

    fail() {
        this.openIn(Math.min(3000, 300 * 2 ** this.failures++));
        this.lost();
    }

    // A socket that has lost its Wi-Fi, or slept, looks open for minutes.
    check() {
        if (!this.socket && this.wanted)
            this.open();
        else if (this.socket && Date.now() - this.lastHeard > patience)
            this.fail();
        else
            this.send({ type: "ping" });
    }
}
