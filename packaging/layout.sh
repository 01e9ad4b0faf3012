# Where things are installed, for install.sh and uninstall.sh. The Makefile sets the variables.
lib=$DESTDIR$libdir
include=$DESTDIR$includedir

# The files of MAGMA_NAMES=1. They may collide with a real MAGMA's, so each says whose it is.
magma_headers=(magma{,blas}.h magma_{v2,types,config,auxiliary,copy,operators}.h magma{,blas}_{s,d,c,z,ds,zc}.h
  magma_{,s,d,c,z}{,v}batched.h magmablas_h.h magmasparse.h)
magma_files=("$lib"/{libmagma.so,libmagma.a,libmagma_sparse.a,pkgconfig/magma.pc} "${magma_headers[@]/#/$include/}"
  "$include/magma.mod")
mark='Installed by Pumice'
empty_archive='!<arch>'

is_ours() {
  if [ -L "$1" ]; then
    [[ $(readlink "$1") == @(libpumice.*|pumice/magma.mod) ]]
  else
    grep -qsF "$mark" "$1" || cmp -s "$1" - <<<"$empty_archive"
  fi
}
