"""Showing a table in an answer. Whose cards it holds follows from who can see the message."""

from bot.common.jobs import Jobs, job_about
from bot.common.screen import Look, Screen
from bot.discord_io.answer import ReplyMode
from bot.discord_io.request import Request
from bot.discord_io.tokens import Tokens
from bot.table.jobs.chats import Chats
from bot.table.jobs.private_tables import PrivateTables
from bot.table.jobs.public_tables import PublicTables
from bot.table.screens.cue import NO_FOCUS, Focus
from bot.table.screens.tables import TableScreens
from bot.table.service.duels import Duels
from bot.table.service.match_jobs import REDRAW, REPOST
from bot.table.service.messages import MatchMessages
from bot.table.service.modes import mode_of
from bot.table.service.store import Outcome
from bot.table.service.table import Sight, Table


def shown(
    request: Request,
    table: Table,
    *,
    note: str | None = None,
    hint: object = None,
    moved: bool = False,
    focus: Focus = NO_FOCUS,
) -> Screen:
    """`note` is the key of a line to add."""
    sight, look = seated(request, table, moved=moved, focus=focus)
    said = look.say(note) if note else None
    return request.services[TableScreens].table(sight, look, note=said, hint=hint, focus=focus)


def posted(request: Request, table: Table, *, note: str | None = None) -> Screen:
    """The caller's own table, in a new message."""
    if mode_of(table.match).shared:
        request.reply_mode = ReplyMode.PRIVATE
    return shown(request, table, note=note)


def seated(
    request: Request, table: Table, *, moved: bool = False, focus: Focus = NO_FOCUS
) -> tuple[Sight, Look]:
    """What this answer may show of a table, and how. From then on the message follows the match.

    An answer counts as the player having seen their turn, unless they have only just `moved`.
    """
    match, caller, private_tables = table.match, request.caller, request.services[PrivateTables]
    is_shared, pressed = mode_of(match).shared, request.interaction.message
    if not is_shared:
        table.seat_of(caller)
    is_old_copy = (
        request.reply_mode is ReplyMode.UPDATE and pressed and match.message_id not in (None, pressed.id)
    )
    if not request.is_private and (match.private or (is_shared and is_old_copy)):
        request.reply_mode = ReplyMode.PRIVATE
    if request.is_private:
        sight, look = table.seen_by_member(caller.person.id), request.look
        request.once_posted.append(lambda answer: private_tables.answered(answer, table, look, focus))
    else:
        sight, look = table.seen_in_public(), request.look_of(match) if is_shared else request.look
        request.once_posted.append(lambda answer: request.services[PublicTables].answered(answer, table))

    if match.tokens_only:
        # The dispatcher keeps no token where the server has added the bot since the match began.
        request.once_posted.append(request.services[Tokens].keep)

    async def after_the_answer() -> None:
        if request.posted and not request.is_private and request.posted.message_id != match.message_id:
            await request.services[MatchMessages].table_posted(table, caller.place, request.posted.message_id)
        if not (request.posted or request.is_private or is_shared):
            # Discord did not take the answer, so a job edits or posts the table instead.
            jobs, is_edit = request.services[Jobs], request.reply_mode is ReplyMode.UPDATE
            await jobs.add_alone(job_about(match, REDRAW if is_edit else REPOST))
        if request.posted and sight.seat is not None and not moved:
            await request.services[Duels].looked(table, sight.seat)
        if match.tokens_only:
            await request.services[Chats].ping_when_due(match)
        # Here as well as in the redraw, which may be waiting for a slow channel.
        await private_tables.update(match.id, table)

    request.afterwards.append(after_the_answer)
    return sight, look


def started(request: Request, outcome: Outcome) -> Screen:
    return posted(request, outcome.table, note=None if outcome.done else "note-unfinished")
