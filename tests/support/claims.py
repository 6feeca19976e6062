"""What the coach says, held against the real cards. It uses the rules, not the arrays of the coach."""

from typing import NamedTuple

from engine.coach.reasons import Claim
from engine.computer.chances import chances
from engine.computer.encoding import MOVE_NAMES, positions_of
from engine.computer.ending import solve
from engine.computer.network import opinion
from engine.mariaccia.cards import CARDS, COUPLES
from engine.mariaccia.moves import MARRIAGES
from engine.tricks.deal import side_of, strongest


def favourites(states):
    """The network's first choice in each."""
    policy = opinion(positions_of([state.view(state.turn) for state in states])).policy
    return [MOVE_NAMES[move] for move in policy.argmax(1)]


def new_match(game, random):
    # A spare deck lets the deal be played on in the last one.
    decks = [random.sample(game.pack, len(game.pack)) for _ in range(game.decks_needed(None) + 1)]
    return game.start(decks, None)


def positions(game, count, random, share=0.2):
    """That share of the positions in matches that the network plays against itself."""
    state = new_match(game, random)
    while count:
        if random.random() < share:
            count -= 1
            yield state
        state = state.play(favourites([state])[0])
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


def sequel(state, move):
    seat, side, start = state.turn, side_of(state.turn), state.deal
    state = state.play(move)
    while not state.over and state.deal.number == start.number:
        state = state.play(favourites([state])[0])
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
    )


def deal_of(state, start):
    return state.deal if state.deal.number == start.number else state.previous_deal


def gains(start, deal, side):
    def total(deal, side):
        return deal.card_points(side) + deal.marriage_points(side)

    return tuple(total(deal, one) - total(start, one) for one in (side, 1 - side))


def is_true(state, move, reason):
    """For a claim that is certain; for an average, whether the certain part of its wording holds."""
    claim, rival, figures = reason
    deal, seat, side, hand = state.deal, state.turn, side_of(state.turn), state.hands[state.turn]
    if move not in state.legal or rival == move or (rival and rival not in state.legal):
        return False
    kept = CARDS.get(rival)
    match claim:
        case Claim.ONLY_MOVE:
            return state.legal == (move,)
        case Claim.CLOSE_CALL:
            return rival is not None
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
            couple, left = set(COUPLES[kept.suit]), set(hand) - {CARDS[move]}
            free = (
                kept.suit not in {marriage.suit for marriage in deal.marriages} and not couple & deal.played
            )
            return free and kept in couple and len(couple & left) == (2 if claim is Claim.KEEPS_COUPLE else 1)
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
                claim is Claim.LIKELY_FEEDS or _trick(state, move)[0]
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
            return (kept.suit is deal.briscola) == (claim is Claim.KEEPS_BRISCOLA)
        case Claim.DELAYS:
            return move in CARDS and CARDS[move] not in COUPLES[MARRIAGES[rival]]
        case Claim.DRAWS_FACE_UP:
            return len(state.stock) == deal.seats and state.stock[-1] == deal.face_up
    return claim in AVERAGES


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
    Claim.ALL_EQUAL: lambda good, bad, rival, side: [_chance(good.final, side)],
}


def said_and_real(state, move, reason):
    """Each averaged figure's place, what it said, and what happened with the real cards."""
    if reason.claim not in AVERAGES:
        return []
    good, bad = sequel(state, move), reason.rival and sequel(state, reason.rival)
    real = AVERAGES[reason.claim](good, bad, reason.rival, side_of(state.turn))
    pairs = enumerate(zip(reason.figures, real, strict=True))
    return [(place, said, float(came)) for place, (said, came) in pairs if came is not None]
