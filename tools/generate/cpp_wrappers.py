"""Writes a function of pumice.hpp for each `c++` line of the table. docs/internals/routines.md describes them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations

from table import TYPES, Z_NAME, Argument, Family, Routine

LINE = re.compile(
    r"c\+\+ (?P<name>\w+)\((?P<parameters>[^()]*)\)(?: -> (?P<result>\w+)(?:\[(?P<length>\w+)])?)?"
    r"(?: throws(?P<failures>(?: [A-Z]\w+(?:\(.+\))?)+))?(?: else (?P<fallback>\w+))?(?: via (?P<helper>\S+))?"
    r"(?:  // .+)?"
)
FAILURE = re.compile(r"(\w+)(?:\((.+)\))?")
OPERAND = re.compile(r"(?P<const>const )?(?P<kind>\w+) (?P<name>\w+)(?:\[(?P<shape>.+)])?")
OPTIONS = {"trans": "Op", "jobz": "Job", "itype": "Pencil", "norm": "Norm"}
# detail::run supplies these.
WORKSPACES = ["work", "hwork", "dwork", "rwork", "iwork", "lwork", "lrwork", "liwork"]
# The kinds that hold a factored matrix and an array: that argument, and its name in the struct.
FACTORS = {"lu": ("ipiv", "pivots"), "qr": ("tau", "tau")}
TRIANGLES = ("triangle", "hermitian")
STRUCTS = ("Ratio", "Rotation")
# What the messages call the length of an array.
LENGTHS = {"ipiv": "the matrix's order and the pivots' number", "tau": "the numbers of reflectors and of their scalars"}


@dataclass(frozen=True)
class Operand:
    is_const: bool
    kind: str
    name: str
    shape: list[str]

    @property
    def span(self) -> str:
        return f"{self.name}_span"


def short_name(argument: Argument) -> str:
    """`a` for A, and for a batch's dA_array."""
    return re.sub(r"d(\w+)_array", r"\1", argument.name).lower()


class Function:
    """One on single operands that calls a routine with a queue, on the matrices as they are stored."""

    def __init__(self, line: re.Match[str], routine: Routine) -> None:
        self.line = line
        self.arguments = {short_name(argument): argument for argument in routine.arguments}
        self.routine = "c_api::" + Z_NAME.sub(r"\g<index>\g<stem>", routine.name)
        self.values: dict[str, str] = {"queue": "queue"}  # the expression for each of the routine's arguments
        self.parameters: list[str | Operand] = []
        self.body: list[str] = []
        self.failures: list[tuple[str, str]] = FAILURE.findall(line["failures"] or "")  # classes and messages
        self.sizes: dict[str, str] = {}  # what the messages call each
        for text in line["parameters"].split(", "):
            if operand := OPERAND.fullmatch(text):
                shape = operand["shape"].split(",") if operand["shape"] else []
                self.parameters.append(Operand(bool(operand["const"]), operand["kind"], operand["name"], shape))
                continue
            name, _, fixed = text.partition("=")
            self.values[name] = fixed or name
            self.parameters += [] if fixed else [name]
        self.operands = [each for each in self.parameters if isinstance(each, Operand)]
        self.arrays = [each for each in self.operands if each.kind in ("given", "permutation")]
        views = [each for each in self.operands if each not in self.arrays and each.kind not in STRUCTS]
        self.views = sorted(views, key=lambda each: each.kind not in FACTORS)
        self.matrices = [each for each in self.views if len(each.shape) == 2]

    # ---- The signature ----

    def template_parameter(self, operand: Operand) -> str:
        return ("Entry" if self.view_type(operand) else "Operand") + operand.name.capitalize()

    def view_type(self, operand: Operand) -> str:
        """Its type with {} for that of the entries, or nothing if it may be any container or view."""
        if operand.kind in FACTORS:
            return operand.kind.capitalize() + "Factors<{}>"
        if operand.kind == "factor":
            return "Triangle<{}>"
        if operand.kind == "view":
            return "MatrixView<{}>"
        return "Triangle<MatrixSpan<{}>>" if operand.kind in TRIANGLES else ""

    def entry_type(self) -> str:
        """That of the matrix whose factors are returned, or else that of the last operand."""
        source = self.views[0 if self.line["result"] in ("lu", "qr") else -1]
        pattern = "std::remove_const_t<{}>" if self.view_type(source) else "detail::EntryOf<{}>"
        return pattern.format(self.template_parameter(source))

    def element_type(self, name: str, entry: str = "T") -> str:
        kind = self.arguments[name].type if name in self.arguments else TYPES["z"]
        return {TYPES["z"]: entry, TYPES["d"]: f"Real<{entry}>", TYPES["int"]: "magma_int_t"}[kind]

    def array_type(self, name: str, entry: str = "T") -> str:
        return f"std::vector<{self.element_type(name, entry)}>"

    def declaration(self, parameter: str | Operand) -> str:
        if isinstance(parameter, str):
            return f"{OPTIONS.get(parameter) or self.element_type(parameter, self.entry_type())} {parameter}"
        if parameter.kind in STRUCTS:
            return f"const {parameter.kind}<{self.entry_type()}>& {parameter.name}"
        if parameter in self.arrays:
            array = self.array_type(parameter.name, self.entry_type())
            return f"{'const ' * (parameter.kind == 'given')}{array}& {parameter.name}"
        deduced = self.template_parameter(parameter)
        if view := self.view_type(parameter):
            return f"const {view.format(deduced)}& {parameter.name}"
        return f"const {deduced}& {parameter.name}" if parameter.is_const else f"{deduced}&& {parameter.name}"

    # ---- The operands ----

    def triangle_of(self, operand: Operand) -> str:
        if operand.kind == "part":
            return f"detail::part_of({operand.name})"
        return operand.name if "diag" in self.arguments else f"detail::with_diagonal({operand.name})"

    def take_factor(self, triangle: str) -> None:
        trans = next(name for name, argument in self.arguments.items() if argument.role == "trans")
        self.values[trans] = f"detail::factor({triangle}.matrix).trans()"

    def take_stored_triangle(self, stored: str) -> str:
        self.body.append(f"const auto triangle = {stored};")
        for name, argument in self.arguments.items():
            if argument.role in ("uplo", "diag"):
                self.values[name] = f"triangle.{argument.role}"
        return "triangle.matrix"

    def span_of(self, operand: Operand) -> str:
        if operand.kind == "vector":
            return f"vector_span({operand.name})"
        if operand.kind == "column_major":
            return f"detail::in_order(matrix_span({operand.name}), MagmaColMajor)"
        if operand.kind == "hermitian":
            self.body.append(f"detail::require_unconjugated({operand.name}.matrix);")
        if operand.kind == "factor":
            self.take_factor(operand.name)
        is_triangle = operand.kind in (*TRIANGLES, "part", "factor")
        if "norm" in self.values and operand.shape[0] != operand.shape[1]:
            matrix = f"{operand.name}.matrix" if is_triangle else f"matrix_span({operand.name})"
            self.values["norm"] = f"detail::stored_norm(norm, {matrix}.order())"
        if is_triangle:
            return self.take_stored_triangle(f"detail::stored({self.triangle_of(operand)})")
        return f"detail::stored(matrix_span({operand.name}))"

    def declare(self, operand: Operand) -> None:
        span = self.span_of(operand)
        self.body.append(f"const auto {operand.span} = {span if operand.is_const else f'detail::writable({span})'};")
        # The C routine has no leading dimension for a single column.
        self.values[operand.name] = operand.span + ".data()" * (operand.shape[-1] == "1")

    def one_member(self, operand: Operand) -> str:
        return operand.span

    def measure(self, operand: Operand) -> None:
        """Takes the sizes that the operand is the first to have, and checks its others."""
        view, is_first = self.one_member(operand), not self.sizes
        if len(operand.shape) == 1:
            extents = {f"{view}.size()": "a vector's length"}
        elif operand.shape[0] == operand.shape[1]:
            extents = {f"detail::order_of({view})": "order"}
        else:
            extents = {f"{view}.rows()": "rows", f"{view}.cols()": "columns"}
        for size, (extent, what) in zip(operand.shape, extents.items(), strict=False):
            if len(operand.shape) == 2:
                noun = "the right side" if operand.name == "b" and "nrhs" in operand.shape else operand.name
                what = f"the matrix's {what}" if is_first else f"the {what} of {noun}"
            if size in self.sizes:
                self.body.append(f'detail::require_equal({size}, {extent}, "{self.sizes[size]} and {what}");')
            elif size == "1":
                self.body.append(f'detail::require({extent} == 1, "{operand.name} must have one column");')
            elif size != "_":
                self.body.append(f"const int64_t {size} = {extent};")
                self.sizes[size], self.values[size] = what, size
        if is_first and self.needs_least():
            self.body.append(f"const int64_t least = std::min({view}.rows(), {view}.cols());")
            self.sizes["least"] = "the smaller size of the matrix"

    def needs_least(self) -> bool:
        return False

    def take_operands(self) -> None:
        if self.views[0].kind == "array":
            x, y = self.views
            self.body.append(f"const auto [{x.span}, {y.span}] = detail::paired({x.name}, {y.name});")
            self.values["n"] = f"{x.span}.size()"
            for each in self.views:
                self.values[each.name] = each.span if each.is_const else f"detail::writable({each.span})"
            return
        if self.views[-1].kind == "alike":
            source, target = self.views
            part = source.name if source.kind == "triangle" else f"matrix_span({source.name})"
            both = f"detail::stored_alike({part}, matrix_span({target.name}))"
            self.body.append(f"const auto [part, {target.span}] = {both};")
            self.values |= {"uplo": "part.uplo", source.name: "part.matrix", target.name: target.span}
            self.measure(target)
            return
        for operand in self.matrices + [each for each in self.views if each not in self.matrices]:
            self.declare(operand)
            self.measure(operand)

    # ---- The call ----

    def passed(self) -> list[str]:
        """A view brings its leading dimension or stride, and a last `info` is left out."""
        names = [name for name, argument in self.arguments.items() if argument.role not in ("ld", "inc")]
        names = names[:-1] if names[-1] == "info" else names
        return list(filter(None, (self.values[name] for name in names)))

    def throw_findings(self, call: str) -> None:
        if self.failures:
            call = f"const magma_int_t info = {call}"
        self.body.append(f"{call};")
        for (name, message), bound in reversed(list(zip(self.failures, ["0", "n"], strict=False))):
            # The code of an IndefiniteMatrix is the order of the minor.
            code = "static_cast<magma_int_t>(info - n)" if (name, bound) == ("IndefiniteMatrix", "n") else "info"
            self.body.append(f"if (info > {bound}) throw {name}({', '.join(filter(None, [code, message]))});")

    def call(self) -> str:
        """Writes the rest of the body, and returns the type of the result."""
        if not self.line["result"]:
            self.throw_findings(f"{self.routine}({', '.join(self.passed())})")
            return "void"
        self.values |= {"result": "", "queue": ""}
        arguments = ", ".join(["queue", self.routine, *self.passed()])
        if self.line["result"] == "pending":
            self.body.append(f"return {{{arguments}}};")
            return "Pending<Real<T>>"
        self.body.append(f"return detail::wait_for<Real<T>>({arguments});")
        return "Real<T>"

    def helper_call(self, operand_name: str = "{}") -> str:
        helper = re.sub(r"\bk[A-Z]", r"detail::Symmetry::\g<0>", self.line["helper"])
        names = [each if isinstance(each, str) else operand_name.format(each.name) for each in self.parameters]
        return f"detail::{helper}({', '.join(names)})"

    def write_body(self) -> str:
        if self.line["helper"]:
            self.body.append(f"{self.routine}({self.helper_call()}, queue);")
            return "void"
        self.take_operands()
        return self.call()

    def notes(self) -> list[str]:
        names = [name for name, _ in self.failures]
        return [f"A positive info is thrown as {', or beyond n as '.join(names)}."] * bool(names)

    def text(self, comment: list[str]) -> str:
        result = self.write_body()
        template = [f"class {self.template_parameter(each)}" for each in self.views]
        queue = "const Queue& queue" if self.line["result"] == "pending" else "magma_queue_t queue = nullptr"
        parameters = [*map(self.declaration, self.parameters), queue]
        return "\n".join(
            [
                *(f"// {line}" for line in [*comment, *self.notes()]),
                # T also keeps the function out of the way of the standard library's of the same name.
                f"template <{', '.join(template)}, class T = {self.entry_type()}>",
                f"{result} {self.line['name']}({', '.join(parameters)}) {{",
                *self.body,
                "}\n",
            ]
        )


class Factorisation(Function):
    """One that calls a routine of LAPACK's, on column-major copies of any row-major matrices, and waits."""

    def span_of(self, operand: Operand) -> str:
        span = f"matrix_span({operand.name})"
        if operand.kind in FACTORS:
            span = f"{operand.name}.matrix"
        elif operand.kind in TRIANGLES:
            span = f"{self.triangle_of(operand)}.matrix"
            self.take_triangle(operand.name)
        return f"detail::read_only({span})" if operand.is_const else span

    def take_triangle(self, triangle: str) -> None:
        if "uplo" in self.values:
            cause = "one matrix is given by its lower triangle and the other by its upper"
            self.body.append(f'detail::require({self.values["uplo"]} == {triangle}.uplo, "{cause}");')
        self.values |= {"uplo": f"{triangle}.uplo", "diag": f"{triangle}.diag"}

    def given_arrays(self) -> dict[str, str]:
        given = {each.name: each.name for each in self.arrays if each.kind == "given"}
        if fields := FACTORS.get(self.views[0].kind):
            given[fields[0]] = f"{self.views[0].name}.{fields[1]}"
        return given

    def new_array(self) -> str | None:
        result = self.line["result"]
        return FACTORS[result][0] if result in FACTORS else None if result == "inertia" else result

    def needs_least(self) -> bool:
        return bool((self.new_array() and not self.line["length"]) or self.given_arrays())

    def check_operands(self) -> None:
        for name, array in self.given_arrays().items():
            self.body.append(f'detail::require_equal(least, static_cast<int64_t>({array}.size()), "{LENGTHS[name]}");')
            self.values[name] = array
        if self.views[0].kind == "tall":
            cause = f"{self.line['name']} needs at least as many rows as columns"
            self.body.append(f'detail::require_supported(m >= n, "{cause}");')
        if self.views[0].kind == "qr" and "trans" in self.parameters:
            cause = "LAPACK cannot transpose a complex Q without conjugating it"
            self.body += [
                f'detail::require_supported(!detail::kIsComplex<T> || trans != Op::kTranspose, "{cause}");',
                f"detail::require_apart(matrix_span({self.values['tau']}), {self.views[1].span});",
            ]
        for first, second in combinations(self.views, 2):
            a, b = first.span, second.span
            if second.kind == "solution" and first.shape == second.shape:
                same = f"coincide(detail::footprint({a}), detail::footprint({b}))"
                self.body.append(f"if (!detail::is_in_order({a}, {b}.order()) || !{same})")
            if not (first.is_const and second.is_const):
                self.body.append(f"detail::require_apart({a}, {b});")

    def allocate(self, name: str) -> None:
        self.body.append(f"{self.array_type(name)} {name}({self.line['length'] or 'least'});")
        self.values[name] = name

    def run(self) -> None:
        self.values |= dict.fromkeys(WORKSPACES, "")
        if "info" in list(self.arguments)[:-1]:
            self.body.append("magma_int_t info = 0;")
            self.values["info"] = "&info"
        self.throw_findings(f"detail::lapack({', '.join(['queue', self.routine, *self.passed()])})")

    def call(self) -> str:
        result, array, first = self.line["result"], self.new_array(), self.views[0]
        self.check_operands()
        if self.line["fallback"]:
            self.body.append("// The C routine would return at once.")
            self.body.append(f"if (nrhs == 0) return {self.line['fallback']}({first.name}, queue);")
        for each in filter(lambda each: each.kind == "permutation", self.arrays):
            self.body.append(f"{each.name}.assign(n, 0);")
            self.values[each.name] = each.name
        if result == "inertia":
            self.body.append("std::array<int, 3> counts{};")
            self.values["inertia"] = "counts"
        elif array:
            self.allocate(array)
        self.run()
        if result == "inertia":
            self.body.append("return {counts[0], counts[1], counts[2]};")
            return "Inertia"
        if result in FACTORS:
            self.body.append(f"return {{{first.span}, std::move({array})}};")
            return self.view_type(Operand(False, result, "", [])).format("T")
        self.body += [f"return {array};"] * bool(array)
        return self.array_type(array) if array else "void"


def batch_notes(function: Function) -> list[str]:
    return ["For each member." + " A positive info is thrown as BadMembers." * ("info" in function.arguments)]


class BatchedFactorisation(Factorisation):
    """One on batches of column-major members of one size, which makes the arrays of pointers, and waits."""

    def view_type(self, operand: Operand) -> str:
        if operand.kind == "lu":
            return "LuBatch<{}>"
        return f"Batch<{super().view_type(operand) or 'MatrixSpan<{}>'}>"

    def array_type(self, name: str, entry: str = "T") -> str:
        return f"OwnedVector<{self.element_type(name, entry)}>"

    def declare(self, operand: Operand) -> None:
        name = operand.name
        batch = name + ".factors" * (operand.kind == "lu")
        if operand.kind in TRIANGLES:
            self.take_triangle(f"{name}.first")
            batch = f"Batch{{detail::with_diagonal({name}.first).matrix, {name}.stride, {name}.count}}"
        elif operand.kind == "factor":
            self.take_factor(f"{name}.first")
            first = self.take_stored_triangle(f"detail::stored({name}.first)")
            batch = f"Batch{{{first}, {name}.stride, {name}.count}}"
        self.body.append(f"const auto {operand.span} = {batch};")
        self.values[name] = f"detail::listed({operand.span}, queue)"

    def one_member(self, operand: Operand) -> str:
        return f"{operand.span}.first"

    def needs_least(self) -> bool:
        return bool(self.new_array())

    def list_vectors(self, name: str, array: str) -> None:
        self.values[name] = f"detail::listed({array}, {self.views[0].span}, queue)"

    def check_operands(self) -> None:
        for place, operand in enumerate(self.views):
            if not operand.is_const:
                spans = [each.span for each in [operand, *self.views[:place]]]
                self.body.append(f"detail::require_output({', '.join(spans)});")
        for name, array in self.given_arrays().items():
            self.list_vectors(name, array)

    def allocate(self, name: str) -> None:
        batch = self.views[0].span
        self.body.append(f"{self.array_type(name)} {name}(least * {batch}.count, {batch}.first.data(), queue);")
        self.list_vectors(name, name)

    def run(self) -> None:
        batch = self.views[0].span
        self.values |= dict.fromkeys(["info", "batchcount", "queue"], "")
        start = f"detail::batched(queue, {batch}.count"
        if "info" in self.arguments:
            start = f"detail::with_info(queue, {batch}.count, {batch}.first.data()"
        self.body.append(f"{', '.join([start, self.routine, *self.passed()])});")

    def notes(self) -> list[str]:
        return batch_notes(self)


class UnequalBatch(Function):
    """One on sequences of the operands of a single function, whose helper makes each member's arguments."""

    def entry_type(self) -> str:
        return f"detail::EntryOf<detail::MemberOf<{self.template_parameter(self.views[-1])}>>"

    def write_body(self) -> str:
        members = ", ".join(f"auto&& {each.name}_member" for each in self.views)
        sequences = ", ".join(each.name for each in self.views)
        self.body += [
            f"const auto bind = [&]({members}) {{ return {self.helper_call('{}_member')}; }};",
            f"const auto calls = detail::calls_for(bind, {sequences});",
        ]
        if "info" in self.arguments:
            arguments = "detail::gathered(calls, beside, queue)"
            self.body.append("const void* beside = detail::checked_memory(calls);")
            self.body.append(f"detail::with_info(queue, calls.size(), beside, {self.routine}, {arguments});")
        else:
            self.body.append(f"detail::vbatched({self.routine}, calls, queue);")
        return "void"

    def notes(self) -> list[str]:
        return batch_notes(self)


CLASSES = {"lapack": Factorisation, "batched": BatchedFactorisation, "vbatched": UnequalBatch}


def functions(families: list[Family]) -> Iterator[str]:
    for family in families:
        for paragraph in family.paragraphs:
            for text, routine in paragraph.cpp_lines:
                line = LINE.fullmatch(text)
                if line is None:
                    raise SystemExit(f"{family.path}: it is not a c++ line: {text}")
                try:
                    yield CLASSES.get(family.path.stem, Function)(line, routine).text(paragraph.comment)
                except KeyError as error:
                    raise SystemExit(f"{family.path}: nothing gives the argument {error} in: {text}") from error
