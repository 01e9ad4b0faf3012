"""Writes the forms that each vector reduction has in C++: on pointers, containers, columns and MPI ranks."""

from __future__ import annotations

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


def on_pointers(each: Reduction) -> str:
    result, default = each.result.format("T"), " = 1" if each.operands == "x" else ""
    parameters = "".join(f"const T* {v}, int64_t inc{v}{default}, " for v in each.operands)
    call = f"queue, c_api::{each.routine}_async, n{''.join(f', {v}, inc{v}' for v in each.operands)}"
    head = f"template <class T> {result} {each.on_pointers}(int64_t n, {parameters}{QUEUE})"
    return f"// {each.comment}\n{head} {{\nreturn detail::wait_for<{result}>({call});\n}}\n"


def on_containers(each: Reduction, result: str, suffix: str, last: str, body: str) -> str:
    types = [f"class {v.upper()}" for v in each.operands] + ["class Results"] * last.startswith("Results")
    parameters = "".join(f"const {v.upper()}& {v}, " for v in each.operands)
    return f"template <{', '.join(types)}> {result} {each.on_containers}{suffix}({parameters}{last}) {{\n{body}\n}}\n"


def whole(each: Reduction) -> tuple[str, str]:
    """The statement that takes the operands, and the C arguments that follow from them."""
    if each.operands == "x":
        return "const auto v = detail::layout_of(x).entries;", "v.size(), v"
    return "const auto [v, w] = detail::paired(x, y);", "v.size(), v, w"


def by_columns(each: Reduction) -> tuple[str, str]:
    y = "detail::columns_beside(a, matrix_span(y)), " * (each.operands == "xy")
    arguments = f"a.rows(), a.data(), a.stride(0), a.stride(1), {y}detail::results_for(a.cols(), results), a.cols()"
    return "const auto a = matrix_span(x);", arguments


def local_forms() -> Iterator[str]:
    for each in REDUCTIONS:
        yield on_pointers(each)
        if not each.on_containers:
            continue
        value = each.result.format("detail::EntryOf<X>")
        take, arguments = whole(each)
        call = f"queue, c_api::{each.routine}_async, {arguments}"
        yield on_containers(each, value, "", QUEUE, f"{take}\nreturn detail::wait_for<{value}>({call});")
        yield on_containers(each, f"Pending<{value}>", "_async", "const Queue& queue", f"{take}\nreturn {{{call}}};")
        if each.routine != "nrm2_diff":
            take, arguments = by_columns(each)
            body = f"{take}\nc_api::{each.routine}_batched_strided({arguments}, queue);"
            yield COLUMNS + on_containers(each, "void", "_cols", f"Results&& results, {QUEUE}", body)


def on_each_rank(take: str, arguments: str) -> str:
    return f"const auto arguments = detail::bound_or_failed(comm, [&] {{ {take} return std::tuple({arguments}); }});\n"


def mpi_forms() -> Iterator[str]:
    yield "namespace mpi {\n"
    for each in filter(lambda each: each.on_containers, REDUCTIONS):
        value = each.result.format("detail::EntryOf<X>")
        call = f"{value} result{{}};\nc_api::{each.routine}_mpi(arguments, &result, comm, queue);\nreturn result;"
        body = on_each_rank(*whole(each)) + call
        yield f"// {each.comment}\n" + on_containers(each, value, "", f"MPI_Comm comm, {QUEUE}", body)
        if each.routine.startswith("dot"):
            call = f"c_api::{each.routine}_batched_strided_mpi(arguments, comm, queue);"
            last, body = f"Results&& results, MPI_Comm comm, {QUEUE}", on_each_rank(*by_columns(each)) + call
            yield "// A dot for each column, in one collective.\n" + on_containers(each, "void", "_cols", last, body)
    yield "}  // namespace mpi\n"
