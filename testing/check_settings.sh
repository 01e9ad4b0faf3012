#!/usr/bin/env bash
# Checks that settings mean what they say however they are written, and that a wrong one stops the build before
# anything is compiled, naming its variable. Needs nvcc, and OpenBLAS in both integer widths.
source testing/check_scratch_tree.sh
unset WERROR
echo 'show: ; @echo "=$(subst ",,$(SHOWN))="' >mk/show.mk

# gives MAKE_INC EXPRESSION VALUE [MAKE_ARGUMENT...]: the last line of the output is exactly the value.
gives() {
  printf "$1\n" >make.inc
  output=$(make show SHOWN="$2" "${@:4}" 2>&1) && [ "${output##*$'\n'}" = "=$3=" ] ||
    fail "with \"$1\" ${*:4}, $2 is not $3: $output"
}
said() { [[ $output == *"$1"* ]] || fail "nothing said \"$1\": $output"; }
said_nothing() { [[ $output != *$'\n'* ]] || fail "a needless message: $output"; }

for setting in CXX=/nowhere/g++ NVCC=/nowhere/nvcc CUDADIR=/nowhere GPU_TARGET=Pascale GPU_TARGET=sm_12 GPU_TARGET= \
  BACKEND=hip 'LAPACK_LIBS=-L/nowhere -lblas' LAPACK_LIBS=-lnothing LAPACK_LIBS=-lopenblas64 MAGMA_ILP64=maybe \
  MAGMA_NAMES=2 WERROR=all MAKE_INC=nowhere.inc; do
  refused "$setting" lib "$setting"
done
refused MAGMA_ILP64 lib MAGMA_ILP64=0 CXXFLAGS=-DMKL_ILP64
printf 'CXX = g++ # site\nnot a setting\n' >make.inc
refused make.inc:2 lib
[ ! -e build/obj ] || fail "something was compiled"

# As people write them.
for line in 'prefix = /opt/x # site' 'prefix := /opt/x \t' 'prefix = /opt/x \r' 'prefix = "/opt/x" # site' \
  "PREFIX='/opt/x'" 'root := /opt  # site\nprefix := $(root)/x' 'prefix = ~/x' \
  'BACKEND = cpu # none\nifeq ($(BACKEND),cpu)\nprefix = /opt/x\nendif'; do
  HOME=/opt gives "$line" '$(libdir)' /opt/x/lib
  said_nothing
done
gives '' '$(libdir)' /opt/x/lib 'prefix=/opt/x '
gives '' '$(libdir)' /opt/x/lib PREFIX=/opt/x
gives 'LAPACK_LIBS = -llapack \\ \n  -lblas' '$(LAPACK_LIBS)' '-llapack -lblas'
for off in 0 OFF no False '0 # 32 bits' ''; do gives "MAGMA_ILP64 = $off" '$(ABI_DEFINES)' ''; done
for on in 1 ON Yes true; do gives "MAGMA_ILP64 = $on\nMAGMA_NAMES = $on" '$(ABI_DEFINES) $(MAGMA_NAMES)' '-DMAGMA_ILP64 1'; done
gives 'BACKEND = CPU' '$(BACKEND)' cpu
for targets in 'hopper, AMPERE' '"sm_80 sm90"' '8.0;9.0'; do gives "GPU_TARGET = $targets" '$(GPU_ARCHS)' '80 90'; done
gives 'GPU_TARGET = Turing Ampere Hopper' '$(subst compute_,,$(subst arch=,,$(filter-out -gencode,$(GENCODE))))' \
  '75,code=sm_75 80,code=sm_80 80,code=sm_90 80,code=80'
gives 'gpu_target = Ada\nBLAS_LIBS = -lblis' '' ''
said 'nothing uses BLAS_LIBS gpu_target'
gives "$(sed -n 's/^#\([A-Za-z_0-9]* =\)/\1/p' "$sources/make.inc.example" | sed '/ROOT\|_DIRS/d; s/ =.*/ ?=/')" '' '' \
  CXX=g++ BACKEND=cpu
said_nothing
BUILD=x86_64-conda-linux-gnu LIB=-lnothing LIBDIR=/usr/lib gives '' '$(LIBDIR) $(LAPACK_LIBS)' 'lib -llapack -lblas'

# As MAGMA's users have them.
lapack=$work/lapack
mkdir -p "$lapack"/{include,lib}
ln -s "$(g++ -print-file-name=libopenblas64.so)" "$lapack/lib/libsite.so"
gives "FORT = f77\nRANLIB = ranlib\nCFLAGS = -O2 -DMKL_ILP64\nCXXFLAGS := \$(CFLAGS) -std=c++11
NVCCFLAGS = -O2 -Xcompiler \"-fPIC -Wall\" -std=c++11\nLIB = -lsite -lcublas -lcusparse -lcudart -lcudadevrt
LIBDIR = -L\$(CUDADIR)/lib64 -L$lapack/lib\nINC = -I\$(CUDADIR)/include -I$lapack/include" \
  '$(FC) $(ABI_DEFINES) $(LAPACK_LIBS) $(filter %/lapack/include,$(INCLUDES)) $(LIBDIR)' \
  "f77 -DMAGMA_ILP64 -L$lapack/lib -Wl,-rpath,$lapack/lib -lsite -I$lapack/include lib"
said_nothing
echo '__global__ void kernel() {}' >control/queues/kernel.cu
make -s lib WERROR=1 >/dev/null
gives 'LIB = -lopenblas\nLIBDIR = -L/nowhere' '$(LAPACK_LIBS)' -lopenblas
said /nowhere
gives 'LIB = -lopenblas\nLAPACK_LIBS = -lblas' '$(LAPACK_LIBS)' -lblas
said 'LIB and LIBDIR are not used'
gives 'LIBDIR = /opt/x/lib64' '$(LIBDIR)' lib
said 'set libdir'

# The toolkit, however nvcc is called.
toolkit=$(make -s show SHOWN='$(CUDA_INCLUDES) $(CUDA_LIBDIR)' MAKE_INC=)
printf '#!/bin/sh\nexec nvcc "$@"\n' >"$work/wrapper"
chmod +x "$work/wrapper"
for nvcc in 'nvcc -ccbin g++' 'env nvcc' "$work/wrapper"; do
  gives "NVCC = $nvcc" '$(CUDA_INCLUDES) $(CUDA_LIBDIR)' "${toolkit//=/}"
done
mkdir -p "$work/old/include"
echo '#define CUDART_VERSION  11080' >"$work/old/include/cuda_runtime_api.h"
refused 'CUDA 12.0' lib CUDADIR="$work/old"
for flags in '--default-stream per-thread' -default-stream=per-thread -DCUDA_API_PER_THREAD_DEFAULT_STREAM=1; do
  gives "NVCCFLAGS = $flags\nCPPFLAGS = -DCUDA_API_PER_THREAD_DEFAULT_STREAM" \
    '$(filter %stream %thread -DCUDA%,$(COMPILE_CUDA) $(COMPILE_CXX))' ''
done
echo "Settings are read as they are meant, and wrong ones are refused."
