# The run time's tests. Those on simulated GPUs are a program of their own: it defines the driver, so the linker
# leaves the library's own aside, and it takes over the host's allocation functions.

TEST_PROGRAMS += $(BIN)/simulated_tests

$(BIN)/simulated_tests: $(call test_objects,$(call sources,testing/simulated)) $(STATIC_LIB)
	$(call say,LINK)
	$(Q)$(LINK) -o $@ $^ -Wl,--wrap=_Znwm,--wrap=posix_memalign -lgtest_main -lgtest $(SYSTEM_LIBS)

.PHONY: check-interface
check-interface: $(SHARED_LIB)
	@CC='$(CC)' CXX='$(CXX)' NVCC='$(NVCC)' testing/check_interface.sh $< $(CUDA_INCLUDES)
TEST_TARGETS += check-interface
