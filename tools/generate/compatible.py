"""Writes the C headers that repeat one definition for each precision, routine or family."""

from __future__ import annotations

import re
from pathlib import Path
from string import Template

from c import c_comment, notice
from table import TYPES, Routine, variants

# MAGMA's first interface had these without a queue.
WITHOUT_QUEUE = re.compile(r"magma_(\w{1,2}(nrm2|asum|dot[cu]?)|i.am(ax|in))")
SHORT_FORMS = [
    "magma_v2.h, plus the vector reductions without their last argument: magma_snrm2(n, x, incx) is",
    "magma_snrm2(n, x, incx, NULL). Both forms can be used in one file.",
]
OPERATORS = [
    "C++ operators on the complex types, and real, imag, conj, fabs and abs1 on all four element types. They",
    "work in device code too. In C this is only pumice_scalars.h.",
]


def guarded(source: object, comment: list[str], guard: str, text: str) -> str:
    head = c_comment([notice(source)]) + "\n" + c_comment(comment)
    return f"{head}#ifndef {guard}\n#define {guard}\n\n{text}\n#endif /* {guard} */\n"


def overload(routine: Routine) -> str:
    parameters = ", ".join(f"{each.c_type} {each.name}" for each in routine.arguments[:-1])
    names = ", ".join(each.name for each in routine.arguments[:-1])
    return f"inline {routine.result.c} {routine.name}({parameters}) {{ return {routine.name}({names}, nullptr); }}\n"


def with_null_queue(count: int) -> str:
    """The macro that appends a NULL queue to a list of `count` - 1 arguments, and leaves one of `count`."""
    skipped = "".join(f"a{place}, " for place in range(count))
    return (
        f"#define PUMICE_AFTER_{count}({skipped}next, ...) next\n"
        f"#define PUMICE_UP_TO_{count}(...) (__VA_ARGS__ PUMICE_AFTER_{count}(__VA_ARGS__, , PUMICE_NULL_QUEUE, ))\n"
    )


def short_forms(routines: list[Routine]) -> str:
    chosen = [routine for routine in routines if WITHOUT_QUEUE.fullmatch(routine.name)]
    parts = [
        '#include "magma_v2.h"\n\n#ifdef __cplusplus\nextern "C++" {\n\n',
        *map(overload, chosen),
        "}\n#else\n\n/* C has no overloads, so count the arguments and append a NULL queue if it is missing. */\n",
        "#define PUMICE_NULL_QUEUE , (magma_queue_t)0\n",
        *map(with_null_queue, sorted({len(routine.arguments) for routine in chosen})),
        "\n",
        *(
            f"#define {each.name}(...) ({each.name}) PUMICE_UP_TO_{len(each.arguments)}(__VA_ARGS__)\n"
            for each in chosen
        ),
        "\n#endif\n",
    ]
    return guarded("interface/routines/", SHORT_FORMS, "PUMICE_MAGMA_H", "".join(parts))


def whole_interface(headers: list[str]) -> str:
    others = ["pumice_auxiliary.h", "pumice_cublas.h", "pumice_scalars.h", "pumice_types.h"]
    includes = "".join(f'#include "{name}"\n' for name in sorted(headers + others))
    comment = "Pumice's whole C interface. Valid C99 and C++; needs none of CUDA's headers."
    return guarded("interface/routines/", [comment], "PUMICE_MAGMA_V2_H", includes)


def pointer_types() -> str:
    elements = {each.stem: each.c for each in TYPES.values() if each.stem} | {"magmaIndex": "magma_index_t"}
    typedefs = [f"typedef {c}* {stem}_ptr;\ntypedef const {c}* {stem}_const_ptr;\n" for stem, c in elements.items()]
    text = "".join(['#include "pumice_types.h"\n\n', *typedefs])
    return guarded("tools/generate/table.py", ["MAGMA's names for pointers to operands."], "PUMICE_POINTERS_H", text)


def paragraphs(path: Path) -> list[list[str]]:
    """The lines of each, less the comments."""
    return [[line for line in part.splitlines() if line[0] != "#"] for part in path.read_text().split("\n\n")]


def in_precision(lines: list[str], precision: str) -> str:
    real = "s" if precision in "sc" else "d"
    return Template("".join(f"{line}\n" for line in lines)).substitute(
        p=precision, P=f"MAGMA_{precision.upper()}", T=TYPES[precision].c, real=TYPES[real].c, f="f" * (real == "s")
    )


def inline(functions: list[str]) -> list[str]:
    return [f"PUMICE_INLINE {variant}" for function in functions for variant in variants(function)]


def scalar_macros(path: Path) -> str:
    macros, functions = paragraphs(path)
    rows = [re.split("  +", line) for line in macros]
    on_real = [f"#define ${{P}}_{name} {definition}" for name, definition, _ in rows]
    on_complex = [f"#define ${{P}}_{name} {definition}" for name, _, definition in rows] + inline(functions)
    blocks = [in_precision(on_real if precision in "sd" else on_complex, precision) for precision in "sdcz"]
    text = "\n".join(['#include <math.h>\n\n#include "pumice_types.h"\n', *blocks])
    return guarded(path, ["The macros of pumice_scalars.h."], "PUMICE_SCALAR_MACROS_H", text)


def operators(path: Path) -> str:
    on_all, on_complex = map(inline, paragraphs(path))
    blocks = [in_precision(on_all + on_complex * (precision in "cz"), precision) for precision in "sdcz"]
    text = "\n".join(['#include "pumice_scalars.h"\n\n#ifdef __cplusplus\nextern "C++" {\n', *blocks, "}\n#endif\n"])
    return guarded(path, OPERATORS, "PUMICE_MAGMA_OPERATORS_H", text)
