"""Sums and products over the rows that a sparse matrix picks.

PyTorch differentiates `embedding_bag` by sorting its indices again at every call, which takes most
of a step. A batch comes with each matrix's transpose, so here a gradient is just another bag.
"""

from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor
from torch.nn.functional import embedding_bag


@dataclass
class Bags:
    """Bag `i` holds `members[starts[i] : starts[i + 1]]`."""

    starts: Tensor
    members: Tensor

    def sum(self, vectors: Tensor, weights: Tensor | None = None) -> Tensor:
        return embedding_bag(
            self.members,
            vectors.contiguous(),
            self.starts,
            mode="sum",
            per_sample_weights=weights,
            include_last_offset=True,
        )

    def owners(self) -> Tensor:
        """The bag that each member is in."""
        return torch.repeat_interleave(self.starts.diff().long())


@dataclass
class Incidence:
    """A sparse matrix of ones, held by rows and by columns."""

    rows: Bags
    columns: Bags

    def sum(self, vectors: Tensor) -> Tensor:
        """For each row, the sum of its columns' vectors."""
        result: Tensor = _Sum.apply(vectors, self)
        return result

    def dot(self, row_vectors: Tensor, column_vectors: Tensor, by_column: Tensor) -> Tensor:
        """For each entry, the product of its row's vector and its column's.

        `by_column` lists the entries in the order in which `columns` holds them.
        """
        result: Tensor = _Dot.apply(row_vectors, column_vectors, self, by_column)
        return result


class _Sum(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, *inputs: Any, **_: Any) -> Tensor:
        vectors, ctx.matrix = inputs
        matrix: Incidence = ctx.matrix
        return matrix.rows.sum(vectors.detach())

    @staticmethod
    def backward(ctx: Any, *gradients: Any) -> tuple[Tensor, None]:
        return ctx.matrix.columns.sum(gradients[0]), None


class _Dot(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, *inputs: Any, **_: Any) -> Tensor:
        row_vectors, column_vectors, ctx.matrix, ctx.by_column = inputs
        ctx.save_for_backward(row_vectors, column_vectors)
        # These products are the gradient of a weighted bag by its weights, which PyTorch finds
        # without making a copy of each vector.
        rows: Bags = ctx.matrix.rows
        weights = torch.zeros(len(rows.members), requires_grad=True)
        with torch.enable_grad():
            sums = rows.sum(column_vectors.detach().requires_grad_(), weights)
        return torch.autograd.grad(sums, weights, row_vectors.contiguous())[0]

    @staticmethod
    def backward(ctx: Any, *gradients: Any) -> tuple[Tensor, Tensor, None, None]:
        row_vectors, column_vectors = (saved.detach() for saved in ctx.saved_tensors)
        gradient = gradients[0].contiguous()
        return (
            ctx.matrix.rows.sum(column_vectors, gradient),
            ctx.matrix.columns.sum(row_vectors, gradient.index_select(0, ctx.by_column)),
            None,
            None,
        )
