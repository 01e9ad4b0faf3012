#!/usr/bin/env bash
# Installs a source tree, builds and runs a client against the installation in every documented way, and
# uninstalls. Usage: check_install.sh SOURCE_TREE [MAKE_SETTING...]
set -euo pipefail
tree=$(realpath "$1")
shift
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
prefix=$work/prefix
site_make() { make -s -C "$tree" prefix="$prefix" "${settings[@]}" "$@"; }
settings=("$@")
fail() { echo "check_install: $*" >&2; exit 1; }

site_make install DESTDIR="$work/stage"
[ ! -e "$prefix" ] || fail "DESTDIR was ignored"
mv "$work/stage$prefix" "$prefix"
[ "$(ls "$prefix/include")" = pumice ] || fail "a header is outside include/pumice"
! grep -rlF -e "$tree" -e "$work/stage" "$prefix" || fail "the files above point into the checkout or DESTDIR"

cp -r "$tree/testing/clients/installed" "$work/client"
cd "$work/client"
export PKG_CONFIG_PATH=$prefix/lib/pkgconfig
is_static() { [[ $(readelf -d "$1") != *libpumice* ]] || fail "$1 needs the shared library"; }

cc -std=c99 client.c -o shared $(pkg-config --cflags --libs pumice) -Wl,-rpath,"$prefix/lib"
cc -std=c99 client.c -o static $(pkg-config --cflags --libs --static pumice | sed 's/-lpumice/-l:libpumice.a/')
cmake -S . -B cmake -DCMAKE_PREFIX_PATH="$prefix" >/dev/null
cmake --build cmake >/dev/null
is_static static
is_static cmake/static_client
for program in ./shared ./static cmake/shared_client cmake/static_client; do "$program"; done

configure_languages() { cmake -S languages -B languages/cmake -DCMAKE_PREFIX_PATH="$prefix" -DWANTED="$1" 2>&1; }
wanted=pumice
[ ! -e "$prefix/lib/libpumice_mpi.so" ] || wanted+=';MPI'
[ ! -e "$prefix/lib/libpumice_fortran.a" ] || wanted+=';Fortran'
! output=$(configure_languages nonsense) && [[ $output == *'No component nonsense'* ]] || fail "an unknown component: $output"
output=$(configure_languages "$wanted") || fail "$output"
cmake --build languages/cmake >/dev/null
for program in languages/cmake/*_client; do "$program"; done

# A function that nvcc defines is the one that a compiler without CUDA's include path calls.
if command -v nvcc >/dev/null; then
  prototype=$'#include <magma_v2.h>\nvoid f(magmaFloatComplex*, magmaDoubleComplex*, magmaHalf*)'
  echo "$prototype {}" >defines.cu
  echo "$prototype; int main() { f(0, 0, 0); }" >calls.cpp
  nvcc -c defines.cu $(pkg-config --cflags pumice)
  c++ calls.cpp defines.o -o mixed $(pkg-config --cflags pumice) -Wl,--unresolved-symbols=ignore-all
  ! nm -uC mixed | grep ' f(' || fail "nvcc and c++ see different types"
fi

# The link lines that clients write for MAGMA: pkg-config's, the bare name, and the archive without OpenMP's flag.
site_make install MAGMA_NAMES=1
magma_libs=$(pkg-config --libs magma)
cc -std=c99 -include magmablas.h -include magma.h -c client.c $(pkg-config --cflags magma)
cc client.o -o named $magma_libs -Wl,-rpath,"$prefix/lib"
cc client.o -o bare -L"$prefix/lib" -lmagma_sparse -lmagma -lm -Wl,-rpath,"$prefix/lib"
c++ client.o -o archive $(sed 's/-lmagma /-l:libmagma.a /' <<<"$magma_libs")
is_static archive
for program in ./named ./bare ./archive; do "$program"; done

# Old codes and `use magma` need only MAGMA's flags, and the probes of some clients look for magma.mod itself.
if [ -e "$prefix/include/pumice/pumice.mod" ]; then
  printf '%s\n' 'use magma' 'if (magmaf_num_gpus() < 1) error stop' 'end' >uses_magma.f90
  "${FC:-gfortran}" uses_magma.f90 -o uses_magma -I"$prefix/include" $magma_libs -Wl,-rpath,"$prefix/lib"
  ./uses_magma
fi

# MAGMA's headers bring in others, and CUDA's where they are on the path. Pumice's own do not.
for header in "$prefix"/include/*.h; do
  [[ $header == */magma_config.h ]] || printf '#include <%s>\nmagma_queue_t queue;\nbool truth = true;\n' "${header##*/}" |
    c++ -fsyntax-only -x c++ -I"$prefix/include" -
done
cc -std=c99 -Wall -Werror -fsyntax-only -x c $(pkg-config --cflags magma) - <<'END'
#include <magma_v2.h>
void check(bool holds) { assert(holds); }
#ifdef MAGMA_HAVE_CUDA
CUstream stream;
cublasHandle_t cublas;
cusparseHandle_t cusparse;
#endif
END
[[ $magma_libs != *-lcudart* ]] || cc -E -dM $(pkg-config --cflags magma) client.c | grep -w MAGMA_HAVE_CUDA >/dev/null ||
  fail "MAGMA_HAVE_CUDA is not defined"
! cc -M $(pkg-config --cflags pumice magma) client.c | grep -E '/(cuda|cublas_v2)\.h' || fail "Pumice's headers bring in CUDA's"

site_make uninstall
left=$(find "$prefix" ! -type d)
[ -z "$left" ] || fail "uninstall left $left"
echo "The installation from $tree works."
