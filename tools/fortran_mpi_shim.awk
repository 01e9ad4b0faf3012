# Writes, for each routine of magma_mpi.h, a C function that takes Fortran's handle of the communicator. Only C can
# convert one, since MPI_Comm's type differs among MPI libraries. It runs after c_declarations.awk.

BEGIN { print "#include \"magma_mpi.h\"" }

function on_constant(name, value, is_enum) {}

function on_routine(symbol, count,   head, actual, i) {
  if (file !~ /magma_mpi\.h$/) return
  head = current
  sub(symbol, "pumice_fortran_" symbol, head)
  gsub(/MPI_Comm/, "int", head)
  sub(/;$/, "", head)
  for (i = 1; i <= count; i++) {
    actual = actual (i > 1 ? ", " : "") (base[i] == "MPI_Comm" ? "MPI_Comm_f2c(" label[i] ")" : label[i])
  }
  print "extern \"C\" " head " { return " symbol "(" actual "); }"
}
