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

# fill TEMPLATE FILE
fill() {
  local text name
  text=$(<"packaging/$1.in")
  for name in prefix libdir includedir lib_to_include VERSION ABI_DEFINES SYSTEM_LIBS LIBRARY_LIBS COMPILER_LIBS \
    CUDA_CFLAGS script_libs cublas_functions have_cuda header mark; do
    text=${text//@$name@/"${!name:-}"}
  done
  # install replaces a link, where a redirection would write through it.
  install -m 644 /dev/stdin "$2" <<<"$text"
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
# Without CUDA, the complex types must not depend on whether a client's compiler sees CUDA's headers.
if [ "$BACKEND" = cpu ]; then
  sed -i 's|^ \* An installed copy that was built without CUDA defines it here.*| */\n#undef PUMICE_OWN_TYPES\n#define PUMICE_OWN_TYPES|' \
    "$include/pumice/pumice_types.h"
fi

install -m 644 "$built/libpumice.a" "$lib"
install -m 755 "$built/libpumice.so.$VERSION" "$lib"
ln -sf "libpumice.so.$VERSION" "$lib/libpumice.so.${VERSION%%.*}"
ln -sf "libpumice.so.${VERSION%%.*}" "$lib/libpumice.so"
fill pumice.pc "$lib/pkgconfig/pumice.pc"
for file in pumiceConfig{,Version}.cmake; do fill $file "$lib/cmake/pumice/$file"; done

if [ "$MAGMA_NAMES" = 1 ]; then
  ln -sf libpumice.so "$lib/libmagma.so"
  # A linker script takes no -L, so libomp goes by its path.
  script_libs=$(sed -E 's|-L([^ ]+) -lomp|"\1/libomp.so"|' <<<"$COMPILER_LIBS")
  cublas_functions=$([ "$BACKEND" != cuda ] || echo 'EXTERN(pumice_cublas_references)')
  fill libmagma.a "$lib/libmagma.a"
  install -m 644 /dev/stdin "$lib/libmagma_sparse.a" <<<"$empty_archive"
  [[ "$*" != */magma.mod* ]] || ln -sf pumice/magma.mod "$include/magma.mod"
  fill magma.pc "$lib/pkgconfig/magma.pc"
  have_cuda=$([ "$BACKEND" = cuda ] && echo 1 || echo 0)
  for name in "${magma_headers[@]}"; do
    header=$([ -f "include/$name" ] && echo "$name" || echo magma_v2.h)
    fill "$([ "$name" = magma_config.h ] && echo "$name" || echo magma_header.h)" "$include/$name"
  done
fi
echo "Installed Pumice $VERSION in $DESTDIR$prefix"
