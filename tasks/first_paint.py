"""What index.html shows before Python runs, drawn by the same code that takes over later."""

import json
from html import escape

from king.bots import LEVELS
from king.play.game import Game
from king.traditions import TRADITIONS, usual_rules
from tasks import ROOT
from tasks.files import filled
from ui.core.actions import Action
from ui.core.i18n import LANGUAGES, use_language
from ui.core.markup import Node, h
from ui.screens.dialogs import dialog
from ui.screens.settings import game_hint, your_king_dialog
from ui.screens.start import Start, start_screen
from ui.storage.settings import SETTINGS
from ui.words.loading import loading_texts
from ui.words.options import level_summary


def index(release: str, sizes: dict[str, int]) -> str:
    """``release`` is the address of the release's folder; ``sizes`` lists what to download."""
    manifest = json.dumps({"sizes": sizes, "texts": _texts()}, ensure_ascii=False)
    return filled(ROOT / "index.html", release=release, manifest=manifest, templates=_templates())


def _texts() -> dict[str, dict[str, str]]:
    by_language = {}
    for language in LANGUAGES:
        use_language(language)
        levels = {f"level {level}": level_summary(level) for level in LEVELS}
        games = {f"game {rules}": game_hint(Game.new(rules)) for rules in TRADITIONS}
        by_language[language] = loading_texts() | levels | games
    return by_language


def _templates() -> str:
    level = str(SETTINGS["level"].default)
    drawn = []
    for language in LANGUAGES:
        use_language(language)
        game = Game.new(usual_rules(language))
        screen = start_screen(Start(game, level, is_first_visit=True))
        chooser = dialog(Action.OPTIONS, your_king_dialog(game, level, has_options=False), "")
        drawn.append(_html(h("template", h(".page", screen, chooser), lang=language)))
    return "\n".join(drawn)


def _html(node: Node) -> str:
    attributes = "".join(f' {name}="{escape(value)}"' for name, value in node.attributes.items())
    content = escape(node.text) + "".join(map(_html, node.children))
    return f"<{node.tag}{attributes}>" + ("" if node.tag == "input" else f"{content}</{node.tag}>")
