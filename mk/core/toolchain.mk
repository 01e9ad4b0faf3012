# Turns the site's settings into compiler and linker commands, and stops at once on a wrong one.

CXXFLAGS ?= -O3
NVCCFLAGS ?= -O3
TEST_OPT ?= -O1
ABI_DEFINES := $(if $(filter-out 0,$(MAGMA_ILP64))$(filter -DMAGMA_ILP64,$(CPPFLAGS) $(CXXFLAGS)),-DMAGMA_ILP64)
LAPACK_LIBS ?= $(if $(ABI_DEFINES),-lopenblas64,-llapack -lblas)
GPU_TARGET ?= Ampere Hopper
prefix ?= /usr/local

program_path = $(shell command -v $(firstword $(1)))
# These goals must work whatever state the toolchain is in.
COMPILING := $(filter-out clean deps dist uninstall,$(or $(MAKECMDGOALS),all))
reject = $(if $(COMPILING),$(error $(1)))

ifeq ($(filter deps,$(MAKECMDGOALS))$(call program_path,$(CXX)),)
  $(call reject,CXX=$(CXX): no such compiler)
endif

# ---- CUDA ----

ifneq ($(BACKEND),cpu)
  ifdef CUDADIR
    ifeq ($(wildcard $(CUDADIR)/include/cuda_runtime_api.h),)
      $(call reject,CUDADIR=$(CUDADIR): no include/cuda_runtime_api.h there)
    endif
    NVCC ?= $(CUDADIR)/bin/nvcc
  endif
  ifndef NVCC
    NVCC := $(or $(call program_path,nvcc),$(wildcard /usr/local/cuda/bin/nvcc))
  else ifeq ($(call program_path,$(NVCC)),)
    $(call reject,NVCC=$(NVCC): no such compiler)
  endif
endif

ifndef BACKEND
  BACKEND := $(if $(NVCC),cuda,cpu)
  ifeq ($(BACKEND)$(MAKELEVEL),cpu0)
    $(info No CUDA toolkit found: building for the CPU alone. Set CUDADIR in make.inc to use one.)
  endif
endif

ifeq ($(BACKEND),cuda)
  ifeq ($(NVCC),)
    $(call reject,BACKEND=cuda: nvcc is not on PATH; set CUDADIR or NVCC)
  endif
  ifndef CUDADIR
    CUDADIR := $(abspath $(dir $(realpath $(call program_path,$(lastword $(NVCC)))))..)
  endif
  CUDA_LIBDIR := $(patsubst %/libcudart.so,%,$(firstword $(wildcard $(addsuffix /libcudart.so, \
                   $(CUDADIR)/lib64 $(CUDADIR)/lib))))
  # A toolkit packaged under /usr is already on the compiler's paths.
  CUDA_INCLUDES := $(filter-out -isystem/usr/include,-isystem$(CUDADIR)/include)
  CUDA_LIBS := $(if $(CUDA_LIBDIR),-L$(CUDA_LIBDIR) -Wl$(comma)-rpath$(comma)$(CUDA_LIBDIR)) -lcublas -lcudart
  OTHER_BACKEND := %_nocuda.cpp

  GPUS_Turing := sm_75
  GPUS_Ampere := sm_80
  GPUS_Ada := sm_89
  GPUS_Hopper := sm_90
  GPUS_Blackwell := sm_100 sm_120
  GPU_CODES := $(foreach target,$(subst $(comma), ,$(GPU_TARGET)),$(or $(GPUS_$(target)),$(target)))
  KNOWN_GPU_CODES := $(if $(COMPILING),$(shell $(NVCC) --list-gpu-code))
  ifneq ($(if $(GPU_CODES),$(filter-out $(KNOWN_GPU_CODES),$(GPU_CODES)),empty),)
    $(call reject,GPU_TARGET=$(GPU_TARGET): use Turing Ampere Ada Hopper Blackwell or any of $(KNOWN_GPU_CODES))
  endif
  GPU_ARCHS := $(shell printf '%s\n' $(GPU_CODES:sm_%=%) | sort -nu)
  # Machine code for each target, and PTX for GPUs that come later. nvcc's front end, the slow part, runs once for
  # each PTX, so the targets share the oldest one's. Only Turing keeps its own, since it lacks cp.async.
  SHARED_PTX := $(firstword $(filter-out 5% 6% 7%,$(GPU_ARCHS)))
  ptx_for = compute_$(or $(filter 5% 6% 7%,$(1)),$(SHARED_PTX),$(1))
  LAST_PTX = $(call ptx_for,$(lastword $(GPU_ARCHS)))
  GENCODE = $(foreach arch,$(GPU_ARCHS),-gencode arch=$(call ptx_for,$(arch)),code=sm_$(arch)) \
            -gencode arch=$(LAST_PTX),code=$(LAST_PTX)
else ifeq ($(BACKEND),cpu)
  OTHER_BACKEND := %.cu %_cuda.cpp
else
  $(error BACKEND=$(BACKEND): use cuda or cpu)
endif

$(foreach dir,$(patsubst -L%,%,$(filter -L%,$(LAPACK_LIBS))), \
  $(if $(wildcard $(dir)/.),,$(call reject,LAPACK_LIBS=$(LAPACK_LIBS): no directory $(dir))))

# ---- Instruction sets ----

ISAS := generic $(if $(filter x86_64,$(shell uname -m)),avx2 avx512)
ISA_FLAGS_avx2 := -mavx2 -mfma
ISA_FLAGS_avx512 := $(ISA_FLAGS_avx2) -mavx512f -mavx512dq -mavx512vl -mavx512bw

# ---- Commands ----

# Error-free sums need each operation rounded as written. At the link, these flags would also add start-up code
# that turns on flush-to-zero in every program that loads the library.
UNSAFE_MATH := -ffast-math -funsafe-math-optimizations -ffinite-math-only -fassociative-math -freciprocal-math \
               -fno-signed-zeros -fcx-limited-range -fapprox-func -mdaz-ftz -ffp-model=% -ffp-contract=% \
               -fdenormal-fp-math=%
UNSAFE_CUDA_MATH := $(foreach dashes,- --,$(addprefix $(dashes),use_fast_math fmad=% ftz=% prec-div=% prec-sqrt=%))
without_unsafe_math = $(patsubst -Ofast,-O3,$(filter-out $(UNSAFE_MATH),$(1)))
EXACT_MATH := -fno-fast-math -ffp-contract=off
EXACT_CUDA_MATH := -fmad=false -ftz=false -prec-div=true -prec-sqrt=true $(addprefix -Xcompiler=,$(EXACT_MATH))

WARNINGS := -Wall -Wextra -Wshadow $(if $(filter 1,$(WERROR)),-Werror)
INCLUDES = -I. -Iinclude $(ABI_DEFINES) $(CPPFLAGS)
SITE_CXX = $(call without_unsafe_math,$(CXX) $(CXXFLAGS))

COMPILE_CXX = $(SITE_CXX) -std=c++17 -fPIC -fopenmp $(WARNINGS) $(INCLUDES) $(CUDA_INCLUDES) $(EXACT_MATH)
COMPILE_CUDA = $(NVCC) $(filter-out $(UNSAFE_CUDA_MATH),$(NVCCFLAGS)) -std=c++17 --expt-relaxed-constexpr \
               $(GENCODE) -Xfatbin=-compress-all -Xcompiler=-fPIC,-fopenmp,-Wall,-Wextra \
               $(if $(filter 1,$(WERROR)),-Werror=all-warnings -Xcompiler=-Werror) $(INCLUDES) $(EXACT_CUDA_MATH)
LINK = $(SITE_CXX) $(call without_unsafe_math,$(LDFLAGS)) -fopenmp -pthread
SYSTEM_LIBS = $(CUDA_LIBS) $(LAPACK_LIBS)
