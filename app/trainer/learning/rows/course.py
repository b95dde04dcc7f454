"""Lessons from games, and the network's losses on them. Course.h is the other side."""

import weakref
from collections.abc import Iterator
from ctypes import CFUNCTYPE, Structure, byref, c_char_p, c_float, c_int64, c_void_p
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from .model import Judgement, Model
from .native import LIBRARY, POOLED, QUERY

MOVE_SHARE = 0.12
DOUBT_SHARE = 0.02
# Beyond odds of 100 to 1, an error does not matter.
WIDEST_LOGIT = 4.6


class _Batch(Structure):
    _fields_ = (
        *((name, c_void_p) for name in ("weights", "lessons")),
        ("size", c_int64),
        *((name, c_void_p) for name in ("roles", "values", "judged", "pooled", "queries")),
        ("move_share", c_float),
        *((name, c_void_p) for name in ("surprises", "by_queries", "by_pooled", "gradient")),
    )


class Outcome(NamedTuple):
    """Of each lesson in a batch."""

    roles: Tensor
    values: Tensor
    judgement: Judgement
    surprises: Tensor  # Of the best move, and 0 where there is none.
    judged: Tensor  # The engine's surprise and doubt, where it was the judge.

    def losses(self) -> dict[str, Tensor]:
        logits, doubts, _ = self.judgement
        misses = self.values.logit().clamp(-WIDEST_LOGIT, WIDEST_LOGIT)
        misses = (misses - logits.detach().clamp(-WIDEST_LOGIT, WIDEST_LOGIT)).abs() + 0.05
        return {
            "value": binary_cross_entropy_with_logits(logits, self.values),
            "move": self.surprises.mean(),
            # The surprise of the miss, under a Laplace distribution as wide as the doubt says.
            "doubt": (doubts + misses * (-doubts).exp()).mean(),
        }


class Course:
    def __init__(self, threads: int) -> None:
        self.handle = c_void_p(LIBRARY.newCourse(threads))
        self.size = 0
        weakref.finalize(self, LIBRARY.deleteCourse, self.handle)

    def add(self, games: bytes, judge: bytes | None = None) -> None:
        faults: list[bytes] = []
        refuse = CFUNCTYPE(None, c_char_p)(faults.append)
        self.size = LIBRARY.addToCourse(self.handle, games, judge, len(judge or b""), refuse)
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
        """Where gradients are enabled, it also adds those of the loss to the model's."""
        count = len(lessons)
        batch = _Batch(size=count, move_share=MOVE_SHARE / count)

        def call(function: str, **arrays: Tensor) -> None:
            for name, array in arrays.items():
                assert array.is_contiguous()
                setattr(batch, name, array.data_ptr())
            LIBRARY[function](self.handle, byref(batch))

        weights, roles = model.flat_trunk_weights(), torch.empty_like(lessons)
        values, judged = torch.empty(count), torch.empty(count, 2)
        pooled = torch.empty(count, POOLED, requires_grad=True)
        filled = {"roles": roles, "values": values, "judged": judged, "pooled": pooled}
        call("poolBatch", weights=weights, lessons=lessons, **filled)
        judgement: Judgement = model(pooled, roles)
        surprises, by_queries = torch.empty(count), torch.empty(count, QUERY)
        call("rateBatch", queries=judgement.queries, surprises=surprises, by_queries=by_queries)
        outcome = Outcome(roles, values, judgement, surprises, judged)
        if torch.is_grad_enabled():
            losses = outcome.losses()
            of_moves = (judgement.queries * by_queries).sum()
            (losses["value"] + DOUBT_SHARE * losses["doubt"] + of_moves).backward()
            assert pooled.grad is not None
            gradient = torch.zeros_like(weights)
            call("backwardBatch", by_pooled=pooled.grad, gradient=gradient)
            weights.backward(gradient)
        return outcome
