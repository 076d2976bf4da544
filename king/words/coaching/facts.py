"""The facts that make a principle apply, or stand alone. Each names the move, or its suit."""

from king.i18n import N_

FACTS = {
    # NOTE: {move} is the advised move, and {other} the one that it is compared with. Cards are
    # drawn, and spoken in the nominative. {cards} is a list of them, and {suit} is their suit.
    # {other_suit} is the suit that the other move would make trumps.
    "for_the_place": N_("{move} gives you a better chance of finishing higher."),
    "stops_king": N_("Play {move}: one more trick gives the chooser King."),
    # With a partner
    "partner_wins": N_("{cards} is winning already: play {move}, and keep {other}."),
    "adds_penalty": N_("Play {move}: {other} would add a penalty to it."),
    "side_takes_anyway": N_("Your side takes this one anyway, so get rid of {move}."),
    "partner_may_trump": N_("Lead {move}: your partner has no {suit}, and may trump."),
    "partner_can_discard": N_("Lead {move}: your partner has no {suit}, and can discard."),
    # Avoiding tricks and penalties
    "goes_under": N_("{move} goes safely under {cards}."),
    "cannot_follow": N_("You cannot follow suit, so {move} costs somebody else."),
    "may_pass_on": N_("{move} risks winning, but a higher card may still take it."),
    "own_penalty": N_("Play {move}: {other} could win the trick, and cost you."),
    "is_no_penalty": N_("{move} is no penalty if it wins; {other} is."),
    "still_loses": N_("{move} still loses to {cards}."),
    "trick_costs": N_("This trick costs {number}, and {move} stays under {cards}."),
    "penalty_may_fall": N_("{move} stays under {cards}, and a penalty may still fall."),
    "off_lead": N_("{move} stays under {cards}, so you need not lead next."),
    "forces_penalty": N_("{move} cannot catch {cards}, and may force it out."),
    "other_could_catch": N_("Play {move}: {other} could catch {cards}."),
    "win_anyway": N_("This trick is yours anyway, so get rid of {move}."),
    "nothing_scores": N_("Nothing counts until trick {number}: play {move} now, and keep {other}."),
    "free_trick": N_("Nothing counts until trick {number}, so play {move} now."),
    "top_while_free": N_("Nothing counts yet, and no other player can beat {move}."),
    "clean_trick": N_("You play last, and {move} takes no penalty."),
    "all_may_follow": N_("The others probably still have {suit}, so {move} is fairly safe."),
    "cannot_fall": N_("Nobody still to play can hold {cards}, so {move} is safe."),
    "cannot_duck": N_("You cannot get under {cards}, so get rid of {move}."),
    "other_wins_too": N_("{other} would win this trick too, so get rid of {move}."),
    "could_catch": N_("{move} could catch {cards}."),
    "top_card": N_("No other player can beat {move} in its suit."),
    "beats_most": N_("{move} beats {number} of the {total} {suit} still out."),
    "wins_sooner": N_("{move} is likelier to take a trick than {other}."),
    "other_is_safe": N_("Throw {move}; {other} is safe, as nobody else can lead {suit}."),
    "less_guarded": N_("{move} has fewer low cards to protect it than {other}."),
    "last_of_suit": N_("{move} is your last card of its suit."),
    "last_and_beatable": N_("{move} is your last of its suit, and can be beaten."),
    "one_left": N_("After {move}, you hold only {cards} in that suit."),
    "before_penalty": N_("Throw {move} to shorten its suit; {cards} can go later."),
    "may_be_beaten": N_("Someone after you may still go over {move}."),
    "lowest_card": N_("Every card still out in its suit beats {move}."),
    "loses_to_most": N_("{move} loses to {number} of the {total} {suit} still out."),
    "other_must_win": N_("Lead {move}: {other} would be sure to win the trick."),
    "other_is_alone": N_("Lead {move}: nobody else has {suit}, so {other} would win."),
    "needed_to_duck": N_("Play {move}: without {other}, {cards} could be forced to win."),
    "guards": N_("Play {move}, and keep {other}: it helps to protect {cards}."),
    "low_enough": N_("{move} is low enough to lose, so save {cards}."),
    "wins_with_exit": N_("Win with {move} now, then lead {other} to lose a trick."),
    "exit_kept": N_("Play {move} now: {other} can get you off lead later."),
    "duck_kept": N_("Play {move} now: {other} can duck a later trick."),
    # Taking them
    "many_trumps": N_("Lead {move}: with {number} trumps, you have more than your share."),
    "few_trumps": N_("Lead {move}: the others hold {total} trumps, and you only {number}."),
    "enough": N_("{move} already beats {cards}, so keep {other}."),
    "scores_itself": N_("{move} takes this trick, and is itself worth {number}."),
    "before_trumped": N_("Nobody else beats {move} in its suit, and waiting risks a trump."),
    "no_trumps_left": N_("Nobody else has a trump left, so {move} is sure to win."),
    "plays_last": N_("You play last, and {move} beats {cards}."),
    "trumps_it": N_("You cannot follow suit, and {move} beats {cards}."),
    "trump_next": N_("Once {move} is gone, you can trump {suit}."),
    "trump_after_one": N_("Play {move}: one more round, and you can trump {suit}."),
    "keeps_trump": N_("Play {move}, and keep {other} to trump with."),
    "may_be_overtrumped": N_("Play {move}: {other} could be overtrumped."),
    "drives_out": N_("{move} can force out {cards}, and set up your next card."),
    "forces_trump": N_("{move} wins, or draws a trump."),
    "long_suit": N_("Lead {move}: once theirs are gone, your long {suit} can win."),
    "forces_card": N_("{move} wins, or forces out {cards}."),
    "forces_higher": N_("{move} wins, or forces out a stronger card."),
    "cannot_beat": N_("You cannot beat {cards}, so give up {move}."),
    "keeps_points": N_("Play {move}: {other} could give away more points."),
    "empty_trick": N_("This trick holds no points yet: play {move}, and keep {other}."),
    "other_could_lose": N_("Play {move}: {other} could still lose to {cards}."),
    "no_loss": N_("{move} is no loss: everything left in its suit beats it."),
    "keeps_for_points": N_("Play {move}, and keep {other} to win a trick that scores."),
    "keeps_top": N_("Play {move}, and keep {other} to win the lead later on."),
    # Domino
    "leads_to": N_("{move} brings its row closer to your {cards}."),
    "frees_own": N_("{move} makes room only for your own {cards}."),
    "ends_row": N_("{move} ends its row, so it helps nobody."),
    "keeps_waiting": N_("Lay {move}: holding {other} keeps {number} of their cards waiting."),
    # Before the first card
    "suit_held": N_("You hold {number} {suit}."),
    "stronger_suit": N_("{move}: your {other_suit} are as long, but weaker than {cards}."),
    "ace_wins_anyway": N_("{move}: your {other_suit} are as long, but {cards} wins anyway."),
    "longer_suit": N_("{move}: you hold {number} {suit}, and in {other_suit} only {total}."),
    "no_long_suit": N_("{move}: your longest suit has only {number} cards."),
    "too_short": N_("{move}: your {suit} are too short for trumps."),
    "weak_suit": N_("{move}: your {suit} lack {cards}."),
    "finds_a_buyer": N_("{move}: a higher price too often finds no buyer."),
    "too_cheap": N_("{move}: someone will often pay more than {number}."),
    "may_still_name": N_("{move}: if nobody pays, you still name your long {suit}."),
    "offer_too_small": N_("{move}: naming the game yourself beats an offer of {total}."),
    "rather_trumps": N_("{move}: making your {number} {suit} trumps beats an offer of {total}."),
    "rather_nulls": N_("{move}: with {number} low cards, playing nulls beats an offer of {total}."),
    "rather_no_trumps": N_("{move}: with {cards}, no trumps beats an offer of {total}."),
    "good_offer": N_("{move}: an offer of {total} beats making your {number} {suit} trumps."),
    "worth_the_price": N_("{move}: your {number} {suit} are worth that as trumps."),
    "too_dear": N_("{move}: your {number} {suit} are not enough for a bid of {total}."),
    "too_high_for_nulls": N_("{move}: in nulls, {cards} could take tricks."),
    "not_worth": N_("{move}: your {number} {suit} are not worth {total} as trumps."),
    "worth_more": N_("{move}: your {number} {suit} are too good to bid only {total}."),
    "nulls_not_worth": N_("{move}: with {cards}, {total} is too much."),
    "high_cards": N_("{move}: {cards} should win tricks."),
    "many_low": N_("{move}: {number} of your cards are low."),
    "low_for_the_end": N_("{move}: you can save {cards} for the end."),
    "no_catchers": N_("{move}: you hold no penalty card, and nothing above one."),
    "no_penalty_held": N_("{move}: you hold none of its penalty cards."),
    "can_duck": N_("{move}: you can duck with {cards}."),
    "well_guarded": N_("{move}: low cards protect your {cards}."),
    "short_suit": N_("{move}: you are short of {suit}, so can soon discard."),
    "harmless_there": N_("{move}: your unprotected {cards} matters less there."),
    # Between two cards, where no principle fits
    "both_win": N_(
        "Play {move}: both cards win this trick, but {other} would add a penalty to it."
    ),
    "other_costs_more": N_(
        "Either card could win this trick, but {other} would cost you more than {move}."
    ),
    "cannot_win": N_("{move} is sure to lose this trick, while {other} could win it."),
    "beatable": N_("{move} can still be beaten, while {other} would be sure to win the trick."),
    "beatable_and_saves": N_(
        "{move} can be beaten, unlike {other}, and it saves {cards} to duck with later."
    ),
    "easier_to_beat": N_(
        "{move} is easier to beat than {other}. Higher cards still out: {number} against {total}."
    ),
    "sheds_later": N_(
        "You could give {cards} away now, but keeping {move} would probably cost you more later."
    ),
    "top_before_penalty": N_(
        "Throw {move} before {cards}: it tops its suit, so it may win you a costly trick."
    ),
    "saves_duck": N_(
        "{move} may still be beaten, and saves {other} to duck with when the risk is greater."
    ),
    "sooner_led": N_(
        "Throw {move}, not {other}: more {suit} are still out, so they are likelier to be led."
    ),
    "loss_now": N_(
        "{move} takes a loss now, to avoid a worse one: {other} is the safer card to keep."
    ),
    "risk_now": N_(
        "{move} risks a loss now, to avoid a worse one: {other} is the safer card to keep."
    ),
    "keeps_loser": N_(
        "Get rid of {move} now, and keep {other}, which is likelier to lose a later trick."
    ),
    "higher_than_it_looks": N_(
        "{move} beats {number} of the {total} {suit} still out: play it, and keep {other}."
    ),
    "empties_suit": N_(
        "{move} is your last of its suit: after it, you can discard whenever {suit} are led."
    ),
    "nearer_to_void": N_(
        "Play {move}: you hold fewer {suit}, so you can run out of them and discard sooner."
    ),
    "may_lose_lead": N_(
        "{move} may pass the lead on, while {other} would leave you to lead again."
    ),
    "keeps_entry": N_(
        "Play {move}, and keep {other}: it may win you the lead later, to play off high cards."
    ),
    "draws_a_round": N_(
        "Lead {move} first: the fewer trumps the others hold, the safer {other} is."
    ),
    "top_trump_can_wait": N_(
        "Play {move} first: {other} is the top trump, and wins whenever you play it."
    ),
    "middle_card": N_("{move} is harder to beat than {cards}, and still keeps {other} for later."),
    "cheap_try": N_(
        "{move} may well be beaten, but it costs little, and keeps {other} for a later trick."
    ),
    "wins_as_well": N_("{move} wins this trick just as well, and keeps {other} for later."),
    "trumps_later": N_(
        "You could trump with {other}, but throwing {move} saves that trump for a later trick."
    ),
    "saves_trump": N_(
        "Play {move}, and keep {other}: a trump can still win when you cannot follow suit."
    ),
    "keeps_winner": N_("Play {move}, and keep {other}, which is likelier to win a later trick."),
    "better_than_it_looks": N_(
        "Play {move}, and keep {other}: it beats {number} of the {total} {suit} still out."
    ),
    "harder_to_beat": N_(
        "{move} is harder to beat than {other}. Higher cards still out: {number} against {total}."
    ),
    "keeps_length": N_(
        "Play {move}, and keep your {suit}: the longer suit may win tricks late in the hand."
    ),
    "works_on_length": N_(
        "Lead {move}: your {suit} are longer, and each round draws more of theirs."
    ),
    "keeps_lead": N_("{move} wins, so you keep the lead on the way to trick {number}."),
    "takes_lead": N_(
        "{move} wins this trick, so you choose what is led next. {other} would lose it."
    ),
    "likelier_led": N_(
        "Play {move}, and keep {other}: more {suit} are still out, so they are likelier to be led."
    ),
}
