"""Reads the batches that `noughts-train` writes. RowBatch.cpp is the other side."""

from dataclasses import dataclass
from typing import IO

from torch import Tensor

from ..columns import VALUE_UNIT, read_column
from .sparse import Bags, Incidence


@dataclass
class Batch:
    """Positions and their targets. Each Incidence is named for its rows, then its columns."""

    roles: Tensor
    values: Tensor
    best_moves: Tensor  # -1 where every move loses.

    cell_kind_embeddings: Incidence
    position_cell_kinds: Incidence
    position_move_kinds: Incidence  # Each entry is a move.
    moves_by_kind: Tensor
    move_distances: Tensor

    gap_kind_embeddings: Incidence
    segment_gap_kinds: Incidence
    side_segments: Incidence  # Two rows for each position, the mover's first.
    gap_moves: Tensor  # For each gap that is among the moves.
    gap_segments: Tensor


def read_batch(stream: IO[bytes]) -> Batch:
    def column() -> Tensor:
        return read_column(stream).long()

    def incidence() -> Incidence:
        return Incidence(*(Bags(read_column(stream), read_column(stream)) for _ in range(2)))

    return Batch(
        roles=column(),
        values=column() / VALUE_UNIT,
        best_moves=column(),
        cell_kind_embeddings=incidence(),
        position_cell_kinds=incidence(),
        position_move_kinds=incidence(),
        moves_by_kind=column(),
        move_distances=column(),
        gap_kind_embeddings=incidence(),
        segment_gap_kinds=incidence(),
        side_segments=incidence(),
        gap_moves=column(),
        gap_segments=column(),
    )
