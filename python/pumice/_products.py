"""Sums, dots and matrix products."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy import ndarray
from numpy.lib.array_utils import normalize_axis_index, normalize_axis_tuple
from numpy.typing import DTypeLike

from . import _core
from ._operands import ALL_AXES, FLOATING, INT64, locate, mask_of, product_type, promoted, with_kept_axes
from ._places import HOST, Array, Dtype, Place, place_of


def _deliver(place: Place, result: Array, out: Array | None) -> Array:
    if out is None:
        return place.result(result)
    own = place_of(out)
    if own is None or (own.library, own.device) != (place.library, place.device):
        raise TypeError(f"out must be an array of {place.library} on {place.device}")
    target = own.unwrap(out)
    if tuple(target.shape) != tuple(result.shape):
        raise ValueError(f"out has the shape {tuple(target.shape)}, and the result {tuple(result.shape)}")
    if not np.can_cast(place.dtype(result), place.dtype(target), "same_kind"):
        raise TypeError(f"cannot cast the result from {place.dtype(result)} to out's {place.dtype(target)}")
    out[...] = place.result(place.astype(result, place.dtype(target)))
    return out


def _computed(place: Place, compute: Callable[..., Array], *arrays: Array) -> Array:
    """compute(place, *arrays). Integers are taken in 64 bits on the host, and then wrap to their own width."""
    dtype = place.dtype(arrays[0])
    if dtype in FLOATING:
        return compute(place, *arrays)
    wide = compute(HOST, *(place.to_host(x).astype(INT64, copy=False) for x in arrays))
    return place.from_host(wide.astype(dtype, copy=False))


def _product(compute: Callable[..., Array], a: Any, b: Any, dtype: DTypeLike | None, out: Array | None) -> Array:
    def requested(*dtypes: Dtype) -> Dtype:
        wanted = product_type(np.dtype(dtype))
        if not all(np.can_cast(own, wanted, "same_kind") for own in dtypes):
            raise TypeError(f"cannot cast operands of {dtypes[0]} and {dtypes[1]} to {wanted}")
        return wanted

    place, arrays = locate(a, b)
    arrays = promoted(place, arrays, product_type if dtype is None else requested)
    return _deliver(place, _computed(place, compute, *arrays), out)


def _matmul(place: Place, a: Array, b: Array) -> Array:
    if place.dtype(a) in FLOATING:
        return _core.matmul(place, a, b)
    if b.ndim >= 2 and a.ndim >= 1:
        b = b.swapaxes(-1, -2)
        if a.ndim >= 2:
            a, b = a[..., :, None, :], b[..., None, :, :]
    return _core.vecdot(place, a, b, False)


def matmul(x1: Array, x2: Array, /, out: Array | None = None, *, dtype: DTypeLike | None = None) -> Array:
    """The matrix product, as `numpy.matmul`. That of two vectors is correctly rounded."""
    if type(x1) is ndarray is type(x2) and out is None is dtype and x1.dtype is x2.dtype and x1.dtype in FLOATING:
        return _core.matmul(HOST, x1, x2)
    return _product(_matmul, x1, x2, dtype, out)


def _dot(place: Place, a: Array, b: Array) -> Array:
    if a.ndim == 0 or b.ndim == 0:
        shape = (*a.shape, *b.shape)
        rows, depth, columns = math.prod(a.shape), 1, math.prod(b.shape)
    elif b.ndim <= 2 or a.ndim == 1:
        return _matmul(place, a, b)
    elif a.shape[-1] != b.shape[-2]:
        raise ValueError(f"shapes {tuple(a.shape)} and {tuple(b.shape)} not aligned")
    else:
        b = place.xp.moveaxis(b, -2, 0)
        shape = (*a.shape[:-1], *b.shape[1:])
        rows, depth, columns = math.prod(a.shape[:-1]), b.shape[0], math.prod(b.shape[1:])
    return _matmul(place, a.reshape(rows, depth), b.reshape(depth, columns)).reshape(shape)[()]


def dot(a: Array, b: Array, out: Array | None = None) -> Array:
    """The dot product, as `numpy.dot`. That of two vectors is correctly rounded, and any other is `matmul`'s."""
    if type(a) is ndarray is type(b) and out is None and a.dtype is b.dtype and a.dtype in FLOATING:
        if a.ndim and 0 < b.ndim < 3:
            return _core.matmul(HOST, a, b)
    return _product(_dot, a, b, None, out)


def _vdot(place: Place, a: Array, b: Array) -> Array:
    if a.shape != b.shape:
        a, b = a.reshape(-1), b.reshape(-1)
        if a.shape != b.shape:
            raise ValueError("vectors have different lengths")
    return _core.vdot(place, a, b)


def vdot(a: Array, b: Array, /) -> Array:
    """The sum of conj(a) * b over the flattened arrays, as `numpy.vdot`, correctly rounded."""
    if type(a) is ndarray is type(b) and a.dtype is b.dtype and a.dtype in FLOATING and a.shape == b.shape:
        return _core.vdot(HOST, a, b)
    return _product(_vdot, a, b, None, None)


def vecdot(
    x1: Array,
    x2: Array,
    /,
    out: Array | None = None,
    *,
    axis: int = -1,
    keepdims: bool = False,
    dtype: DTypeLike | None = None,
) -> Array:
    """The sums of conj(x1) * x2 along an axis, as `numpy.vecdot`, correctly rounded."""
    if type(x1) is ndarray is type(x2) and out is None is dtype and x1.dtype is x2.dtype and x1.dtype in FLOATING:
        if axis == -1 and not keepdims:
            return _core.vecdot(HOST, x1, x2, True)
    return _product(_vecdot_along(axis, keepdims), x1, x2, dtype, out)


def _vecdot_along(axis: int, keepdims: bool) -> Callable[[Place, Array, Array], Array]:
    def compute(place: Place, a: Array, b: Array) -> Array:
        if axis != -1 and a.ndim and b.ndim:
            a, b = (place.xp.moveaxis(x, normalize_axis_index(axis, x.ndim), -1) for x in (a, b))
        result = _core.vecdot(place, a, b, True)
        return place.xp.moveaxis(result[..., None], -1, axis) if keepdims else result

    return compute


def _sum_type(dtype: Dtype) -> Dtype:
    dtype = product_type(dtype)
    return INT64 if dtype.kind in "bi" else np.dtype(np.uint64) if dtype.kind == "u" else dtype


def sum(
    a: Array,
    axis: int | tuple[int, ...] | None = None,
    dtype: DTypeLike | None = None,
    out: Array | None = None,
    keepdims: bool = False,
    initial: complex | None = None,
    where: Array = True,
) -> Array:
    """The sum over some axes, as `numpy.sum`. Each result is the exact sum, rounded once."""
    if type(a) is ndarray and dtype is None is out and initial is None and where is True and a.dtype in FLOATING:
        if not keepdims and (axis is None or (type(axis) is int and 0 <= axis < a.ndim)):
            return _core.reduce(HOST, _core.SUM, a, ALL_AXES if axis is None else 1 << axis)
    return _sum(a, axis, dtype, out, keepdims, initial, where)


def _sum(
    a: Array,
    axis: int | tuple[int, ...] | None,
    dtype: DTypeLike | None,
    out: Array | None,
    keepdims: bool,
    initial: complex | None,
    where: Array,
) -> Array:
    place, (x, *selection) = locate(a) if where is True else locate(a, where)
    shape = tuple(x.shape)
    # NumPy lets the axis of a number be 0 or -1.
    is_whole = axis is None or (not shape and axis in (0, -1))
    axes = tuple(range(x.ndim)) if axis is None or is_whole else normalize_axis_tuple(axis, x.ndim)
    kept = tuple(axis for axis in range(x.ndim) if axis not in axes)
    wanted = product_type(np.dtype(dtype)) if dtype is not None else _sum_type(place.dtype(x))
    if dtype is None and out is not None and place_of(out) is not None:
        own, (target,) = locate(out)
        wanted = product_type(wanted, own.dtype(target))
    x = place.astype(x, wanted)
    if selection:
        if place.dtype(selection[0]).kind != "b":
            raise TypeError("where must be boolean")
        if np.broadcast_shapes(shape, tuple(selection[0].shape)) != shape:
            raise ValueError(f"where does not broadcast to the shape {shape}")
        x = place.xp.where(selection[0], x, place.from_host(np.zeros((), wanted)))
    mask = mask_of(axes)
    if initial is not None:
        # It is one more term, so that the sum is still rounded once.
        outer = tuple(shape[axis] for axis in kept)
        terms = place.copy(x, shape, kept + axes).reshape(*outer, math.prod(shape[axis] for axis in axes))
        x = place.xp.concatenate([terms, place.from_host(np.full((*outer, 1), initial, wanted))], axis=-1)
        mask = 1 << len(outer)
    result = _computed(place, lambda at, terms: _core.reduce(at, _core.SUM, terms, mask), x)
    return _deliver(place, with_kept_axes(result, shape, mask_of(axes)) if keepdims else result, out)
