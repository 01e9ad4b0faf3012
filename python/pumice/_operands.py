"""Brings a call's operands to one place and one type, and checks them as NumPy does."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy import ndarray
from numpy.linalg import LinAlgError

from ._places import HOST, Array, Dtype, Place, place_of

# In native byte order, which the extension needs.
FLOATING = frozenset(np.dtype(letter) for letter in "fdFD")
INT64 = np.dtype(np.int64)

Promotion = Callable[..., Dtype]


def locate(*operands: Any) -> tuple[Place, list[Array]]:
    places = [place_of(x) for x in operands]
    known = [place for place in places if place is not None]
    place = next((place for place in known if place is not HOST), HOST)
    for other in known:
        if other.device != place.device:
            raise ValueError(f"the operands are on different devices: {place.device} and {other.device}")
        if other is not HOST and other.library != place.library:
            raise TypeError(f"the operands are arrays of different libraries: {place.library} and {other.library}")
    arrays = [
        place.from_host(np.asarray(x)) if own is None else own.unwrap(x)
        for x, own in zip(operands, places, strict=True)
    ]
    return place, arrays


def linalg_type(*dtypes: Dtype) -> Dtype:
    """Integers count as doubles."""
    for dtype in dtypes:
        if dtype.kind not in "biu" and dtype.char not in "fdFD":
            raise TypeError(f"array type {dtype.name} is unsupported in linalg")
    return np.result_type(*(np.float64 if dtype.kind in "biu" else dtype.char for dtype in dtypes))


def product_type(*dtypes: Dtype) -> Dtype:
    """Integers stay integers."""
    dtype: Dtype = np.result_type(*dtypes).newbyteorder("=")
    if dtype.kind not in "biu" and dtype not in FLOATING:
        raise TypeError(f"array type {dtype.name} is unsupported in pumice")
    return dtype


def promoted(place: Place, arrays: list[Array], promotion: Promotion) -> list[Array]:
    dtypes = [place.dtype(x) for x in arrays]
    common = promotion(*dtypes)
    return [x if dtype == common else place.astype(x, common) for x, dtype in zip(arrays, dtypes, strict=True)]


def operand(a: Any) -> tuple[Place, Array]:
    if type(a) is ndarray and a.dtype in FLOATING:
        return HOST, a
    place, arrays = locate(a)
    return place, promoted(place, arrays, linalg_type)[0]


def operands(a: Any, b: Any) -> tuple[Place, Array, Array]:
    if type(a) is ndarray and type(b) is ndarray and a.dtype is b.dtype and a.dtype in FLOATING:
        return HOST, a, b
    place, arrays = locate(a, b)
    a, b = promoted(place, arrays, linalg_type)
    return place, a, b


def require_matrices(a: Array) -> None:
    if a.ndim < 2:
        raise LinAlgError(f"{a.ndim}-dimensional array given. Array must be at least two-dimensional")


def require_squares(a: Array) -> None:
    shape = a.shape
    if len(shape) < 2 or shape[-1] != shape[-2]:
        require_matrices(a)
        raise LinAlgError("Last 2 dimensions of the array must be square")


def mask_of(axes: tuple[int, ...]) -> int:
    """The extension takes a set of axes as bits."""
    mask = 0
    for axis in axes:
        mask |= 1 << axis
    return mask


ALL_AXES = 2**64 - 1


def with_kept_axes(result: Array, shape: tuple[int, ...], mask: int) -> Array:
    return result.reshape(tuple(1 if mask >> axis & 1 else extent for axis, extent in enumerate(shape)))
