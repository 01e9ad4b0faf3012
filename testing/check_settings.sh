#!/usr/bin/env bash
# Checks that a wrong setting stops the build before anything is compiled, naming its variable. Needs nvcc.
set -euo pipefail
build=$(mktemp -d)
trap 'rm -rf "$build"' EXIT

for setting in CXX=/nowhere/g++ NVCC=/nowhere/nvcc CUDADIR=/nowhere GPU_TARGET=Pascale GPU_TARGET=sm_12 GPU_TARGET= \
  BACKEND=hip 'LAPACK_LIBS=-L/nowhere -lblas' LAPACK_LIBS=-lnothing LAPACK_LIBS=-lopenblas64; do
  if output=$(make lib BUILD="$build" "$setting" 2>&1) || [[ $output != *"$setting"* ]] || [ -e "$build/obj" ]; then
    printf 'check_settings: %s was not refused at once, by name:\n%s\n' "$setting" "$output" >&2
    exit 1
  fi
done
echo "Wrong settings are refused."
