/** @import { Part, Question } from "./protocol.js" */
import { written } from "./formula.js";
import { button, fill, label, make } from "./parts.js";
import { say } from "./words.js";

/**
 * @param {Part} part
 * @returns {HTMLElement[]} None if it has none.
 */
function pictureOf(part) {
    if (!part.picture)
        return [];
    const picture = make("img", { class: "picture", src: part.picture, alt: part.alt || say("picture") });
    picture.addEventListener("error", () => setTimeout(() => {
        if (picture.isConnected)
            picture.src = part.picture;
    }, 2000));
    return [picture];
}

/**
 * @param {Question} question
 * @param {(option: number) => void} choose
 * @returns {HTMLElement}
 */
export function questionScreen(question, choose) {
    const pictured = question.options.some(option => option.picture !== "");
    const options = question.options.map((option, index) => button("option", () => choose(index + 1),
        make("span", { class: "letter", lang: document.documentElement.lang }, option.letter),
        ...pictureOf(option), label(...written(option)),
        make("span", { class: "tag", lang: document.documentElement.lang, hidden: "" })));
    return make("div", { class: "question", lang: question.language, dir: question.rtl ? "rtl" : "ltr" },
        make("div", { class: "card" }, make("h1", {}, ...written(question)), ...pictureOf(question)),
        make("p", { class: "card explanation", hidden: "" }),
        make("div", { class: `stack options ${pictured ? "pictured" : ""}` }, ...options));
}

/**
 * @param {Element} element
 * @param {(Node | string)[]} text It is hidden without any.
 */
function showText(element, ...text) {
    fill(element, ...text);
    element.toggleAttribute("hidden", text.every(run => run === ""));
}

/**
 * Changes the screen in place, which keeps the focus and the pictures.
 * @param {HTMLElement} screen
 * @param {Question} question
 * @param {number} chosen From 1, or 0.
 * @param {boolean} open
 */
export function markOptions(screen, question, chosen, open) {
    const explanation = question.explanation || { text: "" };
    screen.querySelectorAll(".explanation").forEach(card => showText(card, ...written(explanation)));
    screen.querySelectorAll(".option").forEach((element, index) => {
        const own = chosen === index + 1;
        const right = question.right === index + 1;
        const gone = question.options[index].gone;
        element.setAttribute("aria-pressed", String(own));
        element.setAttribute("aria-disabled", String(gone || !open));
        element.classList.toggle("gone", gone);
        element.classList.toggle("right", right);
        element.classList.toggle("wrong", own && !right && (gone || question.right !== undefined));
        const tag = right ? `✓ ${say("rightOption")}` : own ? say("yourOption") : "";
        element.querySelectorAll(".tag").forEach(place => showText(place, tag));
    });
}
