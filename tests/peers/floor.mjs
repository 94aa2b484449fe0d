// The oldest browsers that the phones' page has to work in, by their names in MDN's data.
import { createRequire } from "node:module";

export const floor = { safari: "11.1", safari_ios: "11.3", chrome: "63", firefox: "60" };

/** @type {import("@mdn/browser-compat-data").CompatData} */
export const mdn = createRequire(import.meta.url)("@mdn/browser-compat-data");

export const browserslist = Object.entries(floor).map(([name, version]) =>
    `${name.replace("safari_ios", "ios_saf")} ${version}`);

/**
 * @param {import("@mdn/browser-compat-data").Identifier | undefined} feature
 * @returns {string} The browsers of the floor that lack it, or nothing.
 */
export function lacking(feature) {
    const number = version => parseFloat(String(version).replace("≤", ""));
    return Object.entries(floor).filter(([name, version]) => {
        const support = feature?.__compat?.support[name];
        return support && ![support].flat().some(range => !range.flags && !range.prefix && !range.alternative_name
            && number(range.version_added) <= number(version) && !(number(range.version_removed) <= number(version)));
    }).map(([name, version]) => `${mdn.browsers[name].name} ${version}`).join(", ");
}
