"""What a tournament's buttons ask for."""

from bot.common.actions import Action, Count, MatchId, UserId


class AtTournament(Action):
    tournament: MatchId


class JoinTournament(AtTournament, verb="cup-join"): ...


class LeaveTournament(AtTournament, verb="cup-leave"):
    """Once the tournament has begun, this asks for confirmation, which is `QuitTournament`."""


class QuitTournament(AtTournament, verb="cup-quit"): ...


class StartTournament(AtTournament, verb="cup-start"): ...


class CancelTournament(AtTournament, verb="cup-cancel"): ...


class MyMatch(AtTournament, verb="cup-match"): ...


class OpenTournament(AtTournament, verb="cup"): ...


class TournamentPage(AtTournament, verb="cup-page"):
    page: Count


class TournamentRound(AtTournament, verb="cup-round"):
    round: Count  # 0 is the latest.
    page: Count


class CheckIn(AtTournament, verb="cup-check-in"):
    """Joins or checks in, from a ping or from `/play`. Unlike Join, it leaves the pressed message alone."""


class MyPartner(AtTournament, verb="cup-partner"): ...


class AcceptPartner(AtTournament, verb="cup-accept"):
    member: UserId


class CancelSeries(AtTournament, verb="cup-stop"): ...
