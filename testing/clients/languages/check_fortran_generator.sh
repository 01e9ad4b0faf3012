#!/usr/bin/env bash
# Checks that the Fortran module's generator stops at what it has no rule for, and reads nothing into names.
set -euo pipefail

fail() { echo "check_fortran_generator: $*" >&2; exit 1; }

generate() {
  printf '# 1 "include/new.h"\ntypedef int magma_int_t;\n%s\n' "$1" |
    awk -v headers=include -f tools/c_declarations.awk -f tools/fortran_module.awk
}

while read -r declaration; do
  if message=$(generate "$declaration" 2>&1); then fail "the generator accepts: $declaration"; fi
  [[ $message == *'cannot bind'* ]] || fail "the generator gives no reason to refuse: $declaration"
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

generate 'void magma_f(const double* x);' | grep -c 'public :: magma_f' >/dev/null || fail "a plain routine is not bound"
for name in info ptr queue count result src ipiv; do
  [ "$(generate "void magma_f(const double* x, double* y, int* $name);" | sed "s/\b$name\b/other/g")" = \
    "$(generate 'void magma_f(const double* x, double* y, int* other);' | sed "s/\b$name\b/other/g")" ] ||
    fail "the generator reads a meaning into the name $name"
done
