// What the phone keeps across a reload. If the browser refuses storage, values last as long as the page.

const mostSecrets = 8;

/** @type {Map<string, string>} */
const unsaved = new Map();

/**
 * @param {"secrets" | "name" | "language"} key
 * @returns {string}
 */
export function recall(key) {
    try {
        return unsaved.get(key) || localStorage.getItem(key) || "";
    } catch (error) {
        return "";
    }
}

/**
 * @param {"secrets" | "name" | "language"} key
 * @param {string} value
 */
export function keep(key, value) {
    try {
        localStorage.setItem(key, value);
    } catch (error) {
        unsaved.set(key, value);
    }
}

/** @returns {string[]} The newest first. An older one may belong to a match that is resumed. */
export function secrets() {
    return recall("secrets").split(" ").filter(secret => secret !== "").slice(0, mostSecrets);
}

/** @param {string} secret */
export function keepSecret(secret) {
    keep("secrets", [secret, ...secrets()].join(" "));
}
