# The factorisations' testers and timings. They link cuSOLVER to call it beside us; the library only loads it.

CUSOLVER_LIBS := $(if $(filter cuda,$(BACKEND)),-lcusolver)
$(BIN)/lapack_testers $(BIN)/bench: PROGRAM_LIBS += $(CUSOLVER_LIBS)

DENSE_PROBLEMS := $(call sources,testing/routines testing/routines/lapack) testing/routines/blas/blas3.cpp
# The tuner does without MPFR.
$(BIN)/tune: $(call objects,$(filter-out %/gesv_accurate.cpp,$(DENSE_PROBLEMS)))
$(BIN)/bench: $(call objects,$(DENSE_PROBLEMS) testing/tune/dense_problem.cpp $(call sources,testing/testers/lapack))
