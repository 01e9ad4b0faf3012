# Writes the Fortran module `pumice` from the C headers, so that the two cannot drift apart.
#
#   cc -x c -E -dD include/magma_v2.h | awk -v headers=include -f c_declarations.awk -f fortran_module.awk
#
# With -v mpi=1, on magma_mpi.h, it writes `pumice_mpi`, whose routines go through those of fortran_mpi_shim.awk.
#
# Each C routine becomes a generic of the same name and arguments. Types alone decide how an argument is passed,
# and a type that has no rule here stops the run. A pointer to data is a type(c_ptr) or a Fortran array:
#
#   one or two in a routine   in any combination
#   more                      all pointers; all arrays; or pointers for just the _ptr typedefs, which is how
#                             the headers mark data that is meant for a GPU

BEGIN {
  fortran["magma_int_t"] = "integer(magma_int)"
  fortran["short"] = "integer(c_short)"
  fortran["int"] = "integer(c_int)"
  fortran["int64_t"] = "integer(c_int64_t)"
  fortran["size_t"] = "integer(c_size_t)"
  fortran["char"] = "character(kind=c_char)"
  fortran["float"] = "real(c_float)"
  fortran["double"] = "real(c_double)"
  fortran["magmaFloatComplex"] = "complex(c_float_complex)"
  fortran["magmaDoubleComplex"] = "complex(c_double_complex)"
  fortran["handle"] = "type(c_ptr)"
  fortran["function"] = "type(c_funptr)"
  if (mpi) fortran["MPI_Comm"] = "integer(c_int)"
  int_kinds["int"] = "c_int"
  int_kinds["long long"] = "c_long_long"

  # C's type does not tell whether a T** is a pointer to be set or an array of pointers. A routine that has one
  # must be in one of these families.
  SET_A_POINTER = "^magma_[isdcz]?malloc(_cpu|_pinned)?$"
  TAKE_POINTER_ARRAYS = "_batched$|set_pointer$"
}

END {
  if (!(type_base["magma_int_t"] in int_kinds)) refuse("magma_int_t, which is", type_base["magma_int_t"])
  print "! Pumice for Fortran, written from the C headers by tools/fortran_module.awk."
  print "module pumice" (mpi ? "_mpi" : "") "\n  use, intrinsic :: iso_c_binding\n  implicit none\n  private\n"
  print "  integer, parameter" (mpi ? "" : ", public") " :: magma_int = " int_kinds[type_base["magma_int_t"]]
  if (!mpi) emit("constants")
  print "\n  interface"
  emit("interfaces")
  print "  end interface\n"
  emit("generics")
  print "\ncontains\n"
  emit("wrappers")
  if (!mpi) write_fortran_string()
  print "end module"
}

function write_fortran_string() {
  print "  function fortran_string(text)\n    type(c_ptr), value :: text\n    character(:), allocatable :: fortran_string"
  print "    character(kind=c_char), pointer :: letters(:)\n    call c_f_pointer(text, letters, [huge(0)])"
  print "    fortran_string = ''\n    do while (letters(len(fortran_string) + 1) /= c_null_char)"
  print "      fortran_string = fortran_string // letters(len(fortran_string) + 1)\n    end do\n  end function"
}

function add(section, text) { sections[section, ++filled[section]] = text }

function emit(section,   i) {
  for (i = 1; i <= filled[section]; i++) print sections[section, i]
}

function on_constant(name, value, is_enum) {
  add("constants", "  integer(" (is_enum ? "c_int" : "magma_int") "), parameter, public :: " name " = " value)
}

function on_routine(symbol, count,   i, data, mask, plain) {
  if (mpi && file !~ /magma_mpi\.h$/) return
  routine = symbol
  # The C macro of the shorter name adds the caller's func, file and line.
  located = sub(/_internal$/, "", routine)
  arguments = count - 3 * located
  if (located && (arguments < 0 || !is_string(count - 2) || !is_string(count - 1) || base[count] != "int" || stars[count]))
    refuse("an _internal routine that does not end with func, file and line", current)
  needs_wrapper = located || is_string(0)
  returns = base[0] == "void" && !stars[0] ? "" : stars[0] ? "type(c_ptr)" : type_of(0)
  for (i = 1; i <= count; i++) {
    classify(i)
    bit[i] = as_array[i] == "" ? 0 : 2 ^ data++
    if (!is_ptr_type[i]) plain += bit[i]
  }
  write_interface((mpi ? "pumice_fortran_" : "") symbol, count)

  add("generics", "  public :: " routine "\n  interface " routine)
  if (needs_wrapper) write_wrapper(0); else add("generics", "    procedure c_" routine)
  if (data <= 2) {
    for (mask = 1; mask < 2 ^ data; mask++) write_wrapper(mask)
  } else {
    write_wrapper(2 ^ data - 1)
    if (0 < plain && plain < 2 ^ data - 1) write_wrapper(plain)
  }
  add("generics", "  end interface")
}

function is_string(i) { return base[i] == "char" && stars[i] == 1 && is_const[i] }

function type_of(i) {
  if (!(base[i] in fortran)) refuse("the type '" base[i] "' in", current)
  return fortran[base[i]]
}

# Sets as_c, the argument's declaration in the C interface, and as_array if it can also be an array.
function classify(i) {
  as_array[i] = ""
  as_c[i] = "type(c_ptr), value :: " label[i]
  if (stars[i] == 0) {
    as_c[i] = type_of(i) ", value :: " label[i]
  } else if (is_string(i)) {
    as_c[i] = "character(kind=c_char), intent(in) :: " label[i] "(*)"
    needs_wrapper = 1
  } else if (stars[i] == 1 && base[i] == "handle" || stars[i] == 2 && routine ~ SET_A_POINTER) {
    as_c[i] = "type(c_ptr), intent(" (is_const[i] ? "in" : "out") ") :: " label[i]
  } else if (stars[i] == 2 && routine ~ TAKE_POINTER_ARRAYS) {
    # It has no form as a Fortran array: gfortran 12 ignores the rank of a type(c_ptr) when it picks a form.
  } else if (stars[i] > 1) {
    refuse("a pointer to a pointer, in a routine that is of neither known family", current)
  } else if (base[i] != "void" && base[i] !~ /^struct /) {
    as_array[i] = type_of(i) ", intent(" (is_const[i] ? "in" : "inout") "), target, contiguous :: " label[i] "(..)"
  }
}

function write_interface(symbol, count,   i, names, body) {
  for (i = 1; i <= count; i++) {
    names = joined(names, label[i])
    body = body "      " as_c[i] "\n"
  }
  add("interfaces", "    " (returns ? "function" : "subroutine") " c_" routine "( &\n        " names ") &\n" \
                    "        bind(C, name='" symbol "')\n      import\n" body \
                    (returns ? "      " returns " :: c_" routine "\n" : "") "    end")
}

# The form of the routine in which the arguments whose bits are in the mask are arrays.
function write_wrapper(mask,   specific, i, names, actual, body, call) {
  for (i = 1; i <= arguments; i++) {
    names = joined(names, label[i])
    if (bit[i] && int(mask / bit[i]) % 2) {
      actual = joined(actual, "c_loc(" label[i] ")")
      body = body "    " as_array[i] "\n"
    } else if (is_string(i)) {
      actual = joined(actual, "trim(" label[i] ") // c_null_char")
      body = body "    character(*), intent(in) :: " label[i] "\n"
    } else {
      actual = joined(actual, label[i])
      body = body "    " as_c[i] "\n"
    }
  }
  if (located) actual = joined(actual, "c_null_char, c_null_char, 0_c_int")
  specific = routine "_form" mask
  call = "c_" routine "( &\n        " actual ")"
  if (is_string(0)) {
    body = body "    character(:), allocatable :: answer\n    answer = fortran_string(" call ")\n"
  } else {
    body = body (returns ? "    " returns " :: answer\n    answer = " : "    call ") call "\n"
  }
  add("generics", "    procedure " specific)
  add("wrappers", "  " (returns ? "function " : "subroutine ") specific "( &\n        " names ")" \
                  (returns ? " result(answer)" : "") "\n" body "  end " (returns ? "function" : "subroutine") "\n")
}

# A line of Fortran holds 132 characters.
function joined(list, item,   line) {
  line = list
  sub(/.*\n/, "", line)
  return list == "" ? item : list (length(line) > 50 ? ", &\n        " : ", ") item
}
