"""Inputs that are the same everywhere, comparisons, and one call of each function."""

from __future__ import annotations

import hashlib
import math
import warnings
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
import pytest
from hypothesis import strategies as st

import pumice
from pumice import linalg

Array = Any
FLOATING = ["float32", "float64", "complex64", "complex128"]


def entries(shape: tuple[int, ...], dtype: str, seed: int = 0) -> Array:
    """From a hash of each entry's index. Floating entries lie in [-1, 1), and integers in 0 ... 7."""
    z = (np.arange(2 * math.prod(shape), dtype=np.uint64) + np.uint64(1 + (seed << 32))) * np.uint64(0x9E3779B97F4A7C15)
    for shift, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB)):
        z = (z ^ z >> np.uint64(shift)) * np.uint64(factor)
    parts = (z >> np.uint64(11)).astype(np.float64) * 2.0**-52 - 1
    kind = np.dtype(dtype).kind
    values = parts.view(np.complex128) if kind == "c" else parts[::2] if kind == "f" else np.floor(4 * parts[::2] + 4)
    return values.astype(dtype).reshape(shape)


def adjoint(a: Array) -> Array:
    return a.conj().swapaxes(-1, -2)


def definite(shape: tuple[int, ...], dtype: str, seed: int = 0) -> Array:
    """Hermitian and diagonally dominant."""
    a = entries(shape, dtype, seed)
    scale = 4 if a.dtype.kind in "fc" else 16
    return (a + adjoint(a) + scale * shape[-1] * np.eye(shape[-1], dtype=a.dtype)).astype(dtype)


def invertible(shape: tuple[int, ...], dtype: str, seed: int = 0) -> Array:
    """Well conditioned, and in need of row exchanges."""
    return np.roll(definite(shape, dtype, seed) + entries(shape, dtype, seed + 1), 1, axis=-2)


def layouts(a: Array) -> Iterator[Array]:
    """The same values, stored in other ways."""
    yield a
    if a.ndim == 0:
        return
    yield np.asfortranarray(a)
    yield np.flip(np.flip(a).copy())
    yield np.repeat(a, 2, axis=-1)[..., ::2]
    yield a.astype(a.dtype.newbyteorder())
    yield np.frombuffer(b"\0" + a.tobytes(), a.dtype, offset=1).reshape(a.shape)  # misaligned and read-only
    yield np.concatenate([a, a], axis=-1)[..., : a.shape[-1]]
    if a.ndim >= 2:
        yield a.swapaxes(-1, -2).copy().swapaxes(-1, -2)


dtypes = st.sampled_from([*FLOATING, "int32", "uint8", "int64"])
sizes = st.integers(0, 5)
batches = st.lists(st.integers(0, 3), max_size=2).map(tuple)
shapes = st.lists(st.integers(0, 4), max_size=4).map(tuple)


def laid_out(data: st.DataObject, a: Array) -> Array:
    choices = list(layouts(a))
    return choices[data.draw(st.integers(0, len(choices) - 1), label="layout")]


def parts_of(result: Any) -> list[Any]:
    return list(result) if isinstance(result, tuple) else [result]


def assert_close(got: Array, wanted: Array, values: bool = True) -> None:
    assert type(got) is type(wanted)
    got, wanted = np.asarray(got), np.asarray(wanted)
    assert (got.shape, got.dtype) == (wanted.shape, wanted.dtype.newbyteorder("="))
    if wanted.dtype.kind not in "fc":
        np.testing.assert_array_equal(got, wanted)
    elif values:
        tolerance = 200 * np.finfo(wanted.dtype).eps
        largest = np.abs(wanted[np.isfinite(wanted)]).max(initial=1)
        np.testing.assert_allclose(got, wanted, rtol=0, atol=tolerance * largest)


def like(
    ours: Callable[..., Any], theirs: Callable[..., Any], *arguments: Any, values: bool = True, **options: Any
) -> Any:
    """Both give the same results, or the same class of error. Returns our result, if there is one."""
    before = [np.asarray(x).tobytes() for x in arguments]
    try:
        with warnings.catch_warnings(), np.errstate(all="ignore"):
            warnings.simplefilter("ignore")
            wanted = theirs(*arguments, **options)
    except (ValueError, TypeError) as error:
        named = (np.linalg.LinAlgError, np.exceptions.AxisError, ValueError, TypeError)
        with pytest.raises(next(kind for kind in named if isinstance(error, kind))):
            ours(*arguments, **options)
        return None
    got = ours(*arguments, **options)
    assert getattr(got, "_fields", None) == getattr(wanted, "_fields", None)
    for one, other in zip(parts_of(got), parts_of(wanted), strict=True):
        assert_close(one, other, values)
    assert before == [np.asarray(x).tobytes() for x in arguments]
    return got


def digest(result: Any) -> str:
    summary = hashlib.sha256()
    for part in map(np.asarray, parts_of(result)):
        summary.update(
            repr(part.shape).encode() + (part if part.dtype.kind in "fc" else part.astype("int64")).tobytes()
        )
    return summary.hexdigest()[:8]


# Each takes square matrices a, positive definite ones h, and tall ones t with as many columns.
CALLS: dict[str, Callable[[Array, Array, Array], Any]] = {
    "sum": lambda a, h, t: (pumice.sum(t, (-2, -1)), pumice.sum(t, -2), pumice.sum(t, -1, initial=0.1)),
    "vecdot": lambda a, h, t: (pumice.vecdot(a, h), pumice.vecdot(a, h, axis=-2)),
    "matmul": lambda a, h, t: (pumice.matmul(t, a), pumice.matmul(a.swapaxes(-1, -2), h[..., :1])),
    "norm": lambda a, h, t: tuple(linalg.matrix_norm(t, ord=p) for p in ("fro", 1, np.inf, -1)),
    "vector_norm": lambda a, h, t: tuple(linalg.vector_norm(t, axis=-1, ord=p) for p in (2, 1, np.inf, -np.inf, 0, 3)),
    "solve": lambda a, h, t: linalg.solve(a, h),
    "solve_accurate": lambda a, h, t: linalg.solve_accurate(a, h[..., :2]),
    "inv": lambda a, h, t: linalg.inv(a),
    "det": lambda a, h, t: (linalg.det(a), *linalg.slogdet(a)),
    "cholesky": lambda a, h, t: (linalg.cholesky(h), linalg.cholesky(h, upper=True)),
    "lu": lambda a, h, t: (*linalg.lu_factor(t), linalg.lu_solve(linalg.lu_factor(a), h, trans=2)),
    "cho_solve": lambda a, h, t: linalg.cho_solve(linalg.cho_factor(h), a),
    "solve_triangular": lambda a, h, t: (linalg.solve_triangular(h, a), linalg.solve_triangular(h, a, "C", lower=True)),
    "qr": lambda a, h, t: (*linalg.qr(t), *linalg.qr(t, "complete"), *linalg.qr(t.swapaxes(-1, -2), "raw")),
    "eigh": lambda a, h, t: (*linalg.eigh(h), linalg.eigvalsh(h, "U"), *linalg.svd(h, hermitian=True)),
    "svd": lambda a, h, t: (*linalg.svd(t), *linalg.svd(t.swapaxes(-1, -2), False), linalg.matrix_norm(t, ord="nuc")),
    "pinv": lambda a, h, t: (linalg.pinv(t), linalg.matrix_rank(t)),
}
# These take no stacks.
MATRIX_CALLS: dict[str, Callable[[Array, Array, Array], Any]] = {
    "dot": lambda a, h, t: (
        pumice.dot(a[0], h[0]),
        pumice.dot(t, a[0]),
        pumice.vdot(a, h),
        pumice.sum(t),
        linalg.norm(t),
    ),
    "lstsq": lambda a, h, t: (*linalg.lstsq(t[:, 1:], t[:, 0]), *linalg.lstsq(t.swapaxes(0, 1), a)),
}


def problem(batch: tuple[int, ...], n: int, dtype: str) -> tuple[Array, Array, Array]:
    return invertible((*batch, n, n), dtype), definite((*batch, n, n), dtype, 2), entries((*batch, n + 3, n), dtype, 3)
