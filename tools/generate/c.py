"""Writes a family's C header and its entry points. clang-format lays them out afterwards."""

from __future__ import annotations

import re

from table import TYPES, Argument, Family, Routine

# How each function of interface/edge.hpp is called. `direct` is for a body that throws nothing.
EDGES = {
    "reporting": "reporting(caller.routine, [&] {{ {call}; }}{site})",
    "info_of": "info_of(caller.routine, info, [&] {{ return {call}; }})",
    "status_of": "status_of([&] {{ return {call}; }})",
    "value_of": "outer(value_of(caller.routine, [&] {{ return {call}; }}))",
    "matrix_norm_of": "matrix_norm_of(caller.routine, [&] {{ return {call}; }})",
    "direct": "{call}",
}


def notice(source: object) -> str:
    return f"Generated from {source} by `make generate`. Do not edit."


def c_comment(lines: list[str]) -> str:
    return "/* " + "\n * ".join(lines).replace(" \n", "\n") + " */\n" if lines else ""


def prototype(routine: Routine, used: set[str] | None = None) -> str:
    """With `used`, the other parameters have their names in comments."""
    given = [(each.c_type, each.name) for each in routine.arguments]
    given += [("const char*", "func"), ("const char*", "file"), ("int", "line")] * routine.has_call_site
    parameters = [f"{c_type} {name if used is None or name in used else f'/*{name}*/'}" for c_type, name in given]
    return f"{routine.result.c} {routine.symbol}({', '.join(parameters) or 'void'})"


def declaration(routine: Routine) -> str:
    names = ", ".join(argument.name for argument in routine.arguments)
    macro = f"#define {routine.name}({names}) {routine.symbol}({names}, __func__, __FILE__, __LINE__)\n"
    return f"{prototype(routine)};\n" + macro * routine.has_call_site


def header(family: Family) -> str:
    guard = "PUMICE_" + family.header.removeprefix("pumice_").replace(".", "_").upper()
    return "\n".join(
        [
            c_comment([notice(family.path)]),
            c_comment(family.comment) + f"#ifndef {guard}\n#define {guard}\n",
            *(f"#include {name}\n" for name in family.includes),
            '#ifdef __cplusplus\nextern "C" {\n#endif\n',
            *(c_comment(each.comment) + "".join(map(declaration, each.routines)) for each in family.paragraphs),
            f"#ifdef __cplusplus\n}}\n#endif\n\n#endif /* {guard} */\n",
        ]
    )


def inward(argument: Argument) -> str:
    return f"inner({argument.name})" if argument.type.inner else argument.name


def placed(routine: Routine) -> dict[str, str]:
    """By name, the arguments of a body that takes arrays and integers in braces with their places."""
    groups: dict[str, list[str]] = {}
    maxima = {f"max_{argument.name}": argument.name for argument in routine.arguments}
    for place, argument in enumerate(routine.arguments, 1):
        if argument.name.startswith(("ld", "inc", "stride")) or (argument.role == "int" and "work" in argument.name):
            before = next(reversed(groups.values()))
            if len(before) == 1:  # an optional array
                before.insert(0, str(place - 1))
            before.append(argument.name)
        elif argument.role in ("size", "int", "in", "out", "list_in", "list", "result", "host"):
            groups[argument.name] = [str(place), inward(argument)]
        elif argument.role not in ("queue", "info"):
            groups[argument.name] = [inward(argument)]
    for maximum in maxima.keys() & groups.keys():
        del groups[maximum]
        groups[maxima[maximum]].append(maximum)
    return {name: parts[0] if len(parts) == 1 else "{" + ", ".join(parts) + "}" for name, parts in groups.items()}


def call_of(routine: Routine) -> str:
    if routine.expression:
        return routine.expression
    if routine.body.endswith("@"):
        given = placed(routine)
        given["..."] = ", ".join(given.values())
        passed = re.sub(
            r"(\w+|\.\.\.)(\?)?", lambda word: given.get(word[1], "{}" if word[2] else word[1]), routine.constants
        )
        return f"{routine.body[:-1]}(caller, {passed})"
    others = [inward(argument) for argument in routine.arguments if argument.role not in ("queue", "info")]
    return f"{routine.body}({', '.join(filter(None, ['caller', routine.constants, *others]))})"


def entry_point(routine: Routine) -> str:
    call = call_of(routine)
    if routine.precision:
        element = TYPES[routine.precision]
        call = re.sub(r"(?<=[<(])T(?=[>),])", element.inner or element.c, call)
    statement = EDGES[routine.edge].format(call=call, site=", &site" * routine.has_call_site)
    lines = [
        f'const Caller caller{{"{routine.name}", {routine.queue or "nullptr"}}};' * ("caller" in statement),
        "const CallSite site{func, file, line};" * ("&site" in statement),
        f"{'return ' * (routine.result.c != 'void')}{statement};",
    ]
    body = "\n".join(filter(None, lines))
    used = set(re.findall(r"\w+", body))
    return f"{prototype(routine, used)} {{\n{body}\n}}\n"


def entry_points(family: Family) -> str:
    includes = "".join(f'#include "{name}"\n' for name in [family.header, "interface/edge.hpp", *family.bodies])
    entries = [entry_point(routine) for routine in family.routines if routine.edge]
    return "\n".join([f"// {notice(family.path)}\n{includes}", "using namespace pumice;\n", *entries])


def fortran_shims(family: Family) -> str:
    """Only C can convert Fortran's handle of a communicator, since MPI_Comm's type differs among MPI libraries."""
    shims = [f'// {notice(family.path)}\n#include "{family.header}"\n']
    for routine in family.routines:
        head = prototype(routine).replace(routine.symbol, f"pumice_fortran_{routine.symbol}")
        passed = ", ".join("MPI_Comm_f2c(comm)" if each.role == "comm" else each.name for each in routine.arguments)
        shims.append(f'extern "C" {head.replace("MPI_Comm", "int")} {{ return {routine.symbol}({passed}); }}\n')
    return "\n".join(shims)
