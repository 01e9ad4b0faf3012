"""The package within a process: importing, stubs, threads and fork."""

import ast
import importlib.util
import inspect
import os
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest
from support import CALLS, digest, invertible, problem

import pumice
from pumice import linalg


def output_of(script: str, **environment: str) -> str:
    """Runs it in a new interpreter, which can import the support module."""
    prelude = f"import sys; sys.path.append({str(Path(__file__).parent)!r})\n"
    command = [sys.executable, "-B", "-c", prelude + script]
    return subprocess.run(
        command, env=os.environ | environment, stdout=subprocess.PIPE, text=True, check=True, timeout=120
    ).stdout


def test_importing_and_small_calls_load_no_array_library_and_no_cuda() -> None:
    script = """
import pumice
pumice.linalg.svd(pumice.linalg.inv(pumice.matmul([[[2.0]]], [[pumice.sum([1.0])]])))
print({"scipy", "torch", "cupy", "jax"} & set(sys.modules), "libcu" in open("/proc/self/maps").read().replace("libcurl", ""))
"""
    assert output_of(script) == "set() False\n"


def test_the_stubs_declare_every_function_with_its_parameters() -> None:
    declared = {}
    for name in ("__init__.pyi", "linalg.pyi"):
        for node in ast.parse(Path(pumice.__file__).with_name(name).read_text()).body:
            if isinstance(node, ast.FunctionDef):
                declared[node.name] = [
                    each.arg for each in node.args.posonlyargs + node.args.args + node.args.kwonlyargs
                ]
    public = {name: getattr(module, name) for module in (pumice, linalg) for name in module.__all__}
    assert declared == {
        name: list(inspect.signature(f).parameters) for name, f in public.items() if inspect.isfunction(f)
    }


@pytest.mark.skipif(importlib.util.find_spec("torch") is None, reason="no PyTorch")
@pytest.mark.parametrize("modules", ["pumice, torch", "torch, pumice"])
def test_importing_before_and_after_pytorch(modules: str) -> None:
    """PyTorch has an OpenMP run time and MAGMA's symbols too."""
    script = f"""
import {modules}, support
a = torch.tensor(support.invertible((300, 300), "float64"), device="cuda" if torch.cuda.is_available() else "cpu")
assert torch.allclose(pumice.linalg.inv(a), torch.linalg.inv(a))
for inverse in pumice.linalg.inv(a).cpu(), pumice.linalg.inv(a.cpu().expand(9, -1, -1))[8]:
    print(support.digest(inverse.numpy()))
"""
    assert output_of(script).split() == 2 * [digest(linalg.inv(invertible((300, 300), "float64")))]


FORK = """
import hashlib, os, numpy as np
from pumice import linalg
a = np.arange(9 * 40_000).reshape(-1, 3, 3) % 7 + 30 * np.eye(3)
b = np.arange(300 * 300).reshape(300, 300) % 11 + 999 * np.eye(300)
def report():
    print(hashlib.sha256(linalg.inv(a).tobytes() + linalg.inv(b).tobytes()).hexdigest(), flush=True)
report()
if os.fork() == 0:
    report()
    os._exit(0)
os.wait()
"""


def test_fork_threads_and_the_vendor_setting_change_nothing() -> None:
    digests = output_of(FORK, OMP_NUM_THREADS="3") + output_of(FORK, OMP_NUM_THREADS="1", MAGMA_MATH="vendor")
    assert len(digests.split()) == 4 and len(set(digests.split())) == 1


def test_calls_from_several_threads() -> None:
    arrays = problem((3,), 20, "float64")
    with ThreadPoolExecutor(4) as pool:
        got = list(pool.map(lambda call: digest(call(*arrays)), 3 * list(CALLS.values())))
    assert got == 3 * [digest(call(*arrays)) for call in CALLS.values()]


def test_the_gil_is_released() -> None:
    """With this interval the other thread only runs while the first has given up the GIL by itself."""
    a = invertible((200, 200), "float64")
    go, ran = threading.Lock(), threading.Event()

    def other() -> None:
        with go:
            ran.set()

    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    try:
        with go:
            thread = threading.Thread(target=other)
            thread.start()
        assert any(linalg.inv(a) is not None and ran.is_set() for _ in range(1000))
    finally:
        sys.setswitchinterval(interval)
    thread.join()


def test_a_call_keeps_no_reference() -> None:
    arrays = problem((), 4, "float64")
    before = list(map(sys.getrefcount, arrays))
    for call in CALLS.values():
        call(*arrays)
    assert list(map(sys.getrefcount, arrays)) == before
    result = linalg.inv(np.eye(2))
    control = np.eye(2)
    assert sys.getrefcount(result) == sys.getrefcount(control) and result.flags.c_contiguous


def test_large_results_are_ordinary_arrays_though_their_memory_is_reused() -> None:
    n = 400
    ones, identity = np.ones((n, n)), np.eye(n)
    kept = pumice.matmul(ones, identity)
    for _ in range(3):
        assert (pumice.matmul(ones, ones) == n).all()
        assert (linalg.cholesky(4 * identity) == 2 * identity).all()
    assert kept.flags.owndata and (kept == 1).all()
    kept.resize((2 * n, n), refcheck=False)
    assert (kept[:n] == 1).all() and (kept[n:] == 0).all()
    kept.resize(3, refcheck=False)
    assert kept.tolist() == [1, 1, 1]
