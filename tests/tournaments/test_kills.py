"""A tournament whose bot is killed at any step."""

import inspect
import traceback
from unittest.mock import patch

from simcord.http import router

from benchmarks import tournament
from benchmarks.faults.process import PatientEnv
from bot.common.jobs import AT_ONCE
from bot.tournaments.service.director import Director
from bot.tournaments.service.store import ROUNDS, TournamentStore
from storage.jobs import Job
from storage.models.tournament import TournamentStage
from tests.support.club import open_club
from tests.support.cups import Cup
from tests.support.pings import standing
from tests.support.places import deny_the_bot


class KilledAtEachNewStep(tournament.Life):
    """Dies at each step of a tournament's jobs, once. The call stack tells the steps apart."""

    def __init__(self):
        super().__init__()
        self.seen = set()

    def step(self):
        frames = traceback.walk_stack(inspect.currentframe())
        stack = tuple((frame.f_code.co_qualname, line) for frame, line in frames)
        is_ours = any(name.startswith(("Director.", "TournamentNotices.")) for name, _ in stack)
        if self.steps_left is not None and not self.is_over:
            self.steps_left = 0 if is_ours and stack not in self.seen else 1
            self.seen.add(stack)
        super().step()


async def test_each_round_and_each_table_starts_once(sqlite_url, errors):
    figures, faults = await tournament.run(sqlite_url, size=4, seed=0)
    assert faults == []
    assert figures["kills"] >= 3 and (figures["matches"], figures["threads left empty"]) == (4, 0)


async def test_a_thread_that_was_opened_just_before_a_kill_is_used(club):
    cup, director, backend = await Cup.opened(club, 3), club.services[Director], club.env.backend
    await club.bot.scheduler.stop()
    await club.press(club.admin, cup.post, "Start")
    await director.run(Job(ROUNDS, cup.id, club.guild.id, AT_ONCE))
    await cup.pause()
    thread = backend.create_thread(club.channel.id, "Mariaccia · P3 – P2", backend.bot_user.id)
    await club.restart()
    assert [match.channel_id for match in await cup.tables()] == [thread.id]


async def test_a_table_that_may_have_arrived_is_sent_with_the_same_nonce_after_a_restart(club):
    cup = await Cup.opened(club, 3)
    club.env.inject_error("POST", "/channels/*/messages", status=500, times=4)
    await club.press(club.admin, cup.post, "Start")
    await club.restart(down_for=20)
    await cup.pause()
    sent = (request.json for request in club.env.http_requests if request.method == "POST")
    nonces = [body["nonce"] for body in sent if body and "nonce" in body and not body.get("content")]
    assert len(nonces) > 1 and len(set(nonces)) == 1


async def test_a_kill_at_each_step_of_check_in_start_round_and_next_edition_repeats_nothing(
    sqlite_url, errors
):
    life, kills = KilledAtEachNewStep(), []

    async def through_kills(is_done):
        life.seen.clear()
        kills.append(0)
        await life.renew(club, 1)
        while True:
            await club.env.advance_time(5)
            if life.is_over:
                kills[-1] += 1
                await life.renew(club, 1)
            elif is_done(await cup.stored()):
                break
        life.steps_left = None

    with (
        patch("tests.support.club.Database", life.database),
        patch("simcord.Env", PatientEnv),
        patch.object(router, "dispatch", life.wire(router.dispatch)),
    ):
        async with open_club(sqlite_url, settle_timeout=600) as club:
            await deny_the_bot(club, "attach_files", "create_public_threads")
            cup = await Cup.opened(club, 3, starts="in 1 hour", repeat="weekly")
            await cup.wait_until(-15.05)
            await through_kills(lambda stored: stored.is_checking_in)
            assert len(standing(club, "Check in to play")) == 1
            await cup.check_in()

            await cup.wait_until(0.01)  # Check-in is then given back what the kills took.
            left = (await cup.stored()).check_in_until - club.env.now()
            await club.env.advance_time(left.total_seconds() - 1)
            await through_kills(lambda stored: stored.round == 1)
            assert not standing(club, "Check in to play")
            for number, is_done in enumerate([lambda one: one.round == 2, lambda one: one.champion], 1):
                assert ((await cup.stored()).round, len(await cup.tables())) == (number, 1)
                await club.bot.scheduler.stop()
                await cup.play_round()
                await through_kills(is_done)

            assert await cup.next_edition()
            held = await club.services[TournamentStore].listed(club.guild.id, list(TournamentStage), 9)
            assert [(one.stage, one.champion) for one in held] == [
                (TournamentStage.OPEN, None),
                (TournamentStage.FINISHED, 1),
            ]
            assert min(kills) >= 2, kills
