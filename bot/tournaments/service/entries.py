"""Who is in a tournament: joining, checking in, partners and leaving. Pure."""

from bot.common.refusal import Refusal
from storage.models.tournament import Entrant, Exit, Format, Player, Tournament, TournamentStage

FEWEST_ENTRANTS, MOST_PLAYERS = 3, 128


def fewest_players(tournament: Tournament) -> int:
    return FEWEST_ENTRANTS * tournament.side_size


def expected(tournament: Tournament) -> list[Player]:
    """Who would play if it began now."""
    return [player for player in tournament.players if player.present or not tournament.check_in_until]


def takes_latecomers(tournament: Tournament) -> bool:
    is_running = tournament.stage is TournamentStage.RUNNING
    return is_running and tournament.format is Format.SWISS and tournament.round != tournament.rounds


def joined(tournament: Tournament, user_id: int) -> Tournament:
    """During check-in this checks the member in, whether or not they had joined before."""
    player = Player(user_id, present=tournament.is_checking_in)
    if entrant := tournament.entrant(user_id):
        if entrant.exit:
            raise Refusal("tournament-removed" if entrant.exit is Exit.REMOVED else "tournament-withdrawn")
        if not player.present or player in entrant.players:
            raise Refusal("tournament-checked-in" if player.present else "tournament-joined")
        if entrant.user_id == user_id:
            return tournament.with_entrant(entrant._replace(present=True))
        return tournament.with_entrant(entrant._replace(partner_present=True))
    if len(tournament.players) >= MOST_PLAYERS:
        raise Refusal("tournament-full", most=MOST_PLAYERS)
    if alone := next((one for one in tournament.remaining if one.waiting), None):
        return tournament.with_entrant(Entrant.of(alone.number, alone.players[0], player))
    waiting = tournament.stage is TournamentStage.RUNNING and tournament.side_size > 1
    return tournament.with_entrant(Entrant.of(_next_number(tournament), player)._replace(waiting=waiting))


def invited(tournament: Tournament, user_id: int, guest_id: int) -> Tournament:
    """The member enters alone, and stays alone until the guest accepts."""
    if tournament.side_size == 1:
        raise Refusal("tournament-no-pairs")
    guest = tournament.entrant(guest_id)
    if guest_id == user_id or (guest and (guest.exit or guest.partner_id)):
        raise Refusal("partner-unavailable")
    tournament, entrant = _entered_alone(tournament, user_id)
    return tournament.with_entrant(entrant._replace(invited_id=guest_id))


def invitations(tournament: Tournament, user_id: int) -> list[Entrant]:
    """Those who wait for this member to accept, if the member still can."""
    own = tournament.entrant(user_id)
    is_free = tournament.stage is TournamentStage.OPEN and not (own and (own.partner_id or own.exit))
    return [one for one in tournament.remaining if is_free and one.invited_id == user_id]


def accepted(tournament: Tournament, user_id: int, host_id: int) -> Tournament:
    host = next((one for one in invitations(tournament, user_id) if one.user_id == host_id), None)
    if host is None:
        raise Refusal("partner-not-asked")
    tournament, guest = _entered_alone(tournament, user_id)
    others = tuple(one for one in tournament.entrants if one != guest)
    pair = Entrant.of(host.number, *host.players, *guest.players)
    return tournament._replace(entrants=others).with_entrant(pair)


def without(tournament: Tournament, user_id: int, why: Exit) -> Tournament:
    """One who leaves before the start is forgotten, and their partner stays. Later, a pair goes together.

    One who is removed is kept, so they can't rejoin.
    """
    entrant = tournament.entrant(user_id)
    assert entrant is not None
    if tournament.stage is not TournamentStage.OPEN:
        return withdrawn(tournament, entrant.number, why)
    kept = [one for one in tournament.entrants if one != entrant]
    kept += [Entrant.of(entrant.number, one) for one in entrant.players if one.user_id != user_id]
    if why is Exit.REMOVED:
        kept.append(Entrant(_next_number(tournament), user_id, why))
    return tournament._replace(entrants=tuple(kept))


def withdrawn(tournament: Tournament, number: int, why: Exit) -> Tournament:
    entrant = tournament.seed(number)
    return tournament.with_entrant(entrant._replace(exit=why if why is Exit.REMOVED else entrant.exit or why))


def with_id_erased(tournament: Tournament, user_id: int) -> Tournament:
    def erased(entrant: Entrant) -> Entrant:
        own, partner, guest = (
            None if one == user_id else one
            for one in (entrant.user_id, entrant.partner_id, entrant.invited_id)
        )
        return entrant._replace(user_id=own, partner_id=partner, invited_id=guest)

    return tournament._replace(entrants=tuple(map(erased, tournament.entrants)))


def unpaired(tournament: Tournament) -> Tournament:
    """Splits each pair into two entrants, after an organiser has changed the seats from four to two."""
    for entrant in tournament.remaining:
        for number, player in zip((entrant.number, _next_number(tournament)), entrant.players, strict=False):
            tournament = tournament.with_entrant(Entrant.of(number, player))
    return tournament


def with_check_in_reset(tournament: Tournament) -> Tournament:
    """After the start has been put off, everybody must check in again before the new one."""
    entrants = tuple(one._replace(present=False, partner_present=False) for one in tournament.entrants)
    return tournament._replace(check_in_until=None, entrants=entrants)


def starting_entrants(tournament: Tournament) -> list[Entrant]:
    """Players whose partner is missing are paired in the order of joining, and an odd one waits."""
    here, size = expected(tournament), tournament.side_size
    sides = [[player for player in entrant.players if player in here] for entrant in tournament.remaining]
    alone = [player for side in sides if len(side) < size for player in side]
    sides = [side for side in sides if len(side) == size]
    sides += [alone[first : first + size] for first in range(0, len(alone), size)]
    return [Entrant.of(n, *side)._replace(waiting=len(side) < size) for n, side in enumerate(sides, 1)]


def _entered_alone(tournament: Tournament, user_id: int) -> tuple[Tournament, Entrant]:
    """Joins the member, or checks them in, if they need it. Refuses one who has a partner already."""
    entrant = tournament.entrant(user_id)
    if entrant and entrant.partner_id:
        raise Refusal("partner-already")
    if entrant is None or entrant.exit or (tournament.is_checking_in and not entrant.present):
        return _entered_alone(joined(tournament, user_id), user_id)
    return tournament, entrant


def _next_number(tournament: Tournament) -> int:
    return 1 + max((entrant.number for entrant in tournament.entrants), default=0)
