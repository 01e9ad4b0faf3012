"""Writes MAGMA's Fortran 77 interface: the magmaf_ and magmablasf_ entry points, and the module that declares them.

Every argument goes by reference, and an option is a letter. A queue or a device pointer is a handle: an integer(8)
that holds the address. Which operands are handles is MAGMA's choice for each routine, so the exceptions are listed.
"""

from __future__ import annotations

import re
from dataclasses import dataclass, replace

from c import notice
from fortran import commas, indented, source
from table import TYPES, Argument, Routine

LETTERS = {
    "trans": {"MagmaNoTrans": "n", "MagmaTrans": "t", "MagmaConjTrans": "c"},
    "uplo": {"MagmaUpper": "u", "MagmaLower": "l", "MagmaFull": "f"},
    "diag": {"MagmaNonUnit": "n", "MagmaUnit": "u"},
    "side": {"MagmaLeft": "l", "MagmaRight": "r"},
    "norm": {"MagmaOneNorm": "1", "MagmaFrobeniusNorm": "f", "MagmaInfNorm": "i", "MagmaMaxNorm": "m"},
    "vec": {"MagmaNoVec": "n", "MagmaVec": "v", "MagmaAllVec": "a", "MagmaSomeVec": "s", "MagmaOverwriteVec": "o"},
    "range": {"MagmaRangeAll": "a", "MagmaRangeV": "v", "MagmaRangeI": "i"},
}
ENTRY_BYTES = {"real": 4, "double": 8, "complex": 8, "complex_16": 16}
# Of the routines that have no precision, these have a Fortran form.
UNTYPED = re.compile(
    r"magma_(init|finalize|version|print_environment|num_gpus|getdevice(_arch)?|setdevice|mem_size|wtime"
    r"|queue_(create|destroy|sync|get_device)|(malloc|free)(_cpu|_pinned)?)"
)
# Of the others, MAGMA's module lacks these.
WITHOUT_FORM = re.compile(
    r".*(batched|expert|getworksize|sqrt|_pointer|_diff|_[sd]sum|lag2h|hlag2s|lantr|larfg|gelsd).*"
    r"|magma_(hgemm|i(set|get|copy).*)"
)
# MAGMA's forms of these take no queue.
WITHOUT_QUEUE = re.compile(r"magmablas_.la[gt]2.")
# "routine argument", for the operands that do not follow has_handles().
HANDLES = re.compile(r"magma_.gels [AB]|\w+ dT")
ARRAYS = re.compile(
    r"magma_.(set\w+ src|get(vector|matrix)\w* dst|print A|(sy|he)tr[fs]_gpu [AB])|magmablas_.trm[mv] \w+|\w+ ipiv"
)
HANDLE = "integer(c_intptr_t)"


@dataclass(frozen=True)
class Parameter:
    name: str
    c_type: str
    passed: str
    fortran_type: str
    shape: str = ""


def has_form(routine: Routine) -> bool:
    if not routine.precision:
        return UNTYPED.fullmatch(routine.name) is not None
    is_new = routine.is_status_form and "malloc" not in routine.name
    # Compilers disagree on how a function returns a complex number.
    return not (is_new or routine.result in (TYPES["c"], TYPES["z"]) or WITHOUT_FORM.fullmatch(routine.name))


def has_handles(routine: Routine) -> bool:
    return routine.queue is not None or routine.name.endswith(("_gpu", "_native"))


def parameter(routine: Routine, argument: Argument) -> Parameter:
    name, role, c_type = argument.name, argument.role, argument.c_type
    place = f"{routine.name} {name}"
    if role in LETTERS:
        # An unknown letter gives 0, which the routine then refuses as its own argument.
        return Parameter(name, "const char*", f"option<{c_type}>(*{name})", "character")
    if role == "bytes":
        return Parameter(name, "const magma_int_t*", f"*{name}", TYPES["int"].fortran)
    if role in ("new", "new_handle"):
        return Parameter(name, c_type, name, HANDLE)
    is_operand = role in ("in", "out") and has_handles(routine) and not ARRAYS.fullmatch(place)
    if role in ("queue", "freed") or is_operand or HANDLES.fullmatch(place):
        return Parameter(name, f"{c_type} const*", f"*{name}", HANDLE)
    if c_type == argument.type.c:
        return Parameter(name, f"const {c_type}*", f"*{name}", argument.type.fortran)
    is_scalar = name == "info" or not routine.precision
    return Parameter(name, c_type, name, argument.type.fortran, "" if is_scalar else "(*)")


@dataclass(frozen=True)
class Form:
    name: str
    parameters: list[Parameter]
    result: str  # a key of TYPES
    statement: str


def form_of(routine: Routine) -> Form:
    parameters = [parameter(routine, argument) for argument in routine.arguments]
    if WITHOUT_QUEUE.fullmatch(routine.name):
        parameters = [replace(each, passed="nullptr") if each.name == "queue" else each for each in parameters]
    call = f"{routine.name}({commas(each.passed for each in parameters)})"
    parameters = [each for each in parameters if each.passed != "nullptr"]
    form = Form(routine.name.replace("_", "f_", 1), parameters, "void", call)
    if routine.name == "magma_wtime":
        time = Parameter("time", "double*", "", TYPES["d"].fortran)
        return replace(form, parameters=[time], statement=f"*time = {call}")
    has_info = any(argument.name == "info" for argument in routine.arguments)
    if has_info or routine.result == TYPES["void"] or routine.name in ("magma_init", "magma_finalize"):
        return form
    result = next(key for key, each in TYPES.items() if each == routine.result)
    return replace(form, result=result, statement=f"return {call}")


def offsets(precision: str) -> list[Form]:
    """The handle of entry i of a vector, and of entry (i, j) of a matrix."""
    pointer = TYPES[precision].c + "*"
    handles = [Parameter("moved", f"{pointer}*", "", HANDLE), Parameter("first", f"{pointer} const*", "", HANDLE)]

    def form(rank: int, integers: list[str], offset: str) -> Form:
        parameters = [Parameter(name, "const magma_int_t*", "", TYPES["int"].fortran) for name in integers]
        return Form(f"magmaf_{precision}off{rank}d", handles + parameters, "void", f"*moved = *first + {offset}")

    return [
        form(1, ["inc", "i"], "(int64_t{*i - 1} * *inc)"),
        form(2, ["lda", "i", "j"], "(int64_t{*j - 1} * *lda) + (*i - 1)"),
    ]


def forms(routines: list[Routine]) -> list[Form]:
    return [*map(form_of, filter(has_form, routines)), *(form for each in "isdcz" for form in offsets(each))]


def entry_points(routines: list[Routine]) -> str:
    """Fortran also passes each letter's length, after the other arguments, where C may ignore it."""
    head = f'// {notice("interface/routines/")}\n#include "interface/generated/spellings.hpp"\n#include "magma_v2.h"\n'
    entries = [
        f"{TYPES[form.result].c} {form.name}_({commas(f'{each.c_type} {each.name}' for each in form.parameters)})"
        f" {{ {form.statement}; }}\n"
        for form in forms(routines)
    ]
    return "\n".join([head, "using pumice::option;\n", 'extern "C" {\n', *entries, "}\n"])


def interface(form: Form) -> list[str]:
    result = TYPES[form.result].fortran
    head = f"{result} function" if result else "subroutine"
    types = dict.fromkeys(each.fortran_type for each in form.parameters)
    dummies = [
        f"{declared} :: {commas(each.name + each.shape for each in form.parameters if each.fortran_type == declared)}"
        for declared in types
    ]
    names = commas(each.name for each in form.parameters)
    return [f"{head} {form.name}({names})", *indented(["import", *dummies]), "end"]


def module(routines: list[Routine]) -> str:
    kinds = "c_int, c_long_long, c_intptr_t, c_size_t, c_float, c_double, c_float_complex, c_double_complex"
    lines = [f"use, intrinsic :: iso_c_binding, only: {kinds}", "implicit none", f"private :: {kinds}, magma_int", ""]
    lines += ["integer, parameter :: magma_int = c_int"]
    lines += ["integer(magma_int), parameter :: sizeof_integer = storage_size(0_magma_int) / 8"]
    lines += [f"integer(magma_int), parameter :: sizeof_{name} = {size}" for name, size in ENTRY_BYTES.items()]
    lines += [f"character, parameter :: {a} = '{b}'" for each in LETTERS.values() for a, b in each.items()]
    interfaces = [line for form in forms(routines) for line in interface(form)]
    lines += ["", "interface", *indented(interfaces), "end interface"]
    return source(["module magma", *indented(lines), "end module"])
