# Gives the settings of a make.inc that was written for MAGMA their meaning here.

# Those that are read below, and those that need no counterpart: the archiver, C flags, -fPIC and HIP.
MAGMA_SETTINGS := LIB LIBDIR INC FORT DEVCCFLAGS ARCH ARCHFLAGS RANLIB CFLAGS F90FLAGS FPIC FOPENMP DEVCC HIPCC ROCM_PATH

ILP64_FLAGS := $(filter -DMAGMA_ILP64 -DMAGMA_ILP64=% -DMKL_ILP64 -DMKL_ILP64=%, \
                 $(CPPFLAGS) $(CXXFLAGS) $(foreach name,CFLAGS NVCCFLAGS DEVCCFLAGS,$(call given,$(name))))
ifneq ($(ILP64_FLAGS),)
  $(if $(MAGMA_ILP64_IS_OFF),$(call reject,MAGMA_ILP64 is off$(comma) but the flags have $(firstword $(ILP64_FLAGS))))
  override MAGMA_ILP64 := 1
endif

ifneq ($(call given,FORT),)
  ifeq ($(call given,FC),)
    FC := $(call given,FORT)
  endif
endif
ifneq ($(call given,DEVCCFLAGS),)
  NVCCFLAGS ?= $(DEVCCFLAGS)
endif

# The toolkit's own directories and libraries are added anyway. With CUDADIR unset, the former read /lib64 and /include.
CUDA_OR_SYSTEM_DIRS := $(foreach root,$(call path,$(CUDADIR)) /usr,$(addprefix $(root)/,include lib lib64)) \
                       /include /lib /lib64
site_dirs = $(filter-out $(CUDA_OR_SYSTEM_DIRS),$(patsubst $(1)%,%,$(filter $(1)%,$(call given,$(2)))))
MAGMA_INCLUDES := $(addprefix -I,$(wildcard $(call site_dirs,-I,INC))) $(filter -D%,$(call given,INC))
MAGMA_LIBS := $(filter-out -lcublas -lcusparse -lcudart -lcudadevrt,$(call given,LIB))
MAGMA_LIB_DIRS := $(call site_dirs,-L,LIBDIR)

ifneq ($(filter-out -%,$(firstword $(call given,LIBDIR))),)
  $(call advise,LIBDIR=$(LIBDIR) is not used: write -L before a directory to search$(comma) or set libdir to install there.)
else ifneq ($(and $(MAGMA_LIBS)$(MAGMA_LIB_DIRS),$(call given,LAPACK_LIBS)),)
  $(call advise,LIB and LIBDIR are not used$(comma) since LAPACK_LIBS is set: put the whole link line there.)
else ifneq ($(MAGMA_LIBS)$(MAGMA_LIB_DIRS),)
  $(foreach dir,$(filter-out $(wildcard $(MAGMA_LIB_DIRS)),$(MAGMA_LIB_DIRS)), \
    $(call advise,LIBDIR names $(dir)$(comma) which does not exist: looking for $(MAGMA_LIBS) elsewhere.))
  # MKL's libraries need each other without saying so, and a linker may drop those that seem idle.
  ifneq ($(filter -lmkl_%,$(MAGMA_LIBS)),)
    MAGMA_LIBS := -Wl,--push-state,--no-as-needed $(MAGMA_LIBS) $(if $(filter -lmkl_gnu_thread,$(MAGMA_LIBS)),-lgomp) \
                  -Wl,--pop-state
  endif
  LAPACK_LIBS := $(strip $(foreach dir,$(wildcard $(MAGMA_LIB_DIRS)),-L$(dir) -Wl$(comma)-rpath$(comma)$(abspath $(dir))) \
                   $(filter-out -L%,$(call given,LIBDIR)) $(or $(MAGMA_LIBS),$(DEFAULT_LAPACK_LIBS)))
endif
