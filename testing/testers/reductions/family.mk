NRM2_ROUTINES := snrm2 dnrm2 scnrm2 dznrm2
SUM_ROUTINES := $(NRM2_ROUTINES) sasum dasum scasum dzasum sdot ddot cdotc cdotu zdotc zdotu
REDUCTION_ROUTINES := $(SUM_ROUTINES) $(SUM_ROUTINES:=_batched_strided) $(NRM2_ROUTINES:=_cols) clanhe zlanhe \
                      $(foreach p,s d c z,i$(p)amax i$(p)amin $(p)lange $(p)lansy $(p)lantr)
$(eval $(call tester_family,reductions,$(REDUCTION_ROUTINES),testing/testers/reductions testing/routines/reductions testing/oracle,-lmpfr -lgmp))

$(BIN)/matrix_norms: $(call objects,examples/matrix_norms.cpp) $(SHARED_LIB)
	$(LINK_PROGRAM)
ALL_TARGETS += $(BIN)/matrix_norms

.PHONY: smoke-reduction-flags
smoke-reduction-flags: $(addprefix $(BIN)/testing_,$(REDUCTION_ROUTINES)) $(BIN)/matrix_norms
	@testing/testers/reductions/smoke.sh $(BIN)
TESTER_SMOKE_TESTS += smoke-reduction-flags
