# make bench: the routines beside their peers, as a summary, CSV and plots. BENCH_FLAGS goes to the program.
# make tune: the routing sweep, and make.inc lines from it. TUNE_FLAGS goes to the program.
# Each run writes to a new directory, which RESULTS can name.

PYTHON ?= python3
ifndef RESULTS
  RESULTS := $(BUILD)/results/$(shell date +%Y%m%d-%H%M%S)
endif

$(BIN)/bench: PROGRAM_LIBS += $(PEER_LIBS) $(SUPPORT_LIBS) $(MPFR_LIBS)
$(BIN)/bench: $(SHARED_LIB) $(call objects,$(SUPPORT_SOURCES) testing/tune/dense_problem.cpp \
                $(call sources,testing/bench testing/oracle testing/routines testing/routines/*) \
                $(filter %peers_cuda.cpp,$(call sources,testing/testers/*)))
	$(LINK_PROGRAM)

# Linked statically, because it sets the thresholds, which the shared library does not export. It does without MPFR.
$(BIN)/tune: $(STATIC_LIB) $(call objects,$(SUPPORT_SOURCES) testing/routines/blas/blas3.cpp \
               $(filter-out %/gesv_accurate.cpp,$(call sources,testing/tune testing/routines testing/routines/lapack)))
	$(call say,LINK)
	$(Q)$(LINK) -o $@ $(filter %.o,$^) $(STATIC_LIB) $(SUPPORT_LIBS) $(SYSTEM_LIBS)

.PHONY: bench tune smoke-timing
bench: $(BIN)/bench
	@mkdir -p $(RESULTS)
	$< --csv $(RESULTS)/bench.csv $(BENCH_FLAGS)
	@$(PYTHON) testing/bench/time_pytorch.py $(RESULTS)/bench.csv
	@$(PYTHON) testing/bench/plot.py $(RESULTS)/bench.csv $(RESULTS)

tune: $(BIN)/tune
	@mkdir -p $(RESULTS)
	$< --csv $(RESULTS)/tune.csv --output $(RESULTS)/make.inc $(TUNE_FLAGS)
	@echo "To use these lines, add $(RESULTS)/make.inc to your make.inc and run make."

# CUB takes long to compile, so only a build without CUDA tries both programs on every `make test`.
smoke-timing: $(BIN)/bench $(BIN)/tune
	@testing/bench/smoke.sh $^
TEST_TARGETS += $(if $(filter cpu,$(BACKEND)),smoke-timing)
GPU_TEST_TARGETS += smoke-timing
