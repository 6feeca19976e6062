"""When a tournament starts, as people type it. It is Friday 27 March, and Rome's clocks go on on Sunday."""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from bot.common.refusal import Refusal
from bot.common.words import words_for
from bot.tournaments.screens.moments import in_words
from bot.tournaments.service.start_times import as_text, read, suggestions

ROME = ZoneInfo("Europe/Rome")
FRIDAY = datetime(2026, 3, 27, 15, 10, tzinfo=ROME).astimezone(UTC)

MEANINGS = {
    "27/03 21:00": [
        *(
            "21:00",
            " 21.00 ",
            "21,00",
            "9pm",
            "9 PM",
            "9:00 p.m.",
            "at 21",
            "at 9pm",
            "２１:００",
        ),
        *("alle 21", "ore 21", "alle ore 21:00", "alle 9 di sera", "stasera alle 9", "stasera alle nove"),
        *(
            "oggi 21:00",
            "tonight at 9",
            "tonight 9pm",
            "this evening at 9",
            "friday 21:00",
            "Venerdì alle 21",
        ),
        *("20:00 UTC", "<t:1774641600:f>"),
    ],
    "27/03 21:30": ["21.30", "alle 21 e 30", "alle 21 e mezza", "stasera alle 9.30", "9:30pm"],
    "27/03 17:10": ["in 2 hours", "in two hours", "in 2h", "2h", "2 hours", "tra 2 ore", "fra due ore"],
    "27/03 16:40": ["in 90 minutes", "in 1h30", "in 1.5 hours", "tra 1,5 ore", "tra un’ora e mezza"],
    "27/03 16:10": ["in an hour", "tra un'ora"],
    "27/03 15:40": ["in half an hour", "tra mezz’ora", "tra mezzora", "30 min", "tra 30 minuti"],
    "27/03 15:25": ["tra un quarto d'ora", "in 15m"],
    "28/03 00:00": ["midnight", "a mezzanotte", "tonight at 12", "stasera alle 12"],
    "28/03 01:00": ["tonight at 1", "tonight 1am", "stanotte all’una", "1am"],
    "28/03 09:00": ["09:00", "9am", "domattina alle 9", "domani mattina alle 9", "tomorrow morning at 9"],
    "28/03 12:00": ["noon", "domani a mezzogiorno"],
    "28/03 14:00": ["14:00"],
    "28/03 21:00": [
        *("sabato 21:00", "SABATO alle 21", "sab ore 21", "21:00 sabato", "sabato 28.03 ore 21"),
        *("Saturday 9pm", "this saturday at 9pm", "sat, 21:00", "tomorrow 21:00", "domani sera alle 9"),
        *("28/3 21:00", "28/03/2026 21:00", "28.03.2026 21.00", "sabato 28 marzo alle 21", "28 mar 21:00"),
    ],
    "29/03 00:00": ["sabato a mezzanotte"],
    "29/03 01:00": ["tomorrow night at 1"],
    "29/03 21:00": ["domenica 21:00", "dopodomani alle 21", "in 2 days at 21:00", "sunday 19:00 UTC"],
    "29/03 16:10": ["in 48 hours", "tra 48 ore"],
    "31/03 21:00": ["mar 21:00", "martedì 21:00", "martedi alle 21"],
    "03/04 14:00": ["friday 14:00"],
    "03/04 21:00": ["next friday 21:00", "venerdì 3/4 21:00", "2026-04-03 21:00", "April 3rd at 9pm"],
    "15/04 21:00": ["il 15 alle 21", "on the 15th at 9pm", "15/4 21:00", "4/15 21:00"],
    "03/05 21:00": ["3 May 21:00", "3 May 9pm", "3 maggio 21:00"],
}


@pytest.mark.parametrize(("typed", "meant"), [(one, meant) for meant, all in MEANINGS.items() for one in all])
def test_a_start_is_read_in_the_servers_zone(typed, meant):
    assert f"{read(typed, FRIDAY, ROME).astimezone(ROME):%d/%m %H:%M}" == meant


@pytest.mark.parametrize(
    "typed",
    [
        *("soon", "presto", " ", "21", "21h", "at 9", "alle 9", "sabato", "tomorrow", "may", "25:00", "now"),
        *("3/4", "4/5 21:00", "sunday 02:30", "in 99999999999 hours", "9" * 100, "@everyone", "<t:1:f>"),
        *("3/4 21:00", "9/7 21:00", "Saturday 9:30", "next saturday 21:00", "sabato all'una di notte"),
        *("21:00 CET", "sabato 28.03", "domenica 28 marzo alle 21", "31/4 21:00", "13am", "morning at 21"),
        *("ieri alle 21", "2 hours ago", "in 3 months", "in 2 days", "tomorrow 21", "24:60", "0/0 21:00"),
    ],
)
def test_a_start_that_could_mean_two_moments_or_none_is_refused(typed):
    with pytest.raises(Refusal, match="starts-unclear"):
        read(typed, FRIDAY, ROME)


@pytest.mark.parametrize(
    "typed",
    ["today 14:00", "3 marzo 21:00", "26/3 21:00", "2025-04-03 21:00", "in 0 minutes", "in 9999 hours"],
)
def test_a_past_or_distant_start_is_refused(typed):
    with pytest.raises(Refusal, match="starts-out-of-reach"):
        read(typed, FRIDAY, ROME)


def test_the_hour_that_autumn_repeats_is_unclear_and_hours_are_counted_through_it():
    night = datetime(2026, 10, 25, 1, 30, tzinfo=ROME).astimezone(UTC)
    assert read("tra 3 ore", night, ROME) == night + timedelta(hours=3)
    assert read("04:30", night, ROME) == night + timedelta(hours=4)
    with pytest.raises(Refusal, match="starts-unclear"):
        read("02:30", night, ROME)


@pytest.mark.parametrize("zone", ["Pacific/Auckland", "America/Los_Angeles", "Asia/Kolkata"])
@pytest.mark.parametrize("hour", [0, 10, 20, 22])
def test_a_bare_time_is_the_next_one_on_the_servers_clock(zone, hour):
    now = datetime(2026, 1, 31, hour, 30, tzinfo=ZoneInfo(zone))
    meant = now.replace(hour=21, minute=0) + timedelta(days=hour > 21)
    assert read("21:00", now.astimezone(UTC), ZoneInfo(zone)) == meant


def test_days_are_counted_rightly_over_the_ends_of_months_and_years():
    for month, last in [(1, 31), (2, 28), (4, 30), (12, 31)]:
        now = datetime(2026, month, last, 22, 30, tzinfo=ROME)
        evenings = [now.replace(hour=21, minute=0) + timedelta(days=days) for days in range(1, 8)]
        for evening in evenings:
            for typed in (f"{evening:%A} 21:00", f"{evening:%d %B} 9pm", f"{evening:%Y-%m-%d} alle 21"):
                assert read(typed, now.astimezone(UTC), ROME) == evening, typed
        for typed in ("21:00", "domani alle 21", "9pm"):
            assert read(typed, now.astimezone(UTC), ROME) == evenings[0], typed


def test_a_date_with_dots_is_not_taken_for_a_time():
    now = datetime(2027, 1, 12, 10, tzinfo=ROME)
    assert read("sabato 16.01 ore 21", now, ROME) == datetime(2027, 1, 16, 21, tzinfo=ROME)


def test_tonight_in_the_small_hours_may_be_either_night():
    now = datetime(2027, 1, 12, 0, 30, tzinfo=ROME)
    assert [one.astimezone(ROME).day for one in suggestions("tonight at 1", now, ROME)] == [12, 13]
    assert read("tonight at 9", now, ROME) == now.replace(hour=21, minute=0)


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("sat", ["28/03 18:00", "28/03 21:00"]),
        ("alle 9", ["27/03 21:00", "28/03 09:00"]),
        ("4/5 21:00", ["05/04 21:00", "04/05 21:00"]),
        ("3/4 21:00", ["03/04 21:00"]),
        ("tra 2", ["27/03 15:12", "27/03 17:10"]),
        ("soon", []),
    ],
)
def test_the_suggestions_are_what_the_text_may_mean(typed, offered):
    assert [f"{one.astimezone(ROME):%d/%m %H:%M}" for one in suggestions(typed, FRIDAY, ROME)] == offered


@pytest.mark.parametrize("language", ["en", "it"])
def test_a_suggestion_is_read_back_from_its_value_and_from_its_words(language):
    for hours in range(1, 1400, 7):
        moment = FRIDAY + timedelta(hours=hours)
        words = in_words(moment, FRIDAY, ROME, words_for(language))
        assert read(as_text(moment), FRIDAY, ROME) == read(words, FRIDAY, ROME) == moment, words


def test_a_suggestion_names_the_whole_moment():
    moment = datetime(2026, 3, 30, 21, tzinfo=ROME)
    assert in_words(moment, FRIDAY, ROME, words_for("en")) == "Monday 30 March, 21:00, in 3 days"
    assert in_words(moment, FRIDAY, ROME, words_for("it")) == "lunedì 30 marzo, 21:00, tra 3 giorni"


async def test_an_organiser_picks_a_start_from_the_suggestions(club):
    picked = (await club.admin.autocomplete(club.channel, "tournament create", "starts", ""))[-1]
    options = {"game": "briscola", "format": "knockout", "starts": picked["value"]}
    post = await club.say(club.admin, "tournament create", **options)
    assert ", 21:00, in " in picked["name"]
    assert picked["value"].removesuffix(">") in post.text


def test_mar_is_march_as_well_as_martedi():
    in_2026, in_2027 = (datetime(year, 1, 12, tzinfo=UTC) for year in (2026, 2027))
    assert [one.month for one in suggestions("Mar 3 21:00", in_2026, ROME)] == [2, 3]
    assert read("Mar 3 21:00", in_2027, ROME) == datetime(2027, 3, 3, 21, tzinfo=ROME)
