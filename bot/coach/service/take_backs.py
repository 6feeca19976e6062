"""Taking back a move in a practice game, with the computers' replies to it."""

from dataclasses import dataclass

from bot.common.caller import Caller
from bot.table.service.computer import Computer
from bot.table.service.store import MatchStore, Outcome
from bot.table.service.table import Table
from storage.models.match import Status


@dataclass
class TakeBacks:
    _store: MatchStore
    _computer: Computer

    async def take_back(self, caller: Caller, match_id: str, move_number: int) -> Outcome:
        """Only the latest move, so that a second tap finds nothing to take back."""

        async def taken_back(table: Table) -> Table | None:
            table.playing_seat_of(caller)
            caller.require_unblocked()
            match, kept = table.match, table.match.take_back_to
            if match.status is not Status.OPEN or match.move_number != move_number or kept is None:
                return None
            renumbered = table.as_match(match._replace(numbers_skipped=move_number + 1 - kept))
            return await self._computer.play_on(renumbered.rewound(kept))

        return await self._store.apply(await self._store.find(caller, match_id), taken_back)
