#!/usr/bin/env bash
# Builds the sdist, a wheel from that, and tests the wheel in a clean environment outside the checkout.
# Usage: check_wheel.sh PYTHON DIRECTORY, after `make lib`. PYTHON has pip and pyproject.toml's build requirements.
set -euo pipefail
python=$1 work=$2 root=$PWD
mkdir -p "$work"

sdist=$(PYTHONPATH=python "$python" -B -c 'import backend, sys; print(backend.build_sdist(sys.argv[1]))' "$work")
tar -xzf "$work/$sdist" -C "$work"
tree=$work/${sdist%.tar.gz}
# The library's objects save compiling it again. They are copied after their stamps, so that they are newer.
mkdir -p "$tree/build/obj"
[ ! -f make.inc ] || cp make.inc "$tree"
cp -r build/stamps "$tree/build"
cp -r build/obj/{control,interface,magmablas} "$tree/build/obj"
PATH=$(dirname "$python"):$PATH "$python" -m pip wheel -q --no-build-isolation --no-deps --no-cache-dir -w "$work" "$tree"

wheel=$(echo "$work"/pumice-*.whl)
bytes=$(stat -c %s "$wheel")
echo "The wheel has $bytes bytes."
[ "$bytes" -lt 30000000 ] || { echo "That is over the limit of 30 MB." >&2; exit 1; }

"$python" -m venv --without-pip "$work/clean"
"$python" -m pip --python "$work/clean/bin/python" install -q --no-compile "$wheel[test]"
cp -r "$tree/python/tests" "$work"
rm -r "$tree"
cd "$work"
if ldd clean/lib/*/site-packages/pumice/_core.*.so | grep -vE '/site-packages/pumice/|linux-vdso|ld-linux|lib(c|m|dl|rt|pthread)\.so'; then
  echo "The wheel needs those libraries, and does not carry them." >&2
  exit 1
fi
PUMICE_LIBRARY=$root/lib/libpumice.so clean/bin/python -B -m pytest -q -p no:cacheprovider tests
