# The solvers. Each checks its own answer.
SOLVERS := $(BIN)/hybrid_lu $(BIN)/poisson_cg $(BIN)/gmres
$(BIN)/hybrid_lu: $(call objects,$(call sources,examples/hybrid_lu)) $(SHARED_LIB)
	$(LINK_PROGRAM)
$(BIN)/poisson_cg: $(call objects,$(call sources,examples/poisson_cg)) $(SHARED_LIB)
	$(LINK_PROGRAM)
$(BIN)/gmres: $(call objects,$(call sources,examples/gmres)) $(SHARED_LIB)
	$(LINK_PROGRAM)

.PHONY: solvers test-solvers
solvers: $(SOLVERS)
test-solvers: $(SOLVERS)
	$(BIN)/hybrid_lu 1
	$(BIN)/hybrid_lu 900
	$(BIN)/poisson_cg 1
	$(BIN)/poisson_cg 150
	$(BIN)/gmres 1
	$(BIN)/gmres 500

ALL_TARGETS += solvers
TEST_TARGETS += test-solvers
GPU_TEST_TARGETS += test-solvers
