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
HIDDEN = _size("hidden")
DEEP = _size("deep")
ROLES = _size("roles")
SHAPES = _size("shapes")
PLACES = _size("places")
WINDOW_SIDE = _size("windowSide")
WINDOW_STRIDE = _size("windowStride")
CEILING = _size("ceiling")
DISTANCES = _size("distances")
TRUNK_WEIGHTS = _size("trunkWeights")
POOLED = _size("pooled")
QUERY = _size("query")
FEATURE_UNIT = _size("featureUnit")
CELL_SUM_UNIT = _size("cellSumUnit")
ACTIVATION_UNIT = _size("activationUnit")
WEIGHT_UNIT = _size("weightUnit")
