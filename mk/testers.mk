# The testers. A family is one program, built from the sources in testing/NAME and the harness. Each of its
# testers is a link to it. testing/NAME/family.mk declares it in one line:
#
#   $(eval $(call tester_family,NAME,saxpy daxpy ...[,further source directories[,further libraries]]))

HARNESS_OBJECTS := $(call objects,$(call sources,testing/support testing/testers))
ROUTINE_DIRS := testing/routines testing/routines/updates testing/routines/blas
HARNESS_LIBS := -ldl
TESTERS :=
TESTER_SMOKE_TESTS :=

define tester_family
$(BIN)/$(1)_testers: PROGRAM_LIBS = $(4) $(HARNESS_LIBS)
$(BIN)/$(1)_testers: $(call objects,$(call sources,$(3))) $(HARNESS_OBJECTS) $(SHARED_LIB)
	$$(LINK_PROGRAM)
$(addprefix $(BIN)/testing_,$(2)): | $(BIN)/$(1)_testers
	$$(Q)ln -sf $(1)_testers $$@
.PHONY: smoke-$(1)
smoke-$(1): $(addprefix $(BIN)/testing_,$(2))
	@testing/testers/smoke.sh $(BIN)/$(1)_testers $$^
TESTERS += $(addprefix testing_,$(2))
TESTER_SMOKE_TESTS += smoke-$(1)
endef

include $(sort $(wildcard testing/testers/*/family.mk))

# The default build also has its testers where MAGMA's users look for them.
TESTER_LINKS := $(if $(filter build,$(BUILD)),$(addprefix testing/,$(TESTERS)))
$(TESTER_LINKS): testing/%: | $(BIN)/%
	$(Q)ln -sf ../$(BIN)/$* $@

.PHONY: testers clean-testers
testers: $(addprefix $(BIN)/,$(TESTERS)) $(TESTER_LINKS)
run: $(filter testing/testing_snrm2,$(TESTER_LINKS))
clean: clean-testers
clean-testers:
	@rm -f $(TESTER_LINKS)

ALL_TARGETS += testers
TEST_TARGETS += testers $(TESTER_SMOKE_TESTS)
GPU_TEST_TARGETS += $(TESTER_SMOKE_TESTS)
# The part of the harness that the unit tests share.
UNIT_HARNESS := $(filter $(addprefix testing/support/,gpu% input_formula.% library.% memory.% text.% threads.%), \
                  $(call sources,testing/support))
UNIT_SOURCES += $(UNIT_HARNESS)
UNIT_LIBS += $(HARNESS_LIBS)
UNIT_SOURCES += $(call sources,$(ROUTINE_DIRS))
$(call objects,$(call sources,$(ROUTINE_DIRS))): KIND_CXXFLAGS = $(TEST_OPT)
