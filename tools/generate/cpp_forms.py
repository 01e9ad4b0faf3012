"""Writes the functions of pumice.hpp that follow a pattern.

Each vector reduction has forms on pointers, containers, columns and MPI ranks. Other functions come in pairs.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple


class Reduction(NamedTuple):
    routine: str  # in c_api
    on_pointers: str
    on_containers: str  # empty if it has no such forms
    result: str  # from the elements' type
    operands: str
    comment: str


REDUCTIONS = [
    Reduction("nrm2", "nrm2", "norm_2", "Real<{}>", "x", "The Euclidean norm."),
    Reduction("nrm2_diff", "nrm2_diff", "norm_2_diff", "Real<{}>", "xy", "That of x - y, which is not rounded."),
    Reduction("asum", "asum", "asum", "Real<{}>", "x", "The sum of abs(re) + abs(im)."),
    Reduction("sum", "sum", "sum", "{}", "x", "The signed sum."),
    Reduction("dotc", "dot", "dot", "{}", "xy", "The sum of conj(x) y."),
    Reduction("dotu", "dotu", "dotu", "{}", "xy", "The sum of x y."),
    Reduction("iamax", "iamax", "", "int64_t", "x", "The first largest entry, counted from 1; 0 if there is none."),
    Reduction("iamin", "iamin", "", "int64_t", "x", "The same for the smallest."),
]
QUEUE = "magma_queue_t queue = nullptr"
COLUMNS = """// A result for each column, in any memory, valid once the queue is synchronised. A vector is one column,
// and a y of one column goes with each column of x.
"""

# Each is written twice: with the first of each [[one|other]], and with the second. QUEUE stands for the last parameter.
PAIRS = """
// x = [[a|a^-1]] x.
template <class Matrix, class X>
void [[trmv|trsv]](const Triangle<Matrix>& a, X&& x, QUEUE) {
  detail::triangular_vector(c_api::[[trmv|trsv]], a, x, queue);
}

// One factor is a triangle. The other becomes alpha times its product with [[the triangle|the triangle's inverse]].
template <class Left, class Right>
void [[trmm|trsm]](detail::EntryOf<Left> alpha, Left&& left, Right&& right, QUEUE) {
  const auto [side, a, b] = detail::side_and_factors(left, right);
  detail::triangular_matrix(c_api::[[trmm|trsm]], side, alpha, a, b, queue);
}

// c = alpha a b + beta c, where either factor is a triangle of a [[Hermitian|symmetric]] matrix.
template <class Left, class Right, class Output>
void [[hemm|symm]](detail::EntryOf<Output> alpha, const Left& a, const Right& b, detail::EntryOf<Output> beta,
                   Output&& c, QUEUE) {
  detail::mirrored_product<[[true|false]]>(c_api::[[hemm|symm]], alpha, a, b, beta, matrix_span(c), queue);
}

// c = alpha a a^[[H|T]] + beta c.
template <class Matrix, class T>
void [[herk|syrk]](detail::[[Real|Entry]]Of<Matrix> alpha, const Matrix& matrix, detail::[[Real|Entry]]Of<Matrix> beta,
                   const Triangle<MatrixSpan<T>>& c, QUEUE) {
  const auto a = detail::rank_factor<[[true|false]]>(matrix, c);
  c_api::[[herk|syrk]](detail::stored_uplo(c), a.trans(), a.rows(), a.cols(), alpha, a, beta, c.matrix, queue);
}

// c = alpha a b^[[H + conj(alpha) b a^H|T + alpha b a^T]] + beta c.
template <class Left, class Right, class T>
void [[her2k|syr2k]](detail::EntryOf<Left> alpha, const Left& a, const Right& b, detail::[[Real|Entry]]Of<Left> beta,
                     const Triangle<MatrixSpan<T>>& c, QUEUE) {
  detail::rank_2k<[[true|false]]>(c_api::[[her2k|syr2k]], alpha, a, b, beta, c, queue);
}

// a = a^[[H|T]], for a square matrix.
template <class Matrix>
void [[adjoint|transpose]]_inplace(Matrix&& matrix, QUEUE) {
  const auto a = detail::writable(matrix_span(matrix));
  c_api::transpose[[_conj|]]_inplace(detail::order_of(a), a, queue);
}

// A norm of the [[Hermitian|symmetric]] matrix that has this triangle.
template <class Matrix>
detail::RealOf<Matrix> [[lanhe|lansy]](Norm kind, const Triangle<Matrix>& a, QUEUE) {
  return detail::wait_for<detail::RealOf<Matrix>>(detail::of_mirrored(c_api::[[lanhe|lansy]]_async, kind, a), queue);
}
"""


def on_pointers(each: Reduction) -> str:
    result, default = each.result.format("T"), " = 1" if each.operands == "x" else ""
    parameters = "".join(f"const T* {v}, int64_t inc{v}{default}, " for v in each.operands)
    call = f"detail::bound(c_api::{each.routine}_async, n{''.join(f', {v}, inc{v}' for v in each.operands)})"
    head = f"template <class T> {result} {each.on_pointers}(int64_t n, {parameters}{QUEUE})"
    return f"// {each.comment}\n{head} {{\nreturn detail::wait_for<{result}>({call}, queue);\n}}\n"


def on_containers(each: Reduction, result: str, suffix: str, last: str, body: str) -> str:
    types = [f"class {v.upper()}" for v in each.operands] + ["class Results"] * last.startswith("Results")
    parameters = "".join(f"const {v.upper()}& {v}, " for v in each.operands)
    return f"template <{', '.join(types)}> {result} {each.on_containers}{suffix}({parameters}{last}) {{\n{body}\n}}\n"


def local_forms() -> Iterator[str]:
    for pair in PAIRS.strip().replace("QUEUE", QUEUE).split("\n\n"):
        yield from (re.sub(r"\[\[(.*?)\|(.*?)]]", choice, pair) + "\n" for choice in (r"\1", r"\2"))
    for each in REDUCTIONS:
        yield on_pointers(each)
        if not each.on_containers:
            continue
        value, operands = each.result.format("detail::ElementOf<X>"), ", ".join(each.operands)
        call = f"detail::of_containers(c_api::{each.routine}_async, {operands})"
        yield on_containers(each, value, "", QUEUE, f"return detail::wait_for<{value}>({call}, queue);")
        yield on_containers(each, f"Pending<{value}>", "_async", "const Queue& queue", f"return {{queue, {call}}};")
        if each.routine != "nrm2_diff":
            call = f"detail::of_columns(c_api::{each.routine}_batched_strided, {operands}, results)(queue);"
            yield COLUMNS + on_containers(each, "void", "_cols", f"Results&& results, {QUEUE}", call)


def mpi_forms() -> Iterator[str]:
    yield "namespace mpi {\n"
    for each in filter(lambda each: each.on_containers, REDUCTIONS):
        value, operands = each.result.format("detail::ElementOf<X>"), ", ".join(each.operands)
        call = f"return detail::across_ranks<{value}>(c_api::{each.routine}_mpi, comm, queue, {operands});"
        yield f"// {each.comment}\n" + on_containers(each, value, "", f"MPI_Comm comm, {QUEUE}", call)
        if each.routine.startswith("dot"):
            call = f"return detail::of_columns(c_api::{each.routine}_batched_strided_mpi, x, y, results);"
            body = f"detail::bound_or_failed(comm, [&] {{ {call} }})(comm, queue);"
            last = f"Results&& results, MPI_Comm comm, {QUEUE}"
            yield "// A dot for each column, in one collective.\n" + on_containers(each, "void", "_cols", last, body)
    yield "}  // namespace mpi\n"
