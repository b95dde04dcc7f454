"""What the trainer must know of each kind of network."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any, Generic, TypeVar

from torch import Tensor, nn

from .rows import batches as row_batches
from .rows import model as row_model
from .rows import weights as row_weights
from .ultimate import model as ultimate

Model = TypeVar("Model", bound=nn.Module)
Batch = TypeVar("Batch")


@dataclass
class Subject(Generic[Model, Batch]):
    rules: str  # Any that the network plays, for `noughts-train`.
    built_in: Path  # The checkpoint that the engine's weights were made from.
    first_player: str | None  # Who plays the first games from scratch, if not a new model.
    batch_size: int
    new_model: Callable[[], Model]
    read_batch: Callable[[IO[bytes]], Batch]
    losses: Callable[[Model, Batch], dict[str, Tensor]]
    weight_file: Callable[[Model], bytes]


ROWS = Subject(
    rules="15x15:5",
    built_in=Path(__file__).with_name("rows") / "built_in.npz",
    first_player="small",
    batch_size=512,
    new_model=row_model.Model,
    read_batch=row_batches.read_batch,
    losses=row_model.losses,
    weight_file=row_weights.weight_file,
)
ULTIMATE = Subject(
    rules="ultimate",
    built_in=Path(__file__).with_name("ultimate") / "built_in.npz",
    first_player=None,
    batch_size=2048,
    new_model=ultimate.Model,
    read_batch=ultimate.read_batch,
    losses=ultimate.losses,
    weight_file=ultimate.weight_file,
)
SUBJECTS: dict[str, Subject[Any, Any]] = {"rows": ROWS, "ultimate": ULTIMATE}
