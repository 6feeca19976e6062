"""A person's own data as a JSON file. It is zipped as it is written, so a large one needs little memory."""

import io
import json
import zipfile
from collections.abc import Iterable, Mapping
from typing import Any

from bot.common.refusal import Refusal
from bot.common.screen import Download
from bot.common.words import Words
from bot.leaderboards.screens.exports import LARGEST_UNZIPPED

FILENAME = "my-data.json"
# Discord's limit, less room for what the compressor has yet to write.
LARGEST_ZIPPED = 10 * 2**20 - 2**18


class PersonalFile:
    def __init__(self, user_id: int) -> None:
        self._packed = io.BytesIO()
        self._archive = zipfile.ZipFile(self._packed, "w", zipfile.ZIP_DEFLATED)
        self._text = io.TextIOWrapper(self._archive.open(FILENAME, "w"), "utf-8", newline="\n")
        self._text.write(_json({"user_id": user_id}).removesuffix("}"))
        self._section: str | None = None
        self._separator = ""

    def add(self, section: str, rows: Iterable[Mapping[str, Any]]) -> None:
        """A section's rows may come in several parts, one after another. Each row gets a line."""
        if section != self._section:
            self._text.write(f'{"]" if self._section else ""},\n"{section}": [')
            self._section, self._separator = section, ""
        for row in rows:
            self._text.write(f"{self._separator}\n {_json(row)}")
            self._separator = ","
        if self._packed.tell() > LARGEST_ZIPPED:
            raise Refusal("export-too-large")

    def finish(self, say: Words) -> Download:
        self._text.write("]}\n")
        self.close()
        ready = say("privacy-export-ready")
        with zipfile.ZipFile(self._packed) as archive:
            if archive.getinfo(FILENAME).file_size <= LARGEST_UNZIPPED:
                return Download(ready, FILENAME, archive.read(FILENAME))
        return Download(ready, f"{FILENAME}.zip", self._packed.getvalue())

    def close(self) -> None:
        self._text.close()
        self._archive.close()


def _json(row: Mapping[str, Any]) -> str:
    return json.dumps(_with_text_ids(row), ensure_ascii=False, default=str)


def _with_text_ids(value: Any) -> Any:
    """JavaScript rounds a number as long as Discord's ids, so each is given as a string too."""
    if isinstance(value, list):
        return [_with_text_ids(item) for item in value]
    if not isinstance(value, dict):
        return value
    fields = {}
    for key, item in value.items():
        fields[key] = _with_text_ids(item)
        if key.endswith("_id") and isinstance(item, int):
            fields[f"{key}_str"] = str(item)
    return fields
