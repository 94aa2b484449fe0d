/** @import { Formula, Wording } from "./protocol.js" */

const unitsPerEm = 500;

/**
 * @param {"svg" | "path"} tag
 * @param {Record<string, string>} attributes
 * @returns {SVGElement}
 */
function shape(tag, attributes) {
    const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
    for (const [name, value] of Object.entries(attributes))
        element.setAttribute(name, value);
    return element;
}

/**
 * @param {Formula} formula
 * @returns {SVGElement}
 */
function drawing(formula) {
    const viewBox = `0 ${-formula.ascent} ${formula.width} ${formula.ascent + formula.descent}`;
    const picture = shape("svg", { class: "formula", role: "img", "aria-label": formula.words, viewBox });
    picture.style.width = `${formula.width / unitsPerEm}em`;
    picture.style.verticalAlign = `${-formula.descent / unitsPerEm}em`;
    picture.append(...formula.inks.map(([d, colour]) => shape("path", { d, fill: colour, stroke: colour })));
    return picture;
}

/**
 * @param {Wording} wording
 * @returns {(Node | string)[]}
 */
export function written(wording) {
    return (wording.runs || [wording.text]).map(run => typeof run === "string" ? run : drawing(run));
}
