"""The message catalogues: Fluent files by subject, in `locales/LANGUAGE/` here and in each game's folder."""

from collections.abc import Hashable
from functools import cache, lru_cache
from pathlib import Path

from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser

FALLBACK = "en"
AUTOMATIC = "auto"

_SOURCE = Path(__file__).parent.parent


@cache
def languages() -> tuple[str, ...]:
    return tuple(sorted(entry.name for entry in (_SOURCE / "common/locales").iterdir() if entry.is_dir()))


class Words:
    """Says messages in one language: `say("stock-left", cards=3)`."""

    def __init__(self, language: str, more: tuple[Path, ...]) -> None:
        self.language = language
        # Discord shows the isolating marks as they are in button labels; names are cleaned instead.
        self._bundle = FluentBundle([language], use_isolating=False)
        folders = [*_SOURCE.glob("**/locales"), *more]
        for file in (file for folder in folders for file in folder.glob(f"{language}/*.ftl")):
            self._bundle.add_resource(FluentParser(with_spans=False).parse(file.read_text("utf-8-sig")))
        # A table says mostly the same things from one press to the next.
        self._said = lru_cache(maxsize=4096, typed=True)(self._format)

    def __call__(self, key: str, /, **values: Hashable) -> str:
        return self._said(key, **values)

    def has(self, key: str) -> bool:
        return self._bundle.has_message(key)

    def _format(self, key: str, /, **values: Hashable) -> str:
        pattern = self._bundle.get_message(key).value
        assert pattern is not None
        text, errors = self._bundle.format_pattern(pattern, values)
        if errors:
            raise errors[0]
        return str(text)


def words_for(*locales: str | None, more: tuple[Path, ...] = ()) -> Words:
    """The words of the first locale, such as `it` or `en-GB`, that has a catalogue."""
    for locale in filter(None, locales):
        for language in (locale, locale.partition("-")[0]):
            if language in languages():
                return _words(language, more)
    return _words(FALLBACK, more)


_words = cache(Words)


def choice_name(value: str | int | None, say: Words, option: str = "") -> str:
    """What an option's value is called. A language is named in its own words."""
    if isinstance(value, int):
        return str(value)
    if say.has(own_name := f"choice-{option}-{value}"):
        return say(own_name)
    return words_for(value)("language-name") if value in languages() else say(f"choice-{value or AUTOMATIC}")
