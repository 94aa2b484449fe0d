// An ESLint rule against JavaScript that the floor lacks. TypeScript says which interface a member belongs to, and
// MDN's data says since when. eslint-plugin-tscompat misses inherited members, such as a div's toggleAttribute().
import ts from "typescript";
import { lacking, mdn } from "./floor.mjs";

const { builtins, regular_expressions: patterns, statements } = mdn.javascript;

/** What ES2018 added and not every browser of that year had. Later syntax does not parse. */
const syntax = [
    ["An async generator", ":function[async=true][generator=true]", statements.async_generator_function],
    ["for await", "ForOfStatement[await=true]", statements.for_await_of],
    ["The flag s", "Literal[regex.flags=/s/]", builtins.RegExp.dotAll],
    ["A lookbehind", String.raw`Literal[regex.pattern=/\(\?<[=!]/]`, patterns.lookbehind_assertion],
    ["A named group", String.raw`Literal[regex.pattern=/\(\?<[^=!]/]`, patterns.named_capturing_group],
    ["\\p{...}", String.raw`Literal[regex.pattern=/\\[pP]\{/]`, patterns.unicode_character_class_escape],
];

const options = { allowJs: true, checkJs: true, strict: true, types: [], module: ts.ModuleKind.ES2020,
    target: ts.ScriptTarget.ESNext, lib: ["lib.esnext.d.ts", "lib.dom.d.ts", "lib.dom.iterable.d.ts"] };

/** @type {Map<string, ts.SourceFile | undefined>} The DOM's declarations are slow to parse. */
const parsed = new Map();

/**
 * @param {string} path
 * @param {string} text
 */
function programOf(path, text) {
    const host = ts.createCompilerHost(options);
    const read = host.getSourceFile;
    host.getSourceFile = (name, version) => {
        if (name === path)
            return ts.createSourceFile(name, text, version);
        if (!parsed.has(name))
            parsed.set(name, read(name, version));
        return parsed.get(name);
    };
    return ts.createProgram([path], options, host);
}

/**
 * @param {ts.Type} type
 * @returns {string[]} Its name and those of its bases, the nearest first.
 */
function namesOf(type) {
    if (type.isUnionOrIntersection())
        return type.types.flatMap(namesOf);
    return [type.getSymbol()?.name ?? "", ...(type.getBaseTypes() ?? []).flatMap(namesOf)];
}

/** @param {string} name */
function globalFeature(name) {
    return builtins[name] ?? mdn.api[name] ?? mdn.api.Window[name] ?? builtins.Intl[name];
}

/**
 * @param {string} owner TypeScript's name for the interface.
 * @param {string} member
 */
function memberFeature(owner, member) {
    if (owner === "CSSStyleDeclaration" && !mdn.api[owner][member])
        return mdn.css.properties[member.replace(/[A-Z]/g, letter => `-${letter.toLowerCase()}`)];
    const members = globalFeature(owner.replace(/^Readonly|Constructor$/, "").replace("Console", "console"));
    const names = [member, `${member}_static`, member.replace(/^on(.*)/, "$1_event")];
    return members && names.filter(name => Object.hasOwn(members, name)).map(name => members[name])[0];
}

/**
 * @param {ts.Program} program
 * @param {ts.Identifier} name
 * @returns {import("@mdn/browser-compat-data").Identifier | undefined} Nothing for what the page declares itself.
 */
function featureOf(program, name) {
    const checker = program.getTypeChecker();
    const { parent } = name;
    let object;
    if (ts.isPropertyAccessExpression(parent) && parent.name === name)
        object = parent.expression;
    else if (ts.isBindingElement(parent) && ts.isObjectBindingPattern(parent.parent)
        && (parent.propertyName ?? parent.name) === name)
        object = parent.parent;
    const type = object && checker.getApparentType(checker.getTypeAtLocation(object).getNonNullableType());
    const symbol = type ? type.getProperty(name.text) : checker.getSymbolAtLocation(name);
    const declarations = symbol?.declarations ?? [];
    if (name.text === "globalThis")
        return builtins.globalThis;
    if (!declarations.some(one => program.isSourceFileDefaultLibrary(one.getSourceFile())))
        return undefined;
    if (!type)
        return globalFeature(name.text);
    // MDN lists a mixin's members under the interfaces that have it, and a static member under its class.
    const declarers = declarations.map(one => (one.parent.name ?? one.parent.parent?.name)?.text ?? "");
    const owners = [...namesOf(type), ...declarers];
    return owners.map(owner => memberFeature(owner, name.text)).find(Boolean)
        ?? (owners.includes("Window") ? globalFeature(name.text) : undefined);
}

/** @type {import("eslint").Rule.RuleModule} */
export default {
    create(context) {
        const { filename, sourceCode } = context;
        function check(subject, feature, loc) {
            if (lacking(feature))
                context.report({ loc, message: `${subject} is not in ${lacking(feature)}.` });
        }
        return {
            ...Object.fromEntries(syntax.map(([subject, selector, feature]) =>
                [selector, node => check(subject, feature, node.loc)])),
            Program() {
                const program = programOf(filename, sourceCode.text);
                // This links each node to its parent.
                program.getTypeChecker();
                const visit = node => {
                    if (ts.isIdentifier(node))
                        check(node.text, featureOf(program, node), sourceCode.getLocFromIndex(node.getStart()));
                    ts.forEachChild(node, visit);
                };
                visit(program.getSourceFile(filename));
            },
        };
    },
};
