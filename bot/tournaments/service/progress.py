"""How a tournament moves on. Pure: asking again, as after a crash, gives the same answer."""

from collections.abc import Mapping
from datetime import datetime

from bot.tournaments.service import entries, knockout, swiss
from storage.models.match import Match, SeatState, Status
from storage.models.tournament import (
    UNDER_WAY,
    Entrant,
    Exit,
    Format,
    Outcome,
    Pairing,
    Tournament,
    TournamentStage,
)


def rounds_for(tournament: Tournament, entrants: int) -> int:
    """The organiser's choice, or else a knockout's number, but no more than there are opponents for."""
    return min(tournament.rounds or knockout.rounds_for(entrants), swiss.most_rounds(entrants))


def begun(tournament: Tournament, ratings: Mapping[int, int]) -> Tournament:
    """`ratings` are by member. Of two equal ones, the first to join is the better seed."""
    seeded = sorted(
        entries.starting_entrants(tournament),
        key=lambda one: (one.waiting, -sum(ratings[n] for n, _ in one.players)),
    )
    size = sum(not entrant.waiting for entrant in seeded)
    # Those whom an organiser removed are kept without a place, so that they can't come back as latecomers.
    seeded += [entrant._replace(waiting=True) for entrant in tournament.entrants if entrant.exit]
    return tournament._replace(
        stage=TournamentStage.RUNNING,
        obstacle=None,
        rounds=rounds_for(tournament, size),
        entrants=tuple(entrant._replace(number=seed) for seed, entrant in enumerate(seeded, 1)),
    )


def contender(tournament: Tournament, user_id: int) -> Entrant | None:
    """This member, if they still have matches to come."""
    entrant = tournament.entrant(user_id)
    if entrant is None or entrant.exit or tournament.stage not in UNDER_WAY:
        return None
    own = [one for one in tournament.of_round(tournament.round) if entrant.number in one.players]
    if not tournament.round or any(not one.outcome for one in own):
        return entrant
    goes_on = tournament.format is Format.SWISS or any(one.winner == entrant.number for one in own)
    return entrant if goes_on and tournament.round != tournament.rounds else None


def advanced(tournament: Tournament, matches: Mapping[str, Match], now: datetime) -> Tournament:
    """Takes in these matches' results. If they complete a round, pairs the next or ends the tournament."""
    next_round = knockout.next_round if tournament.format is Format.KNOCKOUT else swiss.next_round
    while tournament.stage is TournamentStage.RUNNING:
        for pairing in tournament.of_round(tournament.round):
            tournament = _decided(tournament, pairing, matches.get(pairing.match_id or ""))
        if not all(pairing.outcome for pairing in tournament.of_round(tournament.round)):
            break
        if tournament.round != tournament.rounds and (pairings := next_round(tournament)):
            tournament = tournament.with_pairings(*pairings)
        else:
            tournament = with_champion(tournament._replace(stage=TournamentStage.FINISHED, ended_at=now))
    return tournament


def with_champion(tournament: Tournament) -> Tournament:
    if tournament.stage is not TournamentStage.FINISHED:
        return tournament
    champion = knockout.champion if tournament.format is Format.KNOCKOUT else swiss.champion
    return tournament._replace(champion=champion(tournament))


def unseated(tournament: Tournament) -> list[Pairing]:
    """The current round's pairings that have both players and no match yet."""
    if tournament.stage is not TournamentStage.RUNNING:
        return []
    waiting = (one for one in tournament.of_round(tournament.round) if not (one.match_id or one.outcome))
    return [pairing for pairing in waiting if len(_still_in(tournament, pairing)) == 2]


def _decided(tournament: Tournament, pairing: Pairing, match: Match | None) -> Tournament:
    needs_a_winner = tournament.format is Format.KNOCKOUT
    is_settled = pairing.outcome and not (pairing.voided and needs_a_winner)
    if is_settled or (match and match.status is Status.OPEN):
        return tournament
    if match is None or match.status is Status.DAMAGED:
        return _without_match(tournament, pairing)
    absent = {pairing.players[seat.side] for seat in match.seats if seat.state is SeatState.ABSENT}
    for number in absent:
        tournament = entries.withdrawn(tournament, number, Exit.ABSENT)
    if needs_a_winner and (match.winner is None or pairing.voided):
        return _without_match(tournament, pairing._replace(first=pairing.second, second=pairing.first))
    if match.winner is None:
        outcome = Outcome.DRAW if match.is_drawn else Outcome.NEITHER
    else:
        outcome = Outcome.FIRST if match.winner == match.seats[0].side else Outcome.SECOND
    played = not absent and outcome is not Outcome.NEITHER
    return tournament.with_pairings(pairing._replace(outcome=outcome, played=played))


def _without_match(tournament: Tournament, pairing: Pairing) -> Tournament:
    """The pairing waits for a new table. If it has lost a player, it is decided without one."""
    outcomes = {(): Outcome.NEITHER, (pairing.first,): Outcome.FIRST, (pairing.second,): Outcome.SECOND}
    outcome = outcomes.get(tuple(_still_in(tournament, pairing)))
    return tournament.with_pairings(
        pairing._replace(match_id=None, outcome=outcome, voided=False, played=False)
    )


def _still_in(tournament: Tournament, pairing: Pairing) -> list[int]:
    return [number for number in pairing.players if tournament.seed(number).exit is None]
