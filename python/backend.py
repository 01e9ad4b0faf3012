"""The build backend that pip calls (PEP 517). make builds the package, and this packs it.

make's settings come from make.inc, from the environment, and from pip's --config-settings NAME=VALUE.
"""

from __future__ import annotations

import base64
import hashlib
import io
import os
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
import tarfile
import tempfile
import zipfile
from pathlib import Path
from typing import Any

if sys.version_info >= (3, 11):
    import tomllib
else:
    import tomli as tomllib

# What a build needs, and the manual.
SOURCES = ["LICENSE", "Makefile", "README.md", "make.inc.example", "pyproject.toml"]
SOURCES += ["control", "docs", "include", "interface", "magmablas", "mk", "packaging", "python", "tools"]


def project() -> dict[str, Any]:
    table: dict[str, Any] = tomllib.loads(Path("pyproject.toml").read_text())["project"]
    parts = re.findall(r"#define PUMICE_VERSION_\w+ (\d+)", Path("include/pumice_types.h").read_text())
    return {**table, "version": ".".join(parts)}


def stem() -> str:
    return "{name}-{version}".format(**project())


def metadata() -> bytes:
    table = project()
    fields = [("Metadata-Version", "2.4"), ("Name", table["name"]), ("Version", table["version"])]
    fields += [("Summary", table["description"]), ("Requires-Python", table["requires-python"])]
    fields += [("License-File", name) for name in table["license-files"]]
    fields += [("Requires-Dist", requirement) for requirement in table["dependencies"]]
    for extra, requirements in table["optional-dependencies"].items():
        fields += [
            ("Provides-Extra", extra),
            *(("Requires-Dist", f'{each}; extra == "{extra}"') for each in requirements),
        ]
    fields.append(("Description-Content-Type", "text/markdown"))
    return "".join(f"{name}: {value}\n" for name, value in fields).encode() + b"\n" + Path(table["readme"]).read_bytes()


def wheel_tag() -> str:
    """The package needs only the C library, in at least the version that it was built with."""
    python = f"cp{sysconfig.get_config_var('py_version_nodot')}"
    library, version = platform.libc_ver()
    system = f"manylinux_{version.replace('.', '_')}" if library == "glibc" else "linux"
    return f"{python}-{python}{sys.abiflags}-{system}_{platform.machine()}"


def bundle_openmp(module: Path) -> None:
    """Gives the module its own copy of OpenMP's run time, under a name that PyTorch's copy cannot be taken for."""
    listing = subprocess.run(["ldd", module], stdout=subprocess.PIPE, text=True, check=True).stdout
    for name, path in re.findall(r"(libg?omp\.so\S*) => (/\S+)", listing):
        private = module.with_name(name.replace(".so", "-pumice.so", 1))
        shutil.copyfile(path, private)
        subprocess.run(["patchelf", "--set-soname", private.name, private], check=True)
        subprocess.run(["patchelf", "--replace-needed", name, private.name, module], check=True)
    subprocess.run(["patchelf", "--force-rpath", "--set-rpath", "$ORIGIN", module], check=True)


def record(name: str, content: bytes) -> str:
    digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).rstrip(b"=").decode()
    return f"{name},sha256={digest},{len(content)}\n"


def build_wheel(
    wheel_directory: str, config_settings: dict[str, str] | None = None, metadata_directory: str | None = None
) -> str:
    settings = [f"{name}={value}" for name, value in (config_settings or {}).items()]
    with tempfile.TemporaryDirectory() as staging:
        command = ["make", "stage-python", f"PYTHON={sys.executable}", f"PYTHON_STAGE={staging}", *settings]
        subprocess.run(command, check=True, close_fds=False)  # a parent make's jobs come through open files
        package = Path(staging, "pumice")
        bundle_openmp(package / f"_core{sysconfig.get_config_var('EXT_SUFFIX')}")
        files = {f"pumice/{path.name}": path.read_bytes() for path in sorted(package.iterdir())}
    info = f"{stem()}.dist-info"
    files[f"{info}/METADATA"] = metadata()
    files[f"{info}/WHEEL"] = (
        f"Wheel-Version: 1.0\nGenerator: pumice\nRoot-Is-Purelib: false\nTag: {wheel_tag()}\n".encode()
    )
    files.update({f"{info}/licenses/{name}": Path(name).read_bytes() for name in project()["license-files"]})
    files[f"{info}/RECORD"] = ("".join(record(*item) for item in files.items()) + f"{info}/RECORD,,\n").encode()
    name = f"{stem()}-{wheel_tag()}.whl"
    with zipfile.ZipFile(Path(wheel_directory, name), "w") as wheel:
        for path, content in files.items():
            entry = zipfile.ZipInfo(path)
            entry.external_attr = (0o100755 if ".so" in path else 0o100644) << 16
            wheel.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return name


def prepare_metadata_for_build_wheel(metadata_directory: str, config_settings: object = None) -> str:
    info = Path(metadata_directory, f"{stem()}.dist-info")
    info.mkdir(exist_ok=True)
    (info / "METADATA").write_bytes(metadata())
    return info.name


def build_sdist(sdist_directory: str, config_settings: object = None) -> str:
    def without_caches(entry: tarfile.TarInfo) -> tarfile.TarInfo | None:
        entry.uid, entry.gid, entry.uname, entry.gname = 0, 0, "", ""
        return None if os.path.basename(entry.name) in ("__pycache__", ".hypothesis") else entry

    name = f"{stem()}.tar.gz"
    with tarfile.open(Path(sdist_directory, name), "w:gz", format=tarfile.PAX_FORMAT) as archive:
        for source in SOURCES:
            archive.add(source, f"{stem()}/{source}", filter=without_caches)
        entry = tarfile.TarInfo(f"{stem()}/PKG-INFO")
        entry.size = len(metadata())
        archive.addfile(entry, io.BytesIO(metadata()))
    return name
