"""Reading when a tournament is to start, in English or Italian.

The text is a delay ("in 2 hours"), or a time ("9pm", "alle 21") with an optional day ("domani", "3 May").
It is in the server's time zone, unless it ends in UTC.
Nothing is guessed: every meaning of the text is listed, and text with more than one is refused.
"""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from babel.dates import get_day_names, get_month_names

from bot.common.calendar import DAY, WEEK, monday_of
from bot.common.refusal import Refusal

FURTHEST = timedelta(days=60)
USUAL = ("in 30 minutes", "in 1 hour", "21:00", "tomorrow 21:00", "fri 21:00", "sat 21:00", "sun 21:00")
# Ways to finish text that is still being typed.
COMPLETIONS = ("{} 18:00", "{} 21:00", "at {}", "{} hours", "{} minutes")
DAWN = 6


def _folded(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.lower().replace("’", "'"))
    return " ".join("".join(one for one in letters if not unicodedata.combining(one)).split())


_LANGUAGES = ("en", "it")
_WEEKDAYS = {_folded(name): n for one in _LANGUAGES for n, name in get_day_names(locale=one).items()}
_MONTHS = {_folded(name): n for one in _LANGUAGES for n, name in get_month_names(locale=one).items()}
_WEEKDAYS |= {name[:3]: n for name, n in _WEEKDAYS.items()}
_MONTHS |= {name[:3]: n for name, n in _MONTHS.items()}
_NUMBERS = {
    word: str(number)
    for words in (
        "one two three four five six seven eight nine ten eleven twelve",
        "una due tre quattro cinque sei sette otto nove dieci undici dodici",
    )
    for number, word in enumerate(words.split(), 1)
}
# Each phrase in the words of the grammar below. In this order.
_SYNONYMS = {
    "tra|fra": "in",
    "half an hour|mezz'? ?ora": "30 minutes",
    "un quarto d'ora": "15 minutes",
    "an hour|un'? ?ora": "1 hour",
    "(?:and a half|e mezz[ao])": "e 30",
    "e un quarto": "e 15",
    "dopodomani": "in 2 days",
    "giorni": "days",
    "tonight|stanotte": "today night",
    "stasera|this evening": "today evening",
    "this afternoon": "today afternoon",
    "stamattina|this morning": "today morning",
    "domattina": "tomorrow morning",
    "oggi": "today",
    "domani": "tomorrow",
    "di notte|at night": "dark",
    "notte": "night",
    "(?:di |del )?mattin[ao]|in the morning": "morning",
    "(?:di |del )?pomeriggio|in the afternoon": "afternoon",
    "(?:di )?sera|in the evening": "evening",
    "(?:a )?mezzogiorno|(?:at )?noon": "at 12",
    "(?:a )?mezzanotte|(?:at )?midnight": "at 24",
    "all'una": "at 1",
    r"alle(?: ore)?|ore(?= \d+(?:[:.,]\d\d)?(?! ?m|\d))": "at",
    "prossim[oa]": "next",
    "il|the|of|on|this|quest[oa]": "",
}
# The hours that each part of the day has, counted from that day's midnight.
_PARTS = {
    "morning": range(1, 12),
    "afternoon": range(12, 20),
    "evening": range(16, 25),
    "night": range(18, 24 + DAWN),
    # "Saturday at 1 at night" is either end of Saturday.
    "dark": [*range(1, DAWN), *range(18, 24 + DAWN)],
}
_PART = re.compile(r"\b(morning|afternoon|evening|night|dark)\b")
_TIMESTAMP = re.compile(r"<t:(\d{10})(?::\w)?>")
# Discord sends a suggestion's words instead of its value when the option is touched again.
_SUGGESTED = re.compile(r"(.+, \d\d:\d\d), (?:in|tra) \d+ \w+")
_DELAY = re.compile(
    r"(?:in )?(?:(\d{1,4}(?:[.,]5)?) ?(?:h|hrs?|hours?|or[ae])(?: ?(?:e |and )?(\d\d?)(?: ?{m})?)?"
    r"|(\d{1,4}) ?{m})".replace("{m}", "(?:m|mins?|minut(?:es?|[io]))")
)
_TIME = re.compile(
    r"(?P<at>at )?(?P<hour>\d\d?)(?:(?P<mark>[:.,h]| e )(?P<minute>[0-5]\d)|(?P<h>h))?"
    r"(?: ?(?P<half>[ap])\.?m\.?)?"
)
_DAY = re.compile(
    rf"(?P<next>next )?(?:(?P<weekday>{'|'.join(_WEEKDAYS)})\b)?(?P<after> next)? ?(?P<date>.*)"
)
_NTH, _MONTH = r"(?P<day>\d\d?)(?:st|nd|rd|th)?", rf"(?P<month>{'|'.join(_MONTHS)})"
_DATES = [
    re.compile(pattern)
    for pattern in (
        _NTH,
        rf"{_NTH} {_MONTH}(?: (?P<year>20\d\d))?",
        rf"{_MONTH} {_NTH}(?: (?P<year>20\d\d))?",
        r"(?P<day>\d\d?)[/.](?P<month>\d\d?)(?:[/.](?P<year>20\d\d))?",
        r"(?P<month>\d\d?)/(?P<day>\d\d?)(?:/(?P<year>20\d\d))?",
        r"(?P<year>20\d\d)-(?P<month>\d\d)-(?P<day>\d\d)",
    )
]


def read(typed: str, now: datetime, zone: ZoneInfo) -> datetime:
    """In UTC."""
    meanings = _meanings(typed, now, zone)
    if len(meanings) != 1:
        raise Refusal("starts-unclear", zone=zone.key)
    if not _is_in_reach(moment := meanings.pop(), now):
        raise Refusal("starts-out-of-reach", zone=zone.key, days=FURTHEST.days)
    return moment


def suggestions(typed: str, now: datetime, zone: ZoneInfo) -> list[datetime]:
    """What the text may mean, or may be about to. The soonest first."""
    found = _meanings(typed, now, zone)
    if not found:
        texts = [one.format(typed) for one in COMPLETIONS] if typed.strip() else USUAL
        found = {moment for text in texts for moment in _meanings(text, now, zone)}
    return sorted(moment for moment in found if _is_in_reach(moment, now))


def as_text(moment: datetime) -> str:
    """Text that has this one meaning in every zone."""
    return f"<t:{int(moment.timestamp())}>"


def _is_in_reach(moment: datetime, now: datetime) -> bool:
    return now < moment <= now + FURTHEST


def _meanings(typed: str, now: datetime, zone: ZoneInfo) -> set[datetime]:
    text = _folded(typed)
    if stamp := _TIMESTAMP.fullmatch(text):
        return {datetime.fromtimestamp(int(stamp[1]), UTC)}
    if suggested := _SUGGESTED.fullmatch(text):
        text = suggested[1]
    for phrase, word in _SYNONYMS.items():
        text = re.sub(rf"\b(?:{phrase})\b", word, text)
    words = [_NUMBERS.get(word, word) for word in text.replace(", ", " ").split()]
    if words[-1:] == ["utc"]:
        words, zone = words[:-1], ZoneInfo("UTC")
    text = " ".join(words)
    found = set(_days_and_times(text, now.astimezone(zone), is_24_hour=bool(suggested)))
    if delay := _DELAY.fullmatch(text):
        # Hours are counted as they pass, whatever the clocks do meanwhile.
        hours, minutes = float((delay[1] or "0").replace(",", ".")), int(delay[2] or delay[3] or 0)
        found.add(now + timedelta(hours=hours, minutes=minutes))
    return found


def _days_and_times(text: str, now: datetime, is_24_hour: bool) -> Iterator[datetime]:
    """Tries each way to cut the text into a day and a time, in either order."""
    parts = _PART.findall(text)
    words, wall_clock = _PART.sub(" ", text).split(), now.replace(tzinfo=None)
    cuts = [(" ".join(words[:at]), " ".join(words[at:])) for at in range(len(words) + 1)]
    for day, clock in {*cuts, *(cut[::-1] for cut in cuts)}:
        for since_midnight in _times(clock, parts, is_24_hour):
            for dates, weekday in _days(day, wall_clock, is_night="night" in parts):
                moments = [datetime.combine(one, time()) + since_midnight for one in dates]
                moment = next((one for one in moments if one > wall_clock), moments[-1])
                if weekday in (None, (moment - since_midnight).weekday()):
                    # The folds differ in the hour that a clock change repeats or skips.
                    yield from (moment.replace(tzinfo=now.tzinfo, fold=n).astimezone(UTC) for n in (0, 1))


def _times(text: str, parts: list[str], is_24_hour: bool) -> list[timedelta]:
    """Since the day's midnight. Its evening runs on past 24 hours."""
    if not (found := _TIME.fullmatch(text)):
        return []
    hour, minute = int(found["hour"]), int(found["minute"] or 0)
    is_marked = found["at"] or found["half"] or parts
    is_a_number = not found["mark"] and not found["h"]
    is_a_date = found["mark"] == "." and 1 <= minute <= 12
    is_a_delay = (found["h"] or found["mark"] == "h") and hour <= 12
    if hour > 24 or (not is_marked and (is_a_number or is_a_date or is_a_delay)):
        return []
    if parts:
        hours = [one for one in range(36) if one == hour or (hour <= 12 and one % 12 == hour % 12)]
        hours = [one for one in hours if all(one in _PARTS[part] for part in parts)]
    elif found["half"] and hour <= 12:
        hours = [hour % 12, hour % 12 + 12]
    else:
        is_either = 0 < hour < 12 and not (is_24_hour or found["hour"].startswith("0"))
        hours = [hour, hour + 12] if is_either else [hour]
    if found["half"]:
        hours = [one for one in hours if (one % 24 < 12) == (found["half"] == "a")]
    return [timedelta(hours=one, minutes=minute) for one in hours]


def _days(text: str, now: datetime, is_night: bool) -> Iterator[tuple[list[date], int | None]]:
    """For each meaning, the dates of which the next is meant, and the weekday that it must be."""
    today = now.date()
    if not text:
        yield [today - DAY, today, today + DAY], None
    elif ahead := re.fullmatch(r"today|(tomorrow)|in (\d\d?) days?", text):
        yield [today + DAY * int(ahead[2] or bool(ahead[1]))], None
        if text == "today" and is_night and now.hour < DAWN:
            yield [today - DAY, today], None
    elif found := _DAY.fullmatch(text):
        weekday, is_next = _WEEKDAYS.get(found["weekday"]), found["next"] or found["after"]
        if found["date"] and not is_next:
            # "Mar 3" is in March, or is martedì the 3rd.
            for written, named in {(found["date"], weekday), (text, None)}:
                yield from ((dates, named) for one in _DATES if (dates := _dates(one, written, today)))
        elif weekday is not None and not found["date"]:
            coming = today + DAY * ((weekday - today.weekday() - 1) % 7 + 1)
            yield [coming] if is_next else [coming - WEEK, coming], None
            # On a Monday, "next Friday" is this week's to some people and next week's to others.
            if is_next and monday_of(coming) == monday_of(today):
                yield [coming + WEEK], None


def _dates(pattern: re.Pattern[str], text: str, today: date) -> list[date]:
    """The dates that fit, in order, from this month or this year on."""
    if not (found := pattern.fullmatch(text)):
        return []
    year, month, dates = found.groupdict().get("year"), found.groupdict().get("month"), []
    if month:
        years = [int(year)] if year else [today.year, today.year + 1]
        months = [(one, _MONTHS.get(month) or int(month)) for one in years]
    else:
        months = [(today.year + n // 12, n % 12 + 1) for n in range(today.month - 1, today.month + 2)]
    for one in months:
        with suppress(ValueError):
            dates.append(date(*one, int(found["day"])))
    return dates
