from datetime import UTC, datetime

from storage.jobs import Holds, Lane, LaneQuery


async def waiting(jobs):
    """All of a process's that no outage holds back, whenever they are due."""
    return await jobs.next_up(
        Holds(), dict.fromkeys(Lane, LaneQuery(1000)), datetime(3000, 1, 1, tzinfo=UTC), None
    )
