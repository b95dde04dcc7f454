"""Writes a model as the engine's weight file. docs/training.md has the format."""

import torch
from torch import Tensor, nn

from .model import FEATURE_UNIT, POOLED_UNITS, ROLES, Model

MAGIC = b"NOUGHTSWEIGHTS"
VERSION = 1
ACTIVATION_UNIT = 512
WEIGHT_UNIT = 2048


def _stored(numbers: Tensor, unit: float) -> bytes:
    whole = torch.round(numbers.flatten() * unit)
    if not whole.abs().max() < 1 << 15:
        raise OverflowError("a weight does not fit in 16 bits: learn at a lower rate")
    stored: bytes = whole.numpy().astype("<i2").tobytes()
    return stored


def _layer(layer: nn.Linear) -> bytes:
    return _stored(layer.weight, WEIGHT_UNIT) + _stored(layer.bias, ACTIVATION_UNIT)


def weight_file(model: Model) -> bytes:
    with torch.no_grad():
        # The engine does not normalise, so that is folded into the hidden layer.
        mean, variance = model.normalise.running_mean, model.normalise.running_var
        assert mean is not None and variance is not None
        hidden_weights = model.hidden.weight / (variance + model.normalise.eps).sqrt()
        hidden_biases = model.role_bias + model.hidden.bias - hidden_weights @ mean

        parts = [
            MAGIC + VERSION.to_bytes(2, "little"),
            _stored(model.nearness, WEIGHT_UNIT),
            _stored(hidden_weights / POOLED_UNITS, WEIGHT_UNIT * ACTIVATION_UNIT),
            *(_layer(layer) for layer in (model.deep, model.query, model.value)),
        ]
        cells, gaps = model.cells(), model.gaps()
        for role in range(ROLES):
            features = (cells[role], gaps[role], model.segment_bias)
            parts += [_stored(numbers, FEATURE_UNIT) for numbers in features]
            parts.append(_stored(hidden_biases[role], ACTIVATION_UNIT))
    return b"".join(parts)
