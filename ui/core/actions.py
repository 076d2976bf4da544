"""What a control can ask of the page. The values are its ``data-action``, and are released.

A feature lists the actions of its own screens likewise.
"""

from enum import StrEnum


class Action(StrEnum):
    START_MATCH = "start-match"
    CONTINUE = "continue"
    RESUME = "resume"
    REMATCH = "rematch"
    NEW_MATCH = "new-match"
    SHARE_LINK = "share-link"

    CONFIRM = "confirm"
    UNDO = "undo"
    CLAIM = "claim"
    SKIP = "skip"
    ASK = "ask"
    DISMISS_NOTE = "dismiss-note"

    MENU = "menu"
    SCORES = "scores"
    HISTORY = "history"
    EXPLAIN = "explain"
    HELP = "help"
    OPTIONS = "options"
    SETTINGS = "settings"
    FRIENDS = "friends"
    SCHOOL = "school"
    SAVES = "saves"
    BACKUP = "backup"
    CLOSE = "close"

    EXPORT = "export"
    IMPORT = "import"
    DOWNLOAD = "download"
    BACK_UP = "back-up"
    RESTORE = "restore"
    REPLACE = "replace"
    LIST_MORE = "list-more"
    DELETE = "delete"
    KEEP = "keep"
    REALLY_DELETE = "really-delete"
    BRING_BACK = "bring-back"

    MUTE = "mute"
    ASSIST = "assist"
    DISMISS = "dismiss"
    UPDATE = "update"
    RELOAD = "reload"
    RESCUE = "rescue"

    PAD = "pad"
    HOST = "host"
    JOIN = "join"
    FIND = "find"
    HINT = "hint"
    REVIEW = "review"
    CAREER = "career"
    DAILY = "daily"
    PRACTICE = "practice"
    PRACTISE = "practise"
    STATISTICS = "statistics"
    LEARN = "learn"
    PUZZLES = "puzzles"
    LOOKS = "looks"
