// Served as it is written, to browsers as old as Chromium 68. It fetches the page rather than reloading
// it, because a reload while the network is down leaves the browser's error page up for good.
(() => {
  const TAG = "players-club-quick-draw";
  const REFRESH_MS = 15000;
  const TIMEOUT_MS = 10000;
  const DEPLOY_CHECK_MS = 300000;
  let checkedAt = Date.now();

  // The build names scripts for their content, so this changes with a deploy.
  const releaseOf = (page) =>
    Array.from(page.querySelectorAll("script:not([type='application/json']), style, link[rel='stylesheet']"))
      .map((part) => part.getAttribute("src") || part.getAttribute("href") || part.textContent)
      .concat(page.querySelector(TAG).getAttribute("game"))
      .join();
  let release;
  addEventListener("DOMContentLoaded", () => {
    release = releaseOf(document);
  });

  const isLive = () => Boolean(document.querySelector(TAG).shadowRoot);

  async function refresh() {
    if (isLive() && Math.abs(Date.now() - checkedAt) < DEPLOY_CHECK_MS) return;
    const timeout = new AbortController();
    setTimeout(() => timeout.abort(), TIMEOUT_MS);
    const headers = { "accept-language": document.documentElement.lang };
    const response = await fetch(location.href, { headers, credentials: "omit", signal: timeout.signal });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    const element = page.querySelector(TAG);
    // Such as a proxy's error page, which would not come back by itself.
    if (!element || response.status >= 500) throw new Error("The club did not answer.");
    checkedAt = Date.now();

    if (releaseOf(page) !== release) location.reload();
    else if (!isLive()) document.querySelector(TAG).innerHTML = element.innerHTML;
  }

  function warn(isOutOfTouch) {
    document.getElementById("out-of-touch").hidden = !isOutOfTouch || isLive();
  }

  setInterval(() => {
    refresh().then(
      () => warn(false),
      () => warn(true),
    );
  }, REFRESH_MS);
})();
