# The checks that the tests notice a broken rounding test or order of operations, in the CPU's kernels and in the GPU's.

.PHONY: test-mutations test-mutations-gpu check-mutations
test-mutations: $(UNIT_TESTS)
	+@testing/check_mutations.sh cpu $(BUILD)

test-mutations-gpu: $(UNIT_TESTS)
	+@PUMICE_REQUIRE_GPU=1 testing/check_mutations.sh gpu $(BUILD)

check-mutations:
	@testing/check_mutations.sh patterns
TEST_TARGETS += check-mutations
