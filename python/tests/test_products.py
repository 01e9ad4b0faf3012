"""Sums, dots, products and norms against NumPy, and against exact values."""

import math
from decimal import Decimal
from fractions import Fraction
from typing import Any

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import FLOATING, batches, dtypes, entries, laid_out, like, shapes, sizes

import pumice
from pumice import linalg

axes = st.none() | st.integers(-4, 3) | st.lists(st.integers(-3, 2), max_size=3).map(tuple)
types = dtypes | st.just("bool")


@given(st.data(), shapes, types, axes, st.booleans())
def test_sum(data: st.DataObject, shape: tuple[int, ...], dtype: str, axis: Any, keepdims: bool) -> None:
    a = laid_out(data, entries(shape, dtype))
    like(pumice.sum, np.sum, a, axis=axis, keepdims=keepdims)
    like(pumice.sum, np.sum, a, axis=axis, initial=3, where=entries(shape[1:], "int8") > 3, dtype="complex128")


@given(st.data(), batches, batches, sizes, sizes, sizes, types, types)
def test_products(data: st.DataObject, p: Any, q: Any, m: int, k: int, n: int, left: str, right: str) -> None:
    depth = data.draw(st.sampled_from([k, k, k, k, 1]))
    a = laid_out(data, entries(data.draw(st.sampled_from([(*p, m, k), (*p, m, k), (k,), ()])), left))
    b = laid_out(data, entries(data.draw(st.sampled_from([(*q, depth, n), (1, depth, n), (depth,), ()])), right, 1))
    like(pumice.matmul, np.matmul, a, b)
    like(pumice.dot, np.dot, a, b)


@given(st.data(), shapes, types, types, st.integers(-3, 2), st.booleans())
def test_dots(data: st.DataObject, shape: tuple[int, ...], left: str, right: str, axis: int, keepdims: bool) -> None:
    other = data.draw(st.sampled_from([shape, shape, shape[1:], shape[::-1], (2, 1, *shape[-1:])]))
    a, b = laid_out(data, entries(shape, left)), laid_out(data, entries(other, right, 1))
    like(pumice.vdot, np.vdot, a, b)
    like(pumice.vecdot, np.vecdot, a, b)
    like(pumice.vecdot, np.vecdot, a, b, axis=axis, keepdims=keepdims)


@pytest.mark.parametrize("order", [None, "fro", "nuc", 2, -2, 1, -1, np.inf, -np.inf, 0, 3, -1.5])
@given(data=st.data(), shape=shapes, dtype=dtypes, axis=axes, keepdims=st.booleans())
def test_norms(order: Any, data: st.DataObject, shape: tuple[int, ...], dtype: str, axis: Any, keepdims: bool) -> None:
    x = laid_out(data, entries(shape, dtype))
    if x.size == 0 and np.lib.NumpyVersion(np.__version__) < "2.3.0":
        return  # older versions refuse the largest of no entries
    like(linalg.norm, np.linalg.norm, x, ord=order, axis=axis, keepdims=keepdims)
    like(linalg.vector_norm, np.linalg.vector_norm, x, ord=order, axis=axis, keepdims=keepdims)
    like(linalg.matrix_norm, np.linalg.matrix_norm, x, ord=order, keepdims=keepdims)


def test_stacks_that_broadcast_unevenly() -> None:
    a, b = entries((3, 1, 4, 5), "complex64"), entries((6, 5, 2), "complex64", 1)
    like(pumice.matmul, np.matmul, a, b)
    like(pumice.vecdot, np.vecdot, a[..., None, :, :], b.swapaxes(1, 2)[:, :, None])
    for shape in [(7, 3, 2), (7, 300, 2)]:
        like(pumice.sum, np.sum, entries(shape, "float64"), 1)
    like(linalg.norm, np.linalg.norm, np.broadcast_to(3.0, (4, 5)), axis=1)


def test_sums_and_dots_are_rounded_once() -> None:
    x = entries((3, 500), "float64") * 2.0 ** (40 * entries((3, 500), "int64", 1))
    x[:, 250:] = -x[:, :250] * (1 + 2.0**-50)
    assert pumice.sum(x) == math.fsum(x.flat)
    assert pumice.sum(x.T, 0, initial=0.1).tolist() == [math.fsum([*row, 0.1]) for row in x]
    exact = float(sum(Fraction(p) * Fraction(q) for p, q in zip(x[0], abs(x[1]), strict=True)))
    assert [product(x[0], abs(x[1])) for product in (pumice.dot, pumice.vdot, pumice.vecdot, pumice.matmul)] == [
        exact
    ] * 4


@pytest.mark.parametrize("scale", [2.0**-1040, 1, 2.0**1000])
def test_norms_keep_their_accuracy_at_any_scale(scale: float) -> None:
    x = np.array([3.0, -4, 12]) * scale
    assert [linalg.norm(x, p) / scale for p in (2, 1, np.inf, -np.inf)] == [13, 19, 12, 3]
    assert linalg.norm(x[:1] + 1j * x[1:2], 1) / scale == 5
    for p in (3, 0.5, -2, 70.25):
        exact = sum(Decimal(abs(entry)) ** Decimal(p) for entry in x) ** (1 / Decimal(p))
        assert abs(linalg.norm(x, p) - float(exact)) <= 4 * math.ulp(float(exact))


@pytest.mark.parametrize("dtype", FLOATING)
@pytest.mark.parametrize("order", [2, 1, np.inf, -np.inf, 0, 3, -3])
def test_norms_of_special_values(dtype: str, order: float) -> None:
    x = np.array([[1, np.nan, 2], [1, -np.inf, 2], [0, 0, -0.0], [0, 1, 2]], dtype)
    like(linalg.norm, np.linalg.norm, x, ord=order, axis=1)


def test_lists_and_integers() -> None:
    like(pumice.dot, np.dot, [1, 2], [3, 4.5])
    like(pumice.dot, np.dot, 2, [3, 4])
    like(pumice.sum, np.sum, [2**62, 2**62, 3])
    like(pumice.sum, np.sum, np.uint64([2**63, 1]))
    like(pumice.matmul, np.matmul, np.int8([[100, 100]]), np.int8([[3], [1]]))


def test_out_and_dtype() -> None:
    a = entries((3, 3), "float32")
    out = a.copy()
    assert pumice.matmul(out, out, out=out) is out
    assert out.tobytes() == pumice.matmul(a, a).tobytes()
    assert pumice.sum(a, 0, out=np.empty(3)).tobytes() == pumice.sum(a, 0, dtype=float).tobytes()
    like(pumice.matmul, np.matmul, a, a, dtype="float64")
    like(pumice.matmul, np.matmul, a, a, dtype="int64")
    like(pumice.matmul, np.matmul, a, a, out=np.empty((3, 2)))
    like(pumice.matmul, np.matmul, a, a, out=np.empty((3, 3), int))


@pytest.mark.parametrize("dtype", ["float16", "longdouble", "object", "U1"])
def test_other_types_are_refused(dtype: str) -> None:
    for function in (pumice.sum, linalg.norm, linalg.inv, lambda a: pumice.dot(a, a)):
        with pytest.raises(TypeError, match="unsupported"):
            function(np.ones((2, 2), dtype))


@pytest.mark.filterwarnings("ignore::PendingDeprecationWarning")
def test_subclasses_with_other_meanings_are_refused() -> None:
    for a in (np.ma.masked_array([1.0, 2.0], [True, False]), np.matrix([[1.0]])):
        with pytest.raises(TypeError, match="plain array"):
            pumice.sum(a)
