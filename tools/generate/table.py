"""Reads the table of routines. docs/internals/routines.md describes its rows."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from pathlib import Path
from string import Template

ENUMS = ["trans", "uplo", "diag", "side", "norm", "order", "vec", "range", "route", "math", "element"]
# The type of each role that is passed by value. `int` is as wide as the routine's integers.
VALUES = {
    **dict.fromkeys(["size", "ld", "inc", "int"], "int"),
    **{name: name for name in ENUMS},
    **{name: name for name in ["queue", "event", "comm", "handler", "stream", "cublas", "cusparse"]},
    **{name: name for name in ["device", "bytes", "c_int", "letter", "string"]},
}
# The C declaration of each other role, from its element's type and the stem of MAGMA's typedefs for pointers to it.
DECLARATIONS = {
    "scalar": "{type}",
    "in": "{stem}_const_ptr",
    "out": "{stem}_ptr",
    "optional_in": "{stem}_const_ptr",
    "optional_out": "{type}*",
    "result": "{type}*",
    "host_in": "const {type}*",
    "host": "{type}*",
    "info": "{type}*",
    "kept": "{type}*",
    "freed": "{type}*",
    "list_in": "const {type}* const*",
    "list": "{type}**",
    "new": "{type}**",
    "new_handle": "{type}*",
}


@dataclass(frozen=True)
class Type:
    c: str
    fortran: str
    stem: str = ""
    inner: str = ""  # the library's own type, where it differs


HANDLE = "type(c_ptr)"
TYPES = {
    "s": Type("float", "real(c_float)", "magmaFloat"),
    "d": Type("double", "real(c_double)", "magmaDouble"),
    "c": Type("magmaFloatComplex", "complex(c_float_complex)", "magmaFloatComplex", "Complex<float>"),
    "z": Type("magmaDoubleComplex", "complex(c_double_complex)", "magmaDoubleComplex", "Complex<double>"),
    "h": Type("magmaHalf", "integer(c_short)", "magmaHalf", "Half"),
    **dict.fromkeys(["i", "int", "status"], Type("magma_int_t", "integer(magma_int)", "magmaInt")),
    "int64": Type("int64_t", "integer(c_int64_t)"),
    "c_int": Type("int", "integer(c_int)"),
    "bytes": Type("size_t", "integer(c_size_t)"),
    "device": Type("magma_device_t", "integer(magma_int)"),
    "seconds": Type("real_Double_t", "real(c_double)"),
    "letter": Type("char", "character(kind=c_char)"),
    "string": Type("const char*", HANDLE),
    "void": Type("void", "", "magma"),
    **{name: Type(f"magma_{name}_t", "integer(c_int)") for name in ENUMS},
    "queue": Type("magma_queue_t", HANDLE),
    "event": Type("magma_event_t", HANDLE),
    "stream": Type("struct CUstream_st*", HANDLE),
    "cublas": Type("struct cublasContext*", HANDLE),
    "cusparse": Type("struct cusparseContext*", HANDLE),
    "handler": Type("magma_error_handler_t", "type(c_funptr)"),
    "comm": Type("MPI_Comm", "integer(c_int)"),
}
# A routine's double complex name, in the parts that its name in C++'s c_api keeps.
Z_NAME = re.compile(r"magma(?:blas)?_(?P<index>i?)d?z(?P<stem>\w+)")
# Types that follow from the routine's precision.
RELATIVES = {
    "T": dict(zip("isdczh", "isdczh", strict=True)),
    "real": dict(zip("sdcz", "sdsd", strict=True)),
    "other": dict(zip("sdcz", "dszc", strict=True)),
}


@dataclass(frozen=True)
class Argument:
    role: str
    name: str
    type: Type

    @property
    def c_type(self) -> str:
        return DECLARATIONS.get(self.role, "{type}").format(type=self.type.c, stem=self.type.stem)


@dataclass(frozen=True)
class Routine:
    name: str
    precision: str
    arguments: list[Argument]
    result: Type
    is_status_form: bool
    has_call_site: bool  # the export is NAME_internal, and a macro adds the caller's function, file and line
    edge: str  # empty where the entry point is written by hand
    body: str
    constants: str
    expression: str  # takes the place of a body

    @property
    def symbol(self) -> str:
        return self.name + "_internal" * self.has_call_site

    @property
    def queue(self) -> str | None:
        return next((argument.name for argument in self.arguments if argument.role == "queue"), None)


@dataclass
class Paragraph:
    comment: list[str]
    routines: list[Routine] = field(default_factory=list)
    cpp_lines: list[tuple[str, Routine]] = field(default_factory=list)  # each with the routine that it wraps


@dataclass
class Family:
    path: Path
    comment: list[str]
    header: str
    includes: list[str]
    bodies: list[str]
    paragraphs: list[Paragraph]

    @property
    def routines(self) -> list[Routine]:
        return [routine for paragraph in self.paragraphs for routine in paragraph.routines]


ROW = re.compile(
    r"(?:(?P<precisions>[isdczh]+) )?(?P<names>[\w?{|}, ]+?) ?(?:\((?P<arguments>[^()]*)\))?"
    r" -> (?P<result>\w+)"
    r"(?: (?P<edge>\w+) (?:= (?P<expression>.+)|(?P<body>[\w:<,>]+@?)(?:\((?P<constants>.+)\))?))?"
)


def type_of(name: str, precision: str) -> Type:
    return TYPES[RELATIVES[name][precision] if name in RELATIVES else name]


def for_precision(text: str, precision: str) -> str:
    """The text with the one side of each {real|complex}."""
    return re.sub(r"{([^{}]*)\|([^{}]*)}", r"\2" if precision in ("c", "z") else r"\1", text)


def variants(line: str) -> list[str]:
    """The line with the first of each [one|other], then with the second, and so on."""
    choices = re.compile(r"\[([^][]*\|[^][]*)]")
    parts = [part.split("|") if place % 2 else [part] for place, part in enumerate(choices.split(line))]
    count = max(map(len, parts))
    return ["".join(each) for each in zip(*(part * count if len(part) == 1 else part for part in parts), strict=True)]


def read_arguments(text: str, precision: str, integer: str) -> list[Argument]:
    arguments = []
    for group in filter(None, for_precision(text, precision).split(", ")):
        first, *names = group.split()
        role, _, element = first.partition(":")
        if role in VALUES:
            element = integer if VALUES[role] == "int" else VALUES[role]
        elif role not in DECLARATIONS:
            raise ValueError(f"{role} is not a role")
        element = element or ("int" if role == "info" else "T")
        arguments += [Argument(role, name, type_of(element, precision)) for name in names or [role]]
    return arguments


def spell(pattern: str, precisions: list[str]) -> list[str]:
    """The name in each precision."""
    names = [for_precision(pattern, precision).replace("?", precision) for precision in precisions]
    if spelled := re.fullmatch(r"(.*){(.*)}(.*)", names[0]):
        return [spelled[1] + choice + spelled[3] for choice in spelled[2].split(",")]
    return names


def read_row(row: re.Match[str], arguments: str) -> list[Routine]:
    precisions = list(row["precisions"] or [""])
    is_status_form = row["result"] == "status"
    return [
        Routine(
            name.removesuffix("_internal"),
            precision,
            [
                argument
                for argument in read_arguments(arguments, precision, "int64" if is_status_form else "int")
                if "_max" in name or not argument.name.startswith("max_")
            ],
            type_of(row["result"], precision),
            is_status_form,
            name.endswith("_internal"),
            row["edge"] or "",
            row["body"] or "",
            for_precision(row["constants"] or "", precision),
            row["expression"] or "",
        )
        for pattern in row["names"].split()
        for name, precision in zip(spell(pattern, precisions), precisions, strict=True)
    ]


def read_block(block: str, lists: dict[str, str]) -> tuple[list[str], list[str]]:
    """A paragraph's comment, and its other lines. The lists that it names go into `lists`."""
    lines = re.sub(r"\n +", " ", block).splitlines()
    rows = []
    for line in lines:
        if definition := re.fullmatch(r"\$(\w+) = (.+)", line):
            lists[definition[1]] = Template(definition[2]).substitute(lists)
        elif line[0] != "#":
            rows.append(Template(line).safe_substitute(lists))
    return [line[2:] for line in lines if line[0] == "#"], rows


def read_family(path: Path) -> Family:
    first, *blocks = re.split(r"\n\n+", path.read_text().strip())
    lists: dict[str, str] = {}
    head, lines = read_block(first, lists)
    settings = {words[0]: words[1:] for words in map(str.split, lines)}
    includes = settings.get("includes", ['"pumice_pointers.h"'])
    family = Family(path, head, settings["header"][0], includes, settings["bodies"], [])
    arguments = ""
    for block in blocks:
        comment, lines = read_block(block, lists)
        paragraph = Paragraph(comment)
        family.paragraphs.append(paragraph)
        start = 0  # of the latest row's routines
        for line in lines:
            try:
                if line.startswith("c++ "):
                    wrapped = next(each for each in paragraph.routines[start:] if each.precision == "z")
                    paragraph.cpp_lines += [(variant, wrapped) for variant in variants(line)]
                    continue
                start = len(paragraph.routines)
                for row in map(ROW.fullmatch, variants(line)):
                    if row is None:
                        raise ValueError("it is not a row")
                    arguments = arguments if row["arguments"] is None else row["arguments"]
                    paragraph.routines += read_row(row, arguments)
            except KeyError as error:
                raise SystemExit(f"{path}: no type for {error} in: {line}") from error
            except ValueError as error:
                raise SystemExit(f"{path}: {error}: {line}") from error
    return family
