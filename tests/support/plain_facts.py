"""What each fact says, and when each principle applies, in terms of a ``Position``."""

from king import moves
from king.cards import RANKS, SEATS, SUITS
from king.rules.clauses import NoTrumps, Nulls, Offers, Sale
from tests.support.plain_position import is_above


def _is_free_trick(p):
    return not p.contract.penalty_cards and p.contract.scoring_tricks[0] > sum(p.hand.tricks) + 1


def _nothing_scores(p):
    return _is_free_trick(p) and p.number == p.contract.scoring_tricks[0]


def _is_long_suit(p):
    sides = [len(p.suit(suit)) for suit in SUITS if suit != p.hand.trump]
    return len(p.suit(p.move)) == max(sides) >= 3 and not p.trick


def _counts_trumps(p, card):
    counts = len(p.suit(card)), p.out_in(card)
    return card[0] == p.hand.trump and not p.trick and (p.number, p.total) == counts


def _can_trump_after(p, rounds):
    has_trumps = p.hand.trump not in (None, p.move[0]) and p.suit(p.hand.trump)
    is_short = len(p.suit(p.move)) == rounds < p.out_in(p.move)
    return has_trumps and is_short and not _declines_to_trump(p)


def _guards(p):
    return p.holds_cards and is_above(p.named, p.other) and p.move[0] != p.other[0]


def _is_only_low_card(p):
    return [card for card in p.suit(p.other) if p.height(card) < 0.5] == [p.other]


def _counts_higher(p):
    counts = len(p.above(p.move)), len(p.above(p.other))
    return p.tops(p.move) and p.tops(p.other) and (p.number, p.total) == counts


def _counts_beaten(p, card):
    return p.named == card and (p.number, p.total) == (len(p.below(card)), p.out_in(card))


def _is_beatable(p):
    return p.wins(p.other) and p.above(p.move) and not p.is_last


def _is_most_dangerous(p):
    """No card in a suit that others can lead is plainly higher, and as poorly protected."""
    guards = len(p.guards_of(p.move))
    exposed = [card for card in p.legal if p.out_in(card) and len(p.guards_of(card)) <= guards]
    is_highest = not any(p.outranks(card, p.move) for card in exposed)
    return is_highest and p.height(p.move) > p.height(p.other)


def _top_card(p):
    return not p.above(p.move) and (_takes(p) or _is_most_dangerous(p))


def _is_weakest(p):
    sides = (card for card in p.legal if card[0] != p.hand.trump)
    return _avoids(p) or not any(p.outranks(p.move, card) for card in sides)


def _top_two(p, suit):
    return sorted((RANKS.index(card[1]) for card in p.suit(suit)), reverse=True)[:2]


def _is_stronger_suit(p):
    pairs = zip(_top_two(p, p.move[-1]), _top_two(p, p.other[-1]), strict=True)
    is_stronger = all(ours >= theirs for ours, theirs in pairs)
    return p.are_equally_long and is_stronger and set(p.cards) <= set(p.suit(p.move[-1]))


def _cheapest_bid(p):
    return min(moves.price_of(each) for each in p.legal if moves.are_alike(each, p.other))


def _weighs_offer(p, answer):
    return p.move == answer and p.total == p.hand.price > 0


def _declines_to_trump(p):
    return p.trick and not (p.follows or p.tops(p.move)) and any(map(p.tops, p.legal))


def _takes_a_loss(p):
    return p.tops(p.move) and not p.above(p.move) and (p.stake or p.worth(p.move))


def _keeps_a_penalty(p):
    return p.trick and not p.follows and p.holds_cards and p.worth(p.named) > p.worth(p.move)


def _is_safer_to_keep(p):
    is_safer = p.height(p.other) < p.height(p.move) or p.worth(p.other) < p.worth(p.move)
    return is_safer and p.above(p.other)


def _spends_a_high_card(p):
    """The card is no sure loss, and no higher card of its suit would do the same."""
    higher = (c for c in p.legal if is_above(c, p.move) and p.worth(c) <= p.worth(p.move))
    alike = (card for card in higher if p.tops(card) == p.tops(p.move))
    return all(p.are_touching(card, p.move) for card in alike) and not _takes_a_loss(p)


FACTS = {
    "for_the_place": lambda p: p.hand.number == len(p.match.table.game.schedule) - 1,
    "stops_king": lambda p: p.contract.makes_king(p.hand.points[p.hand.dealer] + p.stake),
    "partner_wins": lambda p: (
        p.cards == (p.best,) and not p.tops(p.move) and p.beats(p.other, p.move)
    ),
    "adds_penalty": lambda p: p.side_wins(p.other) and p.worth(p.other) > p.worth(p.move),
    "side_takes_anyway": lambda p: all(map(p.side_wins, p.legal)) and is_above(p.move, p.other),
    "partner_may_trump": lambda p: p.partner_lacks_suit and p.out_in(p.hand.trump),
    "partner_can_discard": lambda p: p.partner_lacks_suit and p.above(p.move),
    "goes_under": lambda p: p.stays_under and p.worth(p.move),
    "cannot_follow": lambda p: not p.suit(p.trick[0]) and p.worth(p.move),
    "may_pass_on": lambda p: p.worth(p.move) and p.above(p.move) and not p.is_last,
    "own_penalty": lambda p: (
        p.worth(p.other) and p.tops(p.other) and not (p.is_last and p.tops(p.move))
    ),
    "is_no_penalty": lambda p: p.worth(p.other) and not p.worth(p.move),
    "still_loses": lambda p: p.stays_under and is_above(p.move, p.other),
    "trick_costs": lambda p: p.stays_under and p.number == p.stake > 0,
    "penalty_may_fall": lambda p: p.stays_under and not p.is_last and any(map(p.worth, p.out)),
    "off_lead": lambda p: p.stays_under and len(p.own) > 1,
    "forces_penalty": lambda p: (
        not p.trick
        and p.worth(p.named)
        and all(p.named in p.above(card) for card in p.suit(p.move))
        and p.height(p.other) > p.height(p.move)
    ),
    "other_could_catch": lambda p: p.worth(p.named) and p.named in p.below(p.other),
    "win_anyway": lambda p: all(map(p.wins, p.legal)) and is_above(p.move, p.other),
    "nothing_scores": _nothing_scores,
    "free_trick": _nothing_scores,
    "top_while_free": lambda p: _is_free_trick(p) and not p.above(p.move),
    "clean_trick": lambda p: p.is_last and p.wins(p.move) and not (p.stake or p.worth(p.move)),
    "all_may_follow": lambda p: (
        p.out_in(p.move) > len(SEATS) - len(p.trick) + 1
        and not (p.stake or any(map(p.worth, [p.move, *p.below(p.move)])))
    ),
    "cannot_fall": lambda p: (
        p.worth(p.named)
        and p.named in p.below(p.move)
        and not any(p.worth(card) for end in p.endings(p.move) for card in end.cards)
    ),
    "cannot_duck": lambda p: p.goes_over and all(map(p.tops, p.legal)),
    "other_wins_too": lambda p: p.wins(p.other) and is_above(p.move, p.other),
    "could_catch": lambda p: p.worth(p.named) and p.named in p.below(p.move),
    "top_card": _top_card,
    "beats_most": lambda p: _counts_beaten(p, p.move) and _is_most_dangerous(p),
    "wins_sooner": lambda p: len(p.below(p.move)) >= len(p.below(p.other)),
    "other_is_safe": lambda p: p.out_in(p.move) and not p.out_in(p.other),
    "less_guarded": lambda p: len(p.guards_of(p.move)) < len(p.guards_of(p.other)),
    "last_of_suit": lambda p: p.suit(p.move) == [p.move] and p.out_in(p.move),
    "last_and_beatable": lambda p: p.suit(p.move) == [p.move] and p.above(p.move),
    "one_left": lambda p: set(p.suit(p.move)) == {p.move, p.named} and p.out_in(p.move),
    "before_penalty": lambda p: _keeps_a_penalty(p) and len(p.suit(p.move)) <= 2,
    "may_be_beaten": lambda p: not p.is_last and p.above(p.move),
    "lowest_card": lambda p: p.above(p.move) and not p.below(p.move),
    "loses_to_most": lambda p: (
        (p.number, p.total) == (len(p.above(p.move)), p.out_in(p.move)) and _is_weakest(p)
    ),
    "other_must_win": lambda p: p.wins(p.other) and p.above(p.move),
    "other_is_alone": lambda p: p.wins(p.other) and p.above(p.move) and not p.out_in(p.named),
    "guards": _guards,
    "needed_to_duck": lambda p: _guards(p) and p.above(p.other) and _is_only_low_card(p),
    "low_enough": lambda p: (
        p.named in p.guards_of(p.move) and len(p.above(p.move)) > len(p.below(p.move))
    ),
    "wins_with_exit": lambda p: p.wins(p.move) and p.above(p.other) and p.could_lead_next(p.other),
    "exit_kept": lambda p: (
        _spends_a_high_card(p) and p.above(p.other) and p.could_lead_next(p.other)
    ),
    "duck_kept": lambda p: _spends_a_high_card(p) and p.above(p.other),
    "many_trumps": lambda p: _counts_trumps(p, p.move) and 3 * p.number > p.total,
    "few_trumps": lambda p: _counts_trumps(p, p.other) and p.number <= p.total,
    "enough": lambda p: p.goes_over and is_above(p.other, p.move),
    "scores_itself": lambda p: p.wins(p.move) and p.number == p.worth(p.move) > 0,
    "before_trumped": lambda p: not p.above(p.move) and p.out_in(p.hand.trump),
    "no_trumps_left": lambda p: p.hand.trump and not p.out_in(p.hand.trump) and p.wins(p.move),
    "plays_last": lambda p: p.is_last and p.goes_over,
    "trumps_it": lambda p: not p.suit(p.trick[0]) and p.goes_over,
    "trump_next": lambda p: _can_trump_after(p, 1),
    "trump_after_one": lambda p: _can_trump_after(p, 2),
    "keeps_trump": lambda p: p.other[0] == p.hand.trump != p.move[0] and not _declines_to_trump(p),
    "may_be_overtrumped": lambda p: p.other[0] == p.hand.trump and p.above(p.other) and p.trick,
    "drives_out": lambda p: (
        set(p.cards) == set(p.above(p.move))
        and any(p.are_touching(p.move, card) for card in p.suit(p.move) if card != p.move)
    ),
    "forces_trump": lambda p: not p.above(p.move) and p.out_in(p.hand.trump),
    "long_suit": _is_long_suit,
    "forces_card": lambda p: not p.hand.trump and list(p.cards) == p.above(p.move),
    "forces_higher": lambda p: p.tops(p.move) and not p.is_last,
    "cannot_beat": lambda p: p.cards == (p.best,) and not any(map(p.tops, p.legal)),
    "keeps_points": lambda p: p.worth(p.other) > p.worth(p.move),
    "empty_trick": lambda p: p.trick and not p.stake,
    "other_could_lose": lambda p: not p.is_last and p.named in p.above(p.other),
    "no_loss": lambda p: p.above(p.move) and not p.below(p.move) and _is_weakest(p),
    "keeps_for_points": lambda p: not p.above(p.other),
    "keeps_top": lambda p: not p.above(p.other),
    "leads_to": lambda p: p.holds_cards and p.named in p.beyond(p.move),
    "frees_own": lambda p: p.holds_cards and set(p.cards) == set(p.next_in_row(p.move)),
    "ends_row": lambda p: not p.beyond(p.move),
    "keeps_waiting": lambda p: p.number == len(set(p.beyond(p.other)) - set(p.own)) > 0,
    "suit_held": lambda p: p.counts_best_suit and moves.trump_of(p.move),
    "stronger_suit": _is_stronger_suit,
    "longer_suit": lambda p: (
        len(p.suit(p.move[-1])) == p.number > p.total == len(p.suit(p.other[-1]))
    ),
    "ace_wins_anyway": lambda p: (
        p.are_equally_long and p.holds_cards and p.named == p.other[-1] + "A"
    ),
    "no_long_suit": lambda p: p.number == p.longest and not p.is_long,
    "too_short": lambda p: p.named[0] == p.other[-1] and len(p.suit(p.named)) <= len(p.own) // 4,
    "weak_suit": lambda p: all(c[1] in "QKA" and c not in p.own for c in p.cards),
    "finds_a_buyer": lambda p: 0 < p.prices[0] < p.prices[1],
    "too_cheap": lambda p: p.prices[0] > p.prices[1] == p.number > 0,
    "may_still_name": lambda p: p.is_long and len(p.suit(p.named)) == p.longest,
    "offer_too_small": lambda p: _weighs_offer(p, moves.REFUSE),
    "rather_trumps": lambda p: _weighs_offer(p, moves.REFUSE) and p.counts_best_suit and p.is_long,
    "rather_nulls": lambda p: _weighs_offer(p, moves.REFUSE) and p.number == len(p.low) > 1,
    "rather_no_trumps": lambda p: _weighs_offer(p, moves.REFUSE) and FACTS["high_cards"](p),
    "good_offer": lambda p: _weighs_offer(p, moves.ACCEPT) and p.counts_best_suit,
    "worth_the_price": lambda p: p.prices[0] and p.counts_best_suit,
    "too_dear": lambda p: p.counts_best_suit and p.total == _cheapest_bid(p),
    "too_high_for_nulls": lambda p: p.holds_cards and moves.parse(p.other).nulls,
    "not_worth": lambda p: p.counts_best_suit and p.prices[0] < p.prices[1] == p.total,
    "worth_more": lambda p: p.counts_best_suit and p.prices[0] > p.prices[1] == p.total,
    "nulls_not_worth": lambda p: p.holds_cards and p.prices[0] < p.prices[1] == p.total,
    "high_cards": lambda p: p.holds_cards and all(card[1] in "KA" for card in p.cards),
    "many_low": lambda p: p.number == len(p.low) > 1,
    "low_for_the_end": lambda p: set(p.cards) <= set(p.low) and p.picked.scoring_tricks[0] > 1,
    "no_catchers": lambda p: p.picked.penalty_cards and not p.catchers,
    "no_penalty_held": lambda p: (
        p.picked.penalty_cards and not p.view.holding & p.picked.penalty_cards
    ),
    "can_duck": lambda p: set(p.cards) <= set(p.low) & set(p.catchers),
    "well_guarded": lambda p: all(len(p.guards_of(card)) > 1 for card in p.catchers),
    "short_suit": lambda p: len(p.suit(p.named)) <= 1,
    "harmless_there": lambda p: p.holds_cards and p.named not in p.catchers,
    "both_win": lambda p: p.wins(p.move) and p.wins(p.other) and p.worth(p.other) > p.worth(p.move),
    "other_costs_more": lambda p: p.tops(p.other) and p.worth(p.other) > p.worth(p.move),
    "higher_than_it_looks": lambda p: (
        _counts_beaten(p, p.move) and p.height(p.move) > p.height(p.other)
    ),
    "better_than_it_looks": lambda p: (
        _counts_beaten(p, p.other) and p.height(p.other) > p.height(p.move)
    ),
    "cannot_win": lambda p: p.tops(p.other) and not p.tops(p.move),
    "beatable": _is_beatable,
    "beatable_and_saves": lambda p: _is_beatable(p) and p.named in p.guards_of(p.move),
    "easier_to_beat": lambda p: _counts_higher(p) and p.number > p.total,
    "sheds_later": _keeps_a_penalty,
    "top_before_penalty": lambda p: _keeps_a_penalty(p) and not p.above(p.move),
    "saves_duck": lambda p: is_above(p.move, p.other) and p.above(p.move) and not p.is_last,
    "sooner_led": lambda p: not p.tops(p.move) and p.out_in(p.move) > p.out_in(p.other),
    "loss_now": lambda p: p.wins(p.move) and (p.stake or p.worth(p.move)) and _is_safer_to_keep(p),
    "risk_now": lambda p: p.tops(p.move) and _is_safer_to_keep(p),
    "keeps_loser": lambda p: p.height(p.other) < p.height(p.move) and _spends_a_high_card(p),
    "empties_suit": lambda p: p.suit(p.move) == [p.move] and p.out_in(p.move),
    "nearer_to_void": lambda p: len(p.suit(p.move)) < len(p.suit(p.other)),
    "may_lose_lead": _is_beatable,
    "keeps_entry": lambda p: _is_free_trick(p) and is_above(p.other, p.move),
    "keeps_lead": lambda p: _nothing_scores(p) and p.wins(p.move),
    "takes_lead": lambda p: p.wins(p.move) and not p.tops(p.other),
    "likelier_led": lambda p: not p.above(p.other) and p.out_in(p.other) > p.out_in(p.move),
    "draws_a_round": lambda p: (
        not p.trick and p.move[0] == p.hand.trump and p.out_in(p.move) and p.height(p.other) > 0.5
    ),
    "top_trump_can_wait": lambda p: p.other[0] == p.hand.trump and not p.above(p.other),
    "middle_card": lambda p: p.named in p.guards_of(p.move) and is_above(p.other, p.move),
    "cheap_try": lambda p: p.above(p.move) and is_above(p.other, p.move) and not p.is_last,
    "wins_as_well": lambda p: p.wins(p.move) and is_above(p.other, p.move),
    "trumps_later": lambda p: _declines_to_trump(p) and p.tops(p.other),
    "saves_trump": lambda p: p.other[0] == p.hand.trump != p.move[0],
    "keeps_winner": lambda p: p.height(p.other) > p.height(p.move) and not p.lower_cards,
    "harder_to_beat": lambda p: _counts_higher(p) and p.number < p.total,
    "keeps_length": lambda p: len(p.suit(p.named)) > len(p.suit(p.move)),
    "works_on_length": lambda p: not p.trick and len(p.suit(p.move)) > len(p.suit(p.other)),
}
"""A fact about a price is the playouts' judgment, so only its cards and figures are checked."""


def _avoids(p):
    return p.hand.phase == "tricks" and p.contract.total < 0


def _takes(p):
    return p.hand.phase == "tricks" and p.contract.total > 0


def _is_highest_duck(p):
    ducks = [card for card in p.legal if not p.tops(card) and is_above(card, p.move)]
    return all(p.are_touching(card, p.move) for card in ducks)


def _is_highest_to_spend(p):
    higher = [c for c in p.legal if is_above(c, p.move) and p.worth(c) <= p.worth(p.move)]
    return all(p.are_touching(card, p.move) for card in higher)


def _is_cheapest_winner(p):
    return not any(map(p.tops, p.lower_cards))


def _risks_less(p):
    catches = any(map(p.worth, p.below(p.move)))
    return not p.worth(p.move) and (p.worth(p.other) or not catches)


def _side_may_trump(p):
    return p.suit(p.hand.trump) or (len(p.view.side) == 2 and p.partner_lacks_suit)


def _is_a_game_on_offer(p):
    return p.hand.phase == "pick" or p.contract.clause(NoTrumps) or p.contract.clause(Nulls)


def _may_leave_trumps(p):
    if p.hand.phase == "pick":
        return moves.trump_of(p.move) or moves.trump_of(p.other)
    return _trades(p) and not p.is_long


def _trades(p):
    return p.contract and (p.contract.clause(Sale) or p.contract.clause(Offers))


def _wastes_a_trump(p):
    return p.move[0] == p.hand.trump and not p.follows


APPLIES = {
    None: lambda p: True,
    "match": lambda p: p.contract.can_end_match or FACTS["for_the_place"](p),
    "partners_trick": lambda p: len(p.view.side) == 2 and p.trick[-2] == p.best,
    "shed": lambda p: _avoids(p) and p.contract.penalty_cards,
    "avoid_penalty": lambda p: _avoids(p) and _risks_less(p),
    "duck": lambda p: _avoids(p) and not p.tops(p.move) and _is_highest_duck(p),
    "spend_high": lambda p: _avoids(p) and p.tops(p.move) and _is_highest_to_spend(p),
    "discard": lambda p: _avoids(p) and p.trick and not p.follows and p.below(p.move),
    "void": lambda p: _avoids(p) and len(p.suit(p.move)) < len(p.suit(p.other)),
    "play_low": lambda p: _avoids(p) and p.above(p.move) and not p.lower_cards,
    "keep_low": _avoids,
    "win_cheaply": lambda p: _takes(p) and p.tops(p.other) and _is_cheapest_winner(p),
    "cash": lambda p: _takes(p) and p.tops(p.move),
    "trump": lambda p: _takes(p) and p.hand.trump and _side_may_trump(p),
    "set_up": lambda p: _takes(p) and p.tops(p.move) and not p.is_last,
    "draw_trumps": lambda p: _takes(p) and p.hand.trump in (p.move[0], p.other[0]),
    "save_high": lambda p: _takes(p) and not p.lower_cards and not _wastes_a_trump(p),
    "open_rows": lambda p: p.hand.phase == "domino",
    "block": lambda p: p.hand.phase == "domino",
    "suitable_game": _is_a_game_on_offer,
    "strong_trumps": _may_leave_trumps,
    "price": lambda p: _trades(p) and not p.hand.is_playing,
    "longest": lambda p: p.hand.phase in ("pick", "declare"),
}
"""These say whether a principle applies to the position, under the rules in force."""
