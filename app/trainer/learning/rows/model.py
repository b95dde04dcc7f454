"""The large network's weights. Learner.cpp, Trunk.cpp and StarLayer.cpp apply them."""

import torch
from torch import Tensor, nn
from torch.nn.functional import pad

from .native import (
    DISTANCES,
    FEATURE_UNIT,
    HIDDEN,
    PLACES,
    POOLED,
    QUERIES,
    RAY_LENGTH,
    ROLES,
    SHAPES,
    SURROUNDINGS_SIDE,
    VIEW,
    WEIGHTS,
    WINDOW_SIDE,
)
from .normaliser import Normaliser

# The role of the other side, which differs only in renju.
OPPOSITE_ROLES = [0, 1, 3, 2, 4]
SIDE_VIEW = VIEW // 2
# A factor for each cell, a bias and an embedding.
RAY_VIEWS = RAY_LENGTH + 2
# As part of a cell, across a segment of each side, as part of a gap, and as part of a move.
EMBEDDINGS = [SIDE_VIEW, VIEW, VIEW, VIEW, VIEW]
EMBEDDING_FACTORS = torch.tensor([0.35, 0.6, 0.6, 0.4, 0.6]).repeat_interleave(
    torch.tensor(EMBEDDINGS)
)


def _random(deviation: float, *shape: int) -> nn.Parameter:
    return nn.Parameter(deviation * torch.randn(shape).clamp(-2, 2))


def _rounded(numbers: Tensor) -> Tensor:
    """To whole feature units, as the engine has them. Gradients pass as if nothing were done."""
    with torch.no_grad():
        error = torch.round(numbers * FEATURE_UNIT) / FEATURE_UNIT - numbers
    return numbers + error


def _threshold(numbers: Tensor) -> Tensor:
    """An empty window or region must add nothing, so that the board's size does not matter."""
    return -numbers.add(0.3).square()


def _layers(weights: Tensor, biases: Tensor) -> Tensor:
    """For each view of outputs, a row for each input, and then one of biases."""
    return torch.cat([weights.T, biases[None]]).view(len(weights.T) + 1, -1, VIEW).transpose(0, 1)


class Square(nn.Module):
    """Features for either side's stone on each cell of a square. They are mostly symmetrical."""

    def __init__(self, deviation: float, side: int, features: int) -> None:
        super().__init__()
        self.symmetric = _random(deviation, side, side, 2, features)
        self.rest = _random(0.1, side, side, 2, features)

    def table(self) -> Tensor:
        images = self.symmetric + self.symmetric.transpose(0, 1)
        images = images + images.flip(0)
        return (images + images.flip(1)) / 8 + 0.3 * self.rest


class Stars(nn.Module):
    """StarLayer::Weights. Rays that begin alike share parts, and so do gates with a like shape."""

    # Of the part for all rays, and of those for the nearest cell, the nearest two, and so on.
    PART_SCALES = (0.5, 0.3, 0.2, 0.15, 0.1)

    def __init__(self) -> None:
        super().__init__()
        self.signal = nn.Linear(VIEW, VIEW)
        self.rays = nn.ParameterList(
            _random(0, 4**cells, RAY_VIEWS, VIEW) for cells in range(RAY_LENGTH + 1)
        )
        self.own_gate = _random(0, 1, SHAPES, VIEW)
        self.other_gate = _random(0, SHAPES, 1, VIEW)
        self.pair_gate = _random(0, SHAPES, SHAPES, VIEW)

    def tables(self) -> dict[str, Tensor]:
        rays = torch.zeros(1, RAY_VIEWS, VIEW)
        for part, scale in zip(self.rays, self.PART_SCALES, strict=True):
            rays = rays.repeat_interleave(len(part) // len(rays), dim=0) + scale * part
        return {
            "signal": _layers(self.signal.weight, 0.1 * self.signal.bias),
            "rays": torch.cat([rays[:, :-1], _rounded(rays[:, -1:])], dim=1),
            "gates": 1 + 2 * (self.own_gate + self.other_gate) + 0.5 * self.pair_gate,
        }


class Model(nn.Module):
    """A table is a sum of parts that are shared more and more widely, so that a rare entry, or a
    rare rule, begins with what the common ones have taught. A part's factor slows its learning.
    """

    def __init__(self) -> None:
        super().__init__()
        embedding = sum(EMBEDDINGS)
        self.own_shape = _random(0.15, 1, 1, SHAPES, embedding)
        self.other_shape = _random(0.15, 1, SHAPES, 1, embedding)
        self.pair = _random(0, 1, SHAPES, SHAPES, embedding)
        self.role_own_shape = _random(0, ROLES, 1, SHAPES, embedding)
        self.role_other_shape = _random(0, ROLES, SHAPES, 1, embedding)
        self.along = _random(0.15, 1, 2, 2, SHAPES, VIEW)
        self.role_along = _random(0, ROLES, 2, 2, SHAPES, VIEW)
        self.segment_foul = _random(0, ROLES, 2, 2, VIEW)
        self.gap_foul = _random(0, ROLES, VIEW)
        self.cell_place = _random(0, PLACES, SIDE_VIEW)
        self.move_place = _random(0, PLACES, VIEW)
        self.stones = Square(0.5, WINDOW_SIDE, SIDE_VIEW)
        self.surroundings = Square(0.25, SURROUNDINGS_SIDE, VIEW)
        self.window_bias = _random(0, SIDE_VIEW)
        self.nearness = _random(0, 2, DISTANCES)
        self.messages = nn.Linear(VIEW, 2 * VIEW)
        self.stars = Stars()
        self.region = nn.Linear(VIEW, VIEW)
        nn.init.zeros_(self.region.bias)

        self.normaliser = Normaliser()
        self.hidden = nn.Linear(POOLED, HIDDEN)
        self.role_bias = _random(0, ROLES, HIDDEN)
        self.deep = nn.Linear(HIDDEN, VIEW)
        self.queries = nn.Linear(HIDDEN, QUERIES)
        self.verdict = nn.Linear(HIDDEN + VIEW, 2)

    def matrices(self) -> list[Tensor]:
        layers = [
            self.messages,
            self.stars.signal,
            self.region,
            self.hidden,
            self.deep,
            self.queries,
        ]
        return [layer.weight for layer in layers]

    def embeddings(self) -> dict[str, Tensor]:
        own = self.own_shape + 0.4 * self.role_own_shape
        other = self.other_shape + 0.4 * self.role_other_shape
        # The engine gives a gap that is not there dead shapes only.
        is_alive = (torch.arange(SHAPES * SHAPES) > 0).view(SHAPES, SHAPES, 1)
        factors = EMBEDDING_FACTORS * is_alive
        pairs = 0.4 * self.pair * factors + (own + other) * factors
        cells, *rest = pairs.split(EMBEDDINGS, dim=3)
        # The engine keeps its sums of cells and of windows from move to move, so each side's half
        # must not depend on who is to move.
        cells = torch.cat([cells, cells[OPPOSITE_ROLES].transpose(1, 2)], dim=3)
        stones = self.stones.table()
        tables = {
            # By role, the kind of sum, the other side's shape and the mover's.
            "pairs": torch.stack([cells, *rest], dim=1),
            # By role, a segment's owner, its two gaps or three, and the owner's shape on a gap.
            "along": (self.along + 0.4 * self.role_along) * is_alive[0],
            # What a gap that is forbidden to X adds to those segments, and to itself.
            "segment_fouls": self.segment_foul,
            "gap_fouls": self.gap_foul,
            "cell_places": 0.3 * self.cell_place.repeat(1, 2),
            "move_places": 0.5 * self.move_place,
            # By a window's cell, and the owner of the stone there.
            "stones": torch.cat([stones, stones.flip(2)], dim=3),
            "window_bias": _threshold(self.window_bias).repeat(2),
            # By where a move lies from a stone, and the stone's owner.
            "surroundings": self.surroundings.table(),
        }
        return {name: _rounded(table) for name, table in tables.items()}

    def tables(self) -> dict[str, Tensor]:
        """In the order of Weights.h. An axis of two has the mover's side first."""
        return self.embeddings() | {
            "messages": _layers(self.messages.weight, 0.1 * self.messages.bias),
            **self.stars.tables(),
            "region": _layers(self.region.weight / 4, _threshold(self.region.bias)),
            "hidden": _layers(self.hidden.weight, self.hidden.bias),
            "role_biases": self.role_bias,
            "deep": _layers(self.deep.weight, self.deep.bias),
            "queries": _layers(self.queries.weight, self.queries.bias),
            "verdict": self.verdict.weight,
            "verdict_biases": self.verdict.bias,
            "nearness": self.nearness,
        }

    def flat_weights(self) -> Tensor:
        flat = torch.cat([table.flatten() for table in self.tables().values()])
        # C++ pads them to a whole vector.
        assert 0 <= WEIGHTS - len(flat) < VIEW
        padded: Tensor = pad(flat, (0, WEIGHTS - len(flat)))
        return padded
