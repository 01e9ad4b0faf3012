"""Arrays of CuPy, PyTorch and JAX give NumPy's bits. A library or a GPU that is missing is skipped."""

import os
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
import pytest
from support import CALLS, MATRIX_CALLS, Array, digest, entries, invertible, parts_of, problem

import pumice
from pumice import linalg

os.environ.setdefault("XLA_PYTHON_CLIENT_PREALLOCATE", "false")


@dataclass
class Library:
    name: str
    module: Any
    on_gpu: bool
    put: Callable[[Array], Array]
    get: Callable[[Array], Array]

    def digests(self, result: Any, operand: Array) -> list[str]:
        parts = parts_of(result)
        arrays = [part for part in parts if not isinstance(part, np.int32)]  # lstsq's rank
        assert all(type(part) is type(operand) and part.device == operand.device for part in arrays)
        return [digest(part if isinstance(part, np.int32) else self.get(part)) for part in parts]

    def assert_same_bits(self, function: Callable[..., Any], *arrays: Array) -> None:
        operands = [self.put(x) for x in arrays]
        assert self.digests(function(*operands), operands[0]) == list(map(digest, parts_of(function(*arrays))))
        assert [digest(self.get(x)) for x in operands] == list(map(digest, arrays))


@pytest.fixture(scope="module", params=["cupy-gpu", "torch-gpu", "torch-cpu", "jax-gpu", "jax-cpu"])
def library(request: pytest.FixtureRequest) -> Iterator[Library]:
    name, device = request.param.split("-")
    module = pytest.importorskip(name)
    on_gpu = device == "gpu"
    if on_gpu and not (module.default_backend() == "gpu" if name == "jax" else module.cuda.is_available()):
        pytest.skip("no GPU")
    if name == "cupy":
        yield Library(name, module, on_gpu, module.asarray, module.asnumpy)
    elif name == "torch":
        where = "cuda" if on_gpu else "cpu"
        yield Library(name, module, on_gpu, lambda x: module.tensor(x, device=where), lambda x: x.cpu().numpy())
    else:
        module.config.update("jax_enable_x64", True)
        yield Library(name, module, on_gpu, lambda x: module.device_put(x, module.devices(device)[0]), np.asarray)


@pytest.mark.parametrize("name", CALLS | MATRIX_CALLS)
@pytest.mark.parametrize(("batch", "n", "dtype"), [((2, 3), 5, "complex64"), ((), 140, "float64")])
def test_bits(library: Library, name: str, batch: tuple[int, ...], n: int, dtype: str) -> None:
    library.assert_same_bits((CALLS | MATRIX_CALLS)[name], *problem(batch if name in CALLS else (), n, dtype))


def test_subnormals_and_mixed_types(library: Library) -> None:
    tiny = entries((4, 4), "float32") * np.float32(2.0**-130)
    library.assert_same_bits(lambda x: tuple(linalg.norm(x, p, 0) for p in (2, np.inf, -np.inf, 0, 3)), tiny)
    library.assert_same_bits(lambda x: (linalg.qr(x, "r"), linalg.svdvals(x), linalg.matrix_rank(x)), tiny)
    library.assert_same_bits(pumice.matmul, tiny, entries((4, 2), "complex128"))
    integers = invertible((3, 3), "int32")
    library.assert_same_bits(
        lambda x: (linalg.inv(x), pumice.matmul(x, x), pumice.sum(x), pumice.dot(x, 2.5)), integers
    )


def test_broadcasts_views_and_empty_arrays(library: Library) -> None:
    a, b = invertible((3, 1, 4, 4), "complex128"), entries((2, 4, 6), "complex128")
    library.assert_same_bits(lambda a, b: (pumice.matmul(a, b), linalg.solve(a.conj(), b[..., ::2])), a, b)
    library.assert_same_bits(lambda a, b: (linalg.solve(a, b[0, :, 0]), pumice.sum(b, (0, 2)), pumice.dot(a, b)), a, b)
    library.assert_same_bits(lambda a: (linalg.inv(a[:0]), linalg.det(a[..., :0, :0]), pumice.sum(a[..., :0], -1)), a)
    if library.name != "torch":
        library.assert_same_bits(lambda b: (pumice.vecdot(b[..., ::-1], b), pumice.matmul(b[0, ::-1], b[1].T)), b)


def test_errors(library: Library) -> None:
    zeros = library.put(np.zeros((2, 3, 3)))
    for function in (linalg.inv, linalg.cholesky, lambda a: linalg.solve_triangular(a, a)):
        with pytest.raises(linalg.LinAlgError):
            function(zeros)
    with pytest.raises(TypeError, match="unsupported"):
        pumice.sum(library.put(np.zeros(3, "float16")))
    if library.on_gpu:
        with pytest.raises(ValueError, match="different devices"):
            pumice.matmul(zeros, np.eye(3))
    if library.name == "torch":
        with pytest.raises(TypeError, match="gradients"):
            pumice.sum(zeros.requires_grad_())
        with library.module.no_grad():
            assert pumice.sum(zeros) == 0
    if library.name == "jax":
        with pytest.raises(TypeError, match="traced"):
            library.module.jit(pumice.sum)(zeros)


def test_jax_without_doubles(library: Library) -> None:
    if library.name != "jax":
        pytest.skip("only JAX can lack them")
    library.module.config.update("jax_enable_x64", False)
    try:
        library.assert_same_bits(
            lambda a: (linalg.pinv(a), *linalg.lstsq(a, a), linalg.det(a)), entries((3, 3), "float32")
        )
        with pytest.raises(TypeError, match="jax_enable_x64"):
            linalg.inv(library.put(np.eye(2, dtype="int32")))
    finally:
        library.module.config.update("jax_enable_x64", True)


def test_calls_are_in_order_with_the_current_stream(library: Library) -> None:
    """Each operand is still being computed when Pumice is called, and each result is used at once."""
    if not library.on_gpu:
        pytest.skip("the host has no streams")
    module, a = library.module, invertible((8, 8), "float64")

    def check() -> None:
        operand, large = library.put(a), library.put(np.zeros((3000, 3000)))
        for function in (linalg.inv, pumice.sum, lambda x: pumice.matmul(x, x), lambda x: linalg.lstsq(x, x)[0]):
            for _ in range(2):  # the first also loads the kernels, which waits for the GPU
                late = (large @ large @ large @ large)[:8, :8] + operand
                assert digest(library.get(2 * function(late))) == digest(2 * function(a))

    if library.name == "jax":
        check()
    else:
        with (
            module.cuda.Stream(non_blocking=True)
            if library.name == "cupy"
            else module.cuda.stream(module.cuda.Stream())
        ):
            check()
