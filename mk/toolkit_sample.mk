# make toolkit-sample: a quick trial of a CUDA toolkit. Compiles one kernel file of each family, and the host code
# that calls CUDA.

KERNEL_SOURCES := $(filter-out %.cpp,$(LIB_SOURCES))
.PHONY: toolkit-sample
toolkit-sample: $(call objects,$(filter %_cuda.cpp,$(LIB_SOURCES)) \
                  $(foreach dir,$(sort $(dir $(KERNEL_SOURCES))),$(firstword $(filter $(dir)%,$(KERNEL_SOURCES)))))
