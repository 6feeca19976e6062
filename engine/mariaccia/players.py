"""The computer players. Each is given its seat's view and nothing else."""

from engine.game import Level
from engine.mariaccia.cards import CARDS, COUPLES, Card
from engine.mariaccia.moves import MARRIAGES
from engine.mariaccia.view import View


def choose(view: View, level: Level, seed: int) -> str:
    for move in view.legal:
        if move in MARRIAGES:
            return move
    cards = [CARDS[move] for move in view.legal]
    led, briscola = view.deal.led, view.deal.briscola

    def worth(card: Card) -> int:
        couple = COUPLES[card.suit]
        may_marry = card in couple and view.deal.played.isdisjoint(couple)
        return card.points + 8 * may_marry + 6 * (card.suit is briscola)

    takers = [card for card in cards if led and card.beats(led, briscola) and led.points + card.points >= 10]
    return str(min(takers or cards, key=worth))
