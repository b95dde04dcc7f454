"""Writes a model as the engine's weight file. docs/training.md has the format."""

import torch
from torch import nn

from ..columns import stored
from .model import FEATURE_UNIT, POOLED_UNITS, ROLES, Model

MAGIC = b"NOUGHTSWEIGHTS"
VERSION = 1
ACTIVATION_UNIT = 512
WEIGHT_UNIT = 2048


def _layer(layer: nn.Linear) -> bytes:
    return stored(layer.weight, WEIGHT_UNIT) + stored(layer.bias, ACTIVATION_UNIT)


def weight_file(model: Model) -> bytes:
    with torch.no_grad():
        # The engine does not normalise, so that is folded into the hidden layer.
        mean, variance = model.normalise.running_mean, model.normalise.running_var
        assert mean is not None and variance is not None
        hidden_weights = model.hidden.weight / (variance + model.normalise.eps).sqrt()
        hidden_biases = model.role_bias + model.hidden.bias - hidden_weights @ mean

        parts = [
            MAGIC + VERSION.to_bytes(2, "little"),
            stored(model.nearness, WEIGHT_UNIT),
            stored(hidden_weights / POOLED_UNITS, WEIGHT_UNIT * ACTIVATION_UNIT),
            *(_layer(layer) for layer in (model.deep, model.query, model.value)),
        ]
        cells, gaps = model.cells(), model.gaps()
        for role in range(ROLES):
            features = (cells[role], gaps[role], model.segment_bias)
            parts += [stored(numbers, FEATURE_UNIT) for numbers in features]
            parts.append(stored(hidden_biases[role], ACTIVATION_UNIT))
    return b"".join(parts)
