"""What Scopa's picture and text both need to know: the news, each card's captures, and the deal on show."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from bot.games.italian.seating import Seating
from bot.games.scopa.names import slots
from engine.cards import Card, Hand
from engine.scopa.cards import SETTEBELLO
from engine.scopa.deal import Deal, Turn
from engine.scopa.moves import Move, moves_of
from engine.scopa.state import HAND_SIZE
from engine.scopa.view import View

RECENT_TURNS = 3  # All that the others play between two turns of one's own, at a table of four.
CHOICE_LETTERS = "XYZ"  # Unlike any slot's, and unlike a card's value.


class Choice(NamedTuple):
    """One page of the captures that a card could make."""

    moves: list[Move]
    first: int  # The first of them on this page.

    @property
    def card(self) -> Card:
        return self.moves[0].card

    @property
    def page(self) -> dict[str, Move]:
        return dict(zip(CHOICE_LETTERS, self.moves[self.first :], strict=False))

    @property
    def following(self) -> Move | None:
        """What opens the next page, if there is more than one. After the last comes the first again."""
        later = self.moves[self.first + len(CHOICE_LETTERS) :] or self.moves
        return later[0] if len(self.moves) > len(CHOICE_LETTERS) else None


@dataclass(frozen=True)
class Scene(Seating[View]):
    is_live: bool = True  # Not a past game that is being stepped through.
    has_letters: bool = True  # On the hand's buttons.

    @cached_property
    def slots(self) -> Hand:
        return slots(self.view)

    @property
    def hand_is_tucked(self) -> bool:
        """Whether the hand's buttons take a second row. The picture is then cut short to make room."""
        return len(self.slots) > HAND_SIZE and not self.over and not self.counted

    @cached_property
    def options(self) -> dict[Card, list[Move]]:
        """For each card that may be played, its moves: first those that take most of what scores."""
        held = filter(None, self.slots if self.view.to_play and not self.over else ())
        return {card: sorted(moves_of(card, self.view.deal.table), key=_worth, reverse=True) for card in held}

    def allows(self, card: Card) -> bool:
        return any(self.cue.allows(str(move)) for move in self.options.get(card, ()))

    @cached_property
    def singled_out(self) -> Card | None:
        if self.choice:
            return self.choice.card
        return Move.read(self.cue.move).card if self.cue.move else None

    @cached_property
    def choice(self) -> Choice | None:
        """Opened by pressing a card with several captures, or by a hint at one, but not by a lesson."""
        asked = self.cue.focus.picked or (None if self.cue.binding else self.cue.move)
        for moves in self.options.values():
            if len(moves) > 1 and asked in (spelled := [*map(str, moves)]):
                return Choice(moves, spelled.index(asked) // len(CHOICE_LETTERS) * len(CHOICE_LETTERS))
        return None

    @cached_property
    def counted(self) -> Deal | None:
        """The deal whose count is on show. A player has it until they go on, whatever the others play."""
        view, cue, turns = self.view, self.cue, self.view.deal.turns
        if self.over:
            return view.deal if view.over else None
        if not self.is_live:
            is_past = bool(turns)
        elif self.is_watched:
            # A spectator has no button to go on, so the count stays until it would hide a move from them.
            is_past = len(turns) >= RECENT_TURNS
        else:
            is_past = any(turn.seat == view.seat for turn in turns)
        has_gone_on = cue.focus.deal == view.deal.number or self.choice or cue.move or cue.binding
        return None if is_past or has_gone_on else view.previous_deal

    @property
    def is_watched(self) -> bool:
        return self.is_live and self.view.seat is None

    @property
    def deal(self) -> Deal:
        """The one on show."""
        return self.counted or self.view.deal

    @property
    def recent(self) -> tuple[Turn, ...]:
        return self.deal.turns[-RECENT_TURNS:]

    @property
    def fresh_scope(self) -> list[Turn]:
        return [turn for turn in self._fresh if turn.scopa]

    def sweeps(self, move: Move) -> bool:
        return self.view.deal.after(move).turns[-1].scopa

    @property
    def news(self) -> str | None:
        """What the viewer must not miss of their own last move and those since."""
        deal, say = self.deal, self.say
        if self.counted:
            if not deal.table or deal.last_taker is None:
                return None
            return say("scopa-rest", name=self.name(deal.last_taker), cards=len(deal.table))
        if scope := self.fresh_scope:
            return say("scopa-made", names=", ".join(self.name(turn.seat) for turn in scope))
        for seat, move, _ in self._fresh:
            if SETTEBELLO in move.won:
                return say("scopa-settebello-taken", name=self.name(seat))
        if self.view.previous_deal and len(deal.turns) < deal.seats:
            gains = enumerate(self.view.previous_deal.tally.points)
            shares = " · ".join(f"{self.marks(side)} +{points}" for side, points in gains)
            return say("picture-deal-over", deal=deal.number - 1, shares=shares)
        return None

    @property
    def stage(self) -> str:
        return self.say("scopa-stage", deal=self.deal.number, target=self.view.target)

    @property
    def prompt(self) -> str:
        """What to do now, in a match that is not over."""
        if self.choice:
            first, moves = self.choice.first, len(self.choice.moves)
            if not self.choice.following:
                return self.say("scopa-choose")
            return self.say(
                "scopa-choose-more", first=first + 1, last=first + len(self.choice.page), all=moves
            )
        if self.counted and not self.is_watched:
            return self.say("scopa-go-on" if self.is_live else "deal-ended", number=self.counted.number)
        turn, key = self.view.deal.turn, "scopa-under-way" if self.counted else "picture-to-answer"
        return self.say(key, who=self.who(turn), name=self.name(turn), number=self.view.deal.number)

    @property
    def _fresh(self) -> tuple[Turn, ...]:
        turns = self.deal.turns[-self.deal.seats :]
        own = [place for place, turn in enumerate(turns) if turn.seat == self.view.seat]
        return turns[own[0] :] if own else turns


def _worth(move: Move) -> tuple[int, ...]:
    taken = move.taken
    return SETTEBELLO in taken, sum(card.suit is SETTEBELLO.suit for card in taken), len(taken)
