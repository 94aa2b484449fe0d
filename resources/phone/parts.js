/** @import { Team } from "./protocol.js" */

/**
 * Strings become text nodes, so nothing that a teacher or pupil wrote is ever markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, attributes, ...children) {
    const element = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes))
        element.setAttribute(name, value);
    element.append(...children);
    return element;
}

/**
 * @param {Element} element
 * @param {(Node | string)[]} children
 */
export function fill(element, ...children) {
    element.textContent = "";
    element.append(...children);
}

/**
 * @param {string} classes
 * @param {() => void} pressed
 * @param {(Node | string)[]} children
 * @returns {HTMLButtonElement}
 */
export function button(classes, pressed, ...children) {
    const element = make("button", { class: classes, type: "button" }, ...children);
    element.addEventListener("click", pressed);
    return element;
}

/**
 * @template {HTMLElement} Kind
 * @param {Team} team
 * @param {Kind} element
 * @returns {Kind}
 */
export function inColourOf(team, element) {
    element.style.setProperty("--colour", team.colour);
    return element;
}

/**
 * @param {Team} team
 * @param {string} alt
 * @returns {HTMLElement}
 */
export function badge(team, alt = "") {
    return inColourOf(team, make("img", { class: "badge", src: `/teams/${team.emblem}.svg`, alt }));
}

/**
 * Takes the room that is left in a row, on the row's own side whichever way the text runs.
 * @param {(Node | string)[]} text
 * @returns {HTMLElement}
 */
export function label(...text) {
    return make("span", { class: "grow" }, make("bdi", {}, ...text));
}
