"""What the coach says, held against the real cards. It uses the rules, not the arrays of the coach."""

from typing import NamedTuple

from engine.coach.tricks.reasons import Claim
from engine.computer.tricks.chances import chances
from engine.computer.tricks.encoding import MOVE_NAMES, positions_of
from engine.computer.tricks.ending import solve
from engine.computer.tricks.network import opinion
from engine.computer.tricks.rules_of_thumb import sound_move
from engine.mariaccia.cards import CARDS, COUPLES
from engine.mariaccia.moves import MARRIAGES
from engine.seats import side_of
from engine.tricks.deal import strongest


def favourites(states):
    """The network's first choice in each."""
    policy = opinion(positions_of([state.view(state.turn) for state in states])).policy
    return [MOVE_NAMES[move] for move in policy.argmax(1)]


def favourite(state):
    return favourites([state])[0]


def new_match(game, random):
    # A spare deck lets the deal be played on in the last one.
    decks = [game.shuffled(random) for _ in range(game.decks_needed(None) + 1)]
    return game.start(decks, None)


def positions(game, count, random, share=0.2, favourite=favourite):
    """That share of the positions in matches that the network plays against itself."""
    state = new_match(game, random)
    while count:
        if random.random() < share:
            count -= 1
            yield state
        state = state.play(favourite(state))
        state = new_match(game, random) if state.over else state


class Sequel(NamedTuple):
    """What a move really leads to, by the end of the deal."""

    takes_trick: bool
    trick_points: int
    deal_points: int
    draws_face_up: bool
    married: set
    takings: dict
    final: object
    deal: object


def sequel(state, move):
    seat, side, start = state.turn, side_of(state.turn), state.deal
    state = state.play(move)
    while not state.over and state.deal.number == start.number:
        state = state.play(favourite(state))
    deal = deal_of(state, start)
    tricks = deal.tricks[len(start.tricks) :]
    ours = bool(tricks) and side_of(tricks[0].winner) == side
    own, other = gains(start, deal, side)
    return Sequel(
        ours,
        sum(trick.points for trick in tricks[:1]) * (1 if ours else -1),
        own - other,
        any(card == start.face_up and side_of(by) == side for trick in tricks for by, card in trick.plays),
        {suit for holder, suit, _ in deal.marriages[len(start.marriages) :] if holder == seat},
        {dict(trick.plays)[seat]: trick.points for trick in tricks[1:] if trick.winner == seat},
        state,
        deal,
    )


def deal_of(state, start):
    return state.deal if state.deal.number == start.number else state.previous_deal


def gains(start, deal, side):
    def total(deal, side):
        return deal.card_points(side) + deal.marriage_points(side)

    return tuple(total(deal, one) - total(start, one) for one in (side, 1 - side))


def is_true(state, move, reason):
    """For a claim that is certain; for an average, whether the certain part of its wording holds."""
    claim, rival, figures = reason.claim, reason.rival, tuple(reason.figures.values())
    deal, seat, side, hand = state.deal, state.turn, side_of(state.turn), state.hands[state.turn]
    if move not in state.legal or rival == move or (rival and rival not in state.legal):
        return False
    if claim in RULES_OF_THUMB:
        return rival is None and _follows(state, CARDS[move], claim, figures)
    kept = CARDS.get(rival)
    match claim:
        case Claim.ONLY_MOVE:
            return state.legal == (move,)
        case Claim.CLOSE_CALL | Claim.AS_GOOD:
            return rival is not None
        case Claim.DEAL_WON | Claim.DEAL_LOST:
            points = deal.card_points(side if claim is Claim.DEAL_WON else 1 - side)
            return bool(deal.face_up) and points > 60 and figures == (points,)
        case Claim.WON_BY_FORCE:
            return _forces(state.play(move), deal, side)
        case Claim.LOST_BY_FORCE:
            return _forces(state, deal, 1 - side)
        case Claim.CLINCHES:
            after = state.play(move)
            scored = gains(deal, deal_of(after, deal), side)[0]
            won = (
                deal.card_points(side) <= 60 < deal.card_points(side) + scored
                if deal.face_up
                else after.winner == side
            )
            return won and figures == (scored,)
        case Claim.DECLARES:
            after = state.play(move)
            held = [card for card in hand if card and card.suit is after.deal.briscola]
            return after.scores[side] == state.scores[side] + 20 and figures == (len(held),)
        case Claim.KEEPS_COUPLE | Claim.KEEPS_HALF:
            left = set(COUPLES[kept.suit]) & set(hand) - {CARDS[move]}
            return _can_marry(deal, kept) and len(left) == (2 if claim is Claim.KEEPS_COUPLE else 1)
        case Claim.TAKES_MORE | Claim.TAKES | Claim.GIVES_LESS:
            (ours, points), (rivals, other) = _trick(state, move), _trick(state, rival)
            takers = {
                Claim.TAKES_MORE: (True, True),
                Claim.TAKES: (True, False),
                Claim.GIVES_LESS: (False, False),
            }
            better = points * (1 if ours else -1) > other * (1 if rivals else -1)
            return better and (ours, rivals) == takers[claim] and figures == (points, other)
        case Claim.FEEDS | Claim.LIKELY_FEEDS:
            best = strongest((*deal.table, CARDS[move]), deal.briscola)
            holds = ((seat + 2) % 4, best) in deal.plays and (
                claim is Claim.LIKELY_FEEDS or _takers(state, move) == {(seat + 2) % 4}
            )
            return holds and figures[0] == CARDS[move].points > 0
        case Claim.TAKES_LEAD | Claim.LEAVES_LEAD:
            ours = claim is Claim.TAKES_LEAD
            return (_trick(state, move)[0], _trick(state, rival)[0]) == (
                ours,
                not ours,
            ) and deal.tricks_left > 1
        case Claim.FORCES_WIN | Claim.AVOIDS_LOSS:
            winner = side if claim is Claim.FORCES_WIN else 1 - side
            forced = [_forces(state.play(one), deal, winner) for one in (move, rival)]
            return forced == [winner == side, winner != side]
        case Claim.ENDS_BETTER:
            return figures == (*_best_play(state, move), *_best_play(state, rival))
        case Claim.KEEPS_BRISCOLA | Claim.KEEPS_CARD:
            saves = kept.suit is deal.briscola and CARDS[move].suit is not deal.briscola
            return saves == (claim is Claim.KEEPS_BRISCOLA)
        case Claim.DELAYS:
            return move in CARDS and CARDS[move] not in COUPLES[MARRIAGES[rival]]
        case Claim.DRAWS_FACE_UP:
            return len(state.stock) == deal.seats and state.stock[-1] == deal.face_up
    return claim in AVERAGES


def untrue(state, hint):
    """The claims of a hint that are false, and its reason if that is silent on a marriage passed over."""
    claims = [one.claim for one in hint[1:] if one and not is_true(state, hint.move, one)]
    passed_over = hint.move in CARDS and sound_move(state.view(state.turn)) in MARRIAGES
    return claims + [hint.reason.claim] * (passed_over and hint.reason.rival not in MARRIAGES)


RULES_OF_THUMB = list(Claim)[list(Claim).index(Claim.UNBEATABLE) : list(Claim).index(Claim.WON_BY_FORCE)]


def _follows(state, card, claim, figures):
    deal, seat = state.deal, state.turn
    playable = [CARDS[move] for move in state.legal if move in CARDS]
    briscole = [one for one in playable if one.suit is deal.briscola]
    plain = [one for one in playable if one not in briscole]
    cheaper = [one for one in plain if one.points < card.points]
    cheapest, blank = card in plain and not cheaper, card in plain and not card.points
    smallest = card in briscole and not any(card.beats(one, None) for one in briscole if one != card)
    hidden = [one for other, hand in enumerate(state.hands) if other != seat for one in hand if one]
    rest = [one for one in (*hidden, *state.stock) if one.suit is card.suit]
    beating = [one for one in playable if strongest((*deal.table, one), deal.briscola) == one]
    theirs = bool(deal.table) and side_of(deal.holding.seat) != side_of(seat)
    at_stake, last = sum(one.points for one in deal.table), len(deal.table) == deal.seats - 1
    match claim:
        case Claim.UNBEATABLE:
            return _takers(state, str(card)) == {seat}
        case Claim.LEADS_MASTER:
            return not deal.table and not deal.briscola and not any(one.beats(card, None) for one in rest)
        case Claim.LEADS_SAFE_SUIT:
            return not deal.table and not any(one.rank in (1, 3) for one in rest)
        case Claim.LEADS_LOW:
            return not deal.table and blank
        case Claim.TRUMPS:
            return theirs and card in briscole and card in beating and figures == (at_stake,)
        case Claim.BANKS | Claim.TAKES_LAST:
            banks = card in plain and card.suit is deal.led.suit and card.points > 0
            return last and _trick(state, str(card)) == (True, *figures) and banks == (claim is Claim.BANKS)
        case Claim.OVERTAKES:
            return theirs and card in beating and not last
        case Claim.LEAVES_TO_PARTNER:
            return blank and _takers(state, str(card)) == {(seat + 2) % 4}
        case Claim.ADDS_NOTHING:
            return blank and bool(deal.table) and not last
        case Claim.DISCARDS:
            return theirs and not beating and cheapest and figures == (len(briscole),)
        case Claim.SAVES_BRISCOLE:
            return card in plain and bool(briscole) and at_stake < 10 and figures == (at_stake,)
        case Claim.LETS_GO:
            return _trick(state, str(card)) == (False, 0) and deal.tricks_left > 1
        case Claim.CHEAPEST:
            return cheapest and figures == (len(briscole),)
        case Claim.SMALLEST_BRISCOLA:
            return smallest and not plain
        case Claim.SPARES_ACES:
            return smallest and card.points < 10 and bool(plain) and {one.rank for one in plain} <= {1, 3}
    return bool(cheaper) and all(_can_marry(deal, one) for one in cheaper) and not _can_marry(deal, card)


def _can_marry(deal, card):
    couple, married = set(COUPLES[card.suit]), {marriage.suit for marriage in deal.marriages}
    return not deal.face_up and card in couple and card.suit not in married and not couple & deal.played


def _takers(state, move):
    """The seats that take this trick, over all the ways in which the others can play to it."""
    start, after = state.deal, state.play(move)
    if tricks := deal_of(after, start).tricks[len(start.tricks) :]:
        return {tricks[0].winner}
    return set() if after.over else set().union(*(_takers(after, reply) for reply in after.legal))


def _trick(state, move):
    trick = state.deal.after(CARDS[move]).tricks[len(state.deal.tricks)]
    return side_of(trick.winner) == side_of(state.turn), trick.points


def _forces(state, start, side):
    if state.over or state.deal.number > start.number:
        return deal_of(state, start).card_points(side) > 60 if start.face_up else state.winner == side
    outcomes = (_forces(state.play(move), start, side) for move in state.legal)
    return any(outcomes) if state.turn == side else all(outcomes)


def _best_play(state, move):
    start, side = state.deal, state.turn
    for following in solve(state.view(side))[move].line:
        state = state.play(following)
    assert state.over or state.deal.number > start.number
    return gains(start, deal_of(state, start), side)


def _chance(final, side):
    if final.over:
        return 0.5 if final.winner is None else float(final.winner == side)
    [chance] = chances([final.view(final.turn)])
    return chance if side_of(final.turn) == side else 1 - chance


def _won(sequel, side):
    """The deal in Briscola, and the match in Mariaccia."""
    points = sequel.deal.card_points(side)
    return (points > 60) + (points == 60) / 2 if sequel.deal.face_up else _chance(sequel.final, side)


# For each claim that is an average, what really came of each of its figures.
AVERAGES = {
    Claim.DELAYS: lambda good, bad, rival, side: [MARRIAGES[rival] in good.married],
    Claim.KEEPS_HALF: lambda good, bad, rival, side: [CARDS[rival].suit in good.married],
    Claim.KEEPS_BRISCOLA: lambda good, bad, rival, side: [good.takings.get(CARDS[rival], 0)],
    Claim.KEEPS_CARD: lambda good, bad, rival, side: [good.takings.get(CARDS[rival], 0)],
    Claim.LIKELY_FEEDS: lambda good, bad, rival, side: [None, good.takes_trick],
    Claim.LIKELY_TAKES: lambda good, bad, rival, side: [
        good.takes_trick,
        good.trick_points - bad.trick_points,
    ],
    Claim.RISKS_LESS: lambda good, bad, rival, side: [good.trick_points - bad.trick_points],
    Claim.DRAWS_FACE_UP: lambda good, bad, rival, side: [good.draws_face_up],
    Claim.GAINS_LATER: lambda good, bad, rival, side: [good.deal_points - bad.deal_points],
    Claim.WINS_MORE: lambda good, bad, rival, side: [_chance(good.final, side), _chance(bad.final, side)],
    Claim.BEST_CHANCE: lambda good, bad, rival, side: [_chance(good.final, side)],
    Claim.NEARLY_WON: lambda good, bad, rival, side: [_won(good, side)],
    Claim.NEARLY_LOST: lambda good, bad, rival, side: [_won(good, side)],
}


def said_and_real(state, move, reason):
    """Each averaged figure's place, what it said, and what happened with the real cards."""
    if reason.claim not in AVERAGES:
        return []
    good, bad = sequel(state, move), reason.rival and sequel(state, reason.rival)
    real = AVERAGES[reason.claim](good, bad, reason.rival, side_of(state.turn))
    pairs = enumerate(zip(reason.figures.values(), real, strict=True))
    return [(place, said, float(came)) for place, (said, came) in pairs if came is not None]
