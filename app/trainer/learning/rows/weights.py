"""Writes a model as the engine's weight file. docs/training.md has the format."""

import torch
from torch import Tensor

from ..columns import stored
from .model import SIDE_VIEW, Model
from .native import (
    ACTIVATION_UNIT,
    FACTOR_UNIT,
    FEATURE_UNIT,
    HIDDEN,
    NAME,
    RAY_LENGTH,
    SURROUNDINGS_SIDE,
    TILE_SIDE,
    VIEW,
    WEIGHT_UNIT,
    WINDOW_SIDE,
    WINDOW_STRIDE,
)

SIZES = [VIEW, HIDDEN, WINDOW_SIDE, WINDOW_STRIDE, SURROUNDINGS_SIDE, RAY_LENGTH, TILE_SIDE]
HIDDEN_UNIT = WEIGHT_UNIT * ACTIVATION_UNIT / FEATURE_UNIT


def _layers(layers: Tensor, output_unit: int) -> bytes:
    return b"".join(
        stored(rows[:-1], WEIGHT_UNIT) + stored(rows[-1], output_unit) for rows in layers
    )


def _scale_of(factors: Tensor) -> Tensor:
    """For each feature, a number that brings all of its factors between -1 and 1."""
    return 1.001 * factors.flatten(end_dim=-2).abs().amax(0).clamp(min=1e-3)


def _stars(tables: dict[str, Tensor]) -> bytes:
    """The engine's factors are less than 1, so the signals and the biases take over their size.

    A line's sum times the largest gate must then stay below 128, or it wraps round.
    """
    factors, biases, embeddings = tables["rays"].tensor_split([RAY_LENGTH, -1], dim=1)
    of_rays, of_gates = _scale_of(factors), _scale_of(tables["gates"])
    rays = [
        factors / of_rays * FACTOR_UNIT,
        biases * of_gates * FEATURE_UNIT,
        embeddings * FEATURE_UNIT,
    ]
    return (
        _layers(tables["signal"] * of_rays * of_gates, FEATURE_UNIT)
        + stored(torch.cat(rays, dim=1), 1)
        + stored(tables["gates"] / of_gates, FACTOR_UNIT)
    )


@torch.no_grad()
def weight_file(model: Model) -> bytes:
    tables = model.tables()
    # The engine does not normalise, so that is folded into the hidden layer.
    hidden = tables["hidden"][:, :-1] * model.normaliser.scales()[:, None]
    # Rounded first, so that the biases make up for the rounding of the usual sums.
    hidden = torch.round(hidden * HIDDEN_UNIT) / HIDDEN_UNIT
    biases = tables["hidden"][:, -1] - model.normaliser.means @ hidden

    parts = [
        NAME + stored(torch.tensor(SIZES), 1),
        stored(tables["nearness"], WEIGHT_UNIT),
        *(
            stored(tables[name], FEATURE_UNIT)
            for name in ("cell_places", "move_places", "stones", "window_bias", "surroundings")
        ),
        _layers(tables["messages"], FEATURE_UNIT),
        _stars(tables),
        _layers(tables["region"], FEATURE_UNIT),
        stored(hidden, HIDDEN_UNIT),
        *(_layers(tables[name], ACTIVATION_UNIT) for name in ("deep", "queries")),
        stored(tables["verdict"], WEIGHT_UNIT),
        stored(tables["verdict_biases"], ACTIVATION_UNIT),
    ]
    for role, pairs in enumerate(tables["pairs"]):
        # The other side's half of a cell is stored with its own role.
        embeddings = [pairs[0, ..., :SIDE_VIEW], pairs[1:]]
        embeddings += [tables[name][role] for name in ("along", "segment_fouls", "gap_fouls")]
        parts += [stored(each, FEATURE_UNIT) for each in embeddings]
        parts.append(stored(biases.flatten() + tables["role_biases"][role], ACTIVATION_UNIT))
    return b"".join(parts)
