"""Which language each message follows, and the whole bot in Italian."""

import re

import discord
import pytest

from bot.app import GAMES
from bot.common.words import words_for
from bot.discord_io.command_specs import specs_of
from tests.support import internals
from tests.support.decks import mariaccia_deck
from tests.support.games import ROUTES

# Words that no Italian message has, outside the commands that it quotes.
ENGLISH = re.compile(
    r"\b(the|of|you|your|and|is|to|points?|games?|won|lost|trick|hand|season)\b", re.IGNORECASE
)


def language_of(shown):
    [language] = [code for code in ("en", "it") if words_for(code)("button-rules") in shown.labels]
    return language


class Italian:
    """A member whose every answer is checked for English."""

    def __init__(self, club, member):
        self._club, self._member = club, member
        self.commands = set()

    async def say(self, command, expecting="", **options):
        self.commands.add(command)
        result = await self._member.slash(self._club.channel, command, **options)
        return read(self._club.answer_to(result), expecting)

    async def press(self, message, label, expecting=""):
        return read(await self._club.press(self._member, message, label), expecting)

    async def finish(self, table):
        while table.moves:
            read(await self._club.play(self._member, table, presses=1))

    async def resign(self, table):
        await self.press(table, "Ritirati", "Vuoi")
        await self.press(table, "Sì, mi ritiro", "ha abbandonato")


def read(shown, expecting=""):
    options = [f"{option['label']} {option.get('description', '')}" for option in shown.options]
    words = "\n".join([shown.text, shown.alt_text, " | ".join(shown.labels), *options])
    print(words, end="\n\n")  # `pytest -s` shows the screens, for proofreading.
    assert expecting in words
    assert not ENGLISH.search(re.sub("`[^`]*`", "", words)), words
    return shown


@pytest.fixture
async def italy(club):
    """The club as an Italian server of Italian speakers."""
    await club.bot.get_guild(club.guild.id).edit(preferred_locale=discord.Locale.italian)
    await club.env.settle()
    with internals.payloads_with(locale="it", guild_locale="it"):
        yield club


@pytest.mark.parametrize(
    ("client", "preference", "community", "setting", "private", "own_public", "shared"),
    [
        ("it", "auto", "en-US", "auto", "it", "it", "it"),
        ("en-GB", "auto", "it", "auto", "en", "it", "it"),
        ("en-US", "auto", "en-US", "it", "en", "it", "it"),
        ("it", "auto", "it", "en", "it", "en", "en"),
        ("en-US", "it", "en-US", "auto", "it", "it", "it"),
        ("it", "en", "en-US", "auto", "en", "en", "en"),
        ("it", "en", "en-US", "it", "en", "it", "it"),
        ("th", "auto", "en-US", "it", "it", "it", "it"),
        ("th", "auto", "th", "auto", "en", "en", "en"),
    ],
)
async def test_each_kind_of_message_follows_its_own_order_of_languages(
    club, client, preference, community, setting, private, own_public, shared
):
    await club.say(club.admin, "admin settings", language=setting)
    await club.say(club.anna, "preferences", language=preference)
    with internals.payloads_with(locale=client, guild_locale=community):
        private_table = await club.say(club.anna, "solo21 play", private=True)
        public_table = await club.say(club.anna, "mariaccia play")
        invitation = await club.say(club.anna, "mariaccia challenge")
        refusal = await club.say(club.anna, "mariaccia challenge", opponent=club.anna)

    assert [*map(language_of, (private_table, public_table, invitation))] == [private, own_public, shared]
    assert refusal.text == words_for(private)("refusal-challenge-self", game="mariaccia")


async def test_a_chosen_language_is_spoken_at_once_and_automatic_undoes_it(club):
    assert "Lingua: **Italiano**" in (await club.say(club.anna, "preferences", language="it")).text
    assert "Giochi di carte" in (await club.say(club.anna, "help")).text
    assert "Card games" in (await club.say(club.bruno, "help")).text
    assert "Language: **Automatic**" in (await club.say(club.anna, "preferences", language="auto")).text


async def test_a_press_on_an_english_table_is_answered_in_the_pressers_italian(club):
    table = await club.say(club.anna, "mariaccia play")
    with internals.payloads_with(locale="it"):
        read(await club.press(club.bruno, table, "A"), "non è il tuo tavolo")
        read(await club.press(club.bruno, table, "Rules"), "Mariaccia: le carte")
    await club.press(club.anna, table, "A")
    assert language_of(table) == "en"


async def test_a_duel_keeps_each_hand_in_its_players_language_and_the_table_in_the_servers(italy):
    italy.chance.stack(mariaccia_deck("1D 9C 7S 10C 2B"))
    await italy.say(italy.bruno, "preferences", language="en")
    anna = Italian(italy, italy.anna)
    public = await anna.say("mariaccia challenge", "**Anna** sfida **Bruno**", opponent=italy.bruno)
    await italy.press(italy.bruno, public, "Accetta")
    annas, brunos = [await italy.press(player, public, "Le carte") for player in (italy.anna, italy.bruno)]
    await anna.press(annas, "A")

    assert "Ace of Coins" in brunos.said
    read(public, "Asso di Denari")
    await italy.press(italy.bruno, brunos, "A")
    read(annas, "Ultima presa")
    read(public, "Ultima presa")


async def test_descriptions_and_choices_are_registered_in_italian_and_names_are_not(syncing_club):
    def described(parts):
        for part in parts:
            yield part
            yield from described(part.get("options", []))

    [commands] = [request.json for request in syncing_club.env.http_requests if request.method == "PUT"]
    parts = list(described(commands))
    assert len(parts) > len(ROUTES.commands)
    assert [part["name"] for part in parts if part["description"] == "…"] == []  # discord.py's filler.
    for part in parts:
        assert part["description_localizations"].keys() == {"it"}
        assert part["description_localizations"]["it"] != part["description"]
        assert not part.get("name_localizations")
    level = next(part for part in parts if part["name"] == "level")
    names = [choice["name_localizations"]["it"] for choice in level["choices"]]
    assert names == ["Facile", "Normale", "Difficile", "Esperto"]


async def test_a_match_is_played_reviewed_and_replayed_in_italian(italy, few_worlds):
    anna = Italian(italy, italy.anna)
    table = await anna.say("mariaccia play", "Mano 1", level="easy", target=101, practice=True)
    await anna.press(table, "Consiglio", "💡")
    await anna.finish(table)
    assert {"Rivincita", "Analisi", "Regole"} <= set(table.labels)

    review = await anna.press(table, "Analisi", "Analisi della partita di Mariaccia")
    await anna.press(review, "Scarica", "Ecco la trascrizione")
    replay = await anna.press(review, "Mossa per mossa", "Mossa 0 di")
    await anna.press(replay, "+10", "Mossa 10 di")
    await anna.press(replay, "Fine", "vince")


@pytest.mark.parametrize("display", ["pictures", "text"])
async def test_solo21_is_played_shared_and_reviewed_in_italian(italy, display):
    anna = Italian(italy, italy.anna)
    await anna.say("preferences", display=display)
    await anna.press(await anna.say("solo21 play", practice=True), "Consiglio", "Punti attesi")
    table = await anna.say("solo21 daily", "Mano 1 di 9")
    await anna.press(table, "Salta")
    await anna.finish(table)

    await anna.press(table, "Condividi", "serie di 1 giorno")
    review = f"1|review|{table.match_id}"
    assert "Analisi" not in table.labels
    read(await italy.press_id(italy.anna, table, review), "fine della giornata")
    await italy.env.advance_time(25 * 3600)
    read(await italy.press_id(italy.anna, table, review), "Scelte ottimali")


@pytest.mark.parametrize("game", GAMES)
async def test_every_rules_page_is_in_italian_with_a_picture_of_its_own(club, game):
    english = await club.say(club.bruno, "rules", game=game)
    anna = Italian(club, club.anna)
    await anna.say("preferences", language="it")
    page = await anna.say("rules", "Pagina 1 di", game=game)
    assert page.file != english.file
    for number in range(2, len(GAMES[game].rules_pages) + 1):
        await anna.press(page, "Avanti", f"Pagina {number} di")


async def test_every_command_answers_in_italian(italy):
    admin = Italian(italy, italy.admin)
    await admin.say("help", "Giochi di carte")
    home = await admin.say("play", "Gioca col computer")
    await admin.press(home, "Sfida…", "chiunque")
    await admin.press(home, "Avvisami delle sfide", "una volta all’ora")
    await admin.say("rules", "Mariaccia: le carte")
    await admin.say("preferences", "Visualizzazione: **Testo**", display="text", theme="classic")
    await admin.press(await admin.say("mariaccia challenge", "sfida chiunque"), "Ritira", "è stata ritirata")
    await admin.finish(await admin.say("solo21 daily", "Sfida del giorno"))
    solitaire = await admin.say("solo21 play", "Scopri o salti")
    await admin.say("mariaccia play", "Le tue carte:")
    table = await admin.say("resume", "Le tue carte", game="mariaccia")
    await admin.press(await admin.say("leaderboard", "ancora vuota"), "In diretta", "si vince a 301")
    await admin.press(await admin.say("leaderboard", game="solo21"), "Media", "Per la media servono")
    await admin.resign(table)
    board = await admin.say("leaderboard", "0 vinte, 1 persa")
    for tab in ("Vittorie", "Punti", "Settimana", "Di sempre"):
        await admin.press(board, tab, f"· {tab}")
    await admin.say("leaderboard", "Sfida del giorno", sort="daily")
    await admin.say("stats", "Scontri diretti")
    await admin.say("history", "Le tue partite passate")

    await admin.say("admin settings", "**1 minuto**", turn_limit=1)
    await admin.say("admin check", "Non manca nulla")
    await admin.press(await admin.say("admin matches", "Partite in corso"), "Partite concluse", "Computer")
    await admin.press(await admin.say("admin end", match=solitaire.match_id), "Sì, interrompi", "interrotta")
    question = await admin.say("admin void", match=table.match_id)
    await admin.press(question, "Sì, invalida", "Partita invalidata")
    await admin.press(question, "Annulla", "Partita ripristinata")
    await admin.say("admin block", "Hai bloccato Carla", member=italy.carla)
    await admin.say("admin unblock", "Carla può giocare di nuovo", member=italy.carla)
    await admin.say("admin board")
    await admin.say("puzzle")
    await admin.say("briscola play", seats=4)
    await admin.press(await admin.say("briscola challenge", "un posto libero", seats=4), "Inizia")
    for game in ("scopa", "scopone"):
        await admin.say(f"{game} play", "Mazziere")
        await admin.say(f"{game} challenge", "una partita a 21", target=21)
    await admin.say("admin export", "Ecco le classifiche")
    await admin.say("tournament create", game="briscola", format="swiss")
    await admin.say("tournament edit", "Torneo modificato", starts="21:00", repeat="weekly", seats=4)
    await admin.say("tournament partner", "ha ricevuto l’invito", member=italy.bruno)
    await admin.say("tournament list")
    await admin.say("tournament remove", member=italy.carla)
    await admin.say("tournament cancel")
    await admin.press(await admin.say("admin season", reset_member=italy.admin), "Sì, azzera", "azzerati")
    await admin.resign(await admin.say("mariaccia play"))
    await admin.press(await admin.say("admin season"), "Sì, chiudi la stagione", "è chiusa")
    read(italy.public_messages()[-1], "La stagione 1 è finita")
    await admin.say("admin log", "Admin ha chiuso la stagione 1")
    await admin.say("privacy export", "Ecco tutti i dati")
    await admin.press(await admin.say("privacy delete"), "Sì, cancella i miei dati", "sono stati cancellati")

    assert admin.commands == {spec.name for spec in specs_of(ROUTES, GAMES)}
