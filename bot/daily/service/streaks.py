"""Days in a row at a server's daily deal."""

from dataclasses import dataclass
from datetime import timedelta
from typing import NamedTuple

from bot.common.calendar import DAY, Calendar
from bot.common.outages import Outages
from storage import highlights
from storage.db.database import Connection
from storage.highlights import BoardDays

DAYS_READ_AT_ONCE = 14
# A day on which the server was out this long, as for a whole evening, breaks nobody's streak.
EXCUSING_OUTAGE = timedelta(hours=6)


class Streak(NamedTuple):
    days: int
    name: str | None


@dataclass
class Streaks:
    _outages: Outages
    _calendar: Calendar

    async def up_to(
        self, connection: Connection, day: BoardDays, user_id: int | None = None
    ) -> dict[int, Streak]:
        """Of everybody who played on this day, or of one member."""
        names = (await highlights.attendance(connection, day, user_id)).get(day.last, {})
        days, unbroken = dict.fromkeys(names, 1), set(names)
        while unbroken:
            day = day._replace(first=day.first - DAYS_READ_AT_ONCE * DAY, last=day.first - DAY)
            played = await highlights.attendance(connection, day, user_id)
            for earlier in (day.last - back * DAY for back in range(DAYS_READ_AT_ONCE)):
                present = unbroken.intersection(played.get(earlier, ()))
                days.update({member: days[member] + 1 for member in present})
                span = self._calendar.start_of(earlier), self._calendar.end_of(earlier)
                if present != unbroken and (
                    await self._outages.time_lost(connection, day.guild_id, *span) < EXCUSING_OUTAGE
                ):
                    unbroken = present
        return {member: Streak(days[member], name) for member, name in names.items()}
