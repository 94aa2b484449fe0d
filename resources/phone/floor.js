// Shows a message if the browser is too old for the page. It uses only ES5 and the APIs that such browsers have.
(function () {
    "use strict";

    // The first versions with modules and all three of these are the oldest that the page is checked for.
    var supported = "noModule" in document.createElement("script") && typeof Promise === "function"
        && "finally" in Promise.prototype && "append" in document.documentElement;
    if (supported)
        return;

    /**
     * @param {string} path
     * @param {function(any): void} use
     */
    function load(path, use) {
        var request = new XMLHttpRequest();
        request.open("GET", path);
        request.onload = function () {
            use(JSON.parse(request.responseText));
        };
        request.send();
    }

    /** @param {string} tag */
    function base(tag) {
        return tag.toLowerCase().split("-")[0];
    }

    // Some of these browsers do run modules. This keeps main.js from starting.
    document.documentElement.className = "too-old";
    load("/languages.json", function (/** @type {{tag: string, rtl: boolean}[]} */ languages) {
        var language = languages.filter(function (one) {
            return base(one.tag) === base(navigator.language || "");
        })[0] || languages[0];
        load("/words/" + language.tag + ".json", function (words) {
            var heading = document.createElement("h1");
            heading.textContent = words.tooOld;
            heading.lang = language.tag;
            heading.dir = language.rtl ? "rtl" : "ltr";
            document.body.textContent = "";
            document.body.appendChild(heading);
        });
    });
})();
