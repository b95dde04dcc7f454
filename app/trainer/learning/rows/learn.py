"""Gradient descent on all the lessons of some games."""

from collections.abc import Iterator
from itertools import islice

from torch import Tensor

from ..plan import Plan
from .course import Course
from .model import Model
from .optimiser import Optimiser

BATCH_SIZE = 2048
WEIGHT_DECAY = 0.02
# Of the run, at its end.
SHARE_OF_FALLING_RATE = 0.8


def steps(model: Model, plan: Plan) -> Iterator[dict[str, Tensor]]:
    course = Course(plan.threads)
    for path in plan.games:
        course.add(path.read_bytes())
    count = max(1, plan.samples // BATCH_SIZE)
    optimiser = Optimiser(model.train(), model.matrices(), WEIGHT_DECAY)
    for step, lessons in enumerate(islice(course.batches(BATCH_SIZE), count)):
        outcome = course.outcome(model, lessons)
        optimiser.step(plan.rate * min(1, (1 - step / count) / SHARE_OF_FALLING_RATE))
        yield outcome.losses()
