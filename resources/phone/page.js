// Chooses and shows the screen for what the phone knows.
/** @import { Move, Refusal, View } from "./protocol.js" */
import { badge, button, fill, label, make } from "./parts.js";
import { markOptions, questionScreen } from "./question.js";
import * as screens from "./screens.js";
import { say } from "./words.js";

/**
 * @typedef {object} State
 * @property {View | null} view Null until the phone has a place.
 * @property {Refusal | null} refusal
 * @property {Move | null} vote One that has not been acknowledged.
 * @property {boolean} offline
 */

/**
 * @typedef {object} Actions
 * @property {(asked: "code" | "name", typed: string) => void} submit
 * @property {(type: Move["type"], number: number) => void} move
 * @property {() => void} rejoin
 */

/** @typedef {[key: string, tone?: "call" | "good" | "bad"]} Status */

const [who, status, screen] = ["who", "status", "screen"].map(id => /** @type {HTMLElement} */ (document.getElementById(id)));

/** @type {Map<HTMLElement, string>} */
const shown = new Map();

/**
 * Whether the element has to be made again, since it was last made from something else.
 * @param {HTMLElement} element
 * @param {unknown[]} source
 * @returns {boolean}
 */
function isStale(element, source) {
    const key = JSON.stringify([document.documentElement.lang, source]);
    const stale = shown.get(element) !== key;
    shown.set(element, key);
    return stale;
}

/**
 * @param {unknown[]} source
 * @param {() => HTMLElement} build
 */
function showScreen(source, build) {
    if (!isStale(screen, source))
        return;
    fill(screen, build());
    screen.querySelectorAll("h1").forEach(heading => heading.setAttribute("tabindex", "-1"));
    // A screen reader follows the focus to what is new.
    const first = screen.querySelector("input") || screen.querySelector("h1") || screen.querySelector("button");
    if (first)
        first.focus({ preventScroll: true });
    scrollTo(0, 0);
}

/**
 * @param {View} view
 * @returns {boolean}
 */
export function mayVote({ class: now, me }) {
    return now.phase === "ask" && Boolean(now.open && me.team) && (!now.stealing || now.turn === me.team);
}

/**
 * @param {View} view
 * @param {boolean} sending
 * @returns {Status}
 */
function questionStatus(view, sending) {
    const { class: now, me } = view;
    if (now.question && now.question.right)
        return !me.vote ? ["unanswered"] : me.vote === now.question.right ? ["right", "good"] : ["wrong", "bad"];
    if (!mayVote(view))
        return ["shut"];
    if (sending)
        return ["sending"];
    if (me.vote)
        return ["counted"];
    if (now.turn === me.team)
        return [now.stealing ? "steal" : "forTeam", "call"];
    return now.audience ? ["audience", "call"] : ["forSelf"];
}

/**
 * @param {View} view
 * @param {Move | null} vote
 * @param {Actions} actions
 * @returns {Status}
 */
function showGame(view, vote, { move }) {
    const { class: now, me } = view;
    const { question, doors } = now;
    const onTurn = now.turn === me.team;
    if (me.removed) {
        showScreen(["removed"], () => screens.noticeScreen("removed"));
        return [""];
    }
    if (me.team === 0 && now.phase !== "over") {
        showScreen(["teams", now.teams.map(team => team.title)], () => screens.teamsScreen(now.teams, team => move("team", team)));
        return [""];
    }
    if (onTurn && now.throw) {
        showScreen(["throw"], () => screens.throwScreen(() => move("throw", 0)));
        return question ? questionStatus(view, false) : [""];
    }
    if (onTurn && doors) {
        showScreen(["doors", doors], () => screens.doorsScreen(doors, door => move("door", door)));
        return [""];
    }
    if (question) {
        showScreen([question, ...question.options].map(part => [part.text, part.runs, part.picture]),
            () => questionScreen(question, option => move("vote", option)));
        markOptions(screen, question, vote ? vote.number : me.vote || 0, mayVote(view));
        return questionStatus(view, vote !== null);
    }
    const team = now.teams[(me.team || 0) - 1];
    if (now.phase === "wait")
        showScreen(["wait", me.name, team], () => screens.waitingScreen(me.name, team));
    else
        showScreen([now.phase === "over", now.teams, me.team], () => screens.scoresScreen(now, me));
    return [now.phase === "over" ? "" : "watch"];
}

/**
 * @param {Refusal} refusal
 * @param {Actions} actions
 * @returns {Status}
 */
function showRefusal(refusal, { submit, rejoin }) {
    if (["locked", "full", "closed", "elsewhere"].includes(refusal)) {
        const more = refusal === "elsewhere" ? [button("primary", rejoin, say("playHere"))] : [];
        showScreen([refusal], () => screens.noticeScreen(refusal, ...more));
        return [""];
    }
    const asked = refusal.endsWith("Name") ? "name" : "code";
    showScreen([asked], () => screens.formScreen(asked, typed => submit(asked, typed)));
    return refusal.startsWith("need") ? [""] : [refusal, "bad"];
}

/** @param {View | null} view */
function showPupil(view) {
    const team = view && view.class.teams[(view.me.team || 0) - 1];
    if (!isStale(who, view ? [view.me.name, view.me.right, view.me.asked, team && team.title] : []))
        return;
    fill(who);
    if (view) {
        const { name, right = 0, asked = 0 } = view.me;
        who.append(team ? badge(team, team.title) : "", label(name),
            make("span", { class: "figure" }, asked > 0 ? say("score", right, asked) : ""));
    }
}

/**
 * @param {State} state
 * @param {Actions} actions
 */
export function show({ view, refusal, vote, offline }, actions) {
    showPupil(view);
    /** @type {Status} */
    let said = view ? showGame(view, vote, actions) : refusal ? showRefusal(refusal, actions) : [""];
    if (offline && refusal !== "closed")
        said = ["offline", "bad"];
    if (isStale(status, said)) {
        status.textContent = said[0] && say(said[0]);
        status.className = said[1] || "";
    }
}
