"""What a trick game's cards, couples and moves are called."""

from bot.art import THEMES
from bot.common.screen import Look
from bot.games.italian.cards import rank_and_suit, suit_name, with_emoji
from engine.cards import CARDS, Card, Suit
from engine.mariaccia.cards import CHARACTERS, COUPLES
from engine.mariaccia.moves import MARRIAGES


def cards_of(move: str) -> tuple[Card, ...]:
    return COUPLES[MARRIAGES[move]] if move in MARRIAGES else (CARDS[move],)


def character(card: Card, look: Look) -> str | None:
    return CHARACTERS.get(card) if THEMES[look.theme].names_its_couples else None


def card_name(card: Card, look: Look) -> str:
    name, person = rank_and_suit(card, look), character(card, look)
    return f"{name} ({person})" if person else name


def couple_name(suit: Suit, look: Look) -> str:
    if THEMES[look.theme].names_its_couples:
        return " & ".join(CHARACTERS[card] for card in COUPLES[suit])
    return look.say("couple", suit=suit_name(suit, look))


def briscola_line(suit: Suit | None, look: Look) -> str:
    return look.say("briscola", suit=suit_name(suit, look)) if suit else look.say("no-briscola")


def move_name(move: str, look: Look) -> str:
    if move in MARRIAGES:
        return look.say("move-marriage", couple=couple_name(MARRIAGES[move], look))
    return card_name(CARDS[move], look)


def move_label(move: str, look: Look) -> str:
    return with_emoji(CARDS.get(move), move_name(move, look), look)
