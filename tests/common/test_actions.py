"""Button ids come from outside, and from every earlier release."""

import os

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.admin.actions import End, LogPage, MatchesPage, Reset, Restore, Void
from bot.challenges.actions import (
    Accept,
    AskAgain,
    ChallengeAgain,
    Decline,
    Join,
    Leave,
    OpenChallenge,
    Start,
    StopPings,
    Withdraw,
)
from bot.coach.actions import CardsPlayed, Hint, NextPuzzle, OpenPuzzle, Review, Solve, TakeBack, TryAgain
from bot.common import actions
from bot.common.actions import SEPARATOR, VERSION, Cancel, parse
from bot.common.games import Games
from bot.common.words import words_for
from bot.daily.actions import Share, StartDaily
from bot.guide.actions import Learn, ListLessons
from bot.history.actions import GetRecord, HistoryPage, Revisit, Step
from bot.home.actions import (
    Choose,
    ListAll,
    OpenHome,
    OpenPings,
    PickOpponent,
    PickPartner,
    Send,
    SetPings,
    SetUp,
)
from bot.leaderboards.actions import BoardPage, CloseSeason, StatsPage
from bot.leaderboards.service.boards import Period, Sort
from bot.leaderboards.service.checkup import standings_match_results
from bot.privacy.actions import Erase
from bot.signals.actions import ClearSignals, OpenSignals, SendSignal, ShowSignals
from bot.table.actions import (
    AskToResign,
    Claim,
    GoOn,
    HandOver,
    OpenHand,
    OpenRules,
    Pick,
    Play,
    PlayAgain,
    Rematch,
    Resign,
    Resume,
    RulesPage,
    Show,
    StartGame,
    TableRules,
)
from bot.table.service import checkup
from bot.tournaments.actions import (
    AcceptPartner,
    CancelSeries,
    CancelTournament,
    CheckIn,
    JoinTournament,
    LeaveTournament,
    MyMatch,
    MyPartner,
    OpenTournament,
    QuitTournament,
    StartTournament,
    TournamentPage,
    TournamentRound,
)
from engine.game import Level
from engine.games import GAMES
from engine.tricks.signals import Signal
from storage.models.match import Pace
from tests.support.club import open_club
from tests.support.games import ROUTES

EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", "300"))
FUZZ = settings(derandomize=True, database=None, deadline=None, max_examples=EXAMPLES)
LONGEST_ID = 100
MATCH = "abcdefgh23"

# Add to this, and never change it: these are on buttons in people's channels.
RELEASED = {
    "1|play|abcdefgh23|17|10C": Play(match=MATCH, move_number=17, move="10C"),
    "1|play|abcdefgh23|3|7D:3C+4S": Play(match=MATCH, move_number=3, move="7D:3C+4S"),
    "1|pick|abcdefgh23|3|7D:3C+4S": Pick(match=MATCH, move_number=3, move="7D:3C+4S"),
    "1|go-on|abcdefgh23|2": GoOn(match=MATCH, deal=2),
    "1|lessons": ListLessons(),
    "1|show|abcdefgh23": Show(match=MATCH),
    "1|show|abcdefgh23|2": Show(match=MATCH, deal=2),
    "1|resume|abcdefgh23": Resume(match=MATCH),
    "1|hint|abcdefgh23": Hint(match=MATCH),
    "1|ask-resign|abcdefgh23": AskToResign(match=MATCH),
    "1|resign|abcdefgh23": Resign(match=MATCH),
    "1|rematch|abcdefgh23": Rematch(match=MATCH),
    "1|share|abcdefgh23": Share(match=MATCH),
    "1|accept|abcdefgh23": Accept(match=MATCH),
    "1|decline|abcdefgh23": Decline(match=MATCH),
    "1|withdraw|abcdefgh23": Withdraw(match=MATCH),
    "1|join|abcdefgh23|1": Join(match=MATCH, side=1),
    "1|leave|abcdefgh23": Leave(match=MATCH),
    "1|start|abcdefgh23": Start(match=MATCH),
    "1|again|abcdefgh23|hard": PlayAgain(match=MATCH, level="hard"),
    "1|hand-over|abcdefgh23": HandOver(match=MATCH),
    "1|hand|abcdefgh23": OpenHand(match=MATCH),
    "1|claim|abcdefgh23": Claim(match=MATCH),
    "1|challenge|abcdefgh23": ChallengeAgain(match=MATCH),
    "1|review|abcdefgh23": Review(match=MATCH),
    "1|step|abcdefgh23|4": Step(match=MATCH, moves=4),
    "1|step|abcdefgh23|4|True": Step(match=MATCH, moves=4, pausing=True),
    "1|try-again|abcdefgh23|4": TryAgain(match=MATCH, moves=4),
    "1|take-back|abcdefgh23|4": TakeBack(match=MATCH, move_number=4),
    "1|signals|abcdefgh23": OpenSignals(match=MATCH),
    "1|show-signals|abcdefgh23": ShowSignals(match=MATCH),
    "1|signal|abcdefgh23|take-it": SendSignal(match=MATCH, signal=Signal.TAKE_IT),
    "1|clear-signals|abcdefgh23": ClearSignals(match=MATCH),
    "1|puzzle": OpenPuzzle(),
    "1|next-puzzle": NextPuzzle(),
    "1|solve|abcdefgh23|31|1D": Solve(puzzle=MATCH, move_number=31, move="1D"),
    "1|revisit|abcdefgh23|4": Revisit(match=MATCH, moves=4),
    "1|record|abcdefgh23": GetRecord(match=MATCH),
    "1|new|mariaccia|4|easy|True": StartGame(game="mariaccia", seats=4, level="easy", practice=True),
    "1|new|solo21|0|auto|False": StartGame(game="solo21"),
    "1|daily|solo21": StartDaily(game="solo21"),
    "1|learn|briscola": Learn(game="briscola"),
    "1|invite|briscola|4": OpenChallenge(game="briscola", seats=4),
    "1|ask-again|abcdefgh23": AskAgain(match=MATCH),
    "1|stop-pings|briscola|7": StopPings(game="briscola", server=7),
    "1|home": OpenHome(),
    "1|home-all": ListAll(),
    "1|set-up": SetUp(),
    "1|choose|briscola|4|2|day|7|8": Choose(
        game="briscola", seats=4, length=2, pace=Pace.DAY, opponent=7, partner=8
    ),
    "1|opponent|briscola|0|0|live|0|0": PickOpponent(game="briscola"),
    "1|partner|briscola|0|0|live|0|0": PickPartner(game="briscola"),
    "1|send|briscola|0|0|live|7|0": Send(game="briscola", opponent=7),
    "1|pings": OpenPings(),
    "1|set-pings|briscola|True": SetPings(game="briscola", on=True),
    "1|history|2": HistoryPage(page=2),
    "1|rules|solo21": OpenRules(game="solo21"),
    "1|played|abcdefgh23": CardsPlayed(match=MATCH),
    "1|table-rules|abcdefgh23|solo21|0f": TableRules(match=MATCH, game="solo21", deck_hash="0f"),
    "1|rules-page|mariaccia|2": RulesPage(game="mariaccia", page=2),
    "1|board|mariaccia|wins|week|3|2": BoardPage(
        game="mariaccia", sort=Sort.WINS, period=Period.WEEK, season=3, page=2
    ),
    "1|stats|1234567890123456789|briscola-4": StatsPage(member=1234567890123456789, board="briscola-4"),
    "1|matches|finished|2": MatchesPage(status="finished", page=2),
    "1|log|2": LogPage(page=2),
    "1|end|abcdefgh23": End(match=MATCH),
    "1|void|abcdefgh23": Void(match=MATCH),
    "1|restore|abcdefgh23": Restore(match=MATCH),
    "1|season|3": CloseSeason(season=3),
    "1|reset|1234567890123456789|3": Reset(member=1234567890123456789, season=3),
    "1|erase|1234567890123456789": Erase(member=1234567890123456789),
    "1|cup|abcdefgh23": OpenTournament(tournament=MATCH),
    "1|cup-join|abcdefgh23": JoinTournament(tournament=MATCH),
    "1|cup-leave|abcdefgh23": LeaveTournament(tournament=MATCH),
    "1|cup-quit|abcdefgh23": QuitTournament(tournament=MATCH),
    "1|cup-start|abcdefgh23": StartTournament(tournament=MATCH),
    "1|cup-cancel|abcdefgh23": CancelTournament(tournament=MATCH),
    "1|cup-match|abcdefgh23": MyMatch(tournament=MATCH),
    "1|cup-page|abcdefgh23|2": TournamentPage(tournament=MATCH, page=2),
    "1|cup-round|abcdefgh23|3|1": TournamentRound(tournament=MATCH, round=3, page=1),
    "1|cup-check-in|abcdefgh23": CheckIn(tournament=MATCH),
    "1|cup-partner|abcdefgh23": MyPartner(tournament=MATCH),
    "1|cup-accept|abcdefgh23|7": AcceptPartner(tournament=MATCH, member=7),
    "1|cup-stop|abcdefgh23": CancelSeries(tournament=MATCH),
    "1|cancel": Cancel(),
}
KINDS = [kind for kind in actions._VERBS.values() if kind.__module__.startswith("bot.")]
MOVES = sorted(move for game in GAMES.values() for move in game.moves)
COUNTS = st.integers(0, 3) | st.sampled_from([1_000_000]) | st.integers(0, 1_000_000)
ODD_PARTS = st.text(max_size=25) | st.sampled_from(
    [
        "",
        "-1",
        "+1",
        "1.0",
        "1e3",
        "1_0",
        " 1",
        "１",
        "nan",
        "1000001",
        str(2**63),
        "a\n",
        "\0",
        "\ud800",
        "%",
    ]
)


@st.composite
def well_formed(draw, matches=(MATCH, "z" * 20), members=(1, 2**63 - 1)):
    fields = {
        "match": matches,
        "puzzle": matches,
        "tournament": matches,
        "member": members,
        "server": members,
        "opponent": [0, *members],
        "partner": [0, *members],
        "pace": list(Pace),
        "on": [True, False],
        "pausing": [True, False],
        "move": MOVES,
        "deck_hash": ["f" * 32],
        "game": list(GAMES),
        "board": [*GAMES, "briscola-4"],
        "level": [*Level, "auto"],
        "practice": [True, False],
        "signal": list(Signal),
        "sort": list(Sort),
        "period": list(Period),
        "status": ["open", "finished"],
    }
    kind = draw(st.sampled_from(KINDS))
    return kind(
        **{
            name: draw(st.sampled_from(fields[name]) if name in fields else COUNTS)
            for name in kind.model_fields
        }
    )


@st.composite
def mutated(draw, originals):
    parts = draw(originals).id.split(SEPARATOR)
    start = draw(st.integers(0, len(parts)))
    others = ODD_PARTS | st.sampled_from([*parts, *actions._VERBS])
    parts[start : start + draw(st.integers(0, 1))] = draw(st.lists(others, max_size=2))
    return SEPARATOR.join(parts)[:LONGEST_ID]


@pytest.mark.parametrize("button_id", RELEASED)
def test_a_released_id_keeps_its_meaning(button_id):
    assert parse(button_id) == RELEASED[button_id]


def test_every_action_has_a_route_and_a_released_id():
    assert set(KINDS) == set(ROUTES.buttons) == {type(action) for action in RELEASED.values()}


@FUZZ
@given(well_formed())
def test_an_action_comes_back_from_its_id_which_fits_a_button(action):
    assert parse(action.id) == action
    # Padded, as the second of two like buttons is.
    assert parse(action.id + SEPARATOR) == action
    assert len(action.id) < LONGEST_ID


@FUZZ
@given(mutated(well_formed()) | st.text(max_size=LONGEST_ID))
def test_any_id_gives_a_valid_action_or_none(button_id):
    if (action := parse(button_id)) is not None:
        assert button_id.split(SEPARATOR)[:2] == [VERSION, action.verb]
        assert type(action).model_validate(vars(action), strict=True) == action == parse(action.id)


def examples_of(strategy, count):
    """Drawn beforehand, because Hypothesis can't share one running bot between examples."""
    drawn = []
    settings(FUZZ, max_examples=count)(given(strategy)(lambda example: drawn.append(example)))()
    return drawn


async def tables_in_every_state(club):
    finished = [await club.beat(club.bruno, club.anna)]
    finished.append(await club.finish(club.anna, await club.say(club.anna, "solo21 daily")))
    invitation = await club.say(club.bruno, "mariaccia challenge", opponent=club.admin)
    return [
        await club.say(club.anna, "mariaccia play", practice=True),
        await club.say(club.anna, "solo21 play", private=True),
        (await club.duel(club.anna, club.bruno))[0],
        invitation,
        *finished,
    ]


async def test_the_bot_answers_any_id_and_lets_no_stranger_change_a_match(database_url, errors):
    async with open_club(database_url, settle_timeout=60) as club:
        tables = await tables_in_every_state(club)
        match_ids = [table.match_id for table in tables]
        plausible = well_formed([*match_ids, MATCH], [club.anna.id, club.bruno.id, 1])
        button_ids = examples_of(plausible.map(lambda action: action.id) | mutated(plausible), EXAMPLES // 3)
        public, private = tables[:2]

        before = [await club.stored(match_id) for match_id in match_ids]
        for button_id in button_ids:
            answer = await club.press_id(club.carla, public, button_id)
            if parse(button_id) is None:
                assert answer.ephemeral
                assert answer.text == words_for()("refusal-unknown")
        assert [await club.stored(match_id) for match_id in match_ids] == before

        for button_id in filter(parse, button_ids):
            await club.together((club.anna, private, button_id), (club.admin, public, button_id))
        assert not await checkup.set_aside_damaged_games(club.services.database, club.services[Games])
        assert await standings_match_results(club.services.database)
