# Writes the Fortran module `pumice` from the C headers, so that the two cannot drift apart.
#
#   awk -v int_kind=c_int -f fortran_module.awk include/pumice_types.h include/pumice_runtime.h ... > pumice.f90
#
# Each C routine becomes a generic of the same name and arguments. Its data is either a type(c_ptr) or a Fortran
# array of any rank. Routines with an argument that has no Fortran type here (a string, a callback) are left out.

BEGIN {
  fortran["magma_int_t"] = fortran["magmaInt"] = fortran["magma_device_t"] = "integer(magma_int)"
  fortran["int"] = "integer(c_int)"
  fortran["int64_t"] = "integer(c_int64_t)"
  fortran["size_t"] = "integer(c_size_t)"
  fortran["char"] = "character(kind=c_char)"
  fortran["float"] = fortran["magmaFloat"] = "real(c_float)"
  fortran["double"] = fortran["magmaDouble"] = fortran["real_Double_t"] = "real(c_double)"
  fortran["magmaFloatComplex"] = "complex(c_float_complex)"
  fortran["magmaDoubleComplex"] = "complex(c_double_complex)"
  fortran["magma_queue_t"] = fortran["magma_event_t"] = fortran["magma_ptr"] = "type(c_ptr)"
  # A pointer with one of these names is a variable that the routine sets. Any other is data.
  OUTPUTS = "^(info|ptr|queue|event|devices?|count|major|minor|micro)$"
}

/^#define MAGMA_(SUCCESS|ERR)/ { constant("magma_int", $2, $3) }
/^typedef enum/ { in_enum = 1 }
in_enum {
  for (rest = $0; match(rest, /Magma[A-Za-z_]+ = [0-9]+/); rest = substr(rest, RSTART + RLENGTH)) {
    split(substr(rest, RSTART, RLENGTH), pair, " = ")
    constant("c_int", pair[1], pair[2])
  }
  if (match($0, /magma_[a-z]+_t;/)) {
    fortran[substr($0, RSTART, RLENGTH - 1)] = "integer(c_int)"
    in_enum = 0
  }
}
/^[a-z][A-Za-z_* ]* magma(blas)?_[a-z0-9_]+\(/ || declaration != "" {
  declaration = declaration " " $0
  if (/;/) {
    if (parse(declaration)) bind()
    declaration = ""
  }
}

END {
  print "! Pumice for Fortran, written from the C headers by tools/fortran_module.awk."
  print "module pumice\n  use, intrinsic :: iso_c_binding\n  implicit none\n  private\n"
  print "  integer, parameter, public :: magma_int = " int_kind
  print constants "\n  interface\n" interfaces "  end interface\n\n" generics "\ncontains\n" wrappers
  print "  function fortran_string(text)\n    type(c_ptr), value :: text\n    character(:), allocatable :: fortran_string"
  print "    character(kind=c_char), pointer :: letters(:)\n    call c_f_pointer(text, letters, [huge(0)])"
  print "    fortran_string = ''\n    do while (letters(len(fortran_string) + 1) /= c_null_char)"
  print "      fortran_string = fortran_string // letters(len(fortran_string) + 1)\n    end do\n  end function"
  print "end module"
}

function constant(kind, label, value) {
  constants = constants "  integer(" kind "), parameter, public :: " label " = " value "\n"
}

# Sets symbol, name, returns, count and located (it ends with func, file, line). For each argument, sets arg,
# passed (its declaration in the C interface), element (if it can be an array) and input. False to leave it out.
function parse(text,   halves, list, type, i) {
  gsub(/ +/, " ", text)
  located = sub(/, const char\* func, const char\* file, int line/, "", text)
  split(text, halves, / ?[()] ?/)
  name = symbol = last_word(halves[1])
  sub(/_internal$/, "", name)
  type = all_but_last_word(halves[1])
  returns_string = type == "const char*"
  if (type !~ /^void$|\*$/ && !(type in fortran)) return 0
  returns = type == "void" ? "" : type ~ /\*$/ ? "type(c_ptr)" : fortran[type]
  count = halves[2] == "void" ? 0 : split(halves[2], list, ", ")
  for (i = 1; i <= count; i++) {
    if (!parse_argument(i, all_but_last_word(list[i]), last_word(list[i]))) return 0
  }
  return 1
}

function parse_argument(i, type, label,   stars) {
  arg[i] = label
  element[i] = ""
  input[i] = gsub(/^const |[ _]const/, "", type)
  if (type != "magma_ptr") sub(/_ptr/, "*", type)
  stars = gsub(/ ?\*/, "", type)
  if (stars > 0 && type == "char") return 0
  if (stars == 2 && label == "ptr") {
    passed[i] = "type(c_ptr), intent(out) :: " label
  } else if (stars == 2 || stars == 1 && !(type in fortran && (label ~ OUTPUTS || type == "size_t"))) {
    passed[i] = "type(c_ptr), value :: " label
    if (stars == 1 && type in fortran) element[i] = fortran[type]
  } else if (!(type in fortran)) {
    return 0
  } else {
    passed[i] = fortran[type] (stars ? ", intent(out) :: " : ", value :: ") label (label == "devices" ? "(*)" : "")
  }
  return 1
}

function last_word(text) {
  sub(/.* /, "", text)
  return text
}

function all_but_last_word(text) {
  gsub(/^ | [^ ]*$/, "", text)
  return text
}

function bind(   i, names, body) {
  for (i = 1; i <= count; i++) {
    names = joined(names, arg[i])
    body = body "      " passed[i] "\n"
  }
  if (located) {
    names = joined(names, "func, file, line")
    body = body "      character(kind=c_char), intent(in) :: func(*), file(*)\n      integer(c_int), value :: line\n"
  }
  interfaces = interfaces "    " (returns ? "function" : "subroutine") " c_" name "(" names ") &\n        bind(C, name='" \
               symbol "')\n      import\n" body (returns ? "      " returns " :: c_" name "\n" : "") "    end\n"

  generics = generics "  public :: " name "\n  interface " name "\n"
  if (located || returns_string) wrap("pointers", "^$"); else generics = generics "    procedure c_" name "\n"
  if (name ~ /set(vector|matrix)/) {
    wrap("arrays", "^src$")
  } else if (name ~ /get(vector|matrix)/) {
    wrap("arrays", "^dst$")
  } else if (name !~ /copy(vector|matrix)/) {
    # What comes back to the host beside data on a GPU. Only the routines without a queue have workspace there.
    wrap("results", "^(results?|norms|errors" (arg[count] == "queue" ? "" : "|ipiv|tau|w|wA|[ri]?work") ")$")
    if (name != "magma_lange_ex") wrap("arrays", ".")
  }
  generics = generics "  end interface\n"
}

# One more form of the routine, in which the arguments that match `arrays` are Fortran arrays.
function wrap(suffix, arrays,   specific, i, names, actual, body, is_array, found, call) {
  for (i = 1; i <= count; i++) {
    is_array = element[i] != "" && arg[i] ~ arrays
    if (is_array) found = found " " i
    names = joined(names, arg[i])
    actual = joined(actual, is_array ? "c_loc(" arg[i] ")" : arg[i])
    body = body "    " (is_array ? element[i] ", intent(" (input[i] ? "in" : "inout") "), target, contiguous :: " \
                                   arg[i] "(..)" : passed[i]) "\n"
  }
  if (!found && suffix != "pointers" || written[name found]++) return
  if (located) actual = joined(actual, "c_null_char, c_null_char, 0_c_int")
  specific = name "_of_" suffix
  call = "c_" name "( &\n        " actual ")"
  generics = generics "    procedure " specific "\n"
  if (returns_string) {
    body = body "    character(:), allocatable :: answer\n    answer = fortran_string(" call ")\n"
  } else {
    body = body (returns ? "    " returns " :: answer\n    answer = " : "    call ") call "\n"
  }
  wrappers = wrappers "  " (returns ? "function " : "subroutine ") specific "( &\n      " names ")" \
             (returns ? " result(answer)" : "") "\n" body "  end " (returns ? "function" : "subroutine") "\n\n"
}

# A line of Fortran holds 132 characters.
function joined(list, item,   line) {
  line = list
  sub(/.*\n/, "", line)
  return list == "" ? item : list (length(line) > 50 ? ", &\n        " : ", ") item
}
