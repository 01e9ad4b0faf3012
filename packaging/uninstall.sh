#!/usr/bin/env bash
# The work of `make uninstall`. Removes by name what `make install` writes, and never a directory that holds more.
set -euo pipefail
source packaging/layout.sh

for file in "${magma_files[@]}"; do
  if is_ours "$file"; then rm -- "$file"; fi
done
for header in include/* {pumice,pumice_mpi,magma}.{mod,f90}; do
  # A link named pumice could lead to these very sources.
  [ "$include/pumice/${header#*/}" -ef "$header" ] || rm -f -- "$include/pumice/${header#*/}"
done
rm -f -- "$lib"/libpumice{,_fortran}.a "$lib"/libpumice{,_mpi}.so{,.[0-9],.[0-9].*.[0-9]} \
  "$lib"/pkgconfig/pumice{,-fortran,-mpi}.pc "$lib"/cmake/pumice/pumiceConfig{,Version}.cmake
rmdir -- "$include/pumice" "$lib/cmake/pumice" 2>/dev/null || true
