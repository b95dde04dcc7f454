"""Reads the batches that `noughts-train` writes. Batch.cpp is the other side."""

import subprocess
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import IO

import numpy as np
import torch
from torch import Tensor

from .sparse import Bags, Incidence

VALUE_UNIT = 1 << 20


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


def read_column(stream: IO[bytes]) -> Tensor:
    header = stream.read(4)
    if len(header) < 4:
        raise EOFError("the batches ended early")
    numbers = stream.read(4 * int(np.frombuffer(header, np.int32)[0]))
    return torch.from_numpy(np.frombuffer(numbers, np.int32).copy())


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


def random_batches(
    program: Path, games: Sequence[Path], count: int, size: int, seed: int
) -> Iterator[Batch]:
    options = [f"--batches={count}", f"--size={size}", f"--seed={seed}"]
    with subprocess.Popen([program, "batches", *games, *options], stdout=subprocess.PIPE) as writer:
        assert writer.stdout
        for _ in range(count):
            yield read_batch(writer.stdout)
