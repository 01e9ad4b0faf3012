"""Writes a call of each routine that takes a queue or arrays, for testing/unit/runtime/every_routine.cpp."""

from __future__ import annotations

from c import notice
from table import TYPES, Argument, Routine

VALUES = {
    **dict.fromkeys(["size", "ld", "inc", "int", "bytes", "c_int"], "1"),
    "trans": "MagmaNoTrans",
    "uplo": "MagmaLower",
    "diag": "MagmaNonUnit",
    "side": "MagmaLeft",
    "norm": "MagmaOneNorm",
    "order": "MagmaColMajor",
    "vec": "MagmaNoVec",
    "range": "MagmaRangeAll",
    "route": "MagmaRouteAuto",
    "math": "MagmaMathRepeatable",
    "element": "MagmaRealDouble",
    "queue": "c.queue",
    "event": "c.event",
}
POINTERS = {
    **dict.fromkeys(["in", "out", "optional_in", "result", "kept"], "on_device<{}>"),
    **dict.fromkeys(["host_in", "host", "info", "optional_out"], "on_host<{}>"),
    **dict.fromkeys(["list_in", "list"], "list<{}>"),
    "new": "on_host<{}*>",
}


def value(argument: Argument, place: int) -> str:
    if argument.role in VALUES:
        return VALUES[argument.role]
    element = "double" if argument.type == TYPES["void"] and argument.role != "new" else argument.type.c
    maker = "scalar<{}>" if argument.role == "scalar" else POINTERS[argument.role]
    return f"c.{maker.format(element)}({place})"


def rows(routines: list[Routine]) -> str:
    lines = [f"// {notice('interface/routines/')}"]
    for routine in routines:
        required = [each for each in routine.arguments if not each.role.startswith("optional")]
        computes = routine.edge not in ("", "direct") and any(argument.role in POINTERS for argument in required)
        if routine.queue or computes:
            call = f"{routine.name}({', '.join(value(each, place) for place, each in enumerate(routine.arguments))})"
            statement = call if routine.result == TYPES["void"] else f"c.keep({call})"
            flags = f"{bool(routine.queue)}, {computes}".lower()
            lines.append(f'{{"{routine.name}", {flags}, [](SmallCall& c) {{ {statement}; }}}},')
    return "\n".join([*lines, ""])
