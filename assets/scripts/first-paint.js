// What shows before Python runs: the start screen as the build drew it, or a progress bar.
const root = document.documentElement;
const loading = document.querySelector(".loading");
const status = loading.querySelector("#loading-status");
const retry = loading.querySelector("button");
const { texts } = JSON.parse(document.getElementById("manifest").textContent);

const linked = Object.fromEntries(
  [...new URLSearchParams(location.search)].map((pair) => pair.map((text) => text.trim())),
);

export const progress = loading.querySelector("progress");
// Other sites may share our origin, and so our storage.
export const storagePrefix = linked.save ? `king:@${encodeURIComponent(linked.save)}:` : "king:";
// What the player did meanwhile, for Python to carry out.
export const earlyInput = { fields: {}, action: "", subject: "" };

function fromStorage(read) {
  try {
    return read(localStorage);
  } catch {
    return undefined;
  }
}

const stored = fromStorage((all) => JSON.parse(all.getItem(`${storagePrefix}settings`)).values) ?? {};
const setting = (name) => String(linked[name] || stored[name] || "auto").toLowerCase();

const tags = setting("lang") === "auto" ? navigator.languages : [setting("lang")];
const languages = tags.map((tag) => tag.toLowerCase().split(/[-_]/)[0]);
root.lang = languages.find((language) => Object.hasOwn(texts, language)) ?? "en";
root.dataset.theme = setting("theme");
root.dataset.textSize = setting("text_size");
root.toggleAttribute("data-framed", window !== parent);

let startScreen;

function showLoadingScreen() {
  startScreen?.remove();
  loading.classList.remove("slim");
}

function showStartScreen() {
  startScreen = document.querySelector(`template[lang="${root.lang}"]`).content.firstElementChild;
  const chooser = startScreen.querySelector("dialog");
  startScreen.addEventListener("change", ({ target: { name, value } }) => {
    earlyInput.fields[name] = value;
    const hint = startScreen.querySelector(`[id="hint-${name}"]`);
    if (hint) hint.textContent = texts[root.lang][`${name} ${value}`];
  });
  startScreen.addEventListener("click", ({ target }) => {
    const control = target.closest("[data-action]");
    if (!control) return;
    Object.assign(earlyInput, control.dataset);
    earlyInput.subject = earlyInput.fields.game ?? earlyInput.subject;
    if (earlyInput.action === "options") chooser.showModal();
    else if (earlyInput.action === "close") chooser.close();
    else showLoadingScreen();
  });
  loading.classList.add("slim");
  loading.before(startScreen);
}

export function report(stage) {
  if (retry.hidden) status.textContent = texts[root.lang][stage];
}

export function fail(cause, detail = "") {
  if (!retry.hidden || root.hasAttribute("data-ready")) return;
  showLoadingScreen();
  report("failed");
  const say = texts[root.lang];
  loading.querySelector("#loading-cause").textContent = say[cause].replace(/{\w+}/, () => detail);
  progress.hidden = true;
  retry.textContent = say.retry;
  retry.hidden = false;
  retry.addEventListener("click", () => location.reload());
}

const isNew = !fromStorage((all) => Object.keys(all).some((key) => key.startsWith(storagePrefix)));
if (isNew && !linked.rules && !linked.pad && !linked.daily && !/^#room=/i.test(location.hash)) showStartScreen();
loading.classList.remove("undecided");
