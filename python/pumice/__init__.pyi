from typing import Any

from numpy.typing import DTypeLike

from . import linalg
from .linalg import _Axes, _Operand, matmul, vecdot

__all__ = ["dot", "linalg", "matmul", "sum", "vdot", "vecdot"]
__version__: str

def sum(
    a: _Operand,
    axis: _Axes = None,
    dtype: DTypeLike | None = None,
    out: _Operand | None = None,
    keepdims: bool = False,
    initial: complex | None = None,
    where: _Operand = True,
) -> Any: ...
def dot(a: _Operand, b: _Operand, out: _Operand | None = None) -> Any: ...
def vdot(a: _Operand, b: _Operand, /) -> Any: ...
