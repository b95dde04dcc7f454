"""Lessons from games, and the network's losses on them. Course.h is the other side."""

import weakref
from collections.abc import Iterator
from ctypes import CFUNCTYPE, Structure, byref, c_char_p, c_float, c_int64, c_void_p
from typing import NamedTuple

import torch
from torch import Tensor

from .model import Model
from .native import LIBRARY, PARTS, POOLED, WEIGHTS

# What each loss counts for.
SHARES = {"value": 1, "move": 0.18, "doubt": 0.02}
SYMMETRIES = 8


class _Batch(Structure):
    _fields_ = (
        *((name, c_void_p) for name in ("weights", "normalisation", "lessons", "symmetries")),
        *((name, c_void_p) for name in ("outcomes", "gradients", "statistics")),
        ("size", c_int64),
        *((name, c_float) for name in SHARES),
    )


class Outcome(NamedTuple):
    """Learner::Outcome, for each lesson in a batch."""

    roles: Tensor
    logits: Tensor
    log_doubts: Tensor
    value_losses: Tensor
    move_losses: Tensor
    doubt_losses: Tensor

    def losses(self) -> dict[str, Tensor]:
        return {name: each.mean() for name, each in zip(SHARES, self[3:], strict=True)}


class Course:
    def __init__(self, threads: int) -> None:
        self.handle = c_void_p(LIBRARY.newCourse(threads))
        self.size = 0
        weakref.finalize(self, LIBRARY.deleteCourse, self.handle)

    def add(self, games: bytes) -> None:
        faults: list[bytes] = []
        refuse = CFUNCTYPE(None, c_char_p)(faults.append)
        self.size = LIBRARY.addToCourse(self.handle, games, refuse)
        if faults:
            raise OSError(faults[0].decode(errors="replace"))

    def batches(self, size: int) -> Iterator[Tensor]:
        """Without end. Each lesson is given once, in any order, before any is given again."""
        if self.size == 0:
            raise OSError("there are no positions to learn from")
        waiting = torch.randperm(self.size)
        while True:
            while len(waiting) < size:
                waiting = torch.cat([waiting, torch.randperm(self.size)])
            yield waiting[:size]
            waiting = waiting[size:]

    def outcome(self, model: Model, lessons: Tensor) -> Outcome:
        """Where gradients are enabled, it also adds those of the loss to the model's. A model in
        training sees each lesson turned or mirrored at random, and its normaliser follows them.
        """
        count, learns = len(lessons), torch.is_grad_enabled()
        arrays = {
            "weights": model.flat_weights(),
            "normalisation": model.normaliser.normalisation(),
            "lessons": lessons.contiguous(),
            "symmetries": torch.randint(SYMMETRIES if model.training else 1, (count,)),
            "outcomes": torch.empty(count, len(Outcome._fields)),
            "gradients": torch.zeros(PARTS, WEIGHTS),
            "statistics": torch.zeros(PARTS, 4, POOLED),
        }
        batch = _Batch(
            size=count,
            **{name: array.data_ptr() for name, array in arrays.items()},
            **{name: learns * share / count for name, share in SHARES.items()},
        )
        LIBRARY.learnBatch(self.handle, byref(batch))
        if learns:
            arrays["weights"].backward(arrays["gradients"].sum(0))
            if model.training:
                model.normaliser.follow(arrays["statistics"].sum(0) / count)
        return Outcome(*arrays["outcomes"].unbind(1))
