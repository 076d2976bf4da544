"""What the loading screen says. It shows before Python runs, so the build writes these into it."""

from ui.core.i18n import _


def loading_texts() -> dict[str, str]:
    return {
        "loading": _("Loading the game…"),
        "starting": _("Shuffling the cards…"),
        "failed": _("The game could not start"),
        "file": _(
            "The file {file} did not arrive. You may be offline, or a network filter or download "
            "manager may be blocking it."
        ),
        "wasm": _("WebAssembly is switched off in this browser. Allow it for this site."),
        "error": _("The browser reported: {error}"),
        "retry": _("Try again"),
    }
