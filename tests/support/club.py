"""A simulated server with the real bot in it."""

from contextlib import asynccontextmanager, nullcontext

import discord
import simcord

from bot.app import FEATURES, GAMES
from bot.challenges.service import OPPONENT, Invitations
from bot.cli.simcord_internals import give_emoji
from bot.common.caller import Callers, Person, Place
from bot.discord_io.client import Bot
from bot.discord_io.feature import services_of
from bot.guide.screens import Links
from bot.table.actions import Claim
from bot.table.service.computer import Computer
from bot.table.service.dealer import Terms
from bot.table.service.matches import Matches
from bot.table.service.store import MatchStore
from storage.db.database import Database
from tests.support import discord_limits, internals
from tests.support.decks import StackedChance
from tests.support.public_record import PublicRecord
from tests.support.schema import copy_the_schema
from tests.support.shown import Shown

SUPPORT_URL = "https://example.org/help"


class Club:
    def __init__(self, env, new_bot, chance):
        self.env, self._new_bot, self.chance = env, new_bot, chance
        self.guild = env.create_guild("Arnold's")
        self.channel = self.guild.create_text_channel("cards")
        self.anna, self.bruno, self.carla = (self.member(name) for name in ("Anna", "Bruno", "Carla"))
        self.admin = self.admin_of(self.guild)

    @property
    def bot(self):
        return self.env.bot

    @property
    def services(self):
        return self.bot.services

    def member(self, name, guild=None):
        return (guild or self.guild).add_member(self.env.create_user(name))

    def admin_of(self, guild):
        managers = guild.create_role("Managers", permissions=discord.Permissions(manage_guild=True))
        return guild.add_member(self.env.create_user("Admin"), roles=[managers])

    async def restart(self, down_for=0, killed=True):
        stopped, started = self.bot, self._new_bot()
        set_up = started.setup_hook

        async def set_up_later():
            self.env.backend.advance_clock(down_for)
            await set_up()

        started.setup_hook = set_up_later
        if not killed:
            with self.env.time_context():
                await stopped.scheduler.stop()
        await self.env.restart_bot(started)
        await stopped.services.close()

    async def dispatch(self, event):
        internals.dispatch(self.env, event)
        await self.env.settle()

    def shown(self, message):
        return Shown(self.env, message)

    async def say(self, member, command, /, channel=None, **options):
        """Type a command, and see its answer."""
        return self.answer_to(await member.slash(channel or self.channel, command, **options))

    async def press(self, member, message, label):
        """See the message that the press changed or brought."""
        return self.answer_to(await member.click(message, custom_id=message.button(label).id))

    async def press_id(self, member, message, button_id):
        """Press an id that the message need not have, as a phone that is behind can."""
        [answer] = await self.together((member, message, button_id))
        return answer

    async def together(self, *presses):
        """Presses of (member, message, id) that arrive in one instant."""
        results = [internals.send_press(self.env, *press) for press in presses]
        await self.env.settle()
        return [self.answer_to(result) for result in results]

    def answer_to(self, result):
        assert result.acknowledged
        private_followups = [message for message in result.followups if message.ephemeral and message.content]
        return Shown(self.env, private_followups[-1] if private_followups else result.response)

    async def play(self, member, table, presses=1000):
        """Press the first playable button, that many times or until there is none."""
        for _ in range(presses):
            if not table.moves:
                break
            await member.click(table, custom_id=table.moves[0].id)
        return table

    async def resign(self, member, table):
        await self.press(member, table, "Resign")
        return await self.press(member, table, "Yes, resign")

    async def claim(self, member, message):
        """Press Claim win on a message that may no longer have it, or not yet."""
        return await self.press_id(member, message, Claim(match=message.match_id).id)

    async def duel(self, challenger, opponent, channel=None, **options):
        """The public table, the challenger's hand and the opponent's. The challenger leads."""
        public = await self.say(challenger, "mariaccia challenge", channel, opponent=opponent, **options)
        await self.press(opponent, public, "Accept")
        return public, *[await self.press(player, public, "My hand") for player in (challenger, opponent)]

    async def beat(self, winner, loser):
        """A ranked match that the loser resigns. Returns the public table."""
        public, _, losing_hand = await self.duel(winner, loser)
        await self.resign(loser, losing_hand)
        return public

    async def caller(self, member):
        """For a step that only sets a test up, which a service does in a fraction of a press's time."""
        person, place = Person(member.id, member.name, "en-US"), Place(self.guild.id, self.channel.id)
        return await self.services[Callers].begin(person, place)

    async def add_win(self, winner, loser):
        """As `beat`, but with no presses and no table. Returns the match's id."""
        host, guest = await self.caller(winner), await self.caller(loser)
        invitations = self.services[Invitations]
        table, _ = await invitations.invite(host, Terms(GAMES["mariaccia"]), {OPPONENT: guest.person})
        await invitations.join(guest, table.match.id)
        await self.services[Matches].resign(guest, table.match.id)
        await self.env.settle()
        return table.match.id

    async def skip_ahead(self, match_id, presses_left=2):
        """Stores at once what `play` would press, but for the last few. Only a duel's tables are redrawn."""
        tables = [await self.stored(match_id)]
        while not (table := tables[-1]).state.over:
            move = min(table.state.legal, key=lambda move: "marry" not in move)
            mover = table.match.seats[table.match.turn].user_id
            tables.append(await self.services[Computer].play_on(table, move, mover))
        late = tables[max(0, len(tables) - 1 - presses_left)]
        assert await self.services[MatchStore].commit(tables[0], late)
        await self.env.settle()

    async def finish(self, member, table):
        """As `play`, but only the last moves are pressed, after a stale press that redraws the table."""
        await self.skip_ahead(table.match_id)
        return await self.play(member, table)

    async def stored(self, match_id):
        return await self.services[MatchStore].load(match_id)

    def public_messages(self, channel=None):
        messages = self.env.backend.messages.get((channel or self.channel).id, {}).values()
        said = (message for message in messages if message.type != discord.MessageType.thread_created.value)
        return [shown for message in said if not (shown := Shown(self.env, message)).ephemeral]


@asynccontextmanager
async def open_club(
    database_url,
    seed=0,
    features=FEATURES,
    timezone="UTC",
    watched=True,
    has_emoji=True,
    has_user_install=False,
    syncs=True,
    **simcord_options,
):
    """A benchmark leaves the public messages unwatched, since that costs time and memory.

    Without `syncs`, the commands are put straight into the simulated Discord.
    """
    chance = StackedChance(seed)
    await copy_the_schema(database_url)

    def new_bot():
        services = services_of(features, Database(database_url), lambda: env.now(), chance, timezone)
        services.give(Links, Links(SUPPORT_URL))
        bot = Bot(services)

        async def register(_database):
            internals.register_commands(env, await bot.tree.payloads())

        if not syncs:
            bot.tree.sync_if_changed = register
        return bot

    internals.idle_briefly()
    internals.follow_discords_documentation()
    # Not simcord.run, which must be left in the task that entered it, as a fixture can't promise.
    env = simcord.Env(new_bot(), **simcord_options)
    if has_emoji:
        give_emoji(env)
    if has_user_install:
        internals.turn_on_user_install(env)
    await env.start()
    record = PublicRecord()
    try:
        club = Club(env, new_bot, chance)
        await env.settle()
        with record.kept(env.backend) if watched else nullcontext():
            yield club
    finally:
        with env.time_context():
            await env.bot.close()
        await env.shutdown()
    assert not env.errors, env.errors
    discord_limits.check(env)
    record.check()
