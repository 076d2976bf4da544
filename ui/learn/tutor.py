"""The tutor keeps the note, the lit cards and the speech in step with a script."""

from king.cards import set_of
from king.i18n import N_, _
from king.words.coaching.hints import explain_hint
from king.words.coaching.moves import move_name
from ui.core.actions import Action
from ui.core.markup import Node
from ui.core.output import Output
from ui.learn import note
from ui.learn.actions import LearnAction, SolvePuzzle
from ui.learn.course import Task, puzzles_by_idea
from ui.learn.script import Ask, Say
from ui.learn.session import Scripted
from ui.screens.extras import Extras
from ui.screens.widgets import button, tool
from ui.table.controller import TableController

_WATCH = Say(N_("Watch the table."))
_WATCH_THE_COST = Say(N_("See where that leads…"))


class Tutor:
    def __init__(
        self, task: Task, session: Scripted, table: TableController, output: Output
    ) -> None:
        self.task, self.table = task, table
        self._session, self._output = session, output
        self._prompt: Say | Ask | None = None
        self._is_hinted = False
        self._is_lesson = task.kind == "lesson"
        output.say(task.title if task.title.endswith("?") else f"{task.title}.")

    @property
    def is_passed(self) -> bool:
        """A mistake of the player's own comes back until it is corrected at once, with no hint."""
        was_helped = self._session.wrong_moves or self._is_hinted
        return self._session.is_finished and not (self.task.kind == "mistake" and was_helped)

    def skip_line(self) -> None:
        self._session.skip_line()

    def settle(self) -> None:
        prompt, table = self._session.prompt, self.table
        table.light(set_of(prompt.lit.split()) if prompt else 0)
        if prompt and prompt is not self._prompt:
            table.refuse("")
            table.focus_on_decision()
            self._output.say(note.speech_of(prompt, self._praise))
            if isinstance(prompt, Ask) and not self._is_lesson:
                self._output.say(note.spoken_clues(table.narrator))
        self._prompt = prompt

    def extras(self, next_step: str) -> Extras:
        """``next_step`` is what the button says at the end."""
        session, task, state = self._session, self.task, self.table.state
        is_wrong = note.mood_of(session.next_prompt) == "wrong"
        shown = note.note(
            session.prompt or (_WATCH_THE_COST if is_wrong else _WATCH),
            self._praise,
            None if self._is_lesson or session.is_finished else note.clues(state.narrator),
            note.answer(state.answer),
            aside=self._aside(is_wrong),
            progress=session.progress if self._is_lesson else None,
            is_stale=not session.prompt,
        )
        going_on = _("Try again") if is_wrong else _("Next")
        everything = _("Lessons") if self._is_lesson else _("Puzzles")
        return Extras(
            subtitle=task.title,
            note=shown,
            primary=next_step if session.is_finished else going_on,
            tools=(
                tool(_("Hint"), Action.HINT, "lightbulb", enabled=session.stage == "turn"),
                tool(everything, task.back_to_list, "graduation-cap"),
            ),
        )

    @property
    def _praise(self) -> str:
        return _("Lesson complete!") if self._is_lesson else _("Solved!")

    def _aside(self, is_wrong: bool) -> Node | None:
        session, task = self._session, self.task
        if is_wrong and not session.prompt:
            return button(_("Skip"), LearnAction.SKIP_LINE, look=".small")
        if session.is_finished and (puzzles := puzzles_by_idea(task.rules).get(task.id)):
            return button(_("Puzzles"), SolvePuzzle(puzzles[0].id), look=".small")
        return None

    def hint(self) -> None:
        """Give the principle if there is one, and the move itself when the player asks again."""
        if not isinstance(ask := self._session.prompt, Ask):
            return
        is_first, self._is_hinted = not self._is_hinted, True
        if is_first and ask.grounds and (principle := explain_hint(*ask.grounds).principle):
            self.table.show_answer(principle)
        else:
            self.table.point_out(ask.answer)
            name = move_name(self.task.rules, ask.answer)
            self.table.show_answer(_("Try this: {move}.").format(move=name))
