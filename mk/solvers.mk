# The solvers. Each checks its own answer.
SOLVERS := $(BIN)/hybrid_lu $(BIN)/block_solver $(BIN)/poisson_cg $(BIN)/gmres $(BIN)/principal_components $(BIN)/scf \
           $(BIN)/same_bits
$(BIN)/same_bits: $(call objects,examples/same_bits.cpp) $(SHARED_LIB)
	$(LINK_PROGRAM)
$(BIN)/hybrid_lu: $(call objects,$(call sources,examples/hybrid_lu)) $(SHARED_LIB)
	$(LINK_PROGRAM)
$(BIN)/block_solver: $(call objects,$(call sources,examples/block_solver)) $(SHARED_LIB)
	$(LINK_PROGRAM)
$(BIN)/poisson_cg: $(call objects,$(call sources,examples/poisson_cg)) $(SHARED_LIB)
	$(LINK_PROGRAM)
$(BIN)/gmres: $(call objects,$(call sources,examples/gmres)) $(SHARED_LIB)
	$(LINK_PROGRAM)
$(BIN)/principal_components: $(call objects,$(call sources,examples/principal_components)) $(SHARED_LIB)
	$(LINK_PROGRAM)
$(BIN)/scf: $(call objects,$(call sources,examples/scf)) $(SHARED_LIB)
	$(LINK_PROGRAM)

.PHONY: solvers test-solvers
solvers: $(SOLVERS)
test-solvers: $(SOLVERS)
	$(BIN)/hybrid_lu 1
	$(BIN)/block_solver 1
	@testing/check_digest.sh e40ccb3d1e3f917b $(BIN)/hybrid_lu 600
	@testing/check_digest.sh 3e438366ba6d9f2d $(BIN)/block_solver 100
	$(BIN)/principal_components 1
	@testing/check_digest.sh 7b7e3f728e2d6866 $(BIN)/principal_components 100
	$(BIN)/scf 1
	@testing/check_digest.sh f8ffe0b2e3a6d486 $(BIN)/scf 130
	$(BIN)/same_bits
	$(BIN)/poisson_cg 1
	$(BIN)/poisson_cg 150
	$(BIN)/gmres 1
	$(BIN)/gmres 500

ALL_TARGETS += solvers
TEST_TARGETS += test-solvers
GPU_TEST_TARGETS += test-solvers
