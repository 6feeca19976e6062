"""The catalogues, held to each other and to the source."""

import ast
import re
from functools import cache
from pathlib import Path

import discord
import pytest
from fluent.syntax import ast as ftl
from fluent.syntax import parse

import bot
from bot.admin.service.log import Deed
from bot.app import GAMES
from bot.art.themes import CHOICES
from bot.common.words import FALLBACK, languages, words_for
from bot.discord_io.command_specs import specs_of
from bot.discord_io.permissions import granted
from bot.leaderboards.jobs.roles import Objection
from bot.leaderboards.service.boards import EXPORT, Period, Sort
from bot.leaderboards.service.seasons import SEASON, SEASON_DUE
from bot.table.service.modes import MODES
from bot.tournaments.service.notices import News
from bot.tournaments.service.organising import TournamentDeed
from engine.coach.scopa.claims import Claim as ScopaClaim
from engine.coach.tricks.reasons import Claim
from engine.game import Level, Rule
from engine.mariaccia.cards import Suit
from engine.scopa.tally import Tally
from engine.solo21.hand import Outcome
from engine.tricks.signals import Signal
from storage.announcements import BOARD
from storage.models.match import Ending, Pace
from storage.models.tournament import Format, Repeat
from storage.people import Notify
from storage.servers import SeasonLength
from storage.standings import Measure
from tests.support.games import ROUTES

SOURCE = Path(bot.__file__).parent
TRANSLATIONS = [language for language in languages() if language != FALLBACK]
LONGEST_DESCRIPTION, LONGEST_LABEL = 100, 30

DUTIES = (Rule.FOLLOW_SUIT, Rule.PLAY_BRISCOLA, Rule.MUST_MARRY)
TRICK_GAMES = ("mariaccia", "briscola")
RULES_PAGES = [page for face in GAMES.values() for page in face.rules_pages]
PERMISSIONS = list(granted(discord.Permissions(), None, threads=True))
NEVER_BEGUN = (Ending.DECLINED, Ending.WITHDRAWN, Ending.LAPSED, Ending.ENDED_BY_ADMIN)
WITH_LENGTHS = [name for name, game in GAMES.items() if game.lengths]

# What the glossary in docs/contributing.md rules out, each with the word to use.
NOT_BAR_ITALIAN = {
    "smazzat[ae]": "mano",
    "di mano in mano": "da una mano all’altra",
    "soci[oa]?": "compagno",
    "tallone": "mazzo",
    "nozze": "matrimonio",
    "problem[ai]": "rompicapo",
    r"reclam\w+": "vincere a tempo",
    "giornalier[ao]": "Sfida del giorno",
}

# The keys that the source puts together, each with what can fill its gap.
FAMILIES = {
    "refusal-{}": Rule,
    "refusal-role-{}": Objection,
    "reason-{}": Claim,
    "scopa-reason-{}": ScopaClaim,
    "outcome-{}": Outcome,
    "deed-{}": [*Deed, *TournamentDeed, SEASON, SEASON_DUE, BOARD, EXPORT],
    "measure-{}": Measure,
    "ending-{}": set(Ending) - {*NEVER_BEGUN, Ending.PLAYED_OUT} | {Ending.ENDED_BY_ADMIN, Ending.LAPSED},
    "invitation-{}": [*NEVER_BEGUN, *Pace],
    "history-{}": [Ending.RESIGNED, Ending.CLAIMED, Ending.FORFEITED, Ending.EXPIRED],
    "choice-clock-{}": Pace,
    "home-clock-{}": Pace,
    "feats-{}": GAMES,
    "drawn-{}": ["briscola"],
    "unmoved-{}": ["partner", "limit", "expected"],
    "help-{}": GAMES,
    "length-{}": [name for name, game in GAMES.items() if game.lengths or game.choose],
    "unranked-{}": ["tournament", *WITH_LENGTHS, *(name for name, mode in MODES.items() if not mode.ranked)],
    "title-{}": ["practice", "tournament", "retry", "lesson", "daily"],
    "lesson-{}": [
        f"{name}-{step}"
        for name, game in GAMES.items()
        if game.lesson
        for step in [*range(1, len(game.lesson.steps) + 1), "end"]
    ],
    "retired-{}": ["moved", "replaced", "erased"],
    "choice-format-{}": Format,
    "choice-repeat-{}": [*Repeat, "never"],
    "notice-{}": News,
    "duration-{}": ["minutes", "hours", "days"],
    "signal-{}": Signal,
    "button-signal-{}": Signal,
    "duty-{}": DUTIES,
    "{}-score": TRICK_GAMES,
    "{}-deal-share": TRICK_GAMES,
    "{}-stock-empty": TRICK_GAMES,
    "picture-{}-deal": TRICK_GAMES,
    "picture-differences-{}": TRICK_GAMES,
    "final-score-{}": [name for name, game in GAMES.items() if game.is_solitaire],
    "suit-{}": [suit.name.lower() for suit in Suit],
    "scopa-{}": Tally._fields,
    "scopa-art-{}": ["cards", "coins", "settebello", "primiera"],
    "guide-{}": GAMES,
    "choice-{}": [
        *GAMES,
        *Level,
        *Sort,
        *Period,
        *CHOICES,
        *Notify,
        *SeasonLength,
        "announcements",
        "champion-role",
        "auto",
        "pictures",
        "text",
        "open",
        "finished",
    ],
    "button-{}": ["reveal", "skip", "first", "previous", "next", "ahead", "last"],
    "button-confirm-{}": ["end", "void", "restore", "season", "reset", "erase", "cup-cancel", "cup-quit"],
    "matches-{}": ["open", "finished"],
    "{}-question": ["void", "restore"],
    "{}-done": ["block", "unblock"],
    "{}-already": ["block", "unblock"],
    "permission-{}": PERMISSIONS,
    "without-{}": PERMISSIONS,
    "rules-{}": RULES_PAGES,
    "rules-{}-title": RULES_PAGES,
    "rules-{}-alt": RULES_PAGES,
    "picture-{}": [*DUTIES, "led", "answer"],
    "picture-outcome-{}": Outcome,
    "picture-rules-{}": RULES_PAGES,
    "picture-step-{}": [1, 2, 3],
    "picture-lesson-{}": [
        "stronger",
        "other-suit",
        "briscola",
        "twenty-one",
        "higher",
        "opponent-bust",
        "bust",
    ],
}


@cache
def entries(language):
    files = SOURCE.glob(f"**/locales/{language}/*.ftl")
    return [entry for file in files for entry in parse(file.read_text("utf-8-sig")).body]


@cache
def catalogue(language):
    return {entry.id.name: entry.value for entry in entries(language) if isinstance(entry, ftl.Message)}


def within(node, kind, language):
    """The nodes of one kind in a message, and in the messages that it refers to."""
    if isinstance(node, kind):
        yield node
    if isinstance(node, ftl.MessageReference):
        node = [catalogue(language)[node.id.name]]
    children = (
        vars(node).values() if isinstance(node, ftl.BaseNode) else node if isinstance(node, list) else []
    )
    for child in children:
        yield from within(child, kind, language)


def placeholders(key, language):
    return {one.id.name for one in within(catalogue(language)[key], ftl.VariableReference, language)}


def pluralised(key, language):
    """The placeholders on which a message chooses between a singular and a plural."""
    return {
        choice.selector.id.name
        for choice in within(catalogue(language)[key], ftl.SelectExpression, language)
        if {"one", "other"} <= {getattr(variant.key, "name", None) for variant in choice.variants}
    }


@cache
def source_nodes():
    return [node for path in SOURCE.rglob("*.py") for node in ast.walk(ast.parse(path.read_text("utf-8")))]


def literals(node):
    if isinstance(node, ast.IfExp):
        return literals(node.body) + literals(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) and isinstance(node.value, str) else []


def calls_by_key():
    """Each `say("…")` and `Refusal("…")`: its key, and the names of the values that it passes."""
    prefixes = {"say": "", "Refusal": "refusal-"}
    for node in source_nodes():
        if isinstance(node, ast.Call) and node.args:
            name = getattr(node.func, "attr", None) or getattr(node.func, "id", None)
            for key in literals(node.args[0]) if name in prefixes else []:
                yield prefixes[name] + key, {keyword.arg for keyword in node.keywords}


def description_keys():
    for spec in specs_of(ROUTES, GAMES):
        yield from (f"command-{spec.name.replace(' ', '-')}", f"command-{spec.name.split()[0]}")
        yield from (option.wording(lambda key, **values: key) for option in spec.options)


def wanted_keys():
    composed = {form.format(filling) for form, fillings in FAMILIES.items() for filling in fillings}
    return composed | set(description_keys()) | {key for key, _ in calls_by_key()}


@pytest.mark.parametrize("language", languages())
def test_a_catalogue_parses_and_defines_each_key_once(language):
    assert [entry.content for entry in entries(language) if isinstance(entry, ftl.Junk)] == []
    assert sum(isinstance(entry, ftl.Message) for entry in entries(language)) == len(catalogue(language))


@pytest.mark.parametrize("language", languages())
def test_a_catalogue_is_named_after_a_language_that_discord_has(language):
    assert language in {code for locale in discord.Locale for code in (locale.value, locale.value[:2])}


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_a_translation_has_the_keys_and_placeholders_of_the_english(language):
    assert catalogue(language).keys() == catalogue(FALLBACK).keys()
    for key in catalogue(FALLBACK):
        assert placeholders(key, language) == placeholders(key, FALLBACK), key


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_a_translation_has_plurals_wherever_the_english_has(language):
    for key in catalogue(FALLBACK):
        assert pluralised(key, language) >= pluralised(key, FALLBACK), key


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_a_translation_keeps_the_commands_that_a_message_quotes(language):
    def quoted(key, language):
        text = words_for(language)(key, **dict.fromkeys(placeholders(key, language), 2))
        return sorted(re.findall("`[^`]+`", text))

    for key in catalogue(FALLBACK):
        assert quoted(key, language) == quoted(key, FALLBACK), key


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_no_sentence_is_left_in_english(language):
    def phrases(language):
        texts = within(list(catalogue(language).values()), ftl.TextElement, language)
        return {text.value for text in texts if len(re.findall("[a-z]{2,}", text.value)) >= 3}

    assert phrases(language) & phrases(FALLBACK) == set()


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("number", [0, 1, 2])
def test_every_message_can_be_said_and_closes_its_bold(language, number):
    for key in catalogue(language):
        text = words_for(language)(key, **dict.fromkeys(placeholders(key, language), number))
        assert text.strip(), key
        assert text.count("**") % 2 == 0, key


@pytest.mark.parametrize("language", languages())
def test_descriptions_fit_discord_and_labels_fit_a_phone(language):
    say = words_for(language)
    for key in description_keys():
        assert len(say(key, game="Mariaccia")) <= LONGEST_DESCRIPTION, key
    for key in catalogue(language):
        if key.startswith(("button-", "choice-")):
            assert len(say(key, game="Mariaccia", number=1, name="Anna")) <= LONGEST_LABEL, key


def test_every_key_that_the_source_uses_exists():
    assert wanted_keys() - catalogue(FALLBACK).keys() == set()


def test_the_source_gives_each_message_its_placeholders():
    for key, passed in calls_by_key():
        unpacks_a_mapping = None in passed
        assert unpacks_a_mapping or placeholders(key, FALLBACK) <= passed, key


def test_no_message_is_unused():
    """A key that reaches `say` through a variable counts if the source spells it out."""
    spelled_out = {text for node in source_nodes() for text in literals(node)}
    references = within(list(catalogue(FALLBACK).values()), ftl.MessageReference, FALLBACK)
    used = wanted_keys() | spelled_out | {reference.id.name for reference in references}
    assert catalogue(FALLBACK).keys() - used == set()


@pytest.mark.parametrize(("wins", "losses", "said"), [(1, 0, "1 vinta, 0 perse"), (2, 1, "2 vinte, 1 persa")])
def test_italian_participles_agree_with_their_numbers(wins, losses, said):
    assert words_for("it")("won-lost", wins=wins, losses=losses) == said


@pytest.mark.parametrize(("ruled_out", "instead"), NOT_BAR_ITALIAN.items())
def test_italian_keeps_to_its_glossary(ruled_out, instead):
    for key, message in catalogue("it").items():
        text = " ".join(part.value for part in within(message, ftl.TextElement, "it"))
        assert not re.search(rf"\b{ruled_out}\b", text, re.IGNORECASE), f"{key} should say: {instead}"


@pytest.mark.parametrize(("points", "said"), [(120, "Anna: 120, cappotto!"), (118, "Anna: 118")])
def test_only_every_point_of_a_deal_is_a_cappotto(points, said):
    assert words_for("it")("briscola-deal-share", name="Anna", tricks=points) == said


def test_italian_has_a_decimal_comma_and_leaves_ratings_ungrouped():
    say = words_for("it")
    assert say("measure-average", value=20.5) == "media 20,5"
    assert say("measure-rating", value=1234) == "1234"


@pytest.mark.parametrize(
    ("locales", "language"),
    [(["it"], "it"), (["en-GB", "it"], "en"), ([None, "tlh", "it"], "it"), (["tlh"], "en"), ([], "en")],
)
def test_the_first_locale_with_a_catalogue_is_spoken(locales, language):
    assert words_for(*locales).language == language


def test_a_file_that_the_finder_leaves_among_the_catalogues_is_no_language(tmp_path, monkeypatch):
    (tmp_path / "common/locales/en").mkdir(parents=True)
    (tmp_path / "common/locales/.DS_Store").touch()
    monkeypatch.setattr("bot.common.words._SOURCE", tmp_path)
    assert languages.__wrapped__() == ("en",)
