"""The library that app/trainer/rows/Exports.cpp makes, and the network's sizes from it.

NOUGHTS_LEARNING names its file.
"""

import ctypes
import os

LIBRARY = ctypes.CDLL(os.environ["NOUGHTS_LEARNING"])
LIBRARY.architectureName.restype = ctypes.c_char_p
LIBRARY.newCourse.restype = ctypes.c_void_p


def _size(name: str) -> int:
    size = int(LIBRARY.architectureSize(name.encode()))
    assert size > 0, f"the architecture has no {name}"
    return size


NAME: bytes = LIBRARY.architectureName()
VIEW = _size("view")
POOLED = VIEW * _size("pooled")
HIDDEN = VIEW * _size("hidden")
QUERIES = VIEW * _size("queries")
ROLES = _size("roles")
SHAPES = _size("shapes")
PLACES = _size("places")
WINDOW_SIDE = _size("windowSide")
WINDOW_STRIDE = _size("windowStride")
SURROUNDINGS_SIDE = _size("surroundingsSide")
RAY_LENGTH = _size("rayLength")
TILE_SIDE = _size("tileSide")
DISTANCES = _size("distances")
FEATURE_UNIT = _size("featureUnit")
ACTIVATION_UNIT = _size("activationUnit")
WEIGHT_UNIT = _size("weightUnit")
FACTOR_UNIT = _size("factorUnit")
PARTS = _size("parts")
WEIGHTS = _size("weights")
