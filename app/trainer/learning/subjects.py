"""What the trainer must know of each kind of network."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, TypeVar

from torch import Tensor, nn

from .plan import Plan
from .rows import learn as row_learning
from .rows import model as row_model
from .rows import weights as row_weights
from .ultimate import learn as ultimate_learning
from .ultimate import model as ultimate

Model = TypeVar("Model", bound=nn.Module)


@dataclass
class Subject(Generic[Model]):
    rules: str  # Any that the network plays, for `noughts-train`.
    built_in: Path  # The checkpoint that the engine's weights were made from.
    first_player: str | None  # Who plays the first games from scratch, if not a new model.
    new_model: Callable[[], Model]
    steps: Callable[[Model, Plan], Iterator[dict[str, Tensor]]]  # Learns, and gives the losses.
    weight_file: Callable[[Model], bytes]


ROWS = Subject(
    rules="15x15:5",
    built_in=Path(__file__).with_name("rows") / "built_in.npz",
    first_player="small",
    new_model=row_model.Model,
    steps=row_learning.steps,
    weight_file=row_weights.weight_file,
)
ULTIMATE = Subject(
    rules="ultimate",
    built_in=Path(__file__).with_name("ultimate") / "built_in.npz",
    first_player=None,
    new_model=ultimate.Model,
    steps=ultimate_learning.steps,
    weight_file=ultimate.weight_file,
)
SUBJECTS: dict[str, Subject[Any]] = {"rows": ROWS, "ultimate": ULTIMATE}
