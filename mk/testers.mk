# The testers. A family is a folder in testing/routines or testing/testers, and is one program, FAMILY_testers.
# Each of its testers is a link to that program, which lists their names.

SUPPORT_SOURCES := $(call sources,testing/support)
SUPPORT_LIBS := -ldl
# The peers link cuSOLVER; the library only loads it.
PEER_LIBS := $(if $(filter cuda,$(BACKEND)),-Wl$(comma)--push-state$(comma)--as-needed -lcusolver -Wl$(comma)--pop-state)
FAMILIES := $(sort $(notdir $(patsubst %/,%,$(wildcard testing/routines/*/ testing/testers/*/))))

# Descriptions are slow to optimise and gain nothing. The reductions' are in the benchmark's timed loops.
$(call objects,$(call sources,$(patsubst %,testing/routines/%,$(filter-out reductions,$(FAMILIES))))): \
  KIND_CXXFLAGS = $(filter-out -O%,$(TEST_OPT)) -O0
$(call objects,$(call sources,testing/routines)): KIND_CXXFLAGS = $(TEST_OPT)
$(OBJ)/testing/testers/%peers_cuda.cpp.o: KIND_CXXFLAGS = -O0

# $(call tester_program,FAMILY)
define tester_program
$(BIN)/$(1)_testers: PROGRAM_LIBS += $(PEER_LIBS) $(SUPPORT_LIBS) $(MPFR_LIBS)
$(BIN)/$(1)_testers: $(SHARED_LIB) $(call objects,$(SUPPORT_SOURCES) $(call sources,testing/oracle \
                       $(foreach dir,testing/routines testing/testers,$(dir) $(dir)/$(1))))
	$$(LINK_PROGRAM)
.PHONY: smoke-$(1)
smoke-$(1): $(BIN)/$(1)_testers link-testers-$(1)
	@testing/testers/smoke.sh $$< $$(SMOKE_FLAGS)
endef
$(foreach family,$(FAMILIES),$(eval $(call tester_program,$(family))))

# The default build also has its testers where MAGMA's users look for them.
LINK_TESTERS := $(FAMILIES:%=link-testers-%)
.PHONY: testers $(LINK_TESTERS) smoke-reduction-flags
$(LINK_TESTERS): link-testers-%: $(BIN)/%_testers
	$(Q)set -e; names=$$($< --list); for name in $$names; do ln -sf $(<F) $(BIN)/$$name; \
	  $(if $(filter build,$(BUILD)),ln -sf ../$(BIN)/$$name testing/$$name;) done
testers: $(LINK_TESTERS)

$(BIN)/testing_snrm2: | link-testers-reductions ;
$(BIN)/testing_%: | $(LINK_TESTERS)
	@test -e $@ || { echo 'There is no tester $(@F).' >&2; false; }
testing/testing_%: | $(BIN)/testing_% ;
.PRECIOUS: $(BIN)/testing_%

$(BIN)/matrix_norms: $(call objects,examples/matrix_norms.cpp) $(SHARED_LIB)
	$(LINK_PROGRAM)
smoke-reduction-flags: link-testers-reductions $(BIN)/matrix_norms
	@testing/testers/reductions/smoke.sh $(BIN)

TESTER_SMOKE_TESTS := $(FAMILIES:%=smoke-%) smoke-reduction-flags
ALL_TARGETS += testers $(BIN)/matrix_norms
TEST_TARGETS += testers $(TESTER_SMOKE_TESTS)
GPU_TEST_TARGETS += $(TESTER_SMOKE_TESTS)
