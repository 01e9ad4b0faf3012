"""Writes the options and the status codes, and their spellings in C++, LAPACK and cuBLAS, from their tables."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from c import c_comment, notice
from compatible import guarded

SOURCE = Path("interface/routines/options.def")
STATUSES = Path("interface/routines/statuses.def")
BOTH_SOURCES = f"{SOURCE} and {STATUSES.name}"
ENUM_BASE = """\
/* A caller in C can pass any int for an enum, and the library must be able to look at it and refuse it. */
#ifdef __cplusplus
#define PUMICE_ENUM_BASE : int
#else
#define PUMICE_ENUM_BASE
#endif
"""
CUBLAS_TYPES = {
    "trans": "cublasOperation_t",
    "uplo": "cublasFillMode_t",
    "diag": "cublasDiagType_t",
    "side": "cublasSideMode_t",
}
CUBLAS_COMMENT = [
    "From MAGMA's enums to cuBLAS's. They are declared only after a header of cuBLAS's, which this one does not",
    "include. An unknown value is an error, and gives 0.",
]


class Option(NamedTuple):
    comment: list[str]  # of its enum, in the first row
    enum: str
    name: str
    value: str
    in_cpp: str
    text: str
    word: str
    letters: str
    cublas: str


def read() -> list[Option]:
    options, comment = [], []
    for line in SOURCE.read_text().splitlines()[1:]:
        if line[0] == "#":
            comment.append(line[2:])
        else:
            options.append(Option(comment, *("" if field == "-" else field for field in re.split("  +", line))))
            comment = []
    return options


def by_enum(options: Iterable[Option]) -> dict[str, list[Option]]:
    enums: dict[str, list[Option]] = {}
    for each in options:
        if each.enum:
            enums.setdefault(each.enum, []).append(each)
    return enums


def statuses() -> list[list[str]]:
    """The macro, value and description of each."""
    return [line.split(maxsplit=2) for line in STATUSES.read_text().splitlines() if line[0] != "#"]


def constants() -> str:
    macros = [f"#define {name} {f'({value})' if int(value) < 0 else value}\n" for name, value, _ in statuses()]
    parts = ["".join(macros), ENUM_BASE]
    for enum, rows in by_enum(read()).items():
        values = ", ".join(f"Magma{each.name} = {each.value}" for each in sorted(rows, key=lambda row: int(row.value)))
        parts.append(f"{c_comment(rows[0].comment)}typedef enum PUMICE_ENUM_BASE {{ {values} }} magma_{enum}_t;\n")
    comment = "Status codes and options. Names and values that MAGMA has are MAGMA's."
    return guarded(BOTH_SOURCES, [comment], "PUMICE_CONSTANTS_H", "\n".join(parts))


def cpp_enums() -> Iterator[str]:
    for rows in by_enum(read()).values():
        classes: dict[str, list[str]] = {}
        for each in rows:
            for name, constant in re.findall(r"(\w+)::(\w+)", each.in_cpp):
                classes.setdefault(name, []).append(f"{constant} = Magma{each.name}")
        if classes:
            yield from (f"// {line}" for line in rows[0].comment)
            yield "".join(f"enum class {name} {{ {', '.join(values)} }};\n" for name, values in classes.items())


def lapack_spellings(options: list[Option]) -> str:
    parts = [
        '#include "pumice_scalars.h"\n\n',
        *(f'#define Magma{each.name}Str "{each.text}"\n' for each in options if each.text),
        "\n/* The characters that LAPACKE takes. An unknown value is an error, and gives '\\0'. */\n",
        *(
            f"static inline char lapacke_{enum}_const(magma_{enum}_t value) {{ return *lapack_{enum}_const(value); }}\n"
            for enum in by_enum(each for each in options if each.word)
        ),
    ]
    comment = "MAGMA's inline helpers, and the options as Fortran's BLAS and LAPACK take them."
    return guarded(SOURCE, [comment], "PUMICE_AUXILIARY_H", "".join(parts))


def to_cublas(options: list[Option], enum: str) -> str:
    """The enum's first row is the one that cuBLAS numbers 0."""
    zero, *others = (each for each in options if each.enum == enum and each.cublas)
    return "\n".join(
        [
            f"static inline {CUBLAS_TYPES[enum]} cublas_{enum}_const(magma_{enum}_t value) {{",
            *(f"if (value == Magma{each.name}) return {each.cublas};" for each in others),
            f"if (value != Magma{zero.name}) magma_xerbla(__func__, 1);",
            f"return {zero.cublas};\n}}\n",
        ]
    )


def cublas_spellings(options: list[Option]) -> str:
    return "\n".join(
        [
            c_comment([notice(SOURCE)]),
            c_comment(CUBLAS_COMMENT) + "#if defined(CUBLAS_API_H_) && !defined(PUMICE_CUBLAS_H)",
            '#define PUMICE_CUBLAS_H\n\n#include "pumice_runtime.h"\n',
            *(to_cublas(options, enum) for enum in CUBLAS_TYPES),
            "#endif /* PUMICE_CUBLAS_H */\n",
        ]
    )


def look_up(head: str, key: str, results: dict[str, str], otherwise: str) -> str:
    cases = "".join(
        "".join(f"case {case}: " for case in alike) + f"return {result};\n"
        for result, alike in groupby(results, key=results.get)
    )
    return f"inline {head} {{\nswitch ({key}) {{\n{cases}default: return {otherwise};\n}}\n}}\n"


def look_ups(options: list[Option]) -> str:
    descriptions = {name: f'"{description}"' for name, _, description in statuses()}
    parts = [
        f'// {notice(BOTH_SOURCES)}\n#pragma once\n\n#include "pumice_types.h"\n\nnamespace pumice {{\n',
        "// Each gives 0 or NULL for what the tables lack.",
        look_up("const char* description_of(magma_int_t code)", "code", descriptions, "nullptr"),
        "template <class Enum>\nEnum option(char letter);\n",
    ]
    for enum, rows in by_enum(each for each in options if each.word).items():
        values = {f"'{letter}'": f"Magma{each.name}" for each in rows for letter in each.letters}
        otherwise = values.pop("'*'", "{}")
        words = {f"Magma{each.name}": f'"{each.word}"' for each in rows}
        parts += [
            "template <> [[gnu::noinline]]",
            look_up(f"magma_{enum}_t option(char letter)", "letter", values, otherwise),
            look_up(f"const char* lapack_word(magma_{enum}_t value)", "value", words, "nullptr"),
        ]
    return "\n".join([*parts, "}  // namespace pumice\n"])


def files() -> Iterator[tuple[Path, str]]:
    options = read()
    yield Path("include/pumice_constants.h"), constants()
    yield Path("include/pumice_auxiliary.h"), lapack_spellings(options)
    yield Path("include/pumice_cublas.h"), cublas_spellings(options)
    yield Path("interface/generated/spellings.hpp"), look_ups(options)
