// Tells a browser that cannot run the page. It is a script of its own, in the oldest JavaScript.

window.onload = function () {
  if (document.body.getAttribute("data-started") && "replaceChildren" in document.body) return;
  document.body.innerHTML =
    "<p>This browser is too old for this page. It needs Chrome or Edge 86, Safari 15 or Firefox 96, or later.</p>" +
    "<p lang='zh-CN'>这个浏览器太旧，无法显示本页。请使用 Chrome 或 Edge 86、Safari 15、Firefox 96 或更新的版本。双核浏览器请切换到极速模式。</p>";
  document.body.style.padding = "1em";
};
