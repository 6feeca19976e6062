"""Every press after which a second tap could cost something, with the message before and after it.

The tests judge these by the layout's rule, and `benchmarks/second_taps.py` by their pixels in a browser.
"""

from copy import deepcopy
from itertools import product
from typing import NamedTuple

from bot.app import GAMES
from bot.coach.service.puzzles import Puzzles
from bot.guide.actions import Learn
from bot.table.actions import Resign
from bot.tournaments.screens.posts import NAMES_ON_A_PAGE
from engine.coach.puzzles import SOLVER, only_line
from tests.support.places import deny_the_bot
from tests.support.shown import Shown

COSTLY = {
    *("resign", "claim", "hand-over"),
    *("rematch", "again", "new", "daily", "share", "invite", "challenge", "ask-again", "send"),
    *("accept", "decline", "withdraw", "join", "leave", "start"),
    *("cup-join", "cup-leave", "cup-start", "cup-quit", "cup-cancel", "cup-stop"),
    *("cup-check-in", "cup-accept"),
    *("end", "void", "restore", "season", "reset", "erase"),
    "next-puzzle",
}
# A card takes back an offer to resign, and a wrong one ends a streak of puzzles.
ALSO_COSTLY_AFTER = {"resign": {"play"}, "next-puzzle": {"solve"}}
# A host can't answer their own invitation.
REFUSED_AFTER = {verb: {"accept", "decline", "join"} for verb in ("invite", "challenge", "ask-again", "send")}
PAUSE_SECONDS = 2  # Presses are rate-limited, and a public table's redraws are paced.
PAST_THE_CLOCK_SECONDS = 11 * 60


def verb_of(button):
    return button.id.split("|")[1]


class Still(Shown):
    """A message as it was at one moment."""

    _message = None

    def __init__(self, shown):
        self._env, self._message = shown._env, deepcopy(shown._message)

    @property
    def stored(self):
        return self._message


class Tap(NamedTuple):
    name: str
    before: Still
    pressed: int  # Among the buttons before.
    after: Still  # The same message, or a new one below it.

    @property
    def costly(self):
        """Which of the buttons after must not be under the finger."""
        pressed = self.before.buttons[self.pressed]
        verb = verb_of(pressed)
        verbs = COSTLY.union(ALSO_COSTLY_AFTER.get(verb, ())).difference(REFUSED_AFTER.get(verb, ()))
        if any(verb_of(button) == "cup-match" for button in self.after.buttons):
            verbs -= {"cup-leave"}  # Once a cup has begun, it only asks.
        return [
            number
            for number, button in enumerate(self.after.buttons)
            if button.enabled and verb_of(button) in verbs and button.id != pressed.id
        ]

    def described(self, number):
        return f"{self.name}: {self.before.labels[self.pressed]} -> {self.after.labels[number]}"


class Finger:
    """Presses buttons by their verbs, which are the same in every language, and keeps each tap."""

    def __init__(self, club, language, display):
        self.club, self.taps = club, []
        self._preferences = {"language": language, "display": display}

    @classmethod
    async def in_club(cls, club, language, display):
        await club.say(club.admin, "admin settings", language=language, level="easy")
        if display == "text":
            await deny_the_bot(club, "attach_files")
        return cls(club, language, display)

    async def member(self, name="Alessandro Manzoni", *, has_played=None):
        member = self.club.member(name)
        await self.club.say(member, "preferences", **self._preferences)
        if has_played:
            table = await self.club.say(member, f"{has_played} play", private=True)
            await self.club.press_id(member, table, Resign(match=table.match_id).id)
        return member

    async def tap(self, name, member, message, verb, nth=0):
        offered = [button for button in message.buttons if button.enabled and verb_of(button) == verb]
        before = Still(message)
        answer = await self.club.press_id(member, message, offered[nth].id)
        self.taps.append(Tap(name, before, before.buttons.index(offered[nth]), Still(answer)))
        await self.club.env.advance_time(PAUSE_SECONDS)
        return answer

    async def resign(self, name, member, table):
        for verb in ("ask-resign", "show", "ask-resign", "resign"):
            await self.tap(name, member, table, verb)

    async def play_out(self, name, hands):
        while movers := [(member, hand) for member, hand in hands if hand.moves]:
            member, hand = movers[0]
            await self.tap(name, member, hand, verb_of(hand.moves[-1]), nth=-1)

    async def take_offers(self, name, member, ending):
        """Each brings a new message, which pushes the ending up."""
        for verb in sorted(COSTLY.intersection(map(verb_of, ending.buttons))):
            await self.tap(name, member, ending, verb)


def _shortest(game):
    return {game.lengths.option: min(game.lengths.targets)} if game.lengths else {}


def _seats(game, form):
    return {"seats": form.seats} if len(game.forms) > 1 else {}


async def _end_alone(finger, name, member, table, played_out):
    await (finger.play_out(name, [(member, table)]) if played_out else finger.resign(name, member, table))
    await finger.take_offers(name, member, table)


async def alone(finger, game, played_out):
    """Each form and mode against the computer, as a member's first game and as a later one."""
    starts = [
        ("play", {**_seats(game, form), **(_shortest(game) if played_out else {}), "practice": practice})
        for form, practice in product(game.forms, (False, True))
    ]
    for (command, options), has_played in product(starts + [("daily", {})] * game.daily, (None, game.name)):
        member = await finger.member(has_played=has_played)
        table = await finger.club.say(member, f"{game.name} {command}", **options)
        name = f"{game.name} {command} {options} {'later' if has_played else 'first'}"
        await _end_alone(finger, name, member, table, played_out)


async def lesson(finger, game, played_out):
    member = await finger.member()
    table = await finger.club.press_id(
        member, await finger.club.say(member, "help"), Learn(game=game.name).id
    )
    await _end_alone(finger, f"{game.name} lesson", member, table, played_out)


async def _seated(finger, name, game, form, has_played=None):
    """The public table, and each member with their hand, the mover first."""
    host, *guests = members = [await finger.member(has_played=has_played) for _ in range(form.seats)]
    public = await finger.club.say(host, f"{game.name} challenge", **_seats(game, form), **_shortest(game))
    for guest in guests:
        await finger.tap(name, guest, public, "accept" if form.seats == 2 else "join")
    hands = [(member, await finger.tap(name, member, public, "hand")) for member in members]
    return public, sorted(hands, key=lambda pair: not pair[1].moves)


async def together(finger, game, played_out):
    """Everybody resigns in turn, so with partners there is an offer on each side, and then an ending."""
    for form, has_played in product(game.forms, (None, game.name)):
        name = f"{game.name} for {form.seats} members {'later' if has_played else 'first'}"
        _, hands = await _seated(finger, name, game, form, has_played)
        if played_out:
            await finger.play_out(name, hands)
        for member, hand in hands:
            if "ask-resign" in map(verb_of, hand.buttons):
                await finger.resign(name, member, hand)
        await finger.take_offers(name, *hands[0])


async def absences(finger, game):
    """Claim win on a hand and on the public table, Replace, and a hand that is behind its match."""
    club = finger.club
    for form, way in product(game.forms, ("hand", "public", "hand-over")):
        if way == "hand-over" and form.seats == 2:
            continue
        name, verb = f"{game.name} for {form.seats}, absent, {way}", way if way == "hand-over" else "claim"
        public, hands = await _seated(finger, name, game, form)
        await club.env.advance_time(PAST_THE_CLOCK_SECONDS)
        member, hand = next(pair for pair in hands if verb in map(verb_of, pair[1].buttons))
        for harmless in ("show", "ask-resign", "show"):
            await finger.tap(name, member, hand, harmless)
        await finger.tap(name, member, public if way == "public" else hand, verb)
        for other, behind in hands:
            if "show" in map(verb_of, behind.buttons):
                await finger.tap(name, other, behind, "show")


async def lobby(finger, game):
    host, first, second = [await finger.member(name) for name in ("Massimiliano", "W" * 32, "Bo")]
    public = await finger.club.say(
        host, f"{game.name} challenge", **_seats(game, game.form(4)), opponent=first
    )
    for member, verb, nth in [
        (first, "join", -1),
        (second, "join", 0),
        (second, "leave", 0),
        (second, "join", -1),
        (host, "start", 0),
    ]:
        await finger.tap("lobby", member, public, verb, nth)


async def fullest_home(club, member, hosts):
    """With a usual challenge, and more challenges to the member and open ones than the screen holds."""
    await club.say(member, "mariaccia challenge", opponent=hosts[0], clock="day")
    for host, length in zip(hosts, (1, 3, 5), strict=True):
        await club.say(host, "briscola challenge", opponent=member, clock="three-days")
        await club.say(host, "briscola challenge", seats=4, best_of=length, clock="three-days")
        await club.env.advance_time(PAUSE_SECONDS)
    return await club.say(member, "play")


async def home(finger):
    club, member = finger.club, await finger.member()
    await finger.tap("help", member, await club.say(member, "help"), "home")
    screen = await fullest_home(club, member, [await finger.member() for _ in range(3)])
    await finger.tap("help", member, await club.say(member, "help"), "home")
    await finger.tap("home", member, await finger.tap("home", member, screen, "set-up"), "choose", nth=1)
    for verb in ("home-all", "new", "daily", "accept"):
        await finger.tap("home", member, screen, verb)


async def puzzles(finger):
    """One solved and one failed."""
    club, member = finger.club, await finger.member()
    shown = await club.say(member, "puzzle")
    caller = await club.caller(member)
    for wants_right in (True, False):
        while moves := [one for one in shown.buttons if one.enabled and verb_of(one) == "solve"]:
            state = (await club.services[Puzzles].open(caller)).state
            right = next(move for seat, move in only_line(state) if seat == SOLVER)
            nth = [button.id.endswith(f"|{right}") for button in moves].index(wants_right)
            await finger.tap("puzzle", member, shown, "solve", nth)
        await finger.tap("puzzle", member, shown, "next-puzzle")


async def cup(finger, size=4):
    """A `size` of more than a page has pages to turn."""
    club = finger.club
    post = await club.say(club.admin, "tournament create", game="briscola", format="knockout")
    players = [await finger.member(f"Player {number}") for number in range(size)]
    for player in players:
        await finger.tap("cup", player, post, "cup-join")
    for verb in ("cup-leave", "cup-join"):
        await finger.tap("cup", players[0], post, verb)
    if size > NAMES_ON_A_PAGE:
        copy = await finger.tap("cup", players[0], post, "cup-page")
        for _ in range(2):
            await finger.tap("cup", players[0], copy, "cup-page")
    await finger.tap("cup", club.admin, post, "cup-start")
    await club.env.advance_time(3 * PAUSE_SECONDS)
    await finger.resign("cup match", players[-1], await finger.tap("cup", players[-1], post, "cup-match"))
    await finger.tap("cup", players[0], await finger.tap("cup", players[0], post, "cup-leave"), "cup-quit")
    await finger.tap("cup", players[0], post, "cup-round")
    await finger.tap("cup", club.admin, await club.say(club.admin, "tournament cancel"), "cup-cancel")


async def weekly_swiss(finger):
    """Once it has begun it offers Join to latecomers, which must not be where Start was."""
    club, options = finger.club, {"format": "swiss", "starts": "in 10 minutes", "repeat": "weekly"}
    post = await club.say(club.admin, "tournament create", game="briscola", **options)
    for number in range(3):
        await finger.tap("weekly cup", await finger.member(f"Entrant {number}"), post, "cup-join")
    await finger.tap("weekly cup", club.admin, post, "cup-start")
    await finger.tap("weekly cup", club.admin, await club.say(club.admin, "tournament cancel"), "cup-stop")


async def questions(finger):
    club, member = finger.club, await finger.member(has_played="solo21")
    open_table, ended = [await club.say(member, f"{game} play") for game in ("briscola", "mariaccia")]
    await club.press_id(member, ended, Resign(match=ended.match_id).id)
    for who, command, options, verbs in [
        (club.admin, "admin end", {"match": open_table.match_id}, ["end"]),
        (club.admin, "admin void", {"match": ended.match_id}, ["void", "restore"]),
        (club.admin, "admin season", {"reset_member": member}, ["reset"]),
        (club.admin, "admin season", {}, ["season"]),
        (member, "privacy delete", {}, ["erase"]),
    ]:
        question = await club.say(who, command, **options)
        for verb in verbs:
            await finger.tap(command, who, question, verb)


async def everything(finger):
    for game, played_out in product(GAMES.values(), (False, True)):
        await alone(finger, game, played_out)
        if game.lesson:
            await lesson(finger, game, played_out)
        if not game.is_solitaire:
            await together(finger, game, played_out)
    for game in GAMES.values():
        if not game.is_solitaire:
            await absences(finger, game)
            await lobby(finger, game)
    await home(finger)
    await puzzles(finger)
    await cup(finger, NAMES_ON_A_PAGE + 1)
    await weekly_swiss(finger)
    await questions(finger)
