"""Writes the Fortran modules.

Each routine is a generic. Its first form takes every pointer as a type(c_ptr), refuses what the compiler cannot
check, and calls C. The other forms take some pointers as arrays, and call the first.
"""

from __future__ import annotations

import re
import textwrap
from collections.abc import Iterable
from itertools import combinations
from pathlib import Path
from string import Template

from c import notice
from table import DECLARATIONS, HANDLE, TYPES, Argument, Routine

READ = {"in", "optional_in", "host_in"}
OPTIONAL = {"optional_in", "optional_out"}
OPERANDS = {"in", "out"}
NUMBERS = READ | OPTIONAL | OPERANDS | {"result", "host", "info", "kept"}
LISTS = {"list", "list_in"}
NEW = {"new", "new_handle"}
# One for each distinct type of array, whichever magma_int is.
ARRAY_TYPES = {name: TYPES[name].fortran for name in ["s", "d", "c", "z", "h", "c_int", "int64"]}
RANKS = range(1, 16)


def commas(items: Iterable[str]) -> str:
    return ", ".join(items)


def is_numbers(argument: Argument) -> bool:
    return argument.role in NUMBERS and argument.type != TYPES["void"]


def is_pointer(argument: Argument) -> bool:
    by_value = argument.role == "scalar" or argument.role not in DECLARATIONS
    return argument.role not in {*NEW, "string"} and (not by_value or argument.type.fortran == HANDLE)


def is_wide(argument: Argument) -> bool:
    return not is_pointer(argument) and argument.type in (TYPES["int64"], TYPES["bytes"])


def c_dummy(argument: Argument) -> tuple[str, str]:
    if argument.role == "string":
        return "character(kind=c_char), intent(in)", f"{argument.name}(*)"
    if argument.role in NEW:
        return f"{HANDLE}, intent(out)", argument.name
    return f"{HANDLE if is_pointer(argument) else argument.type.fortran}, value", argument.name


def dummy(argument: Argument, as_array: bool) -> tuple[str, str]:
    if as_array and argument.role == "kept":
        # Only a variable with the target attribute fits, and it is never copied.
        return f"{argument.type.fortran}, intent(in), pointer", f"{argument.name}(..)"
    if as_array:
        intent = "in" if argument.role in READ else "inout"
        optional = ", optional" * (argument.role in OPTIONAL)
        return f"{argument.type.fortran}, intent({intent}), target{optional}", f"{argument.name}(..)"
    if is_pointer(argument):
        return f"{HANDLE}, target", f"{argument.name}(..)"
    if argument.role == "string":
        return "character(*), intent(in)", argument.name
    return ("class(*), intent(in)", argument.name) if is_wide(argument) else c_dummy(argument)


def legality(argument: Argument) -> str:
    if argument.role in LISTS or (argument.role in NUMBERS and not is_numbers(argument)):
        return f"is_contiguous({argument.name})"
    if is_pointer(argument):
        return f"is_single({argument.name})"
    return f"is_integer({argument.name})" if is_wide(argument) else ".true."


def to_c(argument: Argument) -> str:
    if argument.role == "string":
        return f"trim({argument.name}) // c_null_char"
    if is_pointer(argument):
        return f"address({argument.name})"
    return f"wide({argument.name})" if is_wide(argument) else argument.name


def refusal(routine: Routine, legal: Iterable[str]) -> list[str]:
    """Reports the first argument that is not legal, and gives what C gives for one."""
    arguments = [f"'{routine.name}'", f"[{commas(legal)}]"]
    arguments += ["info"] * any(argument.name == "info" for argument in routine.arguments)
    before = []
    if routine.is_status_form:
        before.append("answer = MAGMA_ERR_ILLEGAL_VALUE")
    elif routine.edge in ("reporting", "info_of", "matrix_norm_of") and routine.result.fortran:
        return [f"answer = -first_illegal({commas(arguments)})", "if (answer < 0) return"]
    elif routine.result.fortran:
        values = {"real": "nan()", "complex": "cmplx(nan(), nan())", "integer": "0", "type": "c_null_ptr"}
        before.append(f"answer = {values[routine.result.fortran.split('(')[0]]}")
    return [*before, f"if (first_illegal({commas(arguments)}) > 0) return"]


def indented(lines: Iterable[str]) -> list[str]:
    return ["  " + line for line in lines]


def procedure(name: str, dummies: list[tuple[str, str]], result: str, body: list[str], bind: str = "") -> list[str]:
    kind = "function" if result else "subroutine"
    names = commas(entity.split("(")[0] for _, entity in dummies)
    types = dict.fromkeys(declared for declared, _ in dummies)
    lines = [f"{each} :: {commas(entity for declared, entity in dummies if declared == each)}" for each in types]
    head = f"{kind} {name}({names}){' result(answer)' * bool(result)}{bind}"
    if "allocatable" in result:
        lines.append(f"{result} :: answer")
    elif result:
        head = f"{result} {head}"
    return [head, *indented(["import"] * bool(bind) + lines + body), f"end {kind}"]


def form(routine: Routine, number: int, arrays: set[Argument], body: list[str]) -> list[str]:
    result = "character(:), allocatable" if routine.result == TYPES["string"] else routine.result.fortran
    dummies = [dummy(argument, argument in arrays) for argument in routine.arguments]
    return procedure(f"{routine.name}_form{number}", dummies, result, body)


def calling(routine: Routine, call: str) -> str:
    return f"answer = {call}" if routine.result.fortran else f"call {call}"


def c_interfaces(routines: list[Routine], prefix: str) -> list[str]:
    """C sees every pointer as a type(c_ptr), so many routines share a signature."""
    site = [(f"{HANDLE}, value", "func"), (f"{HANDLE}, value", "file"), ("integer(c_int), value", "line")]
    signatures: dict[tuple[str, ...], str] = {}
    abstract, bound = [], []
    for routine in routines:
        dummies = [*map(c_dummy, routine.arguments), *site * routine.has_call_site]
        key = (routine.result.fortran, *(declared for declared, _ in dummies))
        if key not in signatures:
            signatures[key] = f"like_{routine.name}"
            abstract += procedure(signatures[key], dummies, routine.result.fortran, [], " bind(C)")
        bound.append(f"procedure({signatures[key]}), bind(C, name='{prefix}{routine.symbol}') :: c_{routine.name}")
    return ["abstract interface", *indented(abstract), "end interface", "", *bound]


def pointer_form(routine: Routine) -> list[str]:
    passed = [*map(to_c, routine.arguments), *["c_null_ptr", "c_null_ptr", "0_c_int"] * routine.has_call_site]
    call = f"c_{routine.name}({commas(passed)})"
    if routine.result == TYPES["string"]:
        call = f"fortran_string({call})"
    legal = list(map(legality, routine.arguments))
    checks = refusal(routine, legal) if set(legal) - {".true."} else []
    return form(routine, 0, set(), [*checks, calling(routine, call)])


def array_form(routine: Routine, number: int, arrays: set[Argument]) -> list[str]:
    queue = routine.queue or "c_null_ptr"
    copies: dict[str, list[str]] = {}
    before, passed, after = [], [], []
    for argument in routine.arguments:
        name = argument.name
        if argument not in arrays:
            passed.append(name)
        elif argument.role == "kept":
            passed.append(f"c_loc({name})")
            legal = (f"logical(has_no_gaps({name}))" if each == argument else ".true." for each in routine.arguments)
            before += refusal(routine, legal)
        else:
            copies.setdefault(argument.type.fortran, []).append(f"{name}_copy(:)")
            passed.append(f"packed({name}, {name}_copy, {queue})")
            after += [f"call unpack_into({name}, {name}_copy, {queue})"] * (argument.role not in READ)
    declared = [f"{element}, allocatable, target :: {commas(names)}" for element, names in copies.items()]
    call = calling(routine, f"{routine.name}_form0({commas(passed)})")
    return form(routine, number, arrays, [*declared, *before, call, *after])


def array_choices(routine: Routine) -> list[set[Argument]]:
    """Which arguments are arrays, in each form after the first."""
    optional = {argument for argument in routine.arguments if argument.role in OPTIONAL and is_numbers(argument)}
    required = [argument for argument in routine.arguments if is_numbers(argument) and argument not in optional]
    if len(required) <= 2:
        choices = [set(some) for count in range(len(required) + 1) for some in combinations(required, count)]
    else:
        choices = [set(), set(required), {argument for argument in required if argument.role not in OPERANDS}]
    choices += [choice | optional for choice in choices]
    return [choice for place, choice in enumerate(choices) if choice and choice not in choices[:place]]


def module(name: str, head: list[str], routines: list[Routine], prefix: str = "") -> list[str]:
    generics, forms = [], []
    for routine in routines:
        choices = array_choices(routine)
        specifics = commas(f"{routine.name}_form{number}" for number in range(len(choices) + 1))
        generics += [f"interface {routine.name}; procedure {specifics}; end interface; public {routine.name}"]
        forms += pointer_form(routine)
        for number, arrays in enumerate(choices, start=1):
            forms += array_form(routine, number, arrays)
        forms.append("")
    uses = ["use, intrinsic :: iso_c_binding", "use pumice_arguments"]
    declared = [*uses, *head, "", *generics, "", *c_interfaces(routines, prefix)]
    return [f"module {name}", *indented(declared), "", "contains", "", *indented(forms), "end module"]


def section_copies(name: str, element: str) -> list[str]:
    """packed and unpack_into for one type of array."""

    def for_each_rank(statement: str) -> list[str]:
        return ["select rank (x)", *(f"rank ({rank}); {statement}" for rank in RANKS), "end select"]

    def dummies(intent: str) -> list[tuple[str, str]]:
        array = f"{element}, intent({intent}), target, optional", "x(..)"
        return [
            array,
            (f"{element}, intent(inout), allocatable, target", "copy(:)"),
            (f"{HANDLE}, target", "queue(..)"),
        ]

    packing = ["answer = c_null_ptr", "if (.not. present(x)) return", "if (is_contiguous(x)) then"]
    packing += ["  answer = c_loc(x)", "  return", "end if", "call wait_for(queue)"]
    packing += [*for_each_rank("copy = pack(x, .true.)"), "answer = c_loc(copy)"]
    unpacking = ["if (.not. allocated(copy)) return", "call wait_for(queue)"]
    unpacking += for_each_rank("x = reshape(copy, shape(x))")
    return [
        "",
        *procedure(f"packed_{name}", dummies("in"), HANDLE, packing),
        "",
        *procedure(f"unpack_into_{name}", dummies("inout"), "", unpacking),
    ]


def source(lines: list[str]) -> str:
    """A line of Fortran holds 132 characters."""

    def continued(line: str) -> str:
        indent = " " * (len(line) - len(line.lstrip()) + 4)
        return " &\n".join(textwrap.wrap(line, 128, subsequent_indent=indent, break_on_hyphens=False))

    return "\n".join([f"! {notice('interface/routines/')}", *map(continued, lines), ""])


def main_module(routines: list[Routine], types_header: str) -> str:
    helpers = Template(Path(__file__).with_name("arguments.f90").read_text()).substitute(
        packed=commas(f"packed_{name}" for name in ARRAY_TYPES),
        unpack_into=commas(f"unpack_into_{name}" for name in ARRAY_TYPES),
        sections="\n".join(indented(line for each in ARRAY_TYPES.items() for line in section_copies(*each))),
    )
    head = ["implicit none", "private", "public :: magma_int", ""]
    for kind, pattern in ("magma_int", r"#define (M\w+) \(?(-?\d+)"), ("c_int", r"(Magma\w+) = (\d+)"):
        head += [f"integer({kind}), parameter, public :: {a} = {b}" for a, b in re.findall(pattern, types_header)]
    return source([*helpers.splitlines(), "", *module("pumice", head, routines)])


def mpi_module(routines: list[Routine]) -> str:
    head = ["use pumice, only: MAGMA_ERR_ILLEGAL_VALUE", "implicit none", "private"]
    return source(module("pumice_mpi", head, routines, "pumice_fortran_"))
