"""Norms of vectors and matrices."""

from __future__ import annotations

import math
from typing import Any

import numpy as np
from numpy.lib.array_utils import normalize_axis_index, normalize_axis_tuple

from . import _core
from ._operands import ALL_AXES, mask_of, operand, with_kept_axes
from ._places import HOST, Array, Place
from ._spectral import svd_in


def _moduli(place: Place, x: Array) -> Array:
    """Real entries with the moduli of x's, which are correctly rounded if x is complex. They may be negative."""
    return _core.reduce(place, _core.NRM2, x, 0) if place.dtype(x).kind == "c" else x


def _magnitudes(place: Place, x: Array) -> Array:
    """The bits of a real array's absolute values. As integers they have the same order, with NaNs last."""
    return place.bits(x) & (2 ** (8 * place.dtype(x).itemsize - 1) - 1)


def _extreme(place: Place, x: Array, axes: tuple[int, ...], largest: bool) -> Array:
    """The largest or smallest absolute value of a real array, or NaN if there is one."""
    if largest and len(axes) == x.ndim:
        return _core.reduce(place, _core.LARGEST, x, ALL_AXES)
    if any(x.shape[axis] == 0 for axis in axes):
        if largest:
            return _core.reduce(place, _core.ASUM, x, mask_of(axes))
        raise ValueError("zero-size array to reduction operation minimum which has no identity")
    if not axes:
        return place.from_bits(_magnitudes(place, x))[()]
    bits = _magnitudes(place, x)
    extreme = place.xp.amax(bits, axes)
    if not largest:
        infinity = 0x7F800000 if place.dtype(x).itemsize == 4 else 0x7FF0000000000000
        extreme = place.xp.where(extreme > infinity, extreme, place.xp.amin(bits, axes))
    return place.from_bits(extreme)[()]


def _vector_norm(place: Place, x: Array, order: Any, axes: tuple[int, ...]) -> Array:
    if order is None or order == 2:
        return _core.reduce(place, _core.NRM2, x, mask_of(axes))
    if isinstance(order, str):
        raise ValueError(f"Invalid norm order '{order}' for vectors")  # noqa: TRY004, as in NumPy
    if math.isnan(order):
        raise ValueError("Invalid norm order nan for vectors")
    x = _moduli(place, x)
    if isinstance(x, np.generic):
        x = np.asarray(x)
    if order == 1:
        return _core.reduce(place, _core.ASUM, x, mask_of(axes))
    if math.isinf(order):
        return _extreme(place, x, axes, order > 0)
    dtype = place.dtype(x)
    if order == 0:
        nonzero = place.astype(_magnitudes(place, x) != 0, dtype)
        return _core.reduce(place, _core.SUM, nonzero[...], mask_of(axes))
    kept = tuple(axis for axis in range(x.ndim) if axis not in axes)
    shape = tuple(x.shape[axis] for axis in kept)
    with HOST.in_double():
        moduli = np.asarray(np.abs(place.to_host(x).transpose(kept + axes).astype(np.float64)))
        rows = moduli.reshape(math.prod(shape), math.prod(x.shape[axis] for axis in axes))
        norms = _core.p_norms(rows, float(order)).astype(dtype).reshape(shape)[()]
    return place.from_host(norms)


def _matrix_norm(place: Place, x: Array, order: Any, rows: int, columns: int) -> Array:
    rows, columns = normalize_axis_index(rows, x.ndim), normalize_axis_index(columns, x.ndim)
    if rows == columns:
        raise ValueError("Duplicate axes given.")
    if order in (None, "fro", "f"):
        return _core.reduce(place, _core.NRM2, x, 1 << rows | 1 << columns)
    if order in (1, -1, math.inf, -math.inf):
        summed, other = (rows, columns) if abs(order) == 1 else (columns, rows)
        sums = _core.reduce(place, _core.ASUM, _moduli(place, x), 1 << summed)
        return _extreme(place, sums, (other - (other > summed),), order > 0)
    if order not in (2, -2, "nuc"):
        raise ValueError("Invalid norm order for matrices.")
    s = svd_in(place, place.xp.moveaxis(x, (rows, columns), (-2, -1)), False)[1]
    last = s.ndim - 1
    return _core.reduce(place, _core.SUM, s, 1 << last) if order == "nuc" else _extreme(place, s, (last,), order > 0)


def _finish(place: Place, result: Array, x: Array, axes: tuple[int, ...], keepdims: bool) -> Array:
    if keepdims:
        result = with_kept_axes(result, x.shape, mask_of(normalize_axis_tuple(axes, x.ndim)))
    return place.result(result)


def norm(x: Array, ord: Any = None, axis: int | tuple[int, ...] | None = None, keepdims: bool = False) -> Array:
    """A norm of vectors or matrices, as `numpy.linalg.norm`. It overflows or underflows only if the result does.

    The Euclidean and Frobenius norms are correctly rounded, and so are the 1 and infinity norms of real data.
    """
    place, x = operand(x)
    if axis is None:
        if ord is None and not keepdims:
            return place.result(_core.reduce(place, _core.NRM2, x, ALL_AXES))
        axes = tuple(range(x.ndim))
    elif isinstance(axis, tuple):
        axes = axis
    else:
        try:
            axes = (int(axis),)
        except (TypeError, ValueError) as error:
            raise TypeError("'axis' must be None, an integer or a tuple of integers") from error
    if len(axes) == 1:
        result = _vector_norm(place, x, ord, (normalize_axis_index(axes[0], x.ndim),))
    elif len(axes) == 2:
        result = _matrix_norm(place, x, ord, *axes)
    elif axis is None and ord is None:
        result = _vector_norm(place, x, ord, axes)
    else:
        raise ValueError("Improper number of dimensions to norm.")
    return _finish(place, result, x, axes, keepdims)


def vector_norm(
    x: Array, /, *, axis: int | tuple[int, ...] | None = None, keepdims: bool = False, ord: Any = 2
) -> Array:
    """A vector norm over any axes, as `numpy.linalg.vector_norm`."""
    place, x = operand(x)
    axes = tuple(range(x.ndim)) if axis is None else normalize_axis_tuple(axis, x.ndim)
    return _finish(place, _vector_norm(place, x, ord, axes), x, axes, keepdims)


def matrix_norm(x: Array, /, *, keepdims: bool = False, ord: Any = "fro") -> Array:
    """A norm of each matrix in a stack, as `numpy.linalg.matrix_norm`."""
    place, x = operand(x)
    return _finish(place, _matrix_norm(place, x, ord, -2, -1), x, (-2, -1), keepdims)
