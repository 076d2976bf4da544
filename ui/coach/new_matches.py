"""The saves that begin a career table, the daily match and the exercises."""

from urllib.parse import urlencode

from king import moves
from king.bots.appraisal import best_trump
from king.match import Match, is_dealt_from_seed
from king.play.game import Game
from king.review.hindsight import PastHand, past_hands
from king.rules.options import HANDS, text_of
from king.saves import Player, Save
from king.traditions import DAILY_RULES
from ui.coach.career import LADDER

DAILY_LEVEL = "club"


def career_table(game: Game, step: int) -> Save:
    """The game's options are the player's, but no hand is left out."""
    options = {name: value for name, value in game.options.items() if name != HANDS}
    save = Save.new(Match.new(game.rules, options=options), LADDER[step][0])
    bots = (
        bot._replace(level=level) for bot, level in zip(save.seats[1:], LADDER[step], strict=True)
    )
    return save._replace(seats=(save.seats[0], *bots), purpose="career", career_table=step)


def daily(date: int) -> Save:
    save = Save.new(Match.new(DAILY_RULES, seed=date), DAILY_LEVEL)
    return save._replace(id=f"daily-{date}", purpose="daily", date=date)


def practice(game: Game, contract: str, level: str) -> Save:
    """One hand with new cards. Where contracts are picked, the pick is made for the player."""
    terms = game.contracts[contract]
    if not game.tradition.players_pick:
        match = Match.new(game.rules, options=game.options | {HANDS: [contract]})
    else:
        duties = dict(duty.when for duty in terms.duties if duty.when)
        match = Match.new(game.rules, first=0 if terms.has_trumps else None, options=duties)
        trumps = moves.trump(best_trump(match.view(0).holding))
        match = match.play(trumps if terms.has_trumps else moves.pick(contract))
    return Save.new(match, level)._replace(purpose="practice")


def retry(save: Save, hand: PastHand, turn: int, level: str) -> Save:
    """The same hand from one of its turns. Bots of ``level`` stand in for other people."""
    seats = tuple(Player("bot", p.name, level) if p.kind == "remote" else p for p in save.seats)
    again = Save.new(hand.turns[turn].before, level)
    return again._replace(
        seats=seats,
        purpose="practice" if save.purpose == "practice" else "retry",
        exercise_hand=hand.end.hand.number,
        to_beat=hand.end.hand.points[save.seat],
        origin=save.origin if save.is_exercise else save.id,
    )


def same_hand(save: Save, number: int, level: str) -> Save:
    hand = past_hands(save.match)[number]
    return retry(save, hand, save.given_moves, level)


def link_to(save: Save, address: str) -> str | None:
    """None if the match has deals that its seed does not give."""
    match, game = save.match, save.match.table.game
    if not is_dealt_from_seed(match):
        return None
    defaults = Game.new(game.rules).options
    values = {"rules": game.rules, "seed": match.seed, "first": match.table.first}
    values |= {name: text_of(v) for name, v in game.options.items() if v != defaults[name]}
    values |= {"level": save.summary.level} if save.summary.level else {}
    return f"{address}?{urlencode(values, safe=',')}"
