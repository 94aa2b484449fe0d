// The page's language. Its words come from the app's own translations.

/** @typedef {{tag: string, name: string, rtl: boolean}} Language */

/** @type {Record<string, string>} */
let words = {};

/**
 * Retries until the request succeeds.
 * @param {string} path
 * @returns {Promise<any>}
 */
export async function load(path) {
    for (;;) {
        try {
            return await (await fetch(path)).json();
        } catch (failure) {
            await new Promise(resume => setTimeout(resume, 1500));
        }
    }
}

/**
 * @param {Language[]} languages
 * @param {string[]} preferred Tags, the most preferred first.
 * @returns {Language}
 */
export function bestOf(languages, preferred) {
    const base = (/** @type {string} */ tag) => tag.toLowerCase().split("-")[0];
    const matches = [...preferred, "en"].map(tag =>
        languages.find(one => one.tag === tag) || languages.find(one => base(one.tag) === base(tag)));
    return matches.find(match => match !== undefined) || languages[0];
}

/** @param {Language} language */
export async function speak(language) {
    words = await load(`/words/${language.tag}.json`);
    document.documentElement.lang = language.tag;
    document.documentElement.dir = language.rtl ? "rtl" : "ltr";
}

/**
 * @param {string} key
 * @param {(string | number)[]} values For %1 and %2.
 * @returns {string}
 */
export function say(key, ...values) {
    return words[key].replace(/%(\d)/g, (mark, place) => values[place - 1].toLocaleString(document.documentElement.lang));
}
