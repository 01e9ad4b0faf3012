"""Writes the C headers that repeat one definition for each precision or routine of MAGMA's."""

from __future__ import annotations

import re
from pathlib import Path
from string import Template

from c import c_comment, notice
from table import Routine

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


def scalar_macros(path: Path) -> str:
    rows = [re.split("  +", line) for line in path.read_text().splitlines() if line[0] != "#"]
    blocks = []
    for precision in "sdcz":
        is_single = precision in "sc"
        values = {"p": precision, "real": "float" if is_single else "double", "f": "f" * is_single}
        lines = [
            f"#define MAGMA_{precision.upper()}_{name} {on_real if precision in 'sd' else on_complex}\n"
            for name, on_real, on_complex in rows
        ]
        blocks.append(Template("".join(lines)).substitute(values))
    return guarded(path, ["The macros of pumice_scalars.h."], "PUMICE_SCALAR_MACROS_H", "\n".join(blocks))
