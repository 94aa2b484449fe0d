// Holds the phones' CSS to the floor. scripts/lint runs a copy of this, from beside the installed packages.
// What is newer goes inside @supports or, if it is harmless where it is unknown, after
// /* stylelint-disable-next-line -- the reason */
import { createRequire } from "node:module";
import stylelint from "stylelint";
import { browserslist, lacking, mdn } from "./floor.mjs";

const ruleName = "floor/values";

/** @param {import("postcss").Node | undefined} node */
function isInSupports(node) {
    return node !== undefined && (node.name === "supports" || isInSupports(node.parent));
}

/** What stylelint-browser-compat does not look at: keywords, and gaps. */
const values = stylelint.createPlugin(ruleName, () => (root, result) => root.walkDecls(node => {
    const { properties } = mdn.css;
    const check = (subject, feature) => {
        if (lacking(feature))
            stylelint.utils.report({ ruleName, result, node, message: `${subject} is not in ${lacking(feature)}.` });
    };
    const isGap = /^(grid-)?(row-|column-)?gap$/.test(node.prop);
    // @supports cannot tell this one, since a browser that has gaps only for grids says yes.
    if (isGap && node.parent.some(other => other.prop === "display" && other.value.endsWith("flex")))
        return check("A gap in a flex box", properties.gap.flex_context);
    if (isInSupports(node))
        return;
    if (isGap && !node.prop.startsWith("grid-"))
        check(`${node.prop} (for a grid, write grid-${node.prop})`, properties.gap.grid_context);
    // A browser that does not know a keyword keeps the declaration before it, such as -webkit-sticky.
    const hasFallback = node.prev()?.prop === node.prop;
    if (!hasFallback && !lacking(properties[node.prop])) {
        for (const word of node.value.split(/[\s,]+/))
            check(`${node.prop}: ${word}`, properties[node.prop]?.[word]);
    }
}));

export default {
    plugins: [createRequire(import.meta.url).resolve("stylelint-browser-compat"), values],
    reportDescriptionlessDisables: true,
    rules: {
        [ruleName]: true,
        "max-nesting-depth": 0,
        "plugin/browser-compat": [true, {
            browserslist,
            allow: {
                prefix: false,
                partialImplementation: true,
                // These are for touch screens only or for mice only, and the other browsers do not need them.
                features: ["cursor", "touch-action", "text-size-adjust", "-webkit-tap-highlight-color"]
                    .map(name => `properties.${name}`),
            },
        }],
    },
};
