# The checks of loading: in a forked child, and for a CUDA build without CUDA's libraries or beside the program's.

$(BIN)/late_load: testing/clients/loading/late_load.c $(wildcard include/*.h) $(STAMPS)/cxx
	$(call say,CC)
	$(Q)$(LINK) -x c $(WARNINGS) $(INCLUDES) $< -o $@ -ldl

# Sandboxes that only imitate Linux give a process no flags, and so do not tell the child that it is one.
.PHONY: check-late-load
check-late-load: $(BIN)/late_load $(SHARED_LIB)
	@if (read -r _ _ _ _ _ _ _ _ flags _ </proc/self/stat; [ "$$flags" != 0 ]); then $< $(abspath $(SHARED_LIB)); \
	  else echo 'Skipped $<: /proc has no flags.'; fi
TEST_TARGETS += check-late-load

ifneq ($(CUDA_LIB_PATHS),)
.PHONY: check-loading
check-loading: $(call objects,testing/clients/loading/which_cublas_cuda.cpp) $(SHARED_LIB) $(STATIC_LIB)
	@CC='$(CC) $(ABI_DEFINES)' LINK='$(LINK)' testing/clients/loading/check_loading.sh $(LIBDIR) $(CUDA_LIBDIR) $<
TEST_TARGETS += check-loading
GPU_TEST_TARGETS += check-loading
endif
