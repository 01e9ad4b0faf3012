"""Writes the C headers, the entry points and the Fortran modules from the table in interface/routines/."""

from __future__ import annotations

import argparse
import subprocess
from collections.abc import Iterator
from pathlib import Path

import c
import calls
import compatible
import cpp
import fortran
import magmaf
import options
from table import read_family

GENERATED = Path("interface/generated")


def outputs() -> Iterator[tuple[Path, str]]:
    families = {path.stem: read_family(path) for path in sorted(Path("interface/routines").glob("*.txt"))}
    for name, family in families.items():
        yield Path("include", family.header), c.header(family)
        yield GENERATED / f"{name}.cpp", c.entry_points(family)
    mpi = families.pop("mpi")
    routines = [routine for family in families.values() for routine in family.routines]
    yield Path("include/magma_v2.h"), compatible.whole_interface([family.header for family in families.values()])
    yield from options.files()
    yield Path("include/pumice_pointers.h"), compatible.pointer_types()
    yield Path("include/magma.h"), compatible.short_forms(routines)
    yield Path("include/pumice_scalar_macros.h"), compatible.scalar_macros(Path("interface/routines/scalars.def"))
    yield Path("include/magma_operators.h"), compatible.operators(Path("interface/routines/operators.def"))
    constants = Path("include/pumice_types.h").read_text() + options.constants()
    yield GENERATED / "pumice.f90", fortran.main_module(routines, constants)
    yield GENERATED / "magmaf.cpp", magmaf.entry_points(routines)
    yield GENERATED / "magma.f90", magmaf.module(routines)
    yield GENERATED / "pumice_mpi.f90", fortran.mpi_module(mpi.routines)
    yield GENERATED / "mpi_fortran.cpp", c.fortran_shims(mpi)
    for name, text in cpp.headers(list(families.values()), mpi.routines):
        yield Path("include", name), text
    yield Path("testing/unit/runtime/every_routine.inc"), calls.rows(routines)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clang-format", required=True, help="the program that lays out C and C++")
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if a file is stale")
    flags = parser.parse_args()
    stale = []
    for path, text in outputs():
        if path.suffix in (".h", ".hpp", ".cpp"):
            command = [flags.clang_format, f"--assume-filename={path}"]
            text = subprocess.run(command, input=text, stdout=subprocess.PIPE, text=True, check=True).stdout
        if not path.exists() or path.read_text() != text:
            stale.append(str(path))
            if not flags.check:
                path.write_text(text)
    if flags.check and stale:
        raise SystemExit(f"Run `make generate`: the table has changed since {', '.join(stale)} were written.")


if __name__ == "__main__":
    main()
