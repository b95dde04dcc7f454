"""One run of gradient descent, whatever the network."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from torch import Tensor


@dataclass
class Plan:
    games: list[Path]
    samples: int
    rate: float  # The highest. It falls to nothing over the run.
    seed: int
    threads: int
    program: Path  # noughts-train


def final_losses(steps: Iterable[dict[str, Tensor]]) -> dict[str, float]:
    """Takes the steps, and gives their mean losses in the last tenth."""
    history = [{name: loss.item() for name, loss in losses.items()} for losses in steps]
    last = history[len(history) * 9 // 10 :]
    return {name: sum(losses[name] for losses in last) / len(last) for name in last[0]}
