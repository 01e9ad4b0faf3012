"""Times the package beside NumPy, beside the C routines and beside torch.linalg.

Usage: python benchmark.py [small] [large LIBPUMICE] [torch]
"""

from __future__ import annotations

import ctypes
import functools
import importlib
import subprocess
import sys
import time
from collections.abc import Callable
from typing import Any

import numpy as np

import pumice

Call = Callable[[], object]
SECONDS_EACH = 0.04


def microseconds(call: Call, wait: Call = lambda: None) -> float:
    """The best of several timings, each long enough for the clock."""

    def timed(calls: int) -> float:
        start = time.perf_counter()
        for _ in range(calls):
            call()
        wait()
        return (time.perf_counter() - start) / calls

    timed(1)
    once = timed(1)
    if once > SECONDS_EACH:
        return 1e6 * once
    return 1e6 * min(timed(max(int(SECONDS_EACH / 5 / once), 1)) for _ in range(5))


def report(name: str, ours: Call, theirs: Call, wait: Call = lambda: None) -> None:
    mine, other = microseconds(ours, wait), microseconds(theirs, wait)
    print(f"{name:36} {mine:12.2f} {other:12.2f} {mine / other:7.2f}", flush=True)


def heading(peer: str) -> None:
    print(f"\n{'microseconds':36} {'Pumice':>12} {peer:>12} {'ratio':>7}")


def definite(*shape: int) -> Any:
    a = np.random.default_rng(0).uniform(-1, 1, (*shape, shape[-1]))
    return a + a.swapaxes(-1, -2) + 3 * shape[-1] ** 0.5 * np.eye(shape[-1])


def small() -> None:
    script = "import time, numpy; t = time.perf_counter(); import pumice; print(1e3 * (time.perf_counter() - t))"
    print(
        f"import pumice: {min(float(subprocess.check_output([sys.executable, '-c', script])) for _ in range(2)):.1f} ms"
    )
    heading("NumPy")
    a = definite(3)
    binary = {"dot", "vdot", "vecdot", "matmul", "solve", "lstsq"}
    linalg = ["norm", "solve", "inv", "det", "slogdet", "cholesky", "qr", "eigh", "eigvalsh", "svd", "svdvals"]
    linalg += ["lstsq", "pinv", "matrix_rank", "vector_norm", "matrix_norm"]
    for name in ["sum", "dot", "vdot", "vecdot", "matmul", *linalg]:
        modules = (pumice.linalg, np.linalg) if name in linalg else (pumice, np)
        ours, theirs = (functools.partial(getattr(each, name), *[a] * (1 + (name in binary))) for each in modules)
        report(f"{name} 3 x 3", ours, theirs)


def large(path: str) -> None:
    """The C routines overwrite their operands, so each call of one includes the copy that restores them."""
    library = ctypes.CDLL(path)
    no_trans, lower, full, vectors, thin = 111, 122, 123, 302, 305
    kinds = {int: ctypes.c_int64, float: ctypes.c_double, np.ndarray: lambda x: ctypes.c_void_p(x.ctypes.data)}

    def c(name: str, *arguments: Any) -> Call:
        return functools.partial(getattr(library, name), *(kinds[type(x)](x) for x in arguments))

    def compare(count: int, n: int) -> None:
        a = definite(count, n) if count > 1 else definite(n)
        b = np.ones((*a.shape[:-1], 1))
        work, u, v, x, w = a.copy(), a.copy(), a.copy(), b.copy(), b.copy()
        pivots, info, spare = np.zeros((count, n), "int32"), np.zeros(count, "int32"), np.zeros(2)
        lists = [y.ctypes.data + y.nbytes // count * np.arange(count) for y in (work, u, v, x, w, pivots)]
        works, us, vs, xs, ws, swaps = lists
        rows = n * n if count > 1 else n
        lacpy = c("magmablas_dlacpy", full, rows, a.size // rows, a, rows, work, rows, 0)
        room, product = (spare, 2**31 - 1), (no_trans, no_trans, n, n, n, 1.0)
        calls = {
            "solve": (
                c("magma_dgesv", n, 1, work, n, pivots, x, n, info),
                c("magma_dgesv_batched", n, 1, works, n, swaps, xs, n, info, count, 0),
            ),
            "cholesky": (
                c("magma_dpotrf", lower, n, work, n, info),
                c("magma_dpotrf_batched", lower, n, works, n, info, count, 0),
            ),
            "eigh": (
                c("magma_dsyevd", vectors, lower, n, work, n, w, *room, *room, info),
                c("magma_dsyevd_batched", vectors, lower, n, works, n, ws, info, count, 0),
            ),
            "svd": (
                c("magma_dgesvd", thin, thin, n, n, work, n, w, u, n, v, n, *room, info),
                c("magma_dgesvj_batched", thin, thin, n, n, works, n, ws, us, n, vs, n, info, count, 0),
            ),
        }
        size = f"{count} x {n} x {n}"
        gemm = c("magma_dgemm", *product, a, n, a, n, 0.0, u, n, 0)
        if count > 1:
            gemm = c("magmablas_dgemm_batched_strided", *product, a, n, rows, a, n, rows, 0.0, u, n, rows, count, 0)

        # The C calls reuse their outputs. A new result costs the difference between these two.
        def fresh() -> None:
            result = np.empty_like(a)
            c("magmablas_dlacpy", full, rows, a.size // rows, a, rows, result, rows, 0)()

        report(f"copy to new / old {size}", fresh, lacpy)
        report(f"matmul {size}", lambda: pumice.matmul(a, a), gemm)
        for name, forms in calls.items():
            ours = functools.partial(getattr(pumice.linalg, name), *((a, b) if name == "solve" else (a,)))
            report(f"{name} {size}", ours, functools.partial(lambda call: (lacpy(), call()), forms[count > 1]))

    heading("C")
    for count, n in ((1, 1024), (1, 2048), (100_000, 3), (100_000, 8)):
        compare(count, n)


def beside_torch() -> None:
    torch = importlib.import_module("torch")
    heading("torch.linalg")
    for shape in ((256,), (1024,), (2048,), (100_000, 3), (10_000, 16), (1000, 32)):
        a = torch.tensor(definite(*shape), device="cuda")
        for name in ("solve", "eigh", "svd"):
            operands = (a, a[..., :1].clone()) if name == "solve" else (a,)
            ours, theirs = (functools.partial(getattr(each.linalg, name), *operands) for each in (pumice, torch))
            label = f"{name} {' x '.join(map(str, a.shape))}"
            try:
                theirs()
            except RuntimeError:
                print(f"{label:36} {microseconds(ours, torch.cuda.synchronize):12.2f} {'fails':>12}")
            else:
                report(label, ours, theirs, torch.cuda.synchronize)


if __name__ == "__main__":
    words = iter(sys.argv[1:] or ["small"])
    for word in words:
        {"small": small, "large": lambda: large(next(words)), "torch": beside_torch}[word]()
