"""What the Italian cards are called, and the buttons that hold them."""

from collections.abc import Callable

from bot.art import THEMES
from bot.art.emoji import EMPTY, name_of
from bot.common.actions import Action
from bot.common.screen import Button, Look, Tone
from engine.cards import QUEEN, Card, Suit

SLOT_LETTERS = "ABCDEFGHIJ"
# The coin and the log are of Unicode 13, which Windows 10 shows as boxes.
SUIT_SIGNS = {Suit.COINS: "🟡", Suit.SWORDS: "⚔️", Suit.CUPS: "🏆", Suit.CLUBS: "🌿"}
EMPTY_SLOT = "➖"

Namer = Callable[[Card], str]  # Such as `card_sign`.


def suit_name(suit: Suit, look: Look) -> str:
    return look.say(f"suit-{suit.name.lower()}")


def rank_key(card: Card, look: Look) -> int | str:
    """What chooses the rank's name in a message."""
    return "knight" if card.rank == QUEEN and THEMES[look.theme].has_knights else card.rank


def rank_and_suit(card: Card, look: Look) -> str:
    return look.say("italian-card", rank=rank_key(card, look), suit=suit_name(card.suit, look))


def card_sign(card: Card) -> str:
    return f"{card.rank}{SUIT_SIGNS[card.suit]}"


def with_emoji(card: Card | None, name: str, look: Look) -> str:
    """For a message's text. A picture and its alt text can't show the emoji."""
    return f"{look.emoji[name_of(card)]}\N{NO-BREAK SPACE}{name}" if card and look.emoji else name


def card_label(card: Card, look: Look) -> str:
    return with_emoji(card, rank_and_suit(card, look), look)


def slot_button(
    letter: str, card: Card | None, action: Action, look: Look, *, enabled: bool, singled_out: bool
) -> Button:
    """A slot's button is as wide whatever it holds, so that its neighbours never move."""
    tone = Tone.GOOD if singled_out else Tone.MAIN if enabled else Tone.PLAIN
    rank, sign = (str(card.rank), SUIT_SIGNS[card.suit]) if card else ("", EMPTY_SLOT)
    spelled = letter + "\N{THIN SPACE}" + rank.rjust(2, "\N{FIGURE SPACE}") + sign
    emoji = look.emoji.get(name_of(card) if card else EMPTY)
    button = Button(letter, action, tone, enabled, emoji, spelled)
    return button if emoji else button.without_emoji()
