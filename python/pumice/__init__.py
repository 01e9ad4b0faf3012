"""Linear algebra with the same bits on every CPU and GPU, on NumPy, CuPy, PyTorch and JAX arrays.

The functions here and in `pumice.linalg` take the arguments of their namesakes in NumPy and SciPy.
"""

from . import _core, linalg
from ._products import dot, matmul, sum, vdot, vecdot

__all__ = ["dot", "linalg", "matmul", "sum", "vdot", "vecdot"]
__version__ = ".".join(map(str, _core.VERSION))
