/* Says why the page cannot start. Old browsers must be able to read this, so it is not bundled. */
/* global document, location, window, WebAssembly, Worker */
(function () {
  // A module with one function, which uses exceptions and reference types as Python does.
  var WASM = "AGFzbQEAAAABBAFgAAADAgEACgsBCQAGQBkL0HAaCw==";

  function say(reason) {
    var notice = document.getElementById("starting");
    if (!notice || notice.hasAttribute("data-reason")) return;
    notice.setAttribute("data-reason", reason);
    notice.querySelector('[data-for="wait"]').setAttribute("hidden", "");
    notice.querySelector('[data-for="' + reason + '"]').removeAttribute("hidden");
  }

  function hasModuleWorkers() {
    var isAsked = false;
    var options = Object.defineProperty({}, "type", {
      get: function () {
        isAsked = true;
        throw new Error("No worker is wanted.");
      },
    });
    try {
      new Worker("check.js", options).terminate();
    } catch (error) {
      void error;
    }
    return isAsked;
  }

  function isNewEnough() {
    try {
      var bytes = Uint8Array.from(window.atob(WASM), function (letter) {
        return letter.charCodeAt(0);
      });
      return (
        "noModule" in document.createElement("script") &&
        "showModal" in document.createElement("dialog") &&
        "toSorted" in Array.prototype &&
        new RegExp("(?<=a)b").test("ab") &&
        WebAssembly.validate(bytes) &&
        hasModuleWorkers()
      );
    } catch (error) {
      return void error;
    }
  }

  if (location.protocol === "file:") say("file");
  if (!isNewEnough()) say("old");
  // A failed download does not bubble, so this listens on the way down.
  window.addEventListener("error", say.bind(null, "download"), true);
  window.addEventListener("unhandledrejection", say.bind(null, "download"));
})();
