# Chooses the BACKEND, finds the CUDA toolkit, and turns GPU_TARGET into nvcc's flags.

ifdef BACKEND
  override BACKEND := $(call lower_case,$(BACKEND))
endif
GPU_TARGET ?= Ampere Hopper

# $(call toolkit_dir,FILE,SUBDIRECTORIES): where in CUDADIR the file is. conda-forge has it only under targets/.
CUDA_TARGET_DIR := targets/$(subst aarch64,sbsa,$(shell uname -m))-linux
toolkit_dir = $(patsubst %/$(1),%,$(firstword $(wildcard $(foreach dir,$(2),$(CUDADIR)/$(dir)/$(1)))))
CUDA_INCLUDE_DIR = $(call toolkit_dir,cuda_runtime_api.h,include $(CUDA_TARGET_DIR)/include)
CUDA_LIBDIR = $(call toolkit_dir,libcudart.so,lib64 $(CUDA_TARGET_DIR)/lib lib)

ifneq ($(BACKEND),cpu)
  override CUDADIR := $(patsubst %/,%,$(call path,$(or $(CUDADIR),$(call given,CUDA_HOME),$(call given,CUDA_PATH))))
  ifdef CUDADIR
    $(if $(CUDA_INCLUDE_DIR),,$(call reject,CUDADIR=$(CUDADIR): no include/cuda_runtime_api.h there))
    NVCC ?= $(CUDADIR)/bin/nvcc
    # The nvcc on PATH may be another toolkit's.
    ifneq ($(wildcard $(CUDADIR)/bin/nvcc),)
      override NVCC := $(patsubst nvcc,$(CUDADIR)/bin/nvcc,$(NVCC))
    endif
  endif
  ifndef NVCC
    NVCC := $(or $(call program_path,nvcc), \
                 $(firstword $(wildcard $(addsuffix /bin/nvcc,/usr/local/cuda $(CUDA_HOME) $(CUDA_PATH)))))
  else ifeq ($(call program_path,$(NVCC)),)
    $(call reject,NVCC=$(NVCC): no such compiler)
  endif
endif

ifndef BACKEND
  override BACKEND := $(if $(NVCC),cuda,cpu)
  $(if $(NVCC),,$(call advise,No CUDA toolkit found: building for the CPU alone. Set CUDADIR in make.inc to use one.))
endif

ifeq ($(BACKEND),cuda)
  $(if $(NVCC),,$(call reject,BACKEND=cuda: nvcc is not on PATH; set CUDADIR or NVCC))
  ifndef CUDADIR
    # NVCC may be a launcher, a wrapper or a link, with flags, so nvcc is asked where it lives.
    NVCC_DIR := $(if $(NVCC),$(shell $(NVCC) --dryrun -E -x cu /dev/null 2>&1 | sed -n '/^.. _HERE_=/{s///p;q}'))
    override CUDADIR := $(abspath $(dir $(realpath $(NVCC_DIR)/nvcc))..)
    # Debian and Ubuntu keep the compiler apart from the rest.
    override CUDADIR := $(if $(CUDA_INCLUDE_DIR),$(CUDADIR),/usr)
    $(if $(CUDA_INCLUDE_DIR),,$(call reject,NVCC=$(NVCC): its toolkit was not found; set CUDADIR))
  endif
  ifneq ($(if $(CUDA_INCLUDE_DIR),$(shell grep -E '^.define +CUDART_VERSION +(1[01]|[0-9])[0-9]{3}\b' \
                                            $(CUDA_INCLUDE_DIR)/cuda_runtime_api.h)),)
    $(call reject,CUDADIR=$(CUDADIR): Pumice needs CUDA 12.0 or later)
  endif
  # A toolkit packaged under /usr is already on the compiler's paths.
  CUDA_INCLUDES := $(addprefix -isystem,$(filter-out /usr/include,$(CUDA_INCLUDE_DIR)))
  CUDA_LIB_PATHS := $(if $(CUDA_LIBDIR),-L$(CUDA_LIBDIR) -Wl$(comma)-rpath$(comma)$(CUDA_LIBDIR))
  # The library carries its own run time, and loads cuBLAS when it needs it. Programs that call CUDA link both.
  CUDA_STATIC_LIBS := $(CUDA_LIB_PATHS) -lcudart_static -lrt
  CUDA_LIBS := $(CUDA_LIB_PATHS) -lcublas -lcudart
  OTHER_BACKEND := %_nocuda.cpp

  GPUS_turing := 75
  GPUS_ampere := 80
  GPUS_ada := 89
  GPUS_hopper := 90
  GPUS_blackwell := 100 120
  # sm_90, sm90, compute_90, 90 and 9.0 are one target.
  GPU_WORDS := $(subst .,,$(subst ;, ,$(subst $(comma), ,$(call lower_case,$(GPU_TARGET)))))
  GPU_ARCHS := $(foreach target,$(patsubst sm%,%,$(patsubst compute%,%,$(subst _,,$(GPU_WORDS)))), \
                 $(or $(GPUS_$(target)),$(target)))
  KNOWN_GPU_CODES := $(if $(COMPILING),$(shell $(NVCC) --list-gpu-code))
  ifneq ($(if $(strip $(GPU_ARCHS)),$(filter-out $(KNOWN_GPU_CODES:sm_%=%),$(GPU_ARCHS)),empty),)
    $(call reject,GPU_TARGET=$(GPU_TARGET): use Turing Ampere Ada Hopper Blackwell or sm_NN$(comma) as far as this \
      nvcc knows them: $(KNOWN_GPU_CODES))
  endif
  GPU_ARCHS := $(if $(COMPILING),$(shell printf '%s\n' $(GPU_ARCHS) | sort -nu))
  # Machine code for each target, and PTX for GPUs that come later. nvcc's front end, the slow part, runs once for
  # each PTX, so the targets share the oldest one's. Only Turing keeps its own, since it lacks cp.async.
  SHARED_PTX := $(firstword $(filter-out 5% 6% 7%,$(GPU_ARCHS)))
  ptx_for = compute_$(or $(filter 5% 6% 7%,$(1)),$(SHARED_PTX),$(1))
  LAST_PTX = $(call ptx_for,$(lastword $(GPU_ARCHS)))
  GENCODE = $(foreach arch,$(GPU_ARCHS),-gencode arch=$(call ptx_for,$(arch)),code=sm_$(arch)) \
            -gencode arch=$(LAST_PTX),code=$(LAST_PTX)
else ifeq ($(BACKEND),cpu)
  OTHER_BACKEND := %.cu %_cuda.cpp
  BACKEND_DEFINES := -DPUMICE_WITHOUT_CUDA
else
  $(error BACKEND=$(BACKEND): use cuda or cpu)
endif
