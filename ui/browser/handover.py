"""Carries on from what the page showed before Python ran."""

from pyscript import document, window

from ui.app.app import App


def take_over(app: App) -> None:
    early = window.king.earlyInput
    for name, value in early.fields.to_py().items():
        app.change(name, value, True)
    if early.action:
        app.perform(early.action, early.subject)
    elif control := document.activeElement.closest("#app :is(button, input)"):
        names = (n for n in ("data-action", "data-subject", "value") if control.hasAttribute(n))
        app.context.output.focus("".join(f'[{n}="{control.getAttribute(n)}"]' for n in names))
