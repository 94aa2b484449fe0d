// scripts/lint runs a copy of this, from beside the installed packages.
import js from "@eslint/js";
import globals from "globals";

export default [
    js.configs.recommended,
    {
        rules: {
            eqeqeq: "error",
            "prefer-const": "error",
            "no-unused-vars": ["error", { caughtErrors: "none" }],
        },
    },
    {
        // Schools keep tablets for a long time.
        files: ["resources/phone/*.js"],
        languageOptions: { ecmaVersion: 2018, globals: globals.browser },
        rules: {
            "no-restricted-properties": ["error", ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map(
                property => ({ property, message: "What users write must stay text." }))],
        },
    },
    { files: ["tests/**/*.mjs"], languageOptions: { globals: globals.node } },
];
