# Turns the site's settings into compiler and linker commands, and stops at once on a wrong one.

CXXFLAGS ?= -O3
# nvcc's -O sets only the host's level, and the host code in a .cu file only launches kernels.
NVCCFLAGS ?= -O1
TEST_OPT ?= -O1
ABI_DEFINES := $(if $(MAGMA_ILP64),-DMAGMA_ILP64)
LAPACK_LIBS ?= $(DEFAULT_LAPACK_LIBS)

# The tests' oracle. Without its development package, MPFR has only its versioned name.
has_library = $(filter /%,$(shell $(CXX) $(LDFLAGS) -print-file-name=$(1) 2>/dev/null))
ifndef MPFR_LIBS
  MPFR_LIBS := $(if $(or $(call has_library,libmpfr.so),$(if $(call has_library,libmpfr.so.6),,neither)), \
                 -lmpfr -lgmp,-l:libmpfr.so.6 -l:libgmp.so.10)
endif

program_path = $(shell command -v $(firstword $(1)))

ifeq ($(filter deps,$(MAKECMDGOALS))$(call program_path,$(CXX)),)
  $(call reject,CXX=$(CXX): no such compiler)
endif

include mk/core/cuda.mk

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
# With these, threads would share the NULL queue's workspace but not its stream. A caller may use them all the same.
PER_THREAD_STREAM := -default-stream=per-thread --default-stream=per-thread -DCUDA_API_PER_THREAD_DEFAULT_STREAM%
host_flags = $(patsubst -Ofast,-O3,$(filter-out $(UNSAFE_MATH) $(PER_THREAD_STREAM),$(1)))
cuda_flags = $(filter-out $(UNSAFE_CUDA_MATH) $(PER_THREAD_STREAM) -std=% --std=%, \
               $(subst -default-stream per-thread,-default-stream=per-thread,$(strip $(1))))
EXACT_MATH := -fno-fast-math -ffp-contract=off
# GCC 12.1 and 12.2 fuse some products all the same (their bug 107647). So they get FMA only for the *_simd.cpp
# files, whose objects "make test" searches for the two instructions that the bug emits.
FUSING_TEST := '\043if __GNUC__ == 12 && __GNUC_MINOR__ < 3 && (__FMA__ || __FMA4__ || __AVX512F__)\nfuses\n\043endif\n'
ifneq ($(shell printf $(FUSING_TEST) | $(CXX) $(CXXFLAGS) $(CPPFLAGS) -E -P -x c++ - 2>/dev/null | grep fuses),)
  EXACT_MATH += -mno-fma -mno-fma4 -mno-avx512f
endif
EXACT_CUDA_MATH := -fmad=false -ftz=false -prec-div=true -prec-sqrt=true $(addprefix -Xcompiler=,$(EXACT_MATH))

WARNINGS := -Wall -Wextra -Wshadow $(if $(filter 1,$(WERROR)),-Werror)
INCLUDES = -I. -Iinclude $(ABI_DEFINES) $(BACKEND_DEFINES) $(call host_flags,$(CPPFLAGS)) $(MAGMA_INCLUDES)
SITE_CXX = $(call host_flags,$(CXX) $(CXXFLAGS))

COMPILE_CXX = $(SITE_CXX) -std=c++17 -fPIC -fopenmp $(WARNINGS) $(INCLUDES) $(CUDA_INCLUDES) $(EXACT_MATH)
COMPILE_CUDA = $(call cuda_flags,$(NVCC) $(NVCCFLAGS)) -std=c++17 --expt-relaxed-constexpr \
               $(GENCODE) -Xfatbin=-compress-all -Xcompiler=-fPIC,-fopenmp,-Wall,-Wextra \
               $(if $(filter 1,$(WERROR)),-Werror=all-warnings -Xcompiler=-Werror) $(INCLUDES) $(EXACT_CUDA_MATH)
LINK = $(SITE_CXX) $(call host_flags,$(LDFLAGS)) -fopenmp -pthread
LIBRARY_LIBS = $(CUDA_STATIC_LIBS) $(LAPACK_LIBS) -ldl
SYSTEM_LIBS = $(CUDA_LIBS) $(LAPACK_LIBS) -ldl
