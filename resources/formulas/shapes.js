// MathJax's SVG as a flat list. Qt's SVG renderer skips nested pictures, and so the middle of a tall bracket.
import svgpath from "svgpath";

/** @import { LiteElement } from "mathjax-full/js/adaptors/lite/Element.js" */

/**
 * @typedef {object} Shape Has either `steps` or `text`.
 * @property {number[]} axes Where (0, 0), (1000, 0) and (0, 1000) land.
 * @property {string} colour Empty for the text's.
 * @property {number[][]} [steps] A move is [x, y], a line [x, y, 0], and curves have four or six numbers.
 * @property {number} [stroke] The width of a line, if it is not filled.
 * @property {number[]} [clip] Two opposite corners.
 * @property {string} [text]
 */

/** @typedef {{transform: string, colour: string, clip?: number[]}} Setting */

/** @type {Map<string, number[][]>} */
const glyphs = new Map();

/**
 * @param {string} path
 * @param {string} transform
 * @returns {number[][]}
 */
function stepsOf(path, transform = "") {
    /** @type {number[][]} */
    const steps = [];
    let start = [0, 0];
    svgpath(path).transform(transform).abs().unshort().unarc().iterate((segment, _index, x, y) => {
        const numbers = /** @type {number[]} */ (segment.slice(1));
        if (segment[0] === "M")
            start = numbers;
        /** @type {Record<string, number[]>} */
        const lines = { L: numbers, H: [numbers[0], y], V: [x, numbers[0]], Z: start };
        steps.push(segment[0] in lines ? lines[segment[0]].concat(0) : numbers);
    });
    return steps;
}

/**
 * @param {string} points
 * @param {string} transform
 * @returns {number[]}
 */
function placed(points, transform) {
    return stepsOf("M" + points, transform).reduce((all, step) => all.concat(step.slice(0, 2)), []);
}

/**
 * @param {LiteElement} element
 * @returns {number[][] | undefined}
 */
function outlineOf(element) {
    const { d, x = 0, y = 0, width, height, x1, y1, x2, y2 } = element.attributes;
    if (element.kind === "rect")
        return stepsOf(`M${x} ${y}h${width}v${height}H${x}Z`);
    if (element.kind === "line")
        return stepsOf(`M${x1} ${y1}L${x2} ${y2}`);
    if (element.kind === "path" && !glyphs.has(d))
        glyphs.set(d, stepsOf(d));
    return glyphs.get(d);
}

/**
 * @param {LiteElement} element
 * @param {Setting} outer
 * @returns {Setting}
 */
function settingOf(element, outer) {
    const { fill = "none", transform = "", viewBox, x, y, width, height } = element.attributes;
    const colour = fill === "none" || fill === "currentColor" ? outer.colour : fill;
    if (element.kind !== "svg")
        return { colour, transform: `${outer.transform} ${transform}`, clip: outer.clip };
    const [left, top] = viewBox.split(" ");
    return {
        colour,
        transform: `${outer.transform} translate(${x - left},${y - top})`,
        clip: placed(`${x} ${y}l${width} ${height}`, outer.transform),
    };
}

/**
 * @param {LiteElement} element
 * @param {Setting} outer
 * @param {Shape[]} shapes
 */
function collect(element, outer, shapes) {
    const setting = settingOf(element, outer);
    const attributes = element.attributes;
    const steps = outlineOf(element);
    if (steps === undefined && element.kind !== "text") {
        for (const child of element.children)
            collect(/** @type {LiteElement} */ (child), setting, shapes);
        return;
    }
    /** @type {Shape} */
    const shape = { axes: placed("0 0 1000 0 0 1000", setting.transform), colour: setting.colour, clip: setting.clip };
    const stroked = element.kind === "line" || attributes.fill === "none" || "data-frame" in attributes;
    if (stroked)
        shape.stroke = Number(attributes["stroke-width"]) || 60;
    if (steps === undefined)
        shape.text = element.children.map(child => "value" in child ? child.value : "").join("");
    shape.steps = steps;
    shapes.push(shape);
}

/**
 * @param {LiteElement} picture
 * @returns {Shape[]}
 */
export function shapesOf(picture) {
    /** @type {Shape[]} */
    const shapes = [];
    for (const child of picture.children)
        collect(/** @type {LiteElement} */ (child), { transform: "", colour: "" }, shapes);
    return shapes;
}
