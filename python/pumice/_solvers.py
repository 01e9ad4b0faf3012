"""Linear systems, inverses, determinants, LU and Cholesky."""

from __future__ import annotations

import warnings
from typing import Any, NamedTuple

import numpy as np
from numpy.linalg import LinAlgError

from . import _core
from ._operands import linalg_type, locate, operand, operands, promoted, require_matrices, require_squares
from ._places import Array, Place


class SlogdetResult(NamedTuple):
    sign: Array
    logabsdet: Array


def _require_sides(a: Array, b: Array) -> None:
    shape = b.shape
    if not shape or shape[-2 if len(shape) > 1 else 0] != a.shape[-1]:
        raise ValueError(f"the shapes of a {tuple(a.shape)} and b {tuple(shape)} are incompatible")


def solve(a: Array, b: Array) -> Array:
    """The solution of a @ x = b, as `numpy.linalg.solve`, by LU with partial pivoting."""
    place, a, b = operands(a, b)
    require_squares(a)
    _require_sides(a, b)
    x, info = _core.solve(place, a, b)
    if info:
        raise LinAlgError("Singular matrix")
    return place.result(x)


def solve_accurate(a: Array, b: Array) -> Array:
    """As `solve`, but each column is refined until it is within one ulp of its largest entry from the true solution.

    Raises LinAlgError if the matrix is singular, not finite, or too ill-conditioned for that.
    """
    place, a, b = operands(a, b)
    require_squares(a)
    _require_sides(a, b)
    x, info = _core.solve_accurate(place, a, b)
    if info > a.shape[-1]:
        raise LinAlgError("Refinement did not converge: the matrix is ill-conditioned, or not finite")
    if info:
        raise LinAlgError("Singular matrix")
    return place.result(x)


def inv(a: Array) -> Array:
    """The inverse, as `numpy.linalg.inv`."""
    place, a = operand(a)
    require_squares(a)
    x, info = _core.inv(place, a)
    if info:
        raise LinAlgError("Singular matrix")
    return place.result(x)


def det(a: Array) -> Array:
    """The determinant, as `numpy.linalg.det`. It overflows or underflows only if the result does."""
    place, a = operand(a)
    require_squares(a)
    return place.result(place.from_host(_core.determinant(place, a, False)))


def slogdet(a: Array) -> SlogdetResult:
    """The determinant's sign and the logarithm of its modulus, as `numpy.linalg.slogdet`."""
    place, a = operand(a)
    require_squares(a)
    sign, logarithm = _core.determinant(place, a, True)
    return SlogdetResult(place.result(place.from_host(sign)), place.result(place.from_host(logarithm)))


def cholesky(a: Array, /, *, upper: bool = False) -> Array:
    """The L of a = L @ L^H or the U of U^H @ U, as `numpy.linalg.cholesky`. Only that triangle of a is used."""
    place, a = operand(a)
    require_squares(a)
    factor, info = _core.cholesky(place, a, not upper, False)
    if info:
        raise LinAlgError("Matrix is not positive definite")
    return place.result(factor)


# SciPy's functions. Their overwrite_ options only permit what Pumice never does.


def _require_finite(place: Place, *arrays: Array) -> None:
    for x in arrays:
        if not place.xp.isfinite(x).all():
            raise ValueError("array must not contain infs or NaNs")


def _operation(trans: int | str) -> int:
    number = {0: 0, 1: 1, 2: 2, "N": 0, "T": 1, "C": 2}.get(trans)
    if number is None:
        raise ValueError(f"trans must be 0, 1, 2, 'N', 'T' or 'C', not {trans!r}")
    return number


def _singular_warning() -> type[Warning]:
    try:
        from scipy.linalg import LinAlgWarning
    except ImportError:
        return RuntimeWarning
    category: type[Warning] = LinAlgWarning
    return category


def lu_factor(a: Array, overwrite_a: bool = False, check_finite: bool = True) -> tuple[Array, Array]:
    """The LU factors in one array and pivots that count from 0, as `scipy.linalg.lu_factor`."""
    place, a = operand(a)
    require_matrices(a)
    if check_finite:
        _require_finite(place, a)
    transposes, pivots, info = _core.lu_factor(place, a)
    if info:
        warnings.warn(f"Diagonal number {info} is exactly zero. Singular matrix.", _singular_warning(), stacklevel=2)
    return place.result(transposes.swapaxes(-1, -2)), place.result(pivots - 1)


def lu_solve(
    lu_and_piv: tuple[Array, Array], b: Array, trans: int = 0, overwrite_b: bool = False, check_finite: bool = True
) -> Array:
    """The solution from `lu_factor`'s result, as `scipy.linalg.lu_solve`."""
    place, (lu, pivots, b) = locate(*lu_and_piv, b)
    lu, b = promoted(place, [lu, b], linalg_type)
    require_squares(lu)
    _require_sides(lu, b)
    if check_finite:
        _require_finite(place, b)
    n = lu.shape[-1]
    rows = place.to_host(pivots)
    if rows.shape[-1:] != (n,) or (rows.size and (rows.dtype.kind not in "iu" or rows.min() < 0 or rows.max() >= n)):
        raise ValueError(f"the pivots must be {n} integers from 0 to {n - 1}")
    pivots = place.astype(pivots, np.dtype(_core.INDEX)) + 1
    return place.result(_core.lu_solve(place, lu, pivots, b, _operation(trans)))


def cho_factor(
    a: Array, lower: bool = False, overwrite_a: bool = False, check_finite: bool = True
) -> tuple[Array, bool]:
    """A Cholesky factor for `cho_solve`, as `scipy.linalg.cho_factor`. The other triangle keeps a's entries."""
    place, a = operand(a)
    require_squares(a)
    if check_finite:
        _require_finite(place, a)
    transposes, info = _core.cholesky(place, a, bool(lower), True)
    if info:
        raise LinAlgError(f"{info}-th leading minor of the array is not positive definite")
    return place.result(transposes.swapaxes(-1, -2)), lower


def cho_solve(c_and_lower: tuple[Array, Any], b: Array, overwrite_b: bool = False, check_finite: bool = True) -> Array:
    """The solution from `cho_factor`'s result, as `scipy.linalg.cho_solve`."""
    c, lower = c_and_lower
    place, c, b = operands(c, b)
    require_squares(c)
    _require_sides(c, b)
    if check_finite:
        _require_finite(place, c, b)
    if type(lower) is not bool:  # SciPy's cho_factor gives one for each member
        if np.any(lower) and not np.all(lower):
            raise ValueError("the factors of a stack must all be lower, or all upper")
        lower = bool(np.any(lower))
    return place.result(_core.cho_solve(place, c, b, lower))


def solve_triangular(
    a: Array,
    b: Array,
    trans: int | str = 0,
    lower: bool = False,
    unit_diagonal: bool = False,
    overwrite_b: bool = False,
    check_finite: bool = True,
) -> Array:
    """The solution of a triangular system, as `scipy.linalg.solve_triangular`."""
    place, a, b = operands(a, b)
    require_squares(a)
    _require_sides(a, b)
    if check_finite:
        _require_finite(place, a, b)
    x, info = _core.solve_triangular(place, a, b, _operation(trans), bool(lower), bool(unit_diagonal))
    if info and 0 not in x.shape:
        raise LinAlgError(f"singular matrix: resolution failed at diagonal {info - 1}")
    return place.result(x)
