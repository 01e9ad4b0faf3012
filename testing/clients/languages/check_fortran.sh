#!/usr/bin/env bash
# Checks that the Fortran module has every routine that the library exports, and that its generator stops at what
# it has no rule for. Usage: check_fortran.sh MODULE_DIRECTORY LIBRARY; FC names the compiler.
set -euo pipefail
modules=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

fail() { echo "check_fortran: $*" >&2; exit 1; }

# The pumice_v1_ names serve libpumice_mpi alone.
routines=$(nm -D --defined-only --format=just-symbols "$2" | sed '/^pumice_v1_/d; s/_internal$//')
{ printf 'use pumice, only: %s\n' $routines; echo end; } >"$work/every_routine.f90"
${FC:-gfortran} -I"$modules" -c "$work/every_routine.f90" -o "$work/every_routine.o" || fail "the module lacks a routine of $2"

generate() {
  printf '# 1 "include/new.h"\ntypedef int magma_int_t;\n%s\n' "$1" |
    awk -v headers=include -f tools/c_declarations.awk -f tools/fortran_module.awk
}

while read -r declaration; do
  if generate "$declaration" >/dev/null 2>"$work/message"; then fail "the generator accepts: $declaration"; fi
  grep -q 'cannot bind' "$work/message" || fail "the generator gives no reason to refuse: $declaration"
done <<'END'
void magma_f(long double x);
void magma_f(magma_unknown_t* x);
unsigned magma_f(int n);
void magma_f(double x[3]);
void magma_f(double*);
void magma_f(int n, ...);
void magma_f();
void magma_f(void (*callback)(int));
void magma_f(double** ptr);
void magma_f_internal(int n);
extern int magma_counter;
typedef enum { MagmaFirst, MagmaSecond } magma_place_t;
void magma_f(int n)
END

# A parameter's name must change nothing but itself.
for name in info ptr queue count result src ipiv; do
  [ "$(generate "void magma_f(const double* x, double* y, int* $name);" | sed "s/\b$name\b/other/g")" = \
    "$(generate 'void magma_f(const double* x, double* y, int* other);' | sed "s/\b$name\b/other/g")" ] ||
    fail "the generator reads a meaning into the name $name"
done
echo "The Fortran module has all $(wc -l <<<"$routines") routines."
