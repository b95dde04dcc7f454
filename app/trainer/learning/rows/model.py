"""The large network. engine/games/rows/nnue/LargeNetwork.h is its twin, and has the same sizes."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits

from .batches import Batch

ROLES = 7
# The role of the other side, which differs only in renju.
OPPOSITE_ROLES = [0, 1, 3, 2, 4, 5, 6]
BEARINGS = 3
SHAPES = 16
PAIRS = SHAPES * SHAPES
VIEW = 32
POOLED = 4 * VIEW
HIDDEN = 32
DEEP = 32
DISTANCES = 37
FEATURE_UNIT = 64
# The engine holds the sums in 16 bits, and those of cells are the larger.
POOLED_UNITS = torch.tensor([FEATURE_UNIT / 2, FEATURE_UNIT]).repeat_interleave(2 * VIEW)


def rounded(numbers: Tensor) -> Tensor:
    """To whole feature units, as the engine has them. Gradients pass as if nothing were done."""
    return numbers + (torch.round(numbers * FEATURE_UNIT) / FEATURE_UNIT - numbers).detach()


def half_square(totals: Tensor) -> Tensor:
    """Of the positive part, rounded down as in the engine."""
    held = nn.functional.hardtanh(totals, 0, 1023 / FEATURE_UNIT)
    squares = held.square().mul_(FEATURE_UNIT / 2)
    with torch.no_grad():
        squares.floor_()
    return squares / FEATURE_UNIT


class Embeddings(nn.Module):
    """Tables of a vector for each shape pair, for each role.

    Each is a sum of parts that are shared more and more widely, so that a rare pair, or a rare
    rule, begins with what the common ones have taught.
    """

    def __init__(self, tables: int) -> None:
        super().__init__()
        self.of_own_shape = nn.Parameter(0.12 * torch.randn(1, tables, 1, SHAPES, VIEW))
        self.of_other_shape = nn.Parameter(0.1 * torch.randn(1, tables, SHAPES, 1, VIEW))
        self.of_pair = nn.Parameter(0.03 * torch.randn(1, tables, SHAPES, SHAPES, VIEW))
        self.of_role_own_shape = nn.Parameter(torch.zeros(ROLES, tables, 1, SHAPES, VIEW))
        self.of_role_other_shape = nn.Parameter(torch.zeros(ROLES, tables, SHAPES, 1, VIEW))

    def forward(self) -> Tensor:
        """By role, table, the other side's shape, the viewer's shape, and feature."""
        own = self.of_own_shape + 0.3 * self.of_role_own_shape
        other = self.of_other_shape + 0.3 * self.of_role_other_shape
        return rounded(self.of_pair + own + other)


class Judgement(NamedTuple):
    logits: Tensor  # For each position, the log odds that the mover wins.
    surprises: Tensor  # For each move, minus the log of the chance that it is the best.


class Model(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.cells = Embeddings(1)
        self.gaps = Embeddings(BEARINGS)
        self.segment_bias = nn.Parameter(torch.full((VIEW,), -0.3))
        # Sums over a board are large and all positive, which would slow learning.
        self.normalise = nn.BatchNorm1d(POOLED, eps=4, momentum=0.01, affine=False)
        self.hidden = nn.Linear(POOLED, HIDDEN)
        self.role_bias = nn.Parameter(torch.zeros(ROLES, HIDDEN))
        self.deep = nn.Linear(HIDDEN, DEEP)
        self.value = nn.Linear(HIDDEN + DEEP, 1)
        self.query = nn.Linear(HIDDEN, POOLED)
        self.nearness = nn.Parameter(torch.zeros(2, DISTANCES))

    def cell_table(self) -> Tensor:
        """By the mover's role and a pair as the mover sees it: its view, then the other side's."""
        own = self.cells()[:, 0]
        both = torch.cat([own, own[OPPOSITE_ROLES].transpose(1, 2)], dim=3).flatten(1, 2)
        # The engine gives cells that are not active the first pair four times.
        return (both * (torch.arange(PAIRS) > 0)[:, None]).flatten(0, 1)

    def forward(self, batch: Batch) -> Judgement:
        count = len(batch.roles)
        cells = batch.cell_kind_embeddings.sum(self.cell_table()).relu_()
        gaps = batch.gap_kind_embeddings.sum(self.gaps().flatten(0, 3))
        segments = half_square(batch.segment_gap_kinds.sum(gaps) + rounded(self.segment_bias))
        sides = batch.side_segments.sum(segments).view(count, 2 * VIEW)
        pooled = torch.cat([batch.position_cell_kinds.sum(cells), sides], dim=1)
        pooled = pooled.minimum((1 << 15) / POOLED_UNITS)
        hidden = (self.hidden(self.normalise(pooled)) + self.role_bias[batch.roles]).relu()
        logits = self.value(torch.cat([hidden, self.deep(hidden).relu()], dim=1))[:, 0]
        return Judgement(logits, self.surprises(batch, hidden, cells, segments))

    def surprises(self, batch: Batch, hidden: Tensor, cells: Tensor, segments: Tensor) -> Tensor:
        for_cells, for_segments = self.query(hidden).split(2 * VIEW, dim=1)
        ratings = batch.position_move_kinds.dot(for_cells, cells, batch.moves_by_kind)
        nearness = (self.nearness[0][:, None] + self.nearness[1]).flatten()
        ratings = ratings + nearness.gather(0, batch.move_distances)
        of_segments = batch.side_segments.dot(
            for_segments.reshape(-1, VIEW), segments, torch.arange(len(segments))
        )
        ratings = ratings.scatter_add(0, batch.gap_moves, of_segments.gather(0, batch.gap_segments))

        # A softmax over each position's moves. In doubles, no exponential overflows.
        positions = batch.position_move_kinds.rows.owners()
        totals = torch.zeros(len(hidden), dtype=torch.double)
        totals = totals.scatter_add(0, positions, ratings.double().exp())
        return totals.log().float().gather(0, positions) - ratings


def losses(model: Model, batch: Batch) -> dict[str, Tensor]:
    """The cross entropy of the values, and of the moves."""
    judgement = model(batch)
    return {
        "value": binary_cross_entropy_with_logits(judgement.logits, batch.values),
        "move": judgement.surprises[batch.best_moves[batch.best_moves >= 0]].mean(),
    }
