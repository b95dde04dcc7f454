"""Writes a model as the engine's weight file. docs/training.md has the format."""

import torch
from torch import nn

from ..columns import stored
from .model import POOLED_UNITS, Model
from .native import (
    ACTIVATION_UNIT,
    DEEP,
    FEATURE_UNIT,
    HIDDEN,
    NAME,
    VIEW,
    WEIGHT_UNIT,
    WINDOW_SIDE,
    WINDOW_STRIDE,
)


def _layer(layer: nn.Linear) -> bytes:
    return stored(layer.weight, WEIGHT_UNIT) + stored(layer.bias, ACTIVATION_UNIT)


@torch.no_grad()
def weight_file(model: Model) -> bytes:
    # The engine does not normalise, so that is folded into the hidden layer.
    mean, variance = model.normalise.running_mean, model.normalise.running_var
    assert mean is not None and variance is not None
    hidden_weights = model.hidden.weight / (variance + model.normalise.eps).sqrt()
    hidden_biases = model.role_bias + model.hidden.bias - hidden_weights @ mean

    trunk = model.trunk_weights()
    parts = [
        NAME + stored(torch.tensor([VIEW, HIDDEN, DEEP, WINDOW_SIDE, WINDOW_STRIDE]), 1),
        stored(trunk["nearness"], WEIGHT_UNIT),
        *(stored(trunk[name], FEATURE_UNIT) for name in ("places", "stones", "window_bias")),
        stored(hidden_weights / POOLED_UNITS, WEIGHT_UNIT * ACTIVATION_UNIT),
        *(_layer(layer) for layer in (model.deep, model.query, model.verdict)),
    ]
    for pairs, along, biases in zip(trunk["pairs"], trunk["along"], hidden_biases, strict=True):
        # The other side's view of a cell is stored with its own role.
        own_view, _, rest = pairs.split([VIEW, VIEW, 3 * VIEW], dim=2)
        parts += [stored(each, FEATURE_UNIT) for each in (torch.cat([own_view, rest], 2), along)]
        parts.append(stored(biases, ACTIVATION_UNIT))
    return b"".join(parts)
