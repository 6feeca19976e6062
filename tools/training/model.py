"""The network in PyTorch. `engine.computer.network` is the same in NumPy."""

from collections.abc import Mapping
from typing import NamedTuple

import torch
from torch import Tensor, nn

from engine.computer.features import TABLE_WIDTH, suit_width
from engine.computer.network import BLOCKS
from engine.computer.positions import RANKS, Array

WIDTH, POOLED, CRITIC = 96, 128, 64


class Outputs(NamedTuple):
    policy: Tensor  # Logits by move.
    holds: Tensor  # Logits by suit, row, and other seat's rank: whether that seat holds the card.
    odds: Tensor  # What the view adds to the score's log odds.
    critic: Tensor  # The same knowing every hand, and the margin in points still to come.
    draws: Tensor  # By suit and row: what it does to those two if a seat draws a card.


class Block(nn.Module):
    """Lets each suit hear of the others."""

    def __init__(self) -> None:
        super().__init__()
        self.pool = nn.Linear(WIDTH, POOLED)
        self.spread = nn.Linear(POOLED, WIDTH)
        self.suit = nn.Linear(WIDTH, WIDTH, bias=False)

    def forward(self, suits: Tensor) -> Tensor:
        return suits + (self.suit(suits).add_(self.spread(self.pool(_pooled(suits)).relu_()))).relu_()


class Model(nn.Module):
    def __init__(self, seats: int) -> None:
        super().__init__()
        hidden = RANKS * (seats - 1)
        self.suit = nn.Linear(suit_width(seats), WIDTH, bias=False)
        self.table = nn.Linear(TABLE_WIDTH, WIDTH)
        self.blocks = nn.ModuleList(Block() for _ in range(BLOCKS))
        self.cards = nn.Linear(WIDTH, RANKS + 1 + hidden)
        self.judge = nn.Linear(WIDTH, CRITIC)
        self.odds = nn.Linear(CRITIC, 1)
        # Only the critic sees the other hands. It serves training, and is not shipped.
        self.critic_suit = nn.Linear(WIDTH, CRITIC, bias=False)
        self.critic_hands = nn.Linear(hidden, CRITIC)
        self.critic_pool = nn.Linear(CRITIC, POOLED)
        self.critic_value = nn.Linear(POOLED, 2)
        self.critic_draws = nn.Linear(CRITIC, seats * RANKS * 2)
        for head in (self.cards, self.odds, self.critic_value, self.critic_draws):
            nn.init.zeros_(head.weight)
            nn.init.zeros_(head.bias)

    def forward(self, suits: Tensor, table: Tensor, hands: Tensor) -> Outputs:
        suits = self.suit(suits).add_(self.table(table)).relu_()
        for block in self.blocks:
            suits = block(suits)
        cards = self.cards(suits).float()
        lay, marry, holds = cards.split([RANKS, 1, hands.shape[-1]], dim=2)
        seen = self.critic_suit(suits).add_(self.critic_hands(hands)).relu_()
        return Outputs(
            policy=torch.cat([*lay, *marry], dim=1),
            holds=holds,
            odds=self.odds(self.judge(_pooled(suits)).relu_())[:, 0].float(),
            critic=self.critic_value(self.critic_pool(_pooled(seen)).relu_()).float(),
            draws=self.critic_draws(seen),
        )

    def start_from(self, weights: dict[str, Tensor]) -> None:
        """Take another form's weights. What a third and fourth seat add starts at zero."""
        with torch.no_grad():
            for name, own in self.named_parameters():
                shared = tuple(map(slice, map(min, own.shape, weights[name].shape)))
                own.zero_()[shared] = weights[name][shared]

    def load_shipped(self, weights: Mapping[str, Array]) -> None:
        """The critic is not among them, and stays as it is."""
        self.load_state_dict({name: torch.from_numpy(array) for name, array in weights.items()}, strict=False)

    def shipped(self) -> dict[str, Array]:
        weights = self.state_dict().items()
        return {name: array.half().numpy() for name, array in weights if not name.startswith("critic")}


def _pooled(suits: Tensor) -> Tensor:
    return suits.sum(0) / 2
