// Keeps what the phone knows, between the line and the page.
/** @import { Heard, Join, Refusal, View } from "./protocol.js" */
/** @import { Actions, State } from "./page.js" */
/** @import { Language } from "./words.js" */
import { Line } from "./line.js";
import { keep, keepSecret, recall, secrets } from "./memory.js";
import { mayVote, show } from "./page.js";
import { make } from "./parts.js";
import { bestOf, load, say, speak } from "./words.js";

/** @type {State} */
const state = { view: null, refusal: null, vote: null, offline: false };

/** What lets a newcomer in. The QR code puts its own code after the address's #. */
const entry = { code: location.hash.slice(1), name: "", typed: false };

/** Whether this connection has had no view yet. */
let fresh = true;

const line = new Line(join, hear, () => {
    state.offline = true;
    show(state, actions);
});

/** @type {Actions} */
const actions = {
    submit(asked, typed) {
        entry[asked] = typed;
        entry.typed = asked === "code";
        if (asked === "name")
            keep("name", typed);
        state.refusal = asked === "code" ? "needCode" : "needName";
        show(state, actions);
        line.open();
    },
    move(type, number) {
        if (!state.view)
            return;
        const move = { type, ballot: state.view.class.ballot, number };
        if (type === "vote") {
            if (!couldCount(state.view, number) || number === (state.vote ? state.vote.number : state.view.me.vote))
                return;
            state.vote = move;
        }
        line.send(move);
        show(state, actions);
    },
    rejoin: () => line.open(),
};

/** @returns {Join} */
function join() {
    fresh = true;
    return { type: "join", secrets: secrets(), code: entry.code, name: entry.name, language: document.documentElement.lang };
}

/**
 * @param {View} view
 * @param {number} option
 * @returns {boolean}
 */
function couldCount(view, option) {
    const { question } = view.class;
    return mayVote(view) && question !== undefined && !question.options[option - 1].gone;
}

/** @param {View} view */
function takeView(view) {
    if (state.vote && (state.vote.ballot !== view.class.ballot || !couldCount(view, state.vote.number)))
        state.vote = null;
    if (state.vote && fresh)
        line.send(state.vote);
    fresh = false;
    state.view = view;
    state.refusal = null;
    // The next room has to be joined on purpose: a class tablet may have changed hands.
    Object.assign(entry, { code: "", name: "", typed: false });
}

/** @param {Refusal} reason */
function takeRefusal(reason) {
    // The code of a room that has since closed is no mistake of the pupil's.
    const outdated = (reason === "wrongCode" || reason === "tooSoon") && !entry.typed;
    Object.assign(state, { view: null, vote: null, refusal: outdated ? "needCode" : reason });
    if (outdated)
        entry.code = "";
    if (reason === "locked" || reason === "full" || reason === "closed")
        line.openIn(3000);
    else
        line.close();
}

/** @param {Heard} message */
function hear(message) {
    state.offline = false;
    if (message.type === "welcome") {
        keepSecret(message.secret);
    } else if (message.type === "view") {
        takeView(message);
    } else if (message.type === "refused") {
        takeRefusal(message.reason);
    } else if (message.type === "counted" && state.view && state.view.class.ballot === message.ballot) {
        state.view.me.vote = message.number;
        if (state.vote && state.vote.number === message.number)
            state.vote = null;
    }
    show(state, actions);
}

async function start() {
    /** @type {Language[]} */
    const languages = await load("/languages.json");
    const menu = /** @type {HTMLSelectElement} */ (document.getElementById("language"));
    menu.append(...languages.map(({ tag, name }) => make("option", { value: tag, lang: tag }, name)));
    const useLanguage = async () => {
        const language = bestOf(languages, [recall("language"), ...navigator.languages]);
        await speak(language);
        menu.value = language.tag;
        menu.setAttribute("aria-label", say("language"));
        line.open();
    };
    menu.addEventListener("change", () => {
        keep("language", menu.value);
        useLanguage();
    });
    await useLanguage();
    addEventListener("hashchange", () => {
        Object.assign(entry, { code: location.hash.slice(1), typed: false });
        line.open();
    });
}

start();
