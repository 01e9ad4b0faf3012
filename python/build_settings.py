"""Prints what mk/python.mk needs to know of this Python, or nothing if it lacks what a build needs.

The words are the suffix of an extension module, nanobind's directory, whether the tests can run, and the
directories of NumPy's and Python's headers. NumPy's comes first, since Debian links its own NumPy into Python's.
"""

from __future__ import annotations

import sysconfig
from importlib import metadata, util
from pathlib import Path


def directory(package: str) -> Path | None:
    found = util.find_spec(package)
    return Path(found.origin).parent if found is not None and found.origin is not None else None


def main() -> None:
    nanobind, numpy, headers = directory("nanobind"), directory("numpy"), Path(sysconfig.get_path("include"))
    if nanobind and numpy and (headers / "Python.h").exists() and not metadata.version("numpy").startswith("1."):
        tests = "tests" if directory("pytest") and directory("hypothesis") else "no-tests"
        print(sysconfig.get_config_var("EXT_SUFFIX"), nanobind, tests, numpy / "_core/include", headers)


if __name__ == "__main__":
    main()
