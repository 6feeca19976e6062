"""Which pings a change to a tournament causes, who gets them, and when they stop being true. Pure."""

import hashlib
from collections.abc import Iterable, Iterator
from datetime import datetime
from enum import StrEnum
from typing import NamedTuple

from bot.common.jobs import AT_ONCE
from bot.table.service.match_jobs import COOLDOWN, PING_COOLDOWN
from bot.tournaments.service import entries, progress
from storage.jobs import Job
from storage.models.match import Address
from storage.models.tournament import UNDER_WAY, Obstacle, Tournament, TournamentStage

NOTICE = "cup-notice"
POSTED_NOTICE = "cup-notice-posted"  # Holds a ping's address, and deletes the ping once it is untrue.


class News(StrEnum):
    OPENED = "opened"
    CHECK_IN = "check-in"
    MOVED = "moved"
    MISSED = "missed"
    CALLED_OFF = "called-off"
    INVITED = "invited"
    NO_PARTNER = "no-partner"


class Notice(NamedTuple):
    tournament_id: str
    news: News
    host: int = 0  # Of an invitation: the number of the entrant who asks.

    @classmethod
    def of(cls, job: Job) -> "Notice":
        tournament_id, news, host, *_ = job.subject.split()
        return cls(tournament_id, News(news), int(host))


class Audience(NamedTuple):
    members: list[int]
    role_id: int | None = None


def after_change(known: Tournament, changed: Tournament) -> Iterator[Job]:
    def job(news: News, host: int = 0) -> Job:
        return Job(NOTICE, f"{changed.id} {news} {host}", changed.guild_id, AT_ONCE)

    if known.stage in UNDER_WAY and changed.stage in (TournamentStage.CANCELLED, TournamentStage.LAPSED):
        yield job(News.CALLED_OFF)
    if known.stage is not TournamentStage.OPEN:
        return
    if changed.stage is TournamentStage.RUNNING:
        yield job(News.NO_PARTNER)
    if changed.role_id and changed.post and not (known.post and known.role_id == changed.role_id):
        yield job(News.OPENED)
    if changed.starts_at != known.starts_at:
        yield job(News.MISSED if changed.obstacle else News.MOVED)
    if changed.is_checking_in and (not known.check_in_until or changed.starts_at != known.starts_at):
        yield job(News.CHECK_IN)
    asked = {(one.number, one.invited_id) for one in known.entrants}
    for entrant in changed.entrants:
        if entrant.invited_id and (entrant.number, entrant.invited_id) not in asked:
            yield job(News.INVITED, entrant.number)


def audience(tournament: Tournament, notice: Notice) -> Audience:
    """Who is to hear it now. Nobody, if it is no longer true."""
    is_open = tournament.stage is TournamentStage.OPEN
    players = [player.user_id for player in tournament.players]
    organiser = [tournament.organiser_id] if tournament.organiser_id else []
    match notice.news:
        case News.OPENED if is_open:
            return Audience([], tournament.role_id)
        case News.CHECK_IN if tournament.is_checking_in:
            return Audience(
                [one.user_id for one in tournament.players if not one.present], tournament.role_id
            )
        case News.MOVED if is_open and tournament.starts_at:
            return Audience(players)
        case News.MISSED if is_open and tournament.obstacle is Obstacle.OUTAGE:
            return Audience([*organiser, *players])
        case News.CALLED_OFF if tournament.stage is TournamentStage.LAPSED:
            return Audience([*organiser, *(player.user_id for player in entries.expected(tournament))])
        case News.CALLED_OFF:
            before = tournament._replace(stage=TournamentStage.RUNNING)
            return Audience([one for one in players if progress.contender(before, one)])
        case News.INVITED if is_open:
            return Audience(list(_asked(tournament, notice).values()))
        case News.NO_PARTNER if tournament.stage is TournamentStage.RUNNING:
            return Audience([one.user_id for one in tournament.remaining if one.waiting and one.user_id])
    return Audience([])


def deletions(tournament: Tournament, asked: Job, pings: Iterable[Address]) -> Iterator[Job]:
    """A job for each ping, to delete it once it is untrue. Only those about an open tournament can be."""
    if tournament.stage is TournamentStage.OPEN:
        for ping in pings:
            details = {"message": ping, "facts": _facts(tournament, Notice.of(asked))}
            yield Job(POSTED_NOTICE, f"{asked.subject} {ping.message_id}", asked.guild_id, AT_ONCE, details)


def is_outdated(tournament: Tournament, posted: Job) -> bool:
    notice = Notice.of(posted)
    return notice.tournament_id == tournament.id and posted.details["facts"] != _facts(tournament, notice)


def cooldowns(tournament: Tournament, notice: Notice, now: datetime) -> list[Job]:
    """While such a job is stored, that host's invitations do not ping that guest again."""
    pairs = _asked(tournament, notice).items()
    return [Job(PING_COOLDOWN, _hashed(pair), tournament.guild_id, now + COOLDOWN) for pair in pairs]


def _asked(tournament: Tournament, notice: Notice) -> dict[int | None, int]:
    """The guest by their host, if the notice is of an invitation that can still be accepted."""
    return {
        one.user_id: one.invited_id
        for one in tournament.remaining
        if one.number == notice.host and one.invited_id and entries.invitations(tournament, one.invited_id)
    }


def _facts(tournament: Tournament, notice: Notice) -> str:
    """A hash of the facts that the ping states. When it changes, the ping is out of date."""
    facts = {
        News.OPENED: None,
        News.INVITED: _asked(tournament, notice),
        News.CHECK_IN: (str(tournament.starts_at), tournament.is_checking_in),
    }
    return _hashed((tournament.stage.value, facts.get(notice.news, str(tournament.starts_at))))


def _hashed(value: object) -> str:
    """So that no job holds a member's id."""
    return hashlib.sha256(repr(value).encode()).hexdigest()
