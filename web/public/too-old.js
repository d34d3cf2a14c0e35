// In ES5, so that any browser can run it. The two features came with the minimums in package.json's browserslist.
// biome-ignore-all lint: it would suggest newer syntax.
(function () {
  var hasAspectRatio = "aspectRatio" in document.documentElement.style;
  var hasListenerSignal = false;
  window.addEventListener("too-old", function () {}, {
    get signal() {
      hasListenerSignal = true;
      return undefined;
    },
  });
  if (hasAspectRatio && hasListenerSignal) return;

  var language = /^(de|gsw)\b/i.test(navigator.language) ? "de" : "en";
  var notice = document.getElementById("too-old");
  notice.removeChild(notice.querySelector("h1:not([lang=" + language + "])"));
  notice.removeAttribute("hidden");
  notice.style.padding = "24px";
  document.documentElement.lang = language;
  document.body.removeChild(document.getElementById("app"));
})();
