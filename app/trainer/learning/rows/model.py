"""The large network's weights, and its dense layers. Trunk.cpp works out the rest."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.functional import hardtanh, pad

from .native import (
    CEILING,
    CELL_SUM_UNIT,
    DEEP,
    DISTANCES,
    FEATURE_UNIT,
    HIDDEN,
    PLACES,
    POOLED,
    QUERY,
    ROLES,
    SHAPES,
    TRUNK_WEIGHTS,
    VIEW,
    WINDOW_SIDE,
)

# The role of the other side, which differs only in renju.
OPPOSITE_ROLES = [0, 1, 3, 2, 4]
# As part of a cell, across a segment of each side, and as part of a move.
EMBEDDING = 4 * VIEW
# The engine holds the sums over the board in 16 bits, with these to the unit.
POOLED_UNITS = torch.where(torch.arange(POOLED) < 2 * VIEW, CELL_SUM_UNIT, FEATURE_UNIT)


def _random(deviation: float, *shape: int) -> nn.Parameter:
    return nn.Parameter(deviation * torch.randn(shape).clamp(-2, 2))


def _rounded(numbers: Tensor) -> Tensor:
    """To whole feature units, as the engine has them. Gradients pass as if nothing were done."""
    return numbers + (torch.round(numbers * FEATURE_UNIT) / FEATURE_UNIT - numbers).detach()


class Judgement(NamedTuple):
    logits: Tensor  # The log odds that the mover wins.
    doubts: Tensor  # The logarithm of how far those are likely to be out.
    queries: Tensor


class Model(nn.Module):
    """A table is a sum of parts that are shared more and more widely, so that a rare entry, or a
    rare rule, begins with what the common ones have taught. A part's factor slows its learning.
    """

    def __init__(self) -> None:
        super().__init__()
        self.own_shape = _random(0.15, 1, 1, SHAPES, EMBEDDING)
        self.other_shape = _random(0.15, 1, SHAPES, 1, EMBEDDING)
        self.pair = _random(0, 1, SHAPES, SHAPES, EMBEDDING)
        self.role_own_shape = _random(0, ROLES, 1, SHAPES, EMBEDDING)
        self.role_other_shape = _random(0, ROLES, SHAPES, 1, EMBEDDING)
        self.along = _random(0.15, 1, 2, SHAPES, 2, VIEW)
        self.role_along = _random(0, ROLES, 2, SHAPES, 2, VIEW)
        self.place = _random(0, PLACES, VIEW)
        self.symmetric_stones = _random(0.25, WINDOW_SIDE, WINDOW_SIDE, 2, VIEW)
        self.stones = _random(0.1, WINDOW_SIDE, WINDOW_SIDE, 2, VIEW)
        self.window_bias = _random(0, VIEW)
        self.nearness = _random(0, 2, DISTANCES)

        # Sums over a board are large and all positive, which would slow learning.
        self.normalise = nn.BatchNorm1d(POOLED, eps=0.15, momentum=0.02, affine=False)
        self.hidden = nn.Linear(POOLED, HIDDEN)
        self.role_bias = _random(0, ROLES, HIDDEN)
        self.deep = nn.Linear(2 * HIDDEN, DEEP)
        self.verdict = nn.Linear(2 * HIDDEN + DEEP, 2)
        self.query = nn.Linear(2 * HIDDEN, QUERY)

    def matrices(self) -> list[Tensor]:
        return [self.hidden.weight, self.deep.weight, self.query.weight]

    def trunk_weights(self) -> dict[str, Tensor]:
        """In the order of Trunk::Weights. An axis of two has the mover's side first."""
        own = self.own_shape + 0.4 * self.role_own_shape
        other = self.other_shape + 0.4 * self.role_other_shape
        # The engine gives a cell that is not active, or a gap that is not there, dead shapes only.
        is_alive = (torch.arange(SHAPES * SHAPES) > 0).view(SHAPES, SHAPES, 1)
        pairs = (0.4 * self.pair + own + other) * is_alive
        # The engine keeps its sum of cells from move to move, so it must not depend on the mover.
        cells, rest = pairs.split([VIEW, 3 * VIEW], dim=3)
        cells = cells / 4
        stones = self.symmetric_stones + self.symmetric_stones.transpose(0, 1)
        stones = stones + stones.flip(0)
        tables = {
            # By role, the other side's shape and the mover's.
            "pairs": torch.cat([cells, cells[OPPOSITE_ROLES].transpose(1, 2), 0.6 * rest], dim=3),
            # By role, a segment's two gaps or three, its owner's shape on a gap, and its owner.
            "along": (self.along + 0.4 * self.role_along) * is_alive[0, :, None],
            "places": 0.5 * self.place,
            # By a window's cell, and by whether the stone there is the viewer's.
            "stones": (stones + stones.flip(1)) / 4 + 0.3 * self.stones,
            # An empty window must add nothing, so that the board's size does not matter.
            "window_bias": -self.window_bias.add(0.1).abs(),
        }
        rounded = {name: _rounded(table) for name, table in tables.items()}
        return rounded | {"nearness": self.nearness}

    def flat_trunk_weights(self) -> Tensor:
        parts = self.trunk_weights()
        parts["nearness"] = pad(parts["nearness"], (0, 3))
        flat = torch.cat([part.flatten() for part in parts.values()])
        assert len(flat) == TRUNK_WEIGHTS
        return flat

    def forward(self, pooled: Tensor, roles: Tensor) -> Judgement:
        pooled = pooled.minimum((1 << 15) / POOLED_UNITS)
        sums = self.hidden(self.normalise(pooled)) + self.role_bias[roles]
        hidden = torch.cat([sums.relu(), hardtanh(-sums, 0, CEILING).square() / CEILING], dim=1)
        verdict = self.verdict(torch.cat([hidden, self.deep(hidden).relu()], dim=1))
        return Judgement(verdict[:, 0], verdict[:, 1], self.query(hidden))
