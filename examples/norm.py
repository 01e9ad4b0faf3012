"""The correctly rounded 2-norm of NumPy, CuPy and PyTorch vectors, in place, through ctypes.

Usage: python3 norm.py [path/to/libpumice.so]
"""

import ctypes
import importlib.util
import sys
from ctypes import POINTER, byref, c_char_p, c_double, c_float, c_int64, c_void_p
from typing import Any

import numpy

# By the array's type string: the routine, its result type and the bytes in an element.
NRM2 = {
    "<f4": ("magma_snrm2_async", c_float, 4),
    "<f8": ("magma_dnrm2_async", c_double, 8),
    "<c8": ("magma_scnrm2_async", c_float, 8),
    "<c16": ("magma_dznrm2_async", c_double, 16),
}


class Pumice:
    def __init__(self, path: str) -> None:
        self.library = ctypes.CDLL(path)
        self.library.magma_get_last_error_message.restype = c_char_p
        self.library.magma_default_queue.restype = c_void_p
        self.check(self.library.magma_init())
        # CUDA's default stream, which CuPy and PyTorch also use unless told otherwise.
        self.queue = c_void_p(self.library.magma_default_queue(c_int64(0)))

    def check(self, status: int) -> None:
        if status != 0:
            self.library.magma_get_last_error()  # clears it
            raise RuntimeError(self.library.magma_get_last_error_message().decode())

    def nrm2(self, x: Any) -> float:
        view = getattr(x, "__cuda_array_interface__", None) or x.__array_interface__
        if len(view["shape"]) != 1 or view["typestr"] not in NRM2:
            raise TypeError("need a 1-D array of float32, float64, complex64 or complex128")
        name, real, size = NRM2[view["typestr"]]
        (n,), (step,) = view["shape"], view.get("strides") or (size,)
        if n > 1 and (step == 0 or step % size != 0):
            raise ValueError("the stride must be a nonzero multiple of the element size")
        lowest = view["data"][0] + min(0, (n - 1) * step)  # the order makes no difference

        routine = getattr(self.library, name)
        routine.argtypes = [c_int64, c_void_p, c_int64, POINTER(real), c_void_p]
        result = real()
        self.check(routine(n, lowest, max(abs(step) // size, 1), byref(result), self.queue))
        self.library.magma_queue_sync_internal(self.queue, b"nrm2", b"norm.py", 0)
        self.check(self.library.magma_get_last_error())
        return float(result.value)


def main() -> int:
    pumice = Pumice(sys.argv[1] if len(sys.argv) > 1 else "libpumice.so")
    # The squares of these overflow a float; the norm is exactly 5 * 2^110.
    x = numpy.tile(numpy.float32([3 * 2.0**100, 4 * 2.0**100]), 2**20)
    vectors = {"NumPy": x, "NumPy, reversed": x[::-1], "NumPy, complex": x.view(numpy.complex64)}
    if pumice.library.magma_getdevice_arch() > 0:
        if importlib.util.find_spec("cupy"):
            vectors["CuPy"] = importlib.import_module("cupy").asarray(x)
        if importlib.util.find_spec("torch"):
            vectors["PyTorch"] = importlib.import_module("torch").from_numpy(x).cuda()

    norms = {name: pumice.nrm2(vector) for name, vector in vectors.items()}
    for name, norm in norms.items():
        print(f"{name:16} {norm.hex()}")
    return 0 if set(norms.values()) == {5 * 2.0**110} else 1


if __name__ == "__main__":
    sys.exit(main())
