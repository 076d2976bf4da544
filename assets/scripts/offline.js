// Installs the service worker once the game is up, and tells the page how that stands.
const workers = navigator.serviceWorker;

function tell(state) {
  king.offline = document.documentElement.dataset.offline = state;
  dispatchEvent(new Event("king-offline"));
}

// Firefox asks the player, so this waits until they have shown an interest.
addEventListener("click", () => navigator.storage?.persist?.(), { once: true });

// Where service workers are blocked, register() rejects or gives undefined.
const registration = await workers?.register("sw.js").catch(() => undefined);

if (registration) {
  const look = () => {
    if (workers.controller) tell(registration.waiting ? "update" : "ready");
  };
  const watch = () => registration.installing?.addEventListener("statechange", look);
  registration.addEventListener("updatefound", watch);
  workers.addEventListener("controllerchange", look);
  watch();
  look();

  king.update = () => {
    workers.addEventListener("controllerchange", () => location.reload());
    registration.waiting?.postMessage("activate");
  };
}
