"""A tournament's post, and what is said of it elsewhere."""

from collections.abc import Sequence
from datetime import datetime
from math import ceil

from bot.common.names import is_visible, plain, unformatted
from bot.common.questions import question
from bot.common.screen import (
    Button,
    Look,
    Menu,
    Option,
    Screen,
    Tone,
    bold,
    dated,
    dotted,
    heading,
    lines,
    pager,
    relative,
    small,
)
from bot.common.words import Words
from bot.tournaments import actions
from bot.tournaments.screens import rounds
from bot.tournaments.screens.rounds import TROPHY, round_name, whole_name
from bot.tournaments.service import duration, entries, series
from bot.tournaments.service.starter import has_check_in
from bot.tournaments.service.store import Overview
from storage.models.tournament import UNDER_WAY, Format, Obstacle, Tournament, TournamentStage
from storage.tournaments import Title

NAMES_ON_A_PAGE = 32
TITLES_NAMED = 3
PRESENT = "✓"
CALLED_OFF = (TournamentStage.CANCELLED, TournamentStage.LAPSED)


def post(overview: Overview, look: Look, page: int | None = None, note: str | None = None) -> Screen:
    """With a `page`, one member's own copy. The public post is the first page."""
    tournament, say = overview.tournament, look.say
    head = lines(
        heading(title(tournament, say)),
        small(_terms(tournament, say)),
        state(tournament, say),
        _series(tournament, say),
        note,
    )
    if tournament.stage in CALLED_OFF:
        return Screen(head)
    if tournament.stage is TournamentStage.OPEN:
        pages = max(1, ceil(len(tournament.remaining) / NAMES_ON_A_PAGE))
        number = min(page or 0, pages - 1)
        screen = Screen(head, body=_entrants(tournament, number, say), footnote=_advice(overview, say))
    else:
        pages = rounds.pages(tournament)
        number = min(page or 0, pages - 1)
        screen = rounds.page(overview, number, look)._replace(head=head)
    controls = _controls(tournament, say)
    turning = _page_buttons(tournament, None if page is None else number, pages, say)
    # Pages differ in height, so the controls go on top, where a second tap on Next can't land on one.
    top, row = (controls, turning) if turning else ([], controls)
    paged = small(say("page-of", page=number + 1, pages=pages)) if pages > 1 else None
    return screen._replace(top=top, rows=[row], footnote=lines(screen.footnote, paged))


def title(tournament: Tournament | Title, say: Words, *, markdown: bool = True) -> str:
    if is_visible(name := (tournament.name or "").replace(TROPHY, "")):
        return (plain if markdown else unformatted)(name, say)
    return say("tournament-unnamed", game=say(f"choice-{tournament.game}"))


def moved(tournament: Tournament, say: Words) -> Screen:
    return Screen(small(dotted(say("tournament-moved"), tournament.link)))


def listed(tournaments: Sequence[Tournament], say: Words) -> Screen:
    def entry(tournament: Tournament) -> str:
        facts = dotted(f"`{tournament.id}`", _terms(tournament, say), tournament.link)
        return lines(dotted(bold(title(tournament, say)), state(tournament, say)), small(facts))

    options = [
        Option(title(one, say, markdown=False), _terms(one, say), actions.OpenTournament(tournament=one.id))
        for one in tournaments
    ]
    return Screen(
        heading(say("tournaments-title")),
        body=lines(*map(entry, tournaments)) or say("tournaments-none"),
        rows=[Menu(say("tournaments-open"), options)] if options else [],
    )


def suggestion(tournament: Tournament, say: Words) -> str:
    return dotted(title(tournament, say, markdown=False), _terms(tournament, say), tournament.id)


def announced_open(tournament: Tournament, say: Words) -> Screen | None:
    if tournament.stage in CALLED_OFF:
        return None
    stage = state(tournament, say) if tournament.stage is TournamentStage.OPEN else say("tournament-closed")
    head = heading(say("tournament-opened", name=title(tournament, say)))
    return Screen(
        head, body=lines(stage, tournament.link), footnote=small(_terms(tournament, say, counted=False))
    )


def announced_finished(tournament: Tournament, say: Words) -> Screen:
    head = lines(heading(title(tournament, say)), state(tournament, say))
    return Screen(head, body=tournament.link, footnote=small(_terms(tournament, say)))


def ask_to_cancel(tournament: Tournament, say: Words) -> Screen:
    text = say("tournament-cancel-question", name=title(tournament, say))
    asked = question(text, actions.CancelTournament(tournament=tournament.id), say)
    if tournament.repeat is None:
        return asked
    stop = Button(say("button-confirm-cup-stop"), actions.CancelSeries(tournament=tournament.id), Tone.GRAVE)
    return asked._replace(head=lines(text, say("tournament-cancel-series")), rows=[*asked.rows, [stop]])


def edited(overview: Overview, next_start: datetime | None, say: Words) -> Screen:
    tournament = overview.tournament
    head = lines(say("tournament-edit-done", name=title(tournament, say)), small(_terms(tournament, say)))
    following = say("tournament-next-edition", date=dated(next_start)) if next_start else None
    return Screen(head, body=lines(state(tournament, say), following), footnote=_lasts(overview, say))


def ask_to_withdraw(tournament: Tournament, say: Words) -> Screen:
    text = say("tournament-withdraw-question", name=title(tournament, say))
    return question(text, actions.QuitTournament(tournament=tournament.id), say)


def titles_won(won: Sequence[Title], say: Words) -> str:
    names = [title(one, say) for one in won[:TITLES_NAMED]] + ["…"] * (len(won) > TITLES_NAMED)
    return f"{TROPHY} {say('tournament-titles', titles=len(won), names=', '.join(names))}"


def _terms(tournament: Tournament, say: Words, *, counted: bool = True) -> str:
    is_chosen = (
        tournament.stage is TournamentStage.OPEN and tournament.format is Format.SWISS and tournament.rounds
    )
    players = len(tournament.seeds) * tournament.side_size if tournament.round else len(tournament.players)
    terms = [
        say(f"choice-{tournament.game}"),
        say("partners") if tournament.side_size > 1 else None,
        say(f"length-{tournament.game}", length=tournament.length) if tournament.length else None,
        say(f"choice-repeat-{tournament.repeat}") if tournament.repeat else None,
        say(f"choice-format-{tournament.format}"),
        say("tournament-rounds", rounds=tournament.rounds) if is_chosen else None,
        f"⏱️ {say(f'choice-clock-{tournament.pace}')}",
        say("players", players=players) if counted else None,
    ]
    # On a phone the line breaks between two terms, and not within one.
    return dotted(*(term.replace(" ", "\N{NO-BREAK SPACE}") for term in terms if term))


def state(tournament: Tournament, say: Words) -> str:
    match tournament.stage:
        case TournamentStage.OPEN if moment := tournament.check_in_until:
            return say("tournament-checking-in", when=relative(moment))
        case TournamentStage.OPEN if moment := tournament.starts_at:
            return say("tournament-starts", date=dated(moment), when=relative(moment))
        case TournamentStage.OPEN if tournament.obstacle:
            return say("tournament-missed")
        case TournamentStage.OPEN:
            return say("tournament-open")
        case TournamentStage.RUNNING:
            return bold(round_name(tournament, max(1, tournament.round), say))
        case TournamentStage.FINISHED if tournament.champion:
            name = whole_name(tournament.seed(tournament.champion), say)
            return f"{TROPHY} {say('tournament-champion', name=name, players=tournament.side_size)}"
        case TournamentStage.FINISHED:
            return say("tournament-no-champion")
        case TournamentStage.LAPSED if tournament.obstacle is Obstacle.GAME_OFF:
            return say("tournament-game-off", game=say(f"choice-{tournament.game}"))
        case TournamentStage.LAPSED:
            return say("tournament-lapsed", fewest=entries.fewest_players(tournament))
        case TournamentStage.CANCELLED:
            return say("tournament-cancelled")


def _series(tournament: Tournament, say: Words) -> str | None:
    has_stopped = tournament.repeat and tournament.stage not in UNDER_WAY and not series.goes_on(tournament)
    return say("tournament-series-lapsed", lapses=series.MOST_LAPSES) if has_stopped else None


def _advice(overview: Overview, say: Words) -> str:
    tournament = overview.tournament
    return lines(
        _lasts(overview, say),
        small(say("tournament-check-in-how"))
        if has_check_in(tournament) and not tournament.is_checking_in
        else None,
        small(say("tournament-pairs-how")) if tournament.side_size > 1 else None,
        small(say("tournament-how")),
    )


def _lasts(overview: Overview, say: Words) -> str:
    players, lasts = duration.estimate(overview.tournament, overview.moves)
    unit, count = duration.roughly(lasts)
    return small(say("tournament-lasts", players=players, time=say(f"duration-{unit}", count=count)))


def _entrants(tournament: Tournament, page: int, say: Words) -> str:
    """The latest first, so that whoever joins sees their name appear."""
    shown = tournament.remaining[::-1][page * NAMES_ON_A_PAGE :][:NAMES_ON_A_PAGE]
    ticks = (PRESENT * sum(one.present for one in entrant.players) for entrant in shown)
    names = ", ".join(
        whole_name(entrant, say) + (f"\N{NO-BREAK SPACE}{tick}" if tick and tournament.is_checking_in else "")
        for entrant, tick in zip(shown, ticks, strict=True)
    )
    fewest = entries.fewest_players(tournament)
    room = say("tournament-room", fewest=fewest, most=entries.MOST_PLAYERS)
    return lines(names, room if len(entries.expected(tournament)) < fewest else None)


def _controls(tournament: Tournament, say: Words) -> list[Button]:
    """Once it has begun, Join comes last, so that a second tap on Start does not land on it."""
    own, enter = tournament.id, say("button-check-in" if tournament.is_checking_in else "button-enter")
    join = Button(enter, actions.JoinTournament(tournament=own), Tone.GOOD)
    leave = Button(say("button-leave"), actions.LeaveTournament(tournament=own))
    start = Button(say("button-start"), actions.StartTournament(tournament=own), Tone.MAIN)
    partner = Button(say("button-partner"), actions.MyPartner(tournament=own))
    my_match = Button(say("button-my-match"), actions.MyMatch(tournament=own), Tone.MAIN)
    results = Button(say("button-rounds"), actions.TournamentRound(tournament=own, round=0, page=0))
    if tournament.stage is TournamentStage.OPEN:
        return [join, leave, start] + ([partner] if tournament.side_size > 1 else [])
    if tournament.stage is TournamentStage.RUNNING:
        return [leave, my_match, results] + ([join] if entries.takes_latecomers(tournament) else [])
    return [results]


def _page_buttons(tournament: Tournament, page: int | None, pages: int, say: Words) -> list[Button]:
    def turn_to(number: int) -> actions.TournamentPage:
        return actions.TournamentPage(tournament=tournament.id, page=number)

    if page is None:
        return [Button(say("button-more-players"), turn_to(1))] if pages > 1 else []
    return pager(say, turn_to, page, page + 1 < pages)
