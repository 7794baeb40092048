// Says why the game cannot start. It runs first, in old syntax, and needs no other file.

(function () {
  /** @type {Record<string, Record<string, string>>} */
  var TEXTS = {}; // assets.py fills this in from the texts.
  var root = document.documentElement;

  function locale() {
    var wishes = (navigator.languages || [navigator.language]).slice();
    try {
      wishes.unshift(JSON.parse(localStorage["wordduel.locale"]));
    } catch (_) {
      // None was chosen, or storage is blocked.
    }
    for (var index = 0; index < wishes.length; index++) {
      var code = String(wishes[index]).split("-")[0] || "";
      if (TEXTS[code]) return code;
    }
    return "en";
  }

  function show() {
    var texts = TEXTS[locale()] || {};
    var main = document.createElement("main");
    var retry = document.createElement("a");
    root.lang = locale();
    main.className = "page outside";
    main.appendChild(document.createElement("h1")).textContent =
      texts["error." + root.getAttribute("data-failure")] || "";
    main.appendChild(retry).textContent = texts["nav.retry"] || "";
    retry.href = "";
    /** @type {HTMLElement} */ (document.getElementById("app")).appendChild(main);
  }

  /** @param {"old_browser" | "not_loaded"} failure */
  function fail(failure) {
    if (root.getAttribute("data-failure") || document.querySelector("main")) return;
    root.setAttribute("data-failure", failure);
    if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", show);
    else show();
  }

  /** @param {ErrorEvent} event */
  function onError(event) {
    var file = /** @type {any} */ (event.target);
    var source = event.filename || file.src || file.href || location.href;
    // Not an extension's, nor an icon's. What needs a preloaded module reports it itself.
    if (source.indexOf(location.origin) !== 0 || /icon|preload/.test(file.rel)) return;
    fail(event.error instanceof SyntaxError ? "old_browser" : "not_loaded");
  }

  addEventListener("error", onError, true);
  var hasStyles = window.CSS && CSS.supports("height", "1cqh") && CSS.supports("height", "1dvh");
  if (!hasStyles || !window.HTMLDialogElement) fail("old_browser");
})();
