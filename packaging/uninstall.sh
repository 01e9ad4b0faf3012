#!/usr/bin/env bash
# The work of `make uninstall`.
set -euo pipefail
source packaging/layout.sh

for file in "${magma_files[@]}"; do
  if is_ours "$file"; then rm "$file"; fi
done
rm -f "$lib"/libpumice{,_*}.{a,so,so.*} "$lib"/pkgconfig/pumice{,[-_]*}.pc
rm -rf "$include/pumice" "$lib/cmake/pumice"
