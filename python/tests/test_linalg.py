"""The factorisations and solves against NumPy and SciPy: shapes, types, values and errors."""

import inspect
import math
from decimal import Decimal
from typing import Any

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import (
    FLOATING,
    adjoint,
    assert_close,
    batches,
    definite,
    dtypes,
    entries,
    invertible,
    laid_out,
    like,
    shapes,
    sizes,
)

from pumice import linalg

Batch = tuple[int, ...]


def like_numpy(name: str, *arguments: Any, **options: Any) -> Any:
    return like(getattr(linalg, name), getattr(np.linalg, name), *arguments, **options)


def assert_orthonormal(q: Any) -> None:
    assert_close(adjoint(q) @ q, np.zeros_like(adjoint(q) @ q) + np.eye(q.shape[-1], dtype=q.dtype))


def test_signatures() -> None:
    def parameters(function: Any) -> list[Any]:
        found = inspect.signature(function).parameters.values()
        return [(p.name, p.kind, p.default if isinstance(p.default, int | str | None) else ...) for p in found]

    scipy = pytest.importorskip("scipy.linalg")
    for name in set(linalg.__all__) - {"solve_accurate", "matmul", "vecdot"}:
        if name.islower():
            assert parameters(getattr(linalg, name)) == parameters(
                getattr(np.linalg, name, None) or getattr(scipy, name)
            )


@pytest.mark.parametrize(
    "name", ["inv", "det", "slogdet", "cholesky", "qr", "eigh", "eigvalsh", "svd", "svdvals", "pinv", "matrix_rank"]
)
@given(shape=shapes, dtype=dtypes)
def test_shapes_and_errors_of_zeros(name: str, shape: Batch, dtype: str) -> None:
    a = np.zeros(shape, dtype)
    if a.size > 0 or name not in ("pinv", "matrix_rank"):  # NumPy's results for these vary with its version
        like_numpy(name, a, values=name not in ("eigh", "svd"))


@given(st.data(), batches, batches, sizes, sizes, dtypes, dtypes)
def test_solve(data: st.DataObject, p: Batch, q: Batch, n: int, k: int, left: str, right: str) -> None:
    a = laid_out(data, invertible((*p, n, n), left))
    b = laid_out(data, entries(data.draw(st.sampled_from([(*q, n, k), (*p, n, k), (n,), (k,), (k, n), ()])), right))
    like_numpy("solve", a, b)
    like(linalg.solve_accurate, np.linalg.solve, a, b)


@given(st.data(), batches, sizes, dtypes, st.booleans())
def test_square(data: st.DataObject, batch: Batch, n: int, dtype: str, upper: bool) -> None:
    a, h = laid_out(data, invertible((*batch, n, n), dtype)), definite((*batch, n, n), dtype)
    for name in ("inv", "det", "slogdet"):
        like_numpy(name, a)
    like_numpy("cholesky", laid_out(data, np.triu(h) if upper else np.tril(h)), upper=upper)


@given(st.data(), batches, sizes, sizes, dtypes, st.sampled_from(["reduced", "complete", "r", "raw", "other"]))
def test_qr(data: st.DataObject, batch: Batch, m: int, n: int, dtype: str, mode: str) -> None:
    a = entries((*batch, m, n), dtype) + 20 * np.eye(m, n, dtype=dtype)
    like_numpy("qr", laid_out(data, a), mode=mode)


@given(st.data(), batches, sizes, dtypes, st.sampled_from("LUlux"))
def test_eigh(data: st.DataObject, batch: Batch, n: int, dtype: str, triangle: str) -> None:
    a = laid_out(data, entries((*batch, n, n), dtype))
    like_numpy("eigvalsh", a, UPLO=triangle)
    if (result := like_numpy("eigh", a, UPLO=triangle, values=False)) is not None:
        w, v = result
        half = np.tril(a if triangle in "Ll" else adjoint(a), -1).astype(v.dtype)
        whole = half + adjoint(half) + (a.real * np.eye(n)).astype(v.dtype)
        assert_close(v * w[..., None, :] @ adjoint(v), whole)
        assert_orthonormal(v)


@given(st.data(), batches, sizes, sizes, dtypes, st.booleans(), st.booleans())
def test_svd(data: st.DataObject, batch: Batch, m: int, n: int, dtype: str, full: bool, hermitian: bool) -> None:
    a = entries((*batch, m, m if hermitian else n), dtype)
    a = laid_out(data, a + adjoint(a) if hermitian else a)
    like_numpy("svd", a, compute_uv=False, hermitian=hermitian)
    u, s, vh = like_numpy("svd", a, full_matrices=full, hermitian=hermitian, values=False)
    k = s.shape[-1]
    assert_close(u[..., :k] * s[..., None, :] @ vh[..., :k, :], a.astype(u.dtype))
    assert_orthonormal(u)
    assert_orthonormal(adjoint(vh))


def of_rank(batch: Batch, m: int, n: int, rank: int, dtype: str) -> Any:
    """Exactly, since its entries are small integers."""
    left = entries((*batch, m, rank), "int64") + 30 * np.eye(m, rank, dtype=int)
    right = entries((*batch, rank, n), "int64", 1) + 30 * np.eye(rank, n, dtype=int)
    return (left @ right * (1 + 2j if "complex" in dtype else 1)).astype(dtype)


@given(batches, st.integers(1, 6), st.integers(1, 6), sizes, st.sampled_from([*FLOATING, "int64"]))
def test_pinv_and_rank(batch: Batch, m: int, n: int, rank: int, dtype: str) -> None:
    a = of_rank(batch, m, n, rank, dtype)
    like_numpy("pinv", a)
    like_numpy("matrix_rank", a)
    like_numpy("pinv", a, rtol=np.full(batch, 0.77))
    like_numpy("pinv", (a @ adjoint(a)), 1e-5, hermitian=True)
    like_numpy("pinv", a, 0.1, rtol=0.1)
    like_numpy("matrix_rank", a, np.full(batch, 1000.5))
    like_numpy("matrix_rank", a @ adjoint(a), hermitian=True, rtol=0.3)


@given(st.data(), sizes, sizes, sizes, sizes, st.sampled_from([*FLOATING, "int64"]), st.sampled_from([None, 0.77]))
def test_lstsq(data: st.DataObject, m: int, n: int, k: int, rank: int, dtype: str, rcond: float | None) -> None:
    b = entries(data.draw(st.sampled_from([(m,), (m, k), (m, k), (k,), (1, m, k)])), dtype)
    like_numpy("lstsq", laid_out(data, of_rank((), m, n, rank, dtype)), laid_out(data, b), rcond=rcond)


@given(st.data(), st.integers(1, 5), st.sampled_from(FLOATING), st.integers(0, 2), st.booleans(), st.booleans())
def test_scipy(data: st.DataObject, n: int, dtype: str, trans: int, lower: bool, unit: bool) -> None:
    scipy = pytest.importorskip("scipy.linalg")
    a, h = laid_out(data, invertible((n, n), dtype)), definite((n, n), dtype)
    b = laid_out(data, entries(data.draw(st.sampled_from([(n,), (n, 2), (n, 0), (n + 1, 1)])), dtype))
    like(linalg.lu_factor, scipy.lu_factor, a[:, :3])
    like(
        lambda b: linalg.lu_solve(scipy.lu_factor(a), b, trans),
        lambda b: scipy.lu_solve(linalg.lu_factor(a), b, trans),
        b,
    )
    like(
        lambda b: linalg.cho_solve(scipy.cho_factor(h, lower), b),
        lambda b: scipy.cho_solve(linalg.cho_factor(h, lower), b),
        b,
    )
    like(linalg.solve_triangular, scipy.solve_triangular, h, b, trans=trans, lower=lower, unit_diagonal=unit)


@pytest.mark.parametrize("rcond", [-1, 0, 1, 2])
def test_a_cutoff_out_of_range_is_the_unit_roundoff(rcond: int) -> None:
    assert like_numpy("lstsq", np.diag([1, 1e-3, 1e-20]), np.ones(3), rcond=rcond)[2] == 2


def test_errors_of_scipys_functions() -> None:
    singular, b = np.array([[1.0, 2], [0, 0]]), np.ones(2)
    with pytest.warns(RuntimeWarning, match="Diagonal number 2"):
        lu, _ = linalg.lu_factor(singular)
    with pytest.raises(ValueError, match="pivots"):
        linalg.lu_solve((lu, [0, 2]), b)
    with pytest.raises(linalg.LinAlgError, match="2-th leading minor"):
        linalg.cho_factor(singular)
    with pytest.raises(linalg.LinAlgError, match="diagonal 1"):
        linalg.solve_triangular(singular, b)
    with pytest.raises(ValueError, match="trans"):
        linalg.solve_triangular(singular, b, 3)
    with pytest.raises(ValueError, match="infs or NaNs"):
        linalg.lu_factor([[np.nan]])
    assert np.isnan(linalg.lu_factor([[np.nan]], check_finite=False)[0])


@pytest.mark.parametrize("count", [1, 3, 40_000])
def test_one_bad_member_is_an_error(count: int) -> None:
    a = definite((count, 3, 3), "float64")
    a[count // 2] = 0
    for function in (linalg.inv, linalg.cholesky, lambda a: linalg.solve(a, np.ones(3))):
        with pytest.raises(np.linalg.LinAlgError):
            function(a)
    like_numpy("slogdet", a)
    a[count // 2] = np.nan
    assert np.isnan(linalg.det(a)).sum() == 1
    for function in (linalg.eigh, linalg.svd):
        with pytest.raises(np.linalg.LinAlgError):
            function(a)


def test_determinants_out_of_range() -> None:
    assert linalg.det(np.diag([2.0**1000, 2.0**1000, 3 * 2.0**-1060, -(2.0**-940)])) == -3
    assert linalg.det(np.diag([2.0**1000, 2.0**1000 * 1j])) == complex(0, np.inf)
    assert linalg.det(np.float32([[2.0**-70, 0], [0, 2.0**-70]])) == 2.0**-140
    sign, logarithm = linalg.slogdet(np.diag(np.full(3, -(2.0**1000))))
    assert (sign, logarithm) == (-1, float(3000 * Decimal(2).ln()))


def test_the_logarithm_is_within_an_ulp() -> None:
    x = np.concatenate([1 + entries((300,), "float64") / 2, 2.0 ** (1070 * entries((300,), "float64") - 50), [1]])
    x = x[x > 0]
    for got, value in zip(linalg.slogdet(x[:, None, None]).logabsdet, x, strict=True):
        assert abs(Decimal(got) - Decimal(value).ln()) <= math.ulp(got)


def test_the_accurate_solve() -> None:
    pascal = np.array([[math.comb(i + j, i) for j in range(12)] for i in range(12)], float)
    x = np.arange(1.0, 13)
    assert abs(linalg.solve_accurate(pascal, pascal @ x) - x).max() <= math.ulp(12)
    with pytest.raises(linalg.LinAlgError, match="converge"):
        linalg.solve_accurate([[np.nan]], [1])
