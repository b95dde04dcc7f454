"""The network, and the batches that BatchCommands.cpp writes for it."""

from dataclasses import dataclass
from typing import IO

import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits

from ..columns import VALUE_UNIT, read_column, stored

PLACES = 9
PATTERN_INPUTS = 4 * PLACES + 3
PATTERN_HIDDEN = 64
EMBEDDING = 32
WIDTH = 128
HIDDEN = 32
HIDDEN_CEILING = 8
ROWS_OF_THREE = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124]


@dataclass
class Batch:
    patterns: Tensor  # Nine for each position, as the mover sees them.
    dues: Tensor  # 9 where the mover may choose.
    rules: Tensor  # 1 under majority.
    values: Tensor


def read_batch(stream: IO[bytes]) -> Batch:
    patterns, dues, rules, values = (read_column(stream).long() for _ in range(4))
    return Batch(patterns.reshape(-1, PLACES), dues, rules, values / VALUE_UNIT)


def pattern_inputs() -> Tensor:
    """A row for each pattern, as inputsOf() in the engine's Network.cpp gives it."""
    places = torch.arange(PLACES)
    digits = torch.div(torch.arange(3**PLACES)[:, None], 3**places, rounding_mode="floor") % 3
    rows = (torch.tensor(ROWS_OF_THREE)[:, None] >> places & 1).float()
    marks = [(digits == side).float() for side in (1, 2)]
    free = digits == 0
    captures = [((((side @ rows.T) == 2).float() @ rows > 0) & free).float() for side in marks]
    own, other = (((side @ rows.T) == 3).any(dim=1) for side in marks)
    closed = torch.stack([own, other & ~own, ~(own | other | free.any(dim=1))], dim=1)
    planes = torch.cat(marks + captures, dim=1) * ~closed.any(dim=1, keepdim=True)
    return torch.cat([planes, closed.float()], dim=1)


class Model(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.inputs = pattern_inputs()
        self.first = nn.Linear(PATTERN_INPUTS, PATTERN_HIDDEN)
        self.second = nn.Linear(PATTERN_HIDDEN, EMBEDDING)
        self.to_rows = nn.Linear((PLACES + 1) * EMBEDDING, WIDTH, bias=False)
        self.due_biases = nn.Parameter(torch.full((2 * (PLACES + 1), WIDTH), 0.4))
        self.hidden = nn.Linear(WIDTH // 2, HIDDEN)
        self.output = nn.Linear(HIDDEN, 2)

    def forward(self, batch: Batch) -> Tensor:
        """The logit of each position's value."""
        is_due = batch.dues < PLACES
        due = batch.patterns.gather(1, (batch.dues * is_due)[:, None])
        # Each pattern is embedded once. One more row, of zeros, stands for no due board.
        kinds, places = torch.cat([batch.patterns, due], dim=1).unique(return_inverse=True)
        table = self.second(self.first(self.inputs[kinds]).relu())
        table = torch.cat([table, torch.zeros(1, EMBEDDING)])
        places[~is_due, PLACES] = len(kinds)
        embedded = table.index_select(0, places.flatten()).reshape(len(places), -1)

        biases = self.due_biases.index_select(0, batch.rules * (PLACES + 1) + batch.dues)
        left, right = nn.functional.hardtanh(self.to_rows(embedded) + biases, 0, 1).chunk(2, dim=1)
        hidden = nn.functional.hardtanh(self.hidden(left * right), 0, HIDDEN_CEILING)
        logits: Tensor = self.output(hidden).gather(1, batch.rules[:, None])[:, 0]
        return logits


def losses(model: Model, batch: Batch) -> dict[str, Tensor]:
    return {"value": binary_cross_entropy_with_logits(model(batch), batch.values)}


def weight_file(model: Model) -> bytes:
    """docs/training.md has the format."""
    with torch.no_grad():
        parts = [model.first.weight.T, model.first.bias, model.second.weight.T, model.second.bias]
        parts += [model.to_rows.weight.T, model.due_biases]
        parts += [
            model.hidden.weight.T,
            model.hidden.bias,
            model.output.weight.T,
            model.output.bias,
        ]
        return b"NOUGHTSULTIMATE1" + b"".join(stored(part, 4096) for part in parts)
