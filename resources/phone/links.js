// The two ways to exchange messages with the app. After `close`, or after `lost`, neither calls back.
/** @import { Heard, Said } from "./protocol.js" */

/** @typedef {{send: (message: Said) => void, close: () => void}} Link */

/** @typedef {(first: Said, heard: (message: Heard) => void, lost: () => void) => Link} OpenLink */

// A browser that refuses a WebSocket may never report an error.
const openWithin = 2500;

/** @type {OpenLink} */
export function openSocket(first, heard, lost) {
    /** @type {WebSocket} */
    let socket;
    try {
        socket = new WebSocket(`ws://${location.host}/play`);
    } catch (error) {
        const soon = setTimeout(lost, 0);
        return { send() {}, close: () => clearTimeout(soon) };
    }
    const timer = setTimeout(lost, openWithin);
    socket.onopen = () => {
        clearTimeout(timer);
        socket.send(JSON.stringify(first));
    };
    socket.onclose = lost;
    socket.onmessage = event => heard(JSON.parse(event.data));
    return {
        send(message) {
            if (socket.readyState === WebSocket.OPEN)
                socket.send(JSON.stringify(message));
        },
        close() {
            clearTimeout(timer);
            socket.onopen = socket.onclose = socket.onmessage = null;
            socket.close();
        },
    };
}

/**
 * HTTP long polling. Messages are posted one after the other, so that they arrive in order, and one empty request
 * waits for the app's.
 * @type {OpenLink}
 */
export function openPolling(first, heard, lost) {
    let token = "new";
    let closed = false;
    /** @type {Said[]} */
    const unsent = [];
    /** @type {Set<XMLHttpRequest>} */
    const requests = new Set();

    /**
     * Not by `fetch`, which the oldest browsers cannot abort.
     * @param {string} body
     * @param {(reply: {line: string, messages: Heard[]}) => void} use
     */
    function post(body, use) {
        const request = new XMLHttpRequest();
        requests.add(request);
        request.open("POST", "/line");
        request.setRequestHeader("Fairground-Line", token);
        request.responseType = "json";
        request.onloadend = () => {
            requests.delete(request);
            if (closed)
                return;
            if (request.status === 200 && request.response)
                use(request.response);
            else
                lost();
        };
        request.send(body);
    }

    /** @param {{line: string, messages: Heard[]}} reply */
    function listen(reply) {
        token = reply.line;
        reply.messages.forEach(message => closed || heard(message));
        if (closed)
            return;
        if (token === "")
            lost();
        else
            post("", listen);
    }

    function sendNext() {
        post(JSON.stringify(unsent[0]), () => {
            unsent.shift();
            if (unsent.length > 0)
                sendNext();
        });
    }

    post(JSON.stringify(first), listen);
    return {
        send(message) {
            if (token !== "new" && token !== "" && unsent.push(message) === 1)
                sendNext();
        },
        close() {
            closed = true;
            requests.forEach(request => request.abort());
        },
    };
}
