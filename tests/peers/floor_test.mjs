// The linters have to find what the floor lacks, and nothing else. scripts/lint runs a copy of this.
import assert from "node:assert/strict";
import { ESLint } from "eslint";
import stylelint from "stylelint";
import overrideConfig from "./eslint.config.mjs";
import config from "./stylelint.config.mjs";

const eslint = new ESLint({ overrideConfigFile: true, overrideConfig });

async function inScript(code, name = "sample.js") {
    const [{ messages }] = await eslint.lintText(code, { filePath: `resources/phone/${name}` });
    return messages.filter(one => one.fatal || one.ruleId === "floor/js").map(one => one.message).join("\n");
}

async function inStyle(code) {
    return (await stylelint.lint({ code, config })).results[0].warnings.map(one => one.text).join("\n");
}

for (const [code, expected] of [
    ['document.createElement("div").toggleAttribute("hidden");', /toggleAttribute is not in Safari 11.1/],
    ['/** @param {HTMLElement | null} one */ const clear = one => one.replaceChildren();', /replaceChildren/],
    ["const { replaceChildren } = document.body;", /replaceChildren/],
    ['"a".replaceAll("a", "b");', /replaceAll/],
    ["[[1]].flat();", /flat/],
    ["Object.fromEntries([]);", /fromEntries/],
    ['URL.canParse("a");', /canParse/],
    ["new Intl.ListFormat();", /ListFormat/],
    ["new ResizeObserver(() => {});", /ResizeObserver/],
    ["new window.ResizeObserver(() => {});", /ResizeObserver/],
    ["queueMicrotask(() => {});", /queueMicrotask/],
    ["globalThis.name;", /globalThis/],
    ['navigator.clipboard.writeText("a");', /clipboard/],
    ['document.body.style.inset = "0";', /inset/],
    ["/(?<=a)b/;", /lookbehind/],
    ["async function* all() {}", /async generator/],
    ["document.body?.id;", /Parsing error/],
    ['addEventListener("submit", event => event.preventDefault());', /^$/],
    ["const own = { ...{}, flat() {} }; own.flat(); document.body.append([1].includes(1).toString());", /^$/],
])
    assert.match(await inScript(code), expected, code);

assert.match(await inScript("let modern;", "floor.js"), /Parsing error/);
assert.equal(await inScript("var old = document.body;", "floor.js"), "");

for (const [code, expected] of [
    ["a { display: flex; gap: 1px; }", /gap in a flex box/],
    ["a { display: flex; grid-gap: 1px; }", /gap in a flex box/],
    ["a { gap: 1px; }", /grid-gap/],
    ["a { inset: 0; }", /inset/],
    ["a { overflow: clip; }", /overflow: clip/],
    ["a { height: 100dvh; }", /dvh/],
    ["a:is(b) { top: 0; }", /:is/],
    ["a { & b { top: 0; } }", /nesting/],
    ["@media (min-width: 1px) { a { display: grid; grid-gap: 1px; } }", /^$/],
    ["a { position: -webkit-sticky; position: sticky; }", /^$/],
    ["@supports (inset: 0) { a { inset: 0; } }", /^$/],
    ["a {\n/* stylelint-disable-next-line -- Harmless. */\ntext-wrap: balance; }", /^$/],
])
    assert.match(await inStyle(code), expected, code);
