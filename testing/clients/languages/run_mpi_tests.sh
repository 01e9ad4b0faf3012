#!/usr/bin/env bash
# Runs the MPI tests, the solvers and the sample from the docs on 1 to 4 ranks. Usage: run_mpi_tests.sh BIN
set -euo pipefail
bin=$1

# Open MPI 4 and 5 must be told that more ranks than cores are meant, and so is running as root, as CI does.
export OMPI_MCA_rmaps_base_oversubscribe=1 PRTE_MCA_rmaps_default_mapping_policy=:oversubscribe
export OMPI_MCA_mpi_yield_when_idle=1 OMPI_ALLOW_RUN_AS_ROOT=1 OMPI_ALLOW_RUN_AS_ROOT_CONFIRM=1 OMP_NUM_THREADS=1

on_ranks() { timeout 300 ${MPIRUN:-mpirun} -n "$@"; }

for ranks in 1 2 3 4; do
  on_ranks $ranks "$bin/mpi_tests" --gtest_brief=1 --gtest_color=no
  on_ranks $ranks "$bin/poisson_cg_mpi" 50
  on_ranks $ranks "$bin/gmres_mpi" 203
done
on_ranks 4 "$bin/poisson_cg_mpi" 3 # one rank has no column
on_ranks 4 "$bin/gmres_mpi" 3
on_ranks 4 "$bin/sample_mpi_norm"
on_ranks 3 "$bin/sample_mpi_dot"
