# A function returns arrays of its first operand's library. Where a result may also be a number, or its form depends
# on an option, it is Any.
from collections.abc import Sequence
from typing import Any, Generic, Literal, NamedTuple, Protocol, TypeAlias, TypeVar, overload

import numpy as np
from numpy.linalg import LinAlgError as LinAlgError
from numpy.typing import ArrayLike, DTypeLike, NDArray

class _SupportsDLPack(Protocol):
    def __dlpack_device__(self) -> Any: ...

_T = TypeVar("_T")
_Array = TypeVar("_Array", bound=_SupportsDLPack)
_NumPy: TypeAlias = NDArray[Any]
_Host: TypeAlias = _NumPy | Sequence[Any]
_Operand: TypeAlias = ArrayLike | _SupportsDLPack
_Axes: TypeAlias = int | tuple[int, ...] | None
_Order: TypeAlias = float | Literal["fro", "nuc"] | None
_Triangle: TypeAlias = Literal["L", "U", "l", "u"]

class EighResult(NamedTuple, Generic[_T]):
    eigenvalues: _T
    eigenvectors: _T

class QRResult(NamedTuple, Generic[_T]):
    Q: _T
    R: _T

class SVDResult(NamedTuple, Generic[_T]):
    U: _T
    S: _T
    Vh: _T

class SlogdetResult(NamedTuple):
    sign: Any
    logabsdet: Any

def matmul(x1: _Operand, x2: _Operand, /, out: _Operand | None = None, *, dtype: DTypeLike | None = None) -> Any: ...
def vecdot(
    x1: _Operand,
    x2: _Operand,
    /,
    out: _Operand | None = None,
    *,
    axis: int = -1,
    keepdims: bool = False,
    dtype: DTypeLike | None = None,
) -> Any: ...
def norm(x: _Operand, ord: _Order = None, axis: _Axes = None, keepdims: bool = False) -> Any: ...
def vector_norm(x: _Operand, /, *, axis: _Axes = None, keepdims: bool = False, ord: float = 2) -> Any: ...
def matrix_norm(x: _Operand, /, *, keepdims: bool = False, ord: _Order = "fro") -> Any: ...
def det(a: _Operand) -> Any: ...
def slogdet(a: _Operand) -> SlogdetResult: ...
def matrix_rank(
    A: _Operand, tol: _Operand | None = None, hermitian: bool = False, *, rtol: _Operand | None = None
) -> Any: ...
@overload
def solve(a: _Host, b: _Operand) -> _NumPy: ...
@overload
def solve(a: _Array, b: _Operand) -> _Array: ...
@overload
def solve_accurate(a: _Host, b: _Operand) -> _NumPy: ...
@overload
def solve_accurate(a: _Array, b: _Operand) -> _Array: ...
@overload
def inv(a: _Host) -> _NumPy: ...
@overload
def inv(a: _Array) -> _Array: ...
@overload
def cholesky(a: _Host, /, *, upper: bool = False) -> _NumPy: ...
@overload
def cholesky(a: _Array, /, *, upper: bool = False) -> _Array: ...
@overload
def qr(a: _Host, mode: Literal["reduced", "complete"] = "reduced") -> QRResult[_NumPy]: ...
@overload
def qr(a: _Array, mode: Literal["reduced", "complete"] = "reduced") -> QRResult[_Array]: ...
@overload
def qr(a: _Operand, mode: Literal["r", "raw"]) -> Any: ...
@overload
def eigh(a: _Host, UPLO: _Triangle = "L") -> EighResult[_NumPy]: ...
@overload
def eigh(a: _Array, UPLO: _Triangle = "L") -> EighResult[_Array]: ...
@overload
def eigvalsh(a: _Host, UPLO: _Triangle = "L") -> _NumPy: ...
@overload
def eigvalsh(a: _Array, UPLO: _Triangle = "L") -> _Array: ...
@overload
def svd(
    a: _Host, full_matrices: bool = True, compute_uv: Literal[True] = True, hermitian: bool = False
) -> SVDResult[_NumPy]: ...
@overload
def svd(
    a: _Array, full_matrices: bool = True, compute_uv: Literal[True] = True, hermitian: bool = False
) -> SVDResult[_Array]: ...
@overload
def svd(a: _Operand, full_matrices: bool = True, compute_uv: bool = True, hermitian: bool = False) -> Any: ...
@overload
def svdvals(x: _Host, /) -> _NumPy: ...
@overload
def svdvals(x: _Array, /) -> _Array: ...
@overload
def pinv(
    a: _Host, rcond: _Operand | None = None, hermitian: bool = False, *, rtol: _Operand | None = ...
) -> _NumPy: ...
@overload
def pinv(
    a: _Array, rcond: _Operand | None = None, hermitian: bool = False, *, rtol: _Operand | None = ...
) -> _Array: ...
@overload
def lstsq(a: _Host, b: _Operand, rcond: float | None = None) -> tuple[_NumPy, _NumPy, np.int32, _NumPy]: ...
@overload
def lstsq(a: _Array, b: _Operand, rcond: float | None = None) -> tuple[_Array, _Array, np.int32, _Array]: ...
@overload
def lu_factor(a: _Host, overwrite_a: bool = False, check_finite: bool = True) -> tuple[_NumPy, _NumPy]: ...
@overload
def lu_factor(a: _Array, overwrite_a: bool = False, check_finite: bool = True) -> tuple[_Array, _Array]: ...
@overload
def lu_solve(
    lu_and_piv: tuple[_Host, _Operand],
    b: _Operand,
    trans: int = 0,
    overwrite_b: bool = False,
    check_finite: bool = True,
) -> _NumPy: ...
@overload
def lu_solve(
    lu_and_piv: tuple[_Array, _Operand],
    b: _Operand,
    trans: int = 0,
    overwrite_b: bool = False,
    check_finite: bool = True,
) -> _Array: ...
@overload
def cho_factor(
    a: _Host, lower: bool = False, overwrite_a: bool = False, check_finite: bool = True
) -> tuple[_NumPy, bool]: ...
@overload
def cho_factor(
    a: _Array, lower: bool = False, overwrite_a: bool = False, check_finite: bool = True
) -> tuple[_Array, bool]: ...
@overload
def cho_solve(
    c_and_lower: tuple[_Host, bool], b: _Operand, overwrite_b: bool = False, check_finite: bool = True
) -> _NumPy: ...
@overload
def cho_solve(
    c_and_lower: tuple[_Array, bool], b: _Operand, overwrite_b: bool = False, check_finite: bool = True
) -> _Array: ...
@overload
def solve_triangular(
    a: _Host,
    b: _Operand,
    trans: int | Literal["N", "T", "C"] = 0,
    lower: bool = False,
    unit_diagonal: bool = False,
    overwrite_b: bool = False,
    check_finite: bool = True,
) -> _NumPy: ...
@overload
def solve_triangular(
    a: _Array,
    b: _Operand,
    trans: int | Literal["N", "T", "C"] = 0,
    lower: bool = False,
    unit_diagonal: bool = False,
    overwrite_b: bool = False,
    check_finite: bool = True,
) -> _Array: ...
