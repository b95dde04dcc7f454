"""Whole numbers, as they pass between the engine and the learner."""

from typing import IO

import numpy as np
import torch
from torch import Tensor

VALUE_UNIT = 1 << 20


def read_column(stream: IO[bytes]) -> Tensor:
    header = stream.read(4)
    if len(header) < 4:
        raise EOFError("the batches ended early")
    numbers = stream.read(4 * int(np.frombuffer(header, np.int32)[0]))
    return torch.from_numpy(np.frombuffer(numbers, np.int32).copy())


def stored(numbers: Tensor, unit: float) -> bytes:
    whole = torch.round(numbers.flatten() * unit)
    if not whole.abs().max() < 1 << 15:
        raise OverflowError("a weight does not fit in 16 bits: learn at a lower rate")
    stored: bytes = whole.numpy().astype("<i2").tobytes()
    return stored
