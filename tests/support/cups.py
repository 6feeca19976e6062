"""A tournament in a simulated server, played through its post and its tables.

Entering everybody and resigning a whole round go straight to the services, which saves most of the presses.
"""

from datetime import timedelta

from bot.table.service.matches import Matches
from bot.tournaments.service.entering import Entering
from bot.tournaments.service.store import TournamentStore
from storage.models.match import Status


class Cup:
    def __init__(self, club, post, players):
        self.club, self.post, self.players = club, post, players
        self.id = post.button("Start").id.split("|")[2]

    @classmethod
    async def opened(cls, club, size, format="knockout", game="mariaccia", names=(), **options):
        post = await club.say(club.admin, "tournament create", game=game, format=format, **options)
        names = [*names, *(f"P{number}" for number in range(len(names) + 1, size + 1))]
        cup = cls(club, post, [club.member(name) for name in names])
        await cup.enter_everybody()
        return cup

    @classmethod
    async def begun(cls, club, size, format="knockout", **options):
        """With no ratings yet, P1 is the first seed, and so on."""
        cup = await cls.opened(club, size, format, **options)
        await club.press(club.admin, cup.post, "Start")
        await cup.pause()
        return cup

    async def enter_everybody(self):
        for player in self.players:
            await self.club.services[Entering].join(await self.club.caller(player), self.id)
        await self.club.env.settle()

    async def check_in(self, *players):
        for player in players or self.players:
            await self.club.press_id(player, self.post, f"1|cup-check-in|{self.id}")

    async def wait_until(self, minutes):
        """From its start: negative is before it."""
        moment = (await self.stored()).starts_at + timedelta(minutes=minutes)
        await self.club.env.advance_time((moment - self.club.env.now()).total_seconds())

    async def next_edition(self):
        """Once it has been posted. None if there is none."""
        await self.club.env.advance_time(40)
        posts = [one for one in self.club.public_messages() if "Start" in one.labels]
        assert len(posts) <= 1
        return Cup(self.club, posts[0], self.players) if posts else None

    async def pause(self):
        """Long enough for the post to have caught up."""
        await self.club.env.advance_time(6)

    async def overview(self):
        return await self.club.services[TournamentStore].overview(self.club.guild.id, self.id)

    async def stored(self):
        return (await self.overview()).tournament

    async def tables(self):
        """The open matches, by board."""
        tournament, matches, _ = await self.overview()
        own = (matches.get(pairing.match_id) for pairing in tournament.of_round(tournament.round))
        return [match for match in own if match and match.status is Status.OPEN]

    def seated(self, match):
        return [next(one for one in self.players if one.id == seat.user_id) for seat in match.seats]

    def table(self, match):
        return self.club.shown(self.club.env.backend.get_message(match.channel_id, match.message_id))

    async def hand(self, player):
        return await self.club.press_id(player, self.post, f"1|cup-match|{self.id}")

    async def resign(self, player):
        await self.club.resign(player, await self.hand(player))

    async def play_round(self):
        """At each table, the side of whoever joined last resigns."""
        for match in await self.tables():
            seated = self.seated(match)
            for player in seated[seated.index(max(seated, key=self.players.index)) % 2 :: 2]:
                await self.club.services[Matches].resign(await self.club.caller(player), match.id)
        await self.pause()

    async def finish(self):
        for _ in range(20):
            if not await self.tables():
                break
            await self.play_round()
        return await self.stored()

    async def play_out(self, match):
        await self.club.skip_ahead(match.id)
        hands = {player: await self.hand(player) for player in self.seated(match)}
        while movers := [(player, hand) for player, hand in hands.items() if hand.moves]:
            await self.club.play(*movers[0], presses=1)
