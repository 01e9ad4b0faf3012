#!/usr/bin/env bash
# The work of `make install`. Usage: install.sh BUILT_LIBRARY_DIRECTORY HEADER...
set -euo pipefail
source packaging/layout.sh
umask 022
built=$1
shift

if [ "$MAGMA_NAMES" = 1 ]; then
  for file in "${magma_files[@]}"; do
    if [ -e "$file" -o -L "$file" ] && ! is_ours "$file"; then
      echo "MAGMA_NAMES=1 would overwrite $file, which is not Pumice's; choose another prefix" >&2
      exit 1
    fi
  done
fi

# fill TEMPLATE DIRECTORY
fill() {
  local text name
  text=$(<"packaging/$1.in")
  for name in prefix libdir includedir lib_to_include VERSION ABI_DEFINES STATIC_LIBS mark; do
    text=${text//@$name@/"${!name}"}
  done
  printf '%s\n' "$text" >"$2/$1"
}
lib_to_include=$(realpath -ms --relative-to="$libdir" "$includedir")

mkdir -p "$include/pumice" "$lib/pkgconfig" "$lib/cmake/pumice"
install -m 644 "$@" "$include/pumice"
# A client that disagreed with the library about magma_int_t would get wrong answers without a word.
if [ -n "$ABI_DEFINES" ]; then
  width='#ifndef MAGMA_ILP64\n#define MAGMA_ILP64\n#endif'
else
  width='#ifdef MAGMA_ILP64\n#error "This Pumice was built without MAGMA_ILP64"\n#endif'
fi
sed -i "s|^/\* An installed copy of this header fixes MAGMA_ILP64.*|$width|" "$include/pumice/pumice_types.h"

install -m 644 "$built/libpumice.a" "$lib"
install -m 755 "$built/libpumice.so.$VERSION" "$lib"
ln -sf "libpumice.so.$VERSION" "$lib/libpumice.so.${VERSION%%.*}"
ln -sf "libpumice.so.${VERSION%%.*}" "$lib/libpumice.so"
fill pumice.pc "$lib/pkgconfig"
fill pumiceConfig.cmake "$lib/cmake/pumice"
fill pumiceConfigVersion.cmake "$lib/cmake/pumice"

if [ "$MAGMA_NAMES" = 1 ]; then
  ln -sf libpumice.so "$lib/libmagma.so"
  ln -sf libpumice.a "$lib/libmagma.a"
  fill magma.pc "$lib/pkgconfig"
  for header in "${magma_headers[@]}"; do
    case $header in
      magma.h) target=magma.h ;;
      magma_types.h | magma_config.h) target=pumice_types.h ;;
      *) target=magma_v2.h ;;
    esac
    printf '/* %s. */\n#include "pumice/%s"\n' "$mark" "$target" >"$include/$header"
  done
  if [ "$BACKEND" = cuda ]; then
    printf '#ifndef MAGMA_HAVE_CUDA\n#define MAGMA_HAVE_CUDA\n#endif\n' >>"$include/magma_config.h"
  fi
fi
echo "Installed Pumice $VERSION in $DESTDIR$prefix"
