"""Writes what converts the options to and from other libraries' spellings, from interface/routines/options.def."""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from c import c_comment, notice
from compatible import guarded

SOURCE = Path("interface/routines/options.def")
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
    enum: str
    name: str
    text: str
    word: str
    letters: str
    cublas: str


def read() -> list[Option]:
    lines = [line for line in SOURCE.read_text().splitlines() if line[0] != "#"]
    return [Option(*("" if field == "-" else field for field in re.split("  +", line))) for line in lines]


def lapack_spellings(options: list[Option]) -> str:
    parts = [
        '#include "pumice_runtime.h"\n\n',
        *(f'#define Magma{each.name}Str "{each.text}"\n' for each in options if each.text),
        "\n/* The characters that LAPACKE takes. An unknown value is an error, and gives '\\0'. */\n",
        *(
            f"static inline char lapacke_{enum}_const(magma_{enum}_t value) {{ return *lapack_{enum}_const(value); }}\n"
            for enum in dict.fromkeys(each.enum for each in options if each.enum)
        ),
    ]
    return guarded(SOURCE, ["Options as Fortran's BLAS and LAPACK take them."], "PUMICE_OPTIONS_H", "".join(parts))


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


def initializer(options: list[Option]) -> str:
    """That of kSpellings in interface/runtime/options.hpp."""
    lines = [f"// {notice(SOURCE)}"]
    for enum in dict.fromkeys(each.enum for each in options if each.enum):
        rows = [f'    {{Magma{each.name}, "{each.word}", "{each.letters}"}},' for each in options if each.enum == enum]
        lines += [f"Spellings<magma_{enum}_t>{{{{", *rows, "}},"]
    return "\n".join([*lines, ""])


def files() -> Iterator[tuple[Path, str]]:
    options = read()
    yield Path("include/pumice_options.h"), lapack_spellings(options)
    yield Path("include/pumice_cublas.h"), cublas_spellings(options)
    yield Path("interface/generated/spellings.inc"), initializer(options)
