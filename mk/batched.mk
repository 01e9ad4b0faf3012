# Batches of small matrices: the example, which checks its own answer.
$(BIN)/newton: $(call objects,$(call sources,examples/newton)) $(SHARED_LIB)
	$(LINK_PROGRAM)

.PHONY: test-newton
test-newton: $(BIN)/newton
	$< 1
	$< 100000

ALL_TARGETS += $(BIN)/newton
TEST_TARGETS += test-newton
GPU_TEST_TARGETS += test-newton

smoke-batched: SMOKE_FLAGS = --batch 3 -n 5 -n 33
