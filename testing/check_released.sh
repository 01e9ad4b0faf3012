#!/usr/bin/env bash
# Checks that a release's functions and constants are unchanged, and that its examples, built against its headers,
# run on today's library. Usage: check_released.sh ARCHIVE LIBDIR; CC (a GCC) and CXX name the compilers.
set -euo pipefail
today=$PWD/include
link=(-L"$(realpath "$2")" -Wl,-rpath,"$(realpath "$2")" -lpumice -lm)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
tar -xzf "$1" -C "$work"
cd "$work"

# One program repeats the release's prototypes, links each function and prints each constant.
printf '#include <%s>\n' stdio.h magma_v2.h pumice_partial_sums.h >interface.c
$CC -Iinclude -fsyntax-only -aux-info prototypes interface.c
grep '^/\* include/.* extern ' prototypes >>interface.c
functions=$(sed -n 's/.* extern [^(]*[ *]\(\w*\) (.*/\1/p' interface.c)
constants=$(grep -ohE '\bMagma\w+ =|define MAGMA_(SUCCESS|ERR\w*)' include/*.h | grep -oE '(Magma|MAGMA)\w+')
{
  echo 'void (*functions[])(void) = {' $(printf '(void (*)(void))%s, ' $functions) '};'
  echo 'int main(void) {'
  for name in $constants 'sizeof(magma_int_t)' '__alignof__(magma'{Float,Double}'Complex)'; do
    echo "printf(\"$name %d\\n\", (int)$name);"
  done
  echo '}'
} >>interface.c
$CC -Iinclude interface.c -o released "${link[@]}"
$CC -I"$today" interface.c -o today "${link[@]}"
diff <(./released) <(./today)

for sources in matrix_norms.cpp 'hybrid_lu/main.cpp hybrid_lu/*_nocuda.cpp' 'poisson_cg/main.cpp poisson_cg/*_nocuda.cpp'; do
  (cd examples && $CXX -std=c++17 -fopenmp -I.. -I../include $sources -o "../${sources%%[./]*}" "${link[@]}" $LAPACK_LIBS)
done
./matrix_norms -t >/dev/null
./hybrid_lu 300 >/dev/null
./poisson_cg 40 >/dev/null
echo "The $(wc -w <<<"$functions") functions and the examples of $(basename "$1" .tar.gz) still work."
