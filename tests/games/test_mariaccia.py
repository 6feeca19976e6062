"""A match against the computer, played by pressing buttons."""

import re
from io import BytesIO

from PIL import Image

from tests.support.decks import mariaccia_deck


async def test_a_match_to_301_is_played_across_a_restart_and_reaches_the_leaderboard(club):
    table = await club.say(club.anna, "mariaccia play")
    await club.play(club.anna, table, presses=15)
    await club.restart()
    await club.play(club.anna, table)

    match = (await club.stored(table.match_id)).match
    assert max(match.scores) >= 301
    assert f"{('Anna', 'Computer')[match.winner]} wins" in table.text
    assert {"Rematch", "Review"} <= set(table.controls) and not table.moves
    assert [message.id for message in club.public_messages()] == [table.id]
    board = await club.say(club.bruno, "leaderboard", game="mariaccia")
    assert "**Anna**" in board.text
    assert f"{match.scores[0]} points" in board.text


async def test_the_first_table_shows_the_state_and_five_lettered_cards(club):
    club.chance.stack(mariaccia_deck("1D 9C 7S 10C 2B"))
    table = await club.say(club.anna, "mariaccia play")

    assert not table.ephemeral
    assert "🔴 Anna · 🔷 Computer" in table.text
    assert "Anna 0/301 · Computer 0/301" in table.alt_text
    assert "Deal 1 · Briscola: none yet · Stock: 30" in table.said
    assert [card.label for card in table.cards] == list("ABCDE")
    assert "Ace of Coins" in table.alt_text
    assert Image.open(BytesIO(table.file)).width >= 600


async def test_a_marriage_has_one_button_and_sets_the_briscola(club):
    club.chance.stack(mariaccia_deck("1D 9C 7S 10C 2B"))
    table = await club.say(club.anna, "mariaccia play")
    await club.press(club.anna, table, "B+D +20")

    assert "Anna 20/301" in table.said
    assert "Briscola: Cups" in table.said
    assert "Anna declared Fonzie & Leather" in table.said
    assert len(table.moves) == 5


async def test_one_press_brings_the_reply_and_the_next_lead_and_refills_only_that_slot(club):
    club.chance.stack(mariaccia_deck("2C 4C 10D 5C 6C", "1D 2S 4S 5S 6S", "7S 7B"))
    table = await club.say(club.anna, "mariaccia play")
    await club.press(club.anna, table, "C")

    assert "King of Coins (Howard), then Ace of Coins. Computer took it, for 15 points" in table.said
    assert "On the table: Computer, " in table.said
    assert [card.id.split("|")[-1] for card in table.cards] == ["2C", "4C", "7B", "5C", "6C"]


async def test_the_last_five_tricks_say_what_is_compulsory_and_disable_the_rest(club):
    table = await club.say(club.anna, "mariaccia play")
    barred = 0
    while table.moves:
        state = (await club.stored(table.match_id)).state
        assert {button.id.split("|")[-1] for button in table.moves} == set(state.legal)
        assert ("must" in table.said or "Last five tricks" in table.said) == ("Stock: 0" in table.said)
        if any(not card.enabled and "empty" not in card.id for card in table.cards):
            assert "must" in table.said
            barred += 1
        await club.play(club.anna, table, presses=1)
    assert barred


async def test_the_end_of_a_deal_shows_its_breakdown_on_the_same_table(club):
    table = await club.say(club.anna, "mariaccia play")
    while table.moves and "Deal 2" not in table.said:
        await club.play(club.anna, table, presses=1)

    assert "End of deal 1" in table.said
    assert sum(map(int, re.findall(r"(\d+) in tricks", table.said))) == 120
    assert table.moves


async def test_only_its_owner_plays_a_table(club):
    table = await club.say(club.anna, "mariaccia play")
    before = table.said
    for label in ("A", "Resign"):
        refusal = await club.press(club.bruno, table, label)
        assert refusal.ephemeral
        assert "someone else's table" in refusal.text
    assert table.said == before


async def test_resigning_asks_first_and_is_a_loss(club):
    table = await club.say(club.anna, "mariaccia play")
    await club.press(club.anna, table, "Resign")
    assert table.controls == ["Keep playing", "Yes, resign"] and not table.moves
    await club.press(club.anna, table, "Keep playing")
    assert len(table.cards) == 5

    await club.resign(club.anna, table)
    assert "Anna resigned" in table.said
    assert re.search(r"rating 1000 → \d+ \([+-]\d+\) · rank #1", table.said)
    assert "0 won, 1 lost" in (await club.say(club.anna, "leaderboard", game="mariaccia")).text


async def test_a_rematch_is_a_new_table_with_the_same_options_and_the_old_one_keeps_its_result(club):
    old = await club.say(club.anna, "mariaccia play", target=151, level="easy", private=True)
    await club.resign(club.anna, old)
    new = await club.press(club.anna, old, "Rematch")

    assert new.id != old.id
    assert old.ephemeral and new.ephemeral
    assert "Mariaccia · Easy" in new.said and "/151" in new.said
    assert "Anna resigned" in old.text


async def test_only_matches_to_301_reach_the_leaderboard(club):
    table = await club.finish(club.anna, await club.say(club.anna, "mariaccia play", target=101))

    assert "Only matches to 301 are ranked" in table.said
    assert "Nobody is on this board" in (await club.say(club.anna, "leaderboard", game="mariaccia")).text


async def test_asking_for_a_second_match_offers_the_unfinished_one(club):
    first = await club.play(club.anna, await club.say(club.anna, "mariaccia play"), presses=3)
    cards = first.cards
    second = await club.say(club.anna, "mariaccia play", target=101)

    assert second.cards == cards
    assert "already had this game going" in second.said


async def test_resume_posts_the_table_where_the_member_is_now(club):
    assert "no unfinished game" in (await club.say(club.anna, "resume")).text
    cards = (await club.say(club.anna, "mariaccia play")).cards
    elsewhere = club.guild.create_text_channel("lounge")
    resumed = await club.say(club.anna, "resume", elsewhere)

    assert (resumed.channel_id, resumed.ephemeral) == (elsewhere.id, False)
    assert resumed.cards == cards
    await club.play(club.anna, resumed, presses=1)
    assert "Last trick" in resumed.said


async def test_a_match_follows_its_player_and_once_private_stays_so(club):
    await club.say(club.anna, "mariaccia play")
    elsewhere = club.guild.create_text_channel("lounge")
    await club.say(club.anna, "resume", elsewhere)
    assert f"<#{elsewhere.id}>" in (await club.say(club.bruno, "leaderboard", sort="live")).text

    await club.say(club.anna, "mariaccia play", private=True)
    assert (await club.say(club.anna, "resume")).ephemeral
    assert "Anna" not in (await club.say(club.bruno, "leaderboard", sort="live")).text


async def test_a_blocked_members_match_is_off_the_live_page(club):
    await club.say(club.anna, "mariaccia play")
    await club.duel(club.bruno, club.carla)
    await club.say(club.admin, "admin block", member=club.carla)
    live = (await club.say(club.anna, "leaderboard", sort="live")).text
    assert "Anna" in live and "Carla" not in live


async def test_resume_lists_the_other_unfinished_games(club):
    await club.say(club.anna, "solo21 play", private=True)
    await club.env.advance_time(1)
    await club.say(club.anna, "mariaccia play")
    result = await club.anna.slash(club.channel, "resume")

    assert "Mariaccia" in club.answer_to(result).text
    other = club.answer_to(await club.anna.click(result.followups[0], label="Solo21"))
    assert other.ephemeral
    assert "Reveal" in other.labels


async def test_tables_share_a_channel_without_touching_each_other(club):
    annas, brunos = [await club.say(member, "mariaccia play") for member in (club.anna, club.bruno)]
    untouched = brunos.said
    await club.play(club.anna, annas, presses=2)

    assert annas.match_id != brunos.match_id
    assert brunos.said == untouched


async def test_only_a_first_table_says_what_to_do(club):
    first = await club.say(club.anna, "mariaccia play")
    assert "Tap A–E" in first.said
    await club.resign(club.anna, first)
    assert "Tap A–E" not in (await club.press(club.anna, first, "Rematch")).said
