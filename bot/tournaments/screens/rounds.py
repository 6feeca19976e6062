"""A tournament that has begun, a page at a time: its tables, and its standings or its part of the bracket."""

from collections.abc import Sequence
from math import ceil

from bot.common.names import plain, unformatted
from bot.common.screen import Look, Screen, bold, dotted, lines, paragraphs, picture, small
from bot.common.words import Words
from bot.tournaments.screens.bracket import bracket_picture
from bot.tournaments.service import knockout, swiss
from bot.tournaments.service.store import Overview
from storage.models.match import Ending, Status
from storage.models.tournament import Entrant, Format, Outcome, Pairing, Tournament, TournamentStage

TROPHY = "🏆"
STRUCK = "~~"
# Four rounds put 16 players on a page, whose names and links stay well within a message's 4,000 characters.
ROUNDS_DRAWN = 4
PLAYERS_ON_A_PAGE: int = 2**ROUNDS_DRAWN
TABLES_ON_A_PAGE = PLAYERS_ON_A_PAGE // 2
LONGEST_NAME = 20
LAST_ROUNDS = ("round-final", "round-semi-finals", "round-quarter-finals")


def pages(tournament: Tournament) -> int:
    if tournament.format is Format.SWISS:
        return ceil(len(tournament.seeds) / PLAYERS_ON_A_PAGE)
    return ceil(len(knockout.field(tournament, max(1, tournament.round))) / PLAYERS_ON_A_PAGE)


def page_of(tournament: Tournament, user_id: int) -> int:
    """The page that shows this member, or else the first."""
    entrant = tournament.entrant(user_id)
    if entrant is None or entrant.waiting or not tournament.round:
        return 0
    if tournament.format is Format.SWISS:
        return [line.entrant for line in swiss.standings(tournament)].index(entrant) // PLAYERS_ON_A_PAGE
    place = knockout.bracket(len(tournament.seeds)).index(entrant.number)
    return (place >> tournament.round - 1) // PLAYERS_ON_A_PAGE


def page(overview: Overview, number: int, look: Look) -> Screen:
    """A page's picture, body and footnote. The caller adds the head and the buttons."""
    tournament = overview.tournament
    pairings = tournament.of_round(tournament.round)[number * TABLES_ON_A_PAGE :][:TABLES_ON_A_PAGE]
    if tournament.format is Format.SWISS:
        screen = _swiss(overview, pairings, number, look.say)
    else:
        screen = _knockout(overview, pairings, number, look)
    key = small(look.say("tournament-withdrawn-key")) if STRUCK in screen.body else None
    return screen._replace(footnote=lines(screen.footnote, key))


def round_name(tournament: Tournament, number: int, say: Words) -> str:
    to_come = (tournament.rounds or 0) - number
    if tournament.format is Format.KNOCKOUT and to_come < len(LAST_ROUNDS):
        return say(LAST_ROUNDS[to_come])
    return say("round-of", round=number, rounds=tournament.rounds)


def player_name(entrant: Entrant, say: Words, *, markdown: bool = True, room: int = LONGEST_NAME) -> str:
    """A pair shares `room` characters. A trophy in a name is replaced, so none passes for the champion."""
    names = [entrant.name, entrant.partner_name] if entrant.partner_id else [entrant.name]
    each = min(LONGEST_NAME, room // len(names))
    whole = ((name or "").replace(TROPHY, "☆") for name in names)
    cut = (f"{name[: each - 1]}…" if len(name) > each else name for name in whole)
    return " & ".join((plain if markdown else unformatted)(name, say) for name in cut)


def whole_name(entrant: Entrant, say: Words, *, markdown: bool = True) -> str:
    return player_name(entrant, say, markdown=markdown, room=2 * LONGEST_NAME)


def _swiss(overview: Overview, pairings: Sequence[Pairing], number: int, say: Words) -> Screen:
    tournament, first = overview.tournament, number * PLAYERS_ON_A_PAGE
    on_this_page = swiss.standings(tournament)[first:][:PLAYERS_ON_A_PAGE]
    standings = [
        say(
            "swiss-standing", rank=rank, name=_struck_if_withdrawn(who, say), points=points, buchholz=buchholz
        )
        for rank, (who, points, buchholz) in enumerate(on_this_page, first + 1)
    ]
    playing = tables(overview, pairings, say) if tournament.stage is TournamentStage.RUNNING else ""
    ended_early = tournament.stage is TournamentStage.FINISHED and tournament.round != tournament.rounds
    return Screen(
        "",
        body=paragraphs(playing, lines(bold(say("swiss-standings")), *standings)),
        footnote=lines(
            small(say("swiss-ended-early", round=tournament.round)) if ended_early else None,
            small(say("swiss-key")),
        ),
    )


def _knockout(overview: Overview, pairings: Sequence[Pairing], number: int, look: Look) -> Screen:
    tournament, say = overview.tournament, look.say
    last = tournament.rounds or 0
    first = max(1, min(tournament.round, last - ROUNDS_DRAWN + 1))
    drawn = [
        knockout.field(tournament, first + later)[number * size :][:size]
        for later in range(min(ROUNDS_DRAWN, last) + 1)
        for size in [PLAYERS_ON_A_PAGE >> later]
    ]
    if tournament.stage is TournamentStage.FINISHED:
        drawn[-1] = [tournament.champion]
    named = {seed for pairing in pairings for seed in pairing.players}
    earlier = sorted(seed for seed in drawn[0] if seed and tournament.round and seed not in named)
    beaten = (seed for one in pairings for seed in one.players if one.outcome and seed != one.winner)
    out, parts = {*earlier, *beaten}, pages(tournament)
    caption = say("bracket-part", part=number + 1, parts=parts) if parts > 1 else say("bracket")
    names = ", ".join(_seeded(tournament, seed, say) for seed in earlier)
    return Screen(
        "",
        picture(look, lambda: bracket_picture(drawn, out, caption, look.theme), say("bracket-alt")),
        lines(tables(overview, pairings, say), small(say("bracket-out", names=names)) if earlier else None),
    )


def tables(overview: Overview, pairings: Sequence[Pairing], say: Words) -> str:
    tournament = overview.tournament
    alone = [_seeded(tournament, one.players[0], say) for one in pairings if len(one.players) == 1]
    return lines(
        *(_table(overview, one, say) for one in pairings if len(one.players) == 2),
        say("tournament-byes", players=len(alone), names=", ".join(alone)) if alone else None,
    )


def _table(overview: Overview, pairing: Pairing, say: Words) -> str:
    match = overview.matches.get(pairing.match_id or "")
    names = [_seeded(overview.tournament, seed, say, won=seed == pairing.winner) for seed in pairing.players]
    if pairing.voided:
        result = say("verdict-void")
    elif pairing.outcome is Outcome.NEITHER:
        result = say("pairing-no-result")
    elif match and match.ending is Ending.PLAYED_OUT:
        result = "\N{WORD JOINER}–\N{WORD JOINER}".join(map(str, match.scores))
    elif match and match.ending is Ending.RESIGNED:
        result = say("pairing-resigned")
    elif pairing.outcome or (match and match.status is not Status.OPEN):
        result = say("pairing-forfeit")
    else:
        result = say("pairing-table" if match and match.table else "pairing-dealing")
    return dotted(" – ".join(names), f"[{result}]({match.link})" if match and match.table else result)


def _seeded(tournament: Tournament, seed: int, say: Words, *, won: bool = False) -> str:
    """A player's name. In a knockout it follows their seed, which stands for them in the picture."""
    name = _struck_if_withdrawn(tournament.seed(seed), say)
    name = bold(name) if won else name
    return f"`{seed}`\N{NO-BREAK SPACE}{name}" if tournament.format is Format.KNOCKOUT else name


def _struck_if_withdrawn(entrant: Entrant, say: Words) -> str:
    return f"{STRUCK}{player_name(entrant, say)}{STRUCK}" if entrant.exit else player_name(entrant, say)
