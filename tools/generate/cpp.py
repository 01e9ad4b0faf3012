"""Writes the C++ headers that would be repetitive by hand."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

import cpp_reductions
import cpp_wrappers
import options
from c import notice
from table import TYPES, Z_NAME, Family, Routine

# From the name of a routine that only exists for complex data to that of the real one that does its job.
REAL_SPELLINGS = {"_z(d(?!ot))?": "_d", "(?<=_d)he|(?<=lan)he": "sy", "_conj": "", "dotc": "dot", "geru": "ger"}


def quartets(routines: list[Routine]) -> Iterator[list[Routine]]:
    """The s, d, c and z forms of each routine that has all four. A row lists its precisions in that order."""
    places = {routine.name: place for place, routine in enumerate(routines) if routine.precision == "d"}
    for place, routine in enumerate(routines):
        if routine.precision != "z" or routines[place - 1].precision != "c":
            continue
        real_name = routine.name
        for complex_spelling, real_spelling in REAL_SPELLINGS.items():
            real_name = re.sub(complex_spelling, real_spelling, real_name)
        real = places.get(real_name, place - 2 if routines[place - 2].precision == "d" else None)
        if real is not None:
            yield [*routines[real - 1 : real + 1], *routines[place - 1 : place + 1]]


def typed(routines: list[Routine]) -> list[str]:
    rows: dict[str, str] = {}
    for quartet in quartets(routines):
        last = quartet[-1]
        parts = Z_NAME.fullmatch(last.name)
        if parts and last.edge and last.result in (TYPES["void"], TYPES["int"]) and not last.has_call_site:
            name = parts["index"] + parts["stem"]
            names = ", ".join(routine.name for routine in quartet)
            rows.setdefault(name, f"inline constexpr detail::Typed<{names}> {name};")
    comment = "// The C routines under their double complex names, less the prefix and the precision. For internal use."
    return [comment, "namespace c_api {\n", *rows.values(), "\n}  // namespace c_api\n"]


def header(source: str, includes: list[str], parts: Iterable[str]) -> str:
    lines = [f"// {notice(source)}", "#pragma once\n", *(f'#include "{include}"' for include in includes)]
    lines += ["\nnamespace pumice {\ninline namespace v2 {\n", *parts, "}  // namespace v2\n}  // namespace pumice\n"]
    return "\n".join(lines)


# Clients define macros of these names, which the C++ headers and the standard ones use.
MACROS = [
    "min",
    "max",
    "abs",
    "real",
    "imag",
    "conj",
    "check",
    "dot",
    "sum",
    "norm",
    "copy",
    "Real",
    "Complex",
    "Matrix",
    "Vector",
    "T",
]


def hide_macros() -> str:
    comment = "Hides clients' macros that clash with names in the C++ headers, until pumice_restore_macros.hpp."
    lines = [f'#pragma push_macro("{name}")\n#undef {name}' for name in MACROS]
    return "\n".join([f"// {notice('tools/generate/cpp.py')}", f"// {comment}", *lines, ""])


def restore_macros() -> str:
    lines = [f'#pragma pop_macro("{name}")' for name in MACROS]
    return "\n".join([f"// {notice('tools/generate/cpp.py')}", "// Undoes pumice_hide_macros.hpp.", *lines, ""])


def headers(families: list[Family], mpi: list[Routine]) -> Iterator[tuple[str, str]]:
    table = "interface/routines/"
    both = f"{table} and tools/generate/cpp_reductions.py"
    routines = [routine for family in families for routine in family.routines]
    yield "pumice_routines.hpp", header(table, ["pumice_calls.hpp"], [*options.cpp_enums(), *typed(routines)])
    functions = [*cpp_wrappers.functions(families), *cpp_reductions.local_forms()]
    yield "pumice_forms.hpp", header(both, ["pumice_vbatched.hpp"], functions)
    # pumice_mpi.hpp includes this after what it needs.
    yield "pumice_routines_mpi.hpp", header(both, [], [*typed(mpi), *cpp_reductions.mpi_forms()])
    yield "pumice_hide_macros.hpp", hide_macros()
    yield "pumice_restore_macros.hpp", restore_macros()
