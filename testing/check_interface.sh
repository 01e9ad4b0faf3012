#!/usr/bin/env bash
# Checks that the C headers compile strictly as C99 and C++, alone and on either side of CUDA's, and that the
# shared library exports all they declare and nothing internal.
# Usage: check_interface.sh LIBRARY [CUDA_INCLUDE_FLAG]; CC, CXX and NVCC name the compilers.
set -euo pipefail
export LC_ALL=C
library=$1
cuda=${2:-}

fail() { echo "check_interface: $*" >&2; exit 1; }

compiles() {
  local flags=$1 source
  shift
  source=$(printf '#include <%s>\n' "$@"; cat <<'END'
#if defined(min) || defined(max)
#error min or max is a macro
#endif
typedef char complex_layout[sizeof(magmaDoubleComplex) == 16 && __alignof__(magmaDoubleComplex) == 16 &&
                            sizeof(magmaFloatComplex) == 8 && __alignof__(magmaFloatComplex) == 8 ? 1 : -1];
double use(magmaDoubleComplex z, magma_queue_t* q) { magma_queue_create(0, q); return MAGMA_Z_ABS(z); }
END
  )
  for compiler in "${CC:-cc} -x c -std=c99" "${CXX:-c++} -x c++ -std=c++11"; do
    $compiler -pedantic -Wall -Wextra -Werror -fsyntax-only -Iinclude $flags - <<<"$source" ||
      fail "$compiler rejects $*"
  done
}

compiles "" magma_v2.h
compiles -DMAGMA_ILP64 magma.h
if [ -n "$cuda" ]; then
  compiles "$cuda" magma_v2.h cuda_runtime_api.h cublas_v2.h
  compiles "$cuda" cuda_runtime_api.h cublas_v2.h magma_v2.h
  $NVCC -Werror all-warnings -x cu -ptx -o /dev/null -include include/magma_operators.h include/magma_v2.h ||
    fail "nvcc warns of the headers"
fi

declared=$(${CC:-cc} -E -P -x c include/magma_v2.h | grep -oE '\b(magma|magmablas|lapack)_\w+ *\(' | tr -d ' (' |
  grep -vxE 'magma_(ceildiv|roundup)' | sort -u)
exported=$(nm -D --defined-only "$library" | awk '{print $3}' | sort -u)
missing=$(comm -23 <(echo "$declared") <(echo "$exported"))
[ -z "$missing" ] || fail "declared but not exported:" $missing
for name in $(comm -13 <(echo "$declared") <(echo "$exported")); do
  case $name in
    pumice_*) ;;
    magmaf_*_ | magmablasf_*_) grep -qiw "${name%_}" interface/generated/magma.f90 ;;
    *) grep -qw "$name" include/* ;;
  esac || fail "exported but not declared: $name"
done
echo "The headers and $(wc -l <<<"$exported") exported symbols are in order."
