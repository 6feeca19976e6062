"""Everybody plays every round, against somebody new with as near a score as there is."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain, combinations, groupby
from typing import NamedTuple

from bot.tournaments.service.leads import Leads
from storage.models.tournament import Entrant, Outcome, Pairing, Tournament

BYE = 0  # Paired like a player, so nobody meets it twice.
WIDEST_LEAD_BALANCE = 2
# Opponents this near in the standings are tried first. That nearly always works, in a tenth of the time.
NEIGHBOURS = 6

# What each fault of a pair costs. One outweighs the next even if every pair of 128 players has that one.
LEADS_PAST_THE_LIMIT, SCORE_GAP, BOTH_DUE_THE_SAME_SEAT = 10**12, 10**6, 10**4

Pair = tuple[int, int]  # The lower number first.


class Standing(NamedTuple):
    entrant: Entrant
    points: float
    buchholz: float  # The sum of their opponents' points.


def most_rounds(players: int) -> int:
    return players - 1 + players % 2


def standings(tournament: Tournament) -> list[Standing]:
    """By points, Buchholz, the matches between those still tied, and seed. The barred come last."""
    points = _points(tournament.pairings)
    buchholz = _buchholz(tournament, points)
    tied = {
        one.number: (one.is_barred, -points[one.number], -buchholz[one.number]) for one in tournament.seeds
    }
    among = _points(
        [one for one in tournament.pairings if one.first and tied[one.first] == tied.get(one.second or 0)]
    )
    order = sorted(tied, key=lambda number: (tied[number], -among[number]))
    return [Standing(tournament.seed(n), points[n] / 2, buchholz[n] / 2) for n in order]


def champion(tournament: Tournament) -> int | None:
    """Of those level on points at the top, the first who is not barred and won a match that was played."""
    table = standings(tournament)
    level = (one.entrant for one in table if one.points == table[0].points)
    return next((one.number for one in level if tournament.may_be_champion(one)), None)


def next_round(tournament: Tournament) -> list[Pairing]:
    """Empty if those who remain can't all be given a new opponent."""
    players = [entrant.number for entrant in tournament.remaining if not entrant.waiting]
    if len(players) < 2:
        return []
    pairer = _Pairer(tournament, players)
    met = {(min(*one.players, one.second or BYE), max(one.players)) for one in tournament.pairings}
    pairs = pairer.best(met)
    # Once each has met half of the field, this round's pairs may leave no way to pair the next round.
    # If so, other pairs are tried.
    if len(players) // 2 <= tournament.round + 1 < (tournament.rounds or 0):
        options = (pairer.best(met | {pair}) for pair in reversed(pairs))
        if not pairer.best(met.union(pairs)):
            pairs = next((other for other in options if other and pairer.best(met.union(other))), pairs)
    return [pairer.leads.pairing(board, *pair) for board, pair in enumerate(pairs)]


class _Pairer:
    def __init__(self, tournament: Tournament, players: Sequence[int]) -> None:
        self.leads = Leads(tournament)
        self._points = points = _points(tournament.pairings)
        by_score = groupby(sorted(players, key=lambda number: -points[number]), lambda n: points[n])
        order = [number for _, level in by_score for number in _halves_interleaved(list(level))]
        if len(order) % 2:
            points[BYE] = points[order[-1]] - 1
            order.append(BYE)
        self._place = {number: place for place, number in enumerate(order)}

    def best(self, barred: set[Pair]) -> list[Pair]:
        """The cheapest pairing with no `barred` pair, or none. The leaders come first, and the bye last."""
        import networkx  # Not at start-up: it holds 11 MB, and most servers never pair a Swiss round.

        allowed = [pair for pair in combinations(sorted(self._place), 2) if pair not in barred]
        near = [pair for pair in allowed if BYE in pair or self._distance(pair) <= NEIGHBOURS]
        for candidates in (near, allowed):
            graph = networkx.Graph((*pair, {"weight": self._cost(pair)}) for pair in candidates)
            pairs = [(min(pair), max(pair)) for pair in networkx.min_weight_matching(graph)]
            is_whole = 2 * len(pairs) == len(self._place)
            if is_whole and all(self._cost(pair) < LEADS_PAST_THE_LIMIT for pair in pairs):
                break
        pairs.sort(key=lambda pair: (BYE in pair, min(self._place[number] for number in pair)))
        return pairs if is_whole else []

    def _cost(self, pair: Pair) -> int:
        one, other = (self.leads.balance[number] for number in pair)
        clash = min(abs(one), abs(other)) if one * other > 0 else 0
        return (
            LEADS_PAST_THE_LIMIT * (clash >= WIDEST_LEAD_BALANCE)
            + SCORE_GAP * (self._points[pair[0]] - self._points[pair[1]]) ** 2
            + BOTH_DUE_THE_SAME_SEAT * bool(clash)
            + self._distance(pair)
        )

    def _distance(self, pair: Pair) -> int:
        return abs(self._place[pair[0]] - self._place[pair[1]])


def _halves_interleaved(seeds: Sequence[int]) -> list[int]:
    """So that on each score the top half meets the bottom half, and the last seed is the odd one out."""
    half = len(seeds) // 2
    return [*chain.from_iterable(zip(seeds[:half], seeds[half:], strict=False)), *seeds[2 * half :]]


def _buchholz(tournament: Tournament, points: Counter[int]) -> Counter[int]:
    """In half points. Unplayed rounds follow article 16 of FIDE's tie-break regulations of 2026.

    Such a round counts the player's own score: after a forfeit at most the opponent's, and otherwise at most
    a draw in every round. To their opponents, a withdrawn player drew the rounds after their last.
    """
    rounds = tournament.round
    paired = {(number, one.round): one for one in tournament.pairings for number in one.players}
    last_round = {number: one.round for (number, _), one in paired.items()}
    adjusted = {number: points[number] + rounds - last for number, last in last_round.items()}

    def worth(number: int, pairing: Pairing | None) -> int:
        if pairing is None or pairing.second is None:
            return min(points[number], rounds)
        opponents = adjusted[sum(pairing.players) - number]
        if pairing.played and not pairing.voided:
            return opponents
        return min(points[number], opponents) if pairing.outcome else 0

    return Counter(
        {n: sum(worth(n, paired.get((n, one))) for one in range(1, rounds + 1)) for n in last_round}
    )


def _points(pairings: Sequence[Pairing]) -> Counter[int]:
    """Each player's score, in half points. A bye is a win."""
    points: Counter[int] = Counter()
    for pairing in pairings:
        for number in pairing.players:
            earned = 1 if pairing.outcome is Outcome.DRAW else 2 * (number == pairing.winner)
            points[number] += 0 if pairing.voided else earned
    return points
