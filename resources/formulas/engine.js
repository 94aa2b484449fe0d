// What `app/typeset/engine.cpp` calls. Both functions return JSON, with `fault` or with `mathml`.
import { liteAdaptor } from "mathjax-full/js/adaptors/liteAdaptor.js";
import { SerializedMmlVisitor } from "mathjax-full/js/core/MmlTree/SerializedMmlVisitor.js";
import { RegisterHTMLHandler } from "mathjax-full/js/handlers/html.js";
import { mathjax } from "mathjax-full/js/mathjax.js";
import { SVG } from "mathjax-full/js/output/svg.js";
import { HTMLMathItem } from "mathjax-full/js/handlers/html/HTMLMathItem.js";
import { shapesOf } from "./shapes.js";
import { parse } from "./tex.js";

/** @import { LiteElement } from "mathjax-full/js/adaptors/lite/Element.js" */
/** @import { MmlNode } from "mathjax-full/js/core/MmlTree/MmlNode.js" */

const adaptor = liteAdaptor();
RegisterHTMLHandler(adaptor);
const output = new SVG({ fontCache: "none" });
const page = mathjax.document("", { OutputJax: output });
const serialiser = new SerializedMmlVisitor();

/**
 * @param {string} tex
 * @param {boolean} display
 * @param {(root: MmlNode) => object} more
 * @returns {string}
 */
function report(tex, display, more) {
    try {
        const root = parse(tex, display, page);
        return JSON.stringify({ mathml: serialiser.visitTree(root), ...more(root) });
    } catch (thrown) {
        const error = /** @type {{id?: string, message?: string}} */ (thrown);
        return JSON.stringify({ fault: error.id || "Other", message: error.message });
    }
}

/**
 * @param {string} tex
 * @returns {string}
 */
export function read(tex) {
    return report(tex, false, () => ({}));
}

/**
 * Adds `box`, as in an SVG's viewBox, and `shapes`. Lengths are thousandths of an em from the start of the
 * baseline, with y running down.
 * @param {string} tex
 * @param {boolean} display
 * @param {{widthOf: (text: string) => number}} measurer For letters that TeX's fonts lack, in ems.
 * @returns {string}
 */
export function draw(tex, display, measurer) {
    output.measureTextNode = text => ({ w: measurer.widthOf(adaptor.textContent(text)), h: 0.8, d: 0.25 });
    return report(tex, display, root => {
        const item = new HTMLMathItem(tex, page.inputJax[0], display);
        item.root = root;
        item.setMetrics(16, 16 * 0.442, 1280, 1e6, 1);
        const picture = /** @type {LiteElement} */ (adaptor.firstChild(output.typeset(item, page)));
        return { box: picture.attributes.viewBox.split(" ").map(Number), shapes: shapesOf(picture) };
    });
}
