"""Writes the C headers that repeat one definition for each precision, routine or family."""

from __future__ import annotations

import re
from pathlib import Path
from string import Template

from c import c_comment, notice
from table import TYPES, Routine

# MAGMA's first interface had these without a queue.
WITHOUT_QUEUE = re.compile(r"magma_(\w{1,2}(nrm2|asum|dot[cu]?)|i.am(ax|in))")
SHORT_FORMS = [
    "magma_v2.h, plus the vector reductions without their last argument: magma_snrm2(n, x, incx) is",
    "magma_snrm2(n, x, incx, NULL). Both forms can be used in one file.",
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


def scalar_macros(path: Path) -> str:
    macros, functions = (re.findall("^[^#\n].*", part, re.MULTILINE) for part in path.read_text().split("\n\n"))
    blocks = ['#include <math.h>\n\n#include "pumice_types.h"\n']
    for precision in "sdcz":
        real, is_complex = "s" if precision in "sc" else "d", precision in "cz"
        values = {"p": precision, "T": TYPES[precision].c, "real": TYPES[real].c, "f": "f" * (real == "s")}
        lines = [
            f"#define MAGMA_{precision.upper()}_{name} {on_complex if is_complex else on_real}\n"
            for name, on_real, on_complex in (re.split("  +", line) for line in macros)
        ]
        lines += [f"PUMICE_INLINE {function}\n" for function in functions if is_complex]
        blocks.append(Template("".join(lines)).substitute(values))
    return guarded(path, ["The macros of pumice_scalars.h."], "PUMICE_SCALAR_MACROS_H", "\n".join(blocks))
