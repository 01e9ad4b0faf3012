# Where things are installed, for install.sh and uninstall.sh. The Makefile sets the variables.
lib=$DESTDIR$libdir
include=$DESTDIR$includedir

# The files of MAGMA_NAMES=1. They may collide with a real MAGMA's, so each says whose it is.
magma_headers=(magma.h magma_v2.h magmablas.h magma_types.h magma_config.h)
magma_files=("$lib/libmagma.so" "$lib/libmagma.a" "$lib/pkgconfig/magma.pc" "${magma_headers[@]/#/$include/}")
mark='Installed by Pumice'

is_ours() {
  if [ -L "$1" ]; then [[ $(readlink "$1") == libpumice.* ]]; else grep -qsF "$mark" "$1"; fi
}
