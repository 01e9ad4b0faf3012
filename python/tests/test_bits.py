"""What must not change a bit: layout, stacking, the floating-point mode, and the language that calls."""

import ctypes
import ctypes.util
import itertools
import os
import platform
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import pytest
from support import CALLS, FLOATING, MATRIX_CALLS, Array, digest, entries, layouts, parts_of, problem

import pumice
from pumice import linalg

EVERY_CALL = CALLS | MATRIX_CALLS


@pytest.mark.parametrize("name", EVERY_CALL)
@pytest.mark.parametrize(("n", "dtype"), [(5, "complex64"), (37, "float64")])
def test_layout(name: str, n: int, dtype: str) -> None:
    arrays = problem((2,) if name in CALLS else (), n, dtype)
    assert len({digest(EVERY_CALL[name](*each)) for each in zip(*map(layouts, arrays), strict=True)}) == 1


@pytest.mark.parametrize("name", CALLS)
@pytest.mark.parametrize(("count", "n", "dtype"), [(9000, 3, "float64"), (2, 70, "complex64"), (2, 131, "float32")])
def test_a_member_has_the_bits_of_the_single_call(name: str, count: int, n: int, dtype: str) -> None:
    arrays = problem((count if name != "solve_accurate" else 2,), n, dtype)
    stacked = parts_of(CALLS[name](*arrays))
    for k in (0, -1):
        assert [digest(part[k]) for part in stacked] == list(
            map(digest, parts_of(CALLS[name](*(x[k] for x in arrays))))
        )


def digests(name: str) -> list[str]:
    return [
        digest(EVERY_CALL[name](*problem((), n, dtype))) for n, dtype in zip((9, 140, 4, 33), FLOATING, strict=True)
    ]


@pytest.mark.parametrize("name", EVERY_CALL)
def test_stored_digests(name: str) -> None:
    """A release that changes one of these says so in docs/guide/upgrading.md."""
    stored = dict(line.split(maxsplit=1) for line in Path(__file__).with_name("digests.txt").read_text().splitlines())
    assert digests(name) == stored[name].split()


@pytest.mark.skipif(platform.machine() != "x86_64", reason="sets x86's control register")
@pytest.mark.parametrize("name", EVERY_CALL)
def test_the_callers_floating_point_mode(name: str) -> None:
    a, h, t = problem((), 5, "float32")
    arrays = a, h, t * np.float32(2.0**-125)
    wanted = digest(EVERY_CALL[name](*arrays))
    libm = ctypes.CDLL(ctypes.util.find_library("m"))
    saved, changed = (ctypes.c_uint32 * 8)(), (ctypes.c_uint32 * 8)()
    libm.fegetenv(saved)
    libm.fegetenv(changed)
    changed[7] |= 0xC040  # round upward, and flush subnormals to zero
    libm.fesetenv(changed)
    try:
        got = EVERY_CALL[name](*arrays)
    finally:
        libm.fesetenv(saved)
    assert digest(got) == wanted


@pytest.mark.skipif("PUMICE_LIBRARY" not in os.environ, reason="PUMICE_LIBRARY does not name libpumice.so")
@pytest.mark.parametrize("n", [6, 150])
def test_the_c_routines_give_the_same_bits(n: int) -> None:
    library = ctypes.CDLL(os.path.abspath(os.environ["PUMICE_LIBRARY"]))
    no_trans, lower, vectors, thin = 111, 122, 302, 305
    a, h, t = problem((), n, "float64")
    m = len(t)
    pivots, work, info = np.empty(n, pumice._core.INDEX), np.empty(8 * m * m), np.zeros(1, "int64")

    def call(name: str, *arguments: Any) -> None:
        kinds = {int: ctypes.c_int64, float: ctypes.c_double, np.ndarray: lambda x: ctypes.c_void_p(x.ctypes.data)}
        getattr(library, f"magma_d{name}")(*(kinds[type(x)](x) for x in arguments))
        assert library.magma_get_last_error() == 0 and info[0] == 0

    def columns(x: Array) -> Array:
        return x.copy(order="F")

    call("gemm", no_trans, no_trans, m, n, n, 1.0, columns(t), m, columns(a), n, 0.0, product := columns(t), m, 0)
    assert digest(pumice.matmul(t, a)) == digest(product)
    call("gesv", n, n, lu := columns(a), n, pivots, x := columns(h), n, info)
    assert digest((linalg.solve(a, h), *linalg.lu_factor(a))) == digest((x, lu, pivots - 1))
    call("getri_gpu", n, lu, n, pivots, work, work.size, info)
    assert digest(linalg.inv(a)) == digest(lu)
    call("potrf", lower, n, factor := columns(h), n, info)
    assert digest(linalg.cholesky(h)) == digest(np.tril(factor))
    call("geqrf2_gpu", m, n, qr := columns(t), m, tau := np.empty(n), info)
    assert digest(linalg.qr(t, "raw")) == digest((qr.T, tau))
    call("syevd", vectors, lower, n, v := columns(h), n, w := np.empty(n), work, work.size, work, work.size, info)
    assert digest(linalg.eigh(h)) == digest((w, v))
    call("gesvd", thin, thin, m, n, columns(t), m, w, u := columns(t), m, v, n, work, work.size, info)
    assert digest(linalg.svd(t, False)) == digest((u, w, v))


def mersenne_twister(seed: int) -> Iterator[int]:
    """C++'s std::mt19937_64."""
    state = [seed]
    for i in range(1, 312):
        state.append((6364136223846793005 * (state[-1] ^ state[-1] >> 62) + i) % 2**64)
    for i in itertools.cycle(range(312)):
        x = state[i] >> 31 << 31 | state[(i + 1) % 312] % 2**31
        y = state[i] = state[(i + 156) % 312] ^ x >> 1 ^ (x & 1) * 0xB5026F5AA96619E9
        y ^= y >> 29 & 0x5555555555555555
        y ^= y << 17 & 0x71D67FFFEDA60000
        y ^= y << 37 & 0xFFF7EEE000000000
        yield y ^ y >> 43


def test_the_digest_of_the_c_example() -> None:
    """That which `same_bits 150` prints."""
    n = 150
    a = np.reshape([(word >> 11) * 2.0**-52 - 1 for word in itertools.islice(mersenne_twister(n), n * n)], (n, n)).T
    x = linalg.solve(a, linalg.eigh(pumice.matmul(a.T, a)).eigenvectors)
    fnv = 0xCBF29CE484222325
    for byte in x.tobytes("F"):
        fnv = (fnv ^ byte) * 0x100000001B3 % 2**64
    assert f"{fnv:016x}" == "a44d5dbd8ee4b51b"


def test_an_entry_of_a_product_depends_only_on_its_row_and_column() -> None:
    a, b = entries((40, 700), "complex128"), entries((700, 9), "complex128", 1)
    whole = pumice.matmul(a, b)
    assert digest(pumice.matmul(a, b[:, 3])) == digest(whole[:, 3])
    assert digest(pumice.matmul(a[5], b)) == digest(whole[5])


if __name__ == "__main__":
    for each in EVERY_CALL:
        print(each, *digests(each))
