# make bench: every speed target beside its peers, as a summary, CSV and plots. BENCH_FLAGS goes to the program.
# Each run writes to a new directory, which RESULTS can name.

PYTHON ?= python3
ifndef RESULTS
  RESULTS := $(BUILD)/results/$(shell date +%Y%m%d-%H%M%S)
endif

$(BIN)/bench: PROGRAM_LIBS = -lmpfr -lgmp $(HARNESS_LIBS)
$(BIN)/bench: $(call objects,$(call sources,testing/bench testing/calls testing/oracle)) $(HARNESS_OBJECTS) \
              $(SHARED_LIB)
	$(LINK_PROGRAM)

.PHONY: bench
bench: $(BIN)/bench
	@mkdir -p $(RESULTS)
	$< --csv $(RESULTS)/bench.csv $(BENCH_FLAGS)
	$(PYTHON) testing/bench/time_pytorch.py $(RESULTS)/bench.csv
	$(PYTHON) testing/bench/plot.py $(RESULTS)/bench.csv $(RESULTS)
