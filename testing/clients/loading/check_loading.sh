#!/usr/bin/env bash
# Checks that a CUDA build loads and runs with no CUDA library in reach, and which cuBLAS it takes.
# Usage: check_loading.sh LIBDIR CUDA_LIBDIR WHICH_CUBLAS_OBJECT; CC compiles C, and LINK links C++.
set -euo pipefail
built=$(realpath "$1")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
fail() { echo "check_loading: $*" >&2; exit 1; }

[[ $(readelf -d "$built/libpumice.so") != *'[libcu'* ]] || fail "libpumice.so needs a library of CUDA's"

# The loader stops at the first file of a name, so an empty one hides the real one.
mkdir "$work"/{empty,toolkit,other}
for library in "$2"/libcu{dart,blas,blasLt,solver}.so.*; do touch "$work/empty/${library##*/}"; done
$CC -Iinclude "$(dirname "$0")/without_cublas.c" -o "$work/client" -L"$built" -lpumice -Wl,-rpath,"$built"
run_client() { MAGMA_ROUTE=auto LD_LIBRARY_PATH=$work/empty:${LD_LIBRARY_PATH:-} "$work/client" 2>"$work/log" || fail "$(<"$work/log")"; }
run_client
touch "$work/empty/libcuda.so.1"
run_client

# stand_in NAME OUTPUT FUNCTIONS FLAG...
stand_in() { printf "const char* %s(void) { return \"$1\"; }\n" $3 | $CC -x c - -fPIC -o "$work/$2" "${@:4}"; }
functions=$(nm --quiet "$built/libpumice.a" | awk '$1 == "w" && $2 ~ /^cublas/ { print $2 }')
soname=$(readelf -d "$2/libcublas.so" | sed -n 's/.*soname: \[\(.*\)\]/\1/p')
stand_in toolkit "toolkit/$soname" "$functions" -shared -Wl,-soname,"$soname"
stand_in other other/libcublas.so.99 "$functions" -shared
stand_in old other/libcublas.so.1 cublasGetStatusString -shared
stand_in static whole.o "$functions" -c
stand_in static part.o cublasGetStatusString -c
for linked in '' whole.o part.o; do $LINK "$3" ${linked:+"$work/$linked"} "$built/libpumice.a" -ldl -o "$work/which$linked"; done

# expect PATTERN DIRECTORY PROGRAM ARGUMENT...
expect() {
  local said
  said=$(cd "$work" && LD_LIBRARY_PATH=$work/$2:${LD_LIBRARY_PATH:-} "./$3" "${@:4}")
  [[ $said == $1 ]] || fail "${*:3} said: $said"
}
expect 'toolkit: shared' toolkit which use
expect 'other: shared' toolkit which other/libcublas.so.99 use
expect 'toolkit: shared' toolkit which other/libcublas.so.99 "$soname" use
expect 'static: shared' toolkit whichwhole.o use
expect 'toolkit: *--whole-archive' toolkit whichpart.o use
expect '*hides functions*' toolkit which
expect 'toolkit: *two cuBLAS*' toolkit which use other/libcublas.so.99
expect 'toolkit: *two cuBLAS*' toolkit which other/libcublas.so.1 use
expect '*needs cuBLAS*LD_LIBRARY_PATH*' empty which use
echo "The library runs without CUDA's, and takes the program's cuBLAS."
