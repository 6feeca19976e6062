"""What is said to one player, away from the post: pings, their partner, and what waits for them."""

from collections.abc import Iterator

from bot.common.screen import Button, Menu, Option, Screen, Tone, dated, heading, lines, relative
from bot.common.words import Words
from bot.home.waiting import Errand
from bot.table.screens.notices import Ping
from bot.tournaments import actions
from bot.tournaments.screens.posts import state, title
from bot.tournaments.screens.rounds import whole_name
from bot.tournaments.service import entries
from bot.tournaments.service.notices import News
from storage.models.tournament import Player, Tournament

INVITATIONS_SHOWN = 25


def notice(tournament: Tournament, news: News, say: Words) -> Ping:
    """It names no member, so an erasure has nothing to correct in it."""
    start = tournament.check_in_until or tournament.starts_at
    when = {"date": dated(start), "when": relative(start)} if start else {}
    text = say(
        f"notice-{news}",
        name=title(tournament, say),
        link=tournament.link,
        why=state(tournament, say),
        **when,
    )
    otherwise = say("notice-missed-repeats", **when) if news is News.MISSED and start else None
    buttons = {News.CHECK_IN: _check_in(tournament, say), News.INVITED: _partner(tournament, say)}
    return Ping(lines(text, otherwise), buttons.get(news))


def partner_page(tournament: Tournament, user_id: int, say: Words) -> Screen:
    head, own = heading(title(tournament, say)), tournament.entrant(user_id)
    if own and own.partner_id:
        return Screen(head, body=say("partner-is", names=whole_name(own, say)))
    hosts = entries.invitations(tournament, user_id)[:INVITATIONS_SHOWN]
    options = [
        Option(
            whole_name(host, say, markdown=False),
            "",
            actions.AcceptPartner(tournament=tournament.id, member=host.user_id),
        )
        for host in hosts
        if host.user_id
    ]
    body = lines(
        say("partner-asked", mention=f"<@{own.invited_id}>") if own and own.invited_id else None,
        *(say("partner-asks", name=whole_name(host, say)) for host in hosts),
    )
    rows = [Menu(say("partner-pick"), options)] if options else []
    return Screen(head, body=body or say("tournament-pairs-how"), rows=rows)


def errands(tournament: Tournament, user_id: int, say: Words) -> Iterator[Errand]:
    name = title(tournament, say)
    if tournament.check_in_until and Player(user_id, present=False) in tournament.players:
        line = say("errand-check-in", name=name, when=relative(tournament.check_in_until))
        yield Errand(line, _check_in(tournament, say))
    if entries.invitations(tournament, user_id):
        yield Errand(say("errand-partner", name=name), _partner(tournament, say))


def _check_in(tournament: Tournament, say: Words) -> Button:
    return Button(say("button-check-in"), actions.CheckIn(tournament=tournament.id), Tone.GOOD)


def _partner(tournament: Tournament, say: Words) -> Button:
    return Button(say("button-partner"), actions.MyPartner(tournament=tournament.id))
