# The check that a CUDA build needs none of CUDA's libraries to load, and takes the right cuBLAS.

ifneq ($(CUDA_LIB_PATHS),)
.PHONY: check-loading
check-loading: $(call objects,testing/clients/loading/which_cublas_cuda.cpp) $(SHARED_LIB) $(STATIC_LIB)
	@CC='$(CC) $(ABI_DEFINES)' LINK='$(LINK)' testing/clients/loading/check_loading.sh $(LIBDIR) $(CUDA_LIBDIR) $<
TEST_TARGETS += check-loading
GPU_TEST_TARGETS += check-loading
endif
