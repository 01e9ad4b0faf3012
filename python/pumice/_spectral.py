"""QR, Hermitian eigenproblems, the SVD, and what follows from the SVD."""

from __future__ import annotations

import enum
from typing import Any, NamedTuple

import numpy as np
from numpy.linalg import LinAlgError

from . import _core
from ._operands import locate, operand, operands, require_matrices, require_squares
from ._places import Array, Dtype, Place


class EighResult(NamedTuple):
    eigenvalues: Array
    eigenvectors: Array


class QRResult(NamedTuple):
    Q: Array
    R: Array


class SVDResult(NamedTuple):
    U: Array
    S: Array
    Vh: Array


class Unset(enum.Enum):
    """A default that differs from None."""

    UNSET = enum.auto()


_QR_MODES = ("reduced", "complete", "r", "raw")  # in the order of the extension's QrMode


def qr(a: Array, mode: str = "reduced") -> Any:
    """The Householder QR factorisation, as `numpy.linalg.qr`."""
    if mode not in _QR_MODES:
        raise ValueError(f"Unrecognized mode '{mode}'")
    place, a = operand(a)
    require_matrices(a)
    first, second = _core.qr(place, a, _QR_MODES.index(mode))
    if mode == "r":
        return place.result(second)
    pair = place.result(first), place.result(second)
    return pair if mode == "raw" else QRResult(*pair)


def _eigh(place: Place, a: Array, triangle: str, vectors: bool) -> tuple[Array, Array]:
    triangle = triangle.upper()
    if triangle not in ("L", "U"):
        raise ValueError("UPLO argument must be 'L' or 'U'")
    require_squares(a)
    w, v, info = _core.eigh(place, a, triangle == "L", vectors)
    if info:
        raise LinAlgError("Eigenvalues did not converge")
    return w, v


def eigh(a: Array, UPLO: str = "L") -> EighResult:
    """Eigenvalues and eigenvectors of a Hermitian matrix, as `numpy.linalg.eigh`.

    In each eigenvector, the first entry of largest modulus is real and positive.
    """
    place, a = operand(a)
    w, v = _eigh(place, a, UPLO, True)
    return EighResult(place.result(w), place.result(v))


def eigvalsh(a: Array, UPLO: str = "L") -> Array:
    """Eigenvalues of a Hermitian matrix, as `numpy.linalg.eigvalsh`."""
    place, a = operand(a)
    return place.result(_eigh(place, a, UPLO, False)[0])


def _hermitian_svd(place: Place, a: Array, vectors: bool) -> tuple[Array, Array, Array]:
    w, v = _eigh(place, a, "L", vectors)
    with place.in_double():
        w = place.to_host(w)
        order = np.argsort(-np.abs(w), axis=-1, kind="stable")
        w = np.take_along_axis(w, order, -1)
        if not vectors:
            return None, place.from_host(np.abs(w)), None
        v = np.take_along_axis(place.to_host(v), order[..., None, :], -1)
        u = np.where(w[..., None, :] < 0, -v, v)
        return place.from_host(u), place.from_host(np.abs(w)), place.from_host(v.swapaxes(-1, -2).conj())


def svd_in(place: Place, a: Array, vectors: bool, full: bool = False, hermitian: bool = False) -> tuple[Array, ...]:
    """(U, S, Vh) as the place's working arrays. Without `vectors`, only S."""
    if hermitian:
        return _hermitian_svd(place, a, vectors)
    require_matrices(a)
    *batch, m, n = a.shape
    if m == 0 or n == 0:
        dtype = place.dtype(a)
        u, vh = np.eye(m, m * full, dtype=dtype), np.eye(n * full, n, dtype=dtype)
        parts = u, np.empty(0, _real_type(dtype)), vh
        return tuple(place.from_host(np.broadcast_to(part, (*batch, *part.shape)).copy()) for part in parts)
    u, s, vh, info = _core.svd(place, a, vectors, full)
    if info:
        raise LinAlgError("SVD did not converge")
    return u, s, vh


def svd(a: Array, full_matrices: bool = True, compute_uv: bool = True, hermitian: bool = False) -> Any:
    """The singular value decomposition, as `numpy.linalg.svd`.

    In each right singular vector, the first entry of largest modulus is real and positive.
    """
    place, a = operand(a)
    u, s, vh = svd_in(place, a, bool(compute_uv), bool(full_matrices), hermitian)
    return SVDResult(place.result(u), place.result(s), place.result(vh)) if compute_uv else place.result(s)


def svdvals(x: Array, /) -> Array:
    """The singular values, as `numpy.linalg.svdvals`."""
    place, x = operand(x)
    return place.result(svd_in(place, x, False)[1])


def _real_type(dtype: Dtype) -> Dtype:
    return np.dtype(dtype.char.lower())


def _double_type(dtype: Dtype) -> Dtype:
    return np.dtype(np.complex128 if dtype.kind == "c" else np.float64)


def _tolerances(value: Any) -> Array:
    """One for each member, on the host, shaped to compare with its singular values."""
    if isinstance(value, float | int):
        return np.float64(value)
    place, (array,) = locate(value)
    return place.to_host(array)[..., None]


def matrix_rank(A: Array, tol: Array | None = None, hermitian: bool = False, *, rtol: Array | None = None) -> Array:
    """The number of singular values above a tolerance, as `numpy.linalg.matrix_rank`."""
    if tol is not None and rtol is not None:
        raise ValueError("`tol` and `rtol` can't be both set.")
    place, a = operand(A)
    if a.ndim < 2:
        with place.in_double():
            return int(place.to_host(a).any())
    s = place.to_host(svd_in(place, a, False, hermitian=hermitian)[1])
    with place.in_double():
        if tol is not None:
            least = _tolerances(tol)
        else:
            relative = max(a.shape[-2:]) * np.finfo(s.dtype).eps if rtol is None else _tolerances(rtol)
            least = s[..., :1] * relative
        ranks = (s > least).sum(-1)
    return place.result(place.from_host(ranks))


# NumPy's default cutoffs in pinv and lstsq are below the rounding errors of single precision, since it computes in
# double precision. These two do the same, or they would take noise for rank.


def pinv(a: Array, rcond: Array | None = None, hermitian: bool = False, *, rtol: Array | None = Unset.UNSET) -> Array:
    """The Moore-Penrose pseudo-inverse, as `numpy.linalg.pinv`. It computes in double precision."""
    if rcond is not None and rtol is not Unset.UNSET:
        raise ValueError("`rtol` and `rcond` can't be both set.")
    place, a = operand(a)
    require_matrices(a)
    dtype = place.dtype(a)
    if rcond is None:
        rcond = (
            1e-15 if rtol is Unset.UNSET else max(a.shape[-2:]) * float(np.finfo(dtype).eps) if rtol is None else rtol
        )
    with place.in_double():
        u, s, vh = svd_in(place, place.astype(a, _double_type(dtype)), True, hermitian=hermitian)
        s = place.to_host(s)
        reciprocals = np.where(s > _tolerances(rcond) * s[..., :1], 1 / s, 0)
        scaled = u * place.from_host(reciprocals)[..., None, :]
        inverse = _core.matmul(place, vh.conj().swapaxes(-1, -2), scaled.conj().swapaxes(-1, -2))
        inverse = place.astype(inverse, dtype)
    return place.result(inverse)


def lstsq(a: Array, b: Array, rcond: float | None = None) -> tuple[Array, Array, Any, Array]:
    """The least-squares solution of least norm, as `numpy.linalg.lstsq`. It computes in double precision.

    Returns the solution, the squared norms of the residuals, the rank and the singular values.
    """
    place, a, b = operands(a, b)
    is_vector = b.ndim == 1
    if is_vector:
        b = b[:, None]
    for x in (a, b):
        if x.ndim != 2:
            raise LinAlgError(f"{x.ndim}-dimensional array given. Array must be two-dimensional")
    m, n = a.shape
    if b.shape[0] != m:
        raise LinAlgError("Incompatible dimensions")
    dtype = place.dtype(a)
    real, wide = _real_type(dtype), _double_type(dtype)
    cutoff = 2.0**-52 * max(m, n) if rcond is None else float(rcond)
    if not 0 < cutoff < 1:  # as in LAPACK, and so in NumPy
        cutoff = 2.0**-53
    with place.in_double():
        a, b = place.astype(a, wide), place.astype(b, wide)
        padded = b if m >= n else place.xp.concatenate([b, place.from_host(np.zeros((n - m, b.shape[1]), wide))])
        x, s, rank, info = _core.lstsq(place, a, padded, cutoff)
        if info:
            raise LinAlgError("SVD did not converge in Linear Least Squares")
        squares = np.empty(0)
        if rank == n < m:
            residuals = (b - _core.matmul(place, a, x)).swapaxes(0, 1)
            squares = place.to_host(_core.vecdot(place, residuals, residuals, True)).real
        x = place.astype(x[:, 0] if is_vector else x, dtype)
        squares, s = place.from_host(squares.astype(real)), place.from_host(s.astype(real))
    return place.result(x), place.result(squares), np.int32(rank), place.result(s)
