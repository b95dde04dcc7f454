"""Keeps a model at full precision, so that learning can go on from it."""

import io
from pathlib import Path
from zipfile import BadZipFile

import numpy as np
import torch
from torch import nn

from .subjects import Model


def checkpoint_file(model: nn.Module) -> bytes:
    file = io.BytesIO()
    np.savez(file, **{name: numbers.numpy() for name, numbers in model.state_dict().items()})
    return file.getvalue()


def load_checkpoint(model: Model, path: Path) -> Model:
    try:
        with np.load(path) as arrays:
            model.load_state_dict({name: torch.from_numpy(arrays[name]) for name in arrays})
    except (BadZipFile, EOFError, RuntimeError, ValueError) as error:
        raise OSError(f"{path} is not a whole checkpoint of this network") from error
    return model
