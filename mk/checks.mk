# The unit tests' support code, the fuzzer, and the check that the tests notice a broken rounding test.

UNIT_SOURCES += $(call sources,testing/unit/support testing/unit/reductions testing/unit/updates)
# The part that builds problems and asks the oracle, which needs only the public interface.
PROBLEM_SOURCES := $(call sources,testing/oracle) \
                   $(patsubst %,testing/unit/support/%.cpp,inputs matrix_problem precision problem reduction steering)

# make fuzz [FUZZ_FLAGS=...]: a build of its own, since everything must be instrumented.
FUZZ_CXX ?= clang++-22
FUZZ_FLAGS ?= -seed=1 -runs=30000
FUZZ_BUILD := $(BUILD)/fuzz

$(BIN)/fuzz_reductions: $(call objects,$(call sources,testing/fuzz) $(PROBLEM_SOURCES) $(LIB_SOURCES))
	$(call say,LINK)
	$(Q)$(LINK) -fsanitize=fuzzer -o $@ $^ -lmpfr -lgmp $(SYSTEM_LIBS)

.PHONY: fuzz test-mutations clean-fuzz
fuzz:
	@$(MAKE) BUILD=$(FUZZ_BUILD) BACKEND=cpu CXX=$(FUZZ_CXX) CXXFLAGS='-O1 -fsanitize=fuzzer-no-link $(FUZZ_CXXFLAGS)' \
	  $(FUZZ_BUILD)/bin/fuzz_reductions
	$(FUZZ_BUILD)/bin/fuzz_reductions -verbosity=0 -artifact_prefix=$(FUZZ_BUILD)/ $(FUZZ_FLAGS)

test-mutations:
	+@testing/check_mutations.sh

clean: clean-fuzz
clean-fuzz:
	@rm -rf $(FUZZ_BUILD)
