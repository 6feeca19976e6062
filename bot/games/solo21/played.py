"""The cards that have been turned up in this game. Those left face down stay unseen."""

from collections import Counter

from bot.art.atlas import french
from bot.art.card_grid import Cell
from bot.common.screen import Look, lines
from bot.table.screens.registration import Played
from engine.solo21.cards import JOKER, PACK, SUITS
from engine.solo21.view import View


def played(view: View, look: Look) -> Played:
    say, seen = look.say, Counter(view.seen)
    suits = {suit: [card for card in PACK if card.suit == suit] for suit in SUITS}
    rows = [[Cell(french(card), str(card.value), card in seen) for card in cards] for cards in suits.values()]
    jokers = [Cell(french(JOKER), str(JOKER.value), copy < seen[JOKER]) for copy in range(PACK.count(JOKER))]

    def listed(suit: str) -> str:
        ranks = [say("french-rank", value=card.value) for card in suits[suit] if card in seen]
        return f"{say('french-suit', suit=suit)}: {', '.join(ranks) or say('played-none')}"

    return Played(
        rows=[*rows, jokers],
        summary=say("played-in-game", cards=seen.total(), pack=len(PACK)),
        listed=lines(*map(listed, suits), say("jokers-seen", jokers=seen[JOKER])),
    )
