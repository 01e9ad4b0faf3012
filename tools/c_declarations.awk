# Reads Pumice's declarations from the output of `cc -E -dD`, for a second script that defines
#
#   on_constant(name, value, is_enum)
#   on_routine(symbol, count)    with the result's type in slot 0, and the parameters in slots 1 to count
#
# A slot has label, base (a type that no typedef hides), stars, is_const (what it points to is only read) and
# is_ptr_type (it is declared by one of the _ptr typedefs). Whatever is not understood stops the run.

# A line marker. Only the headers of the directory `headers` count.
/^# [0-9]+ "/ {
  file = $3
  gsub(/"/, "", file)
  ours = index(file, headers "/") == 1
  next
}
/^#define (MAGMA_|Magma)[A-Za-z_0-9]* \(?-?[0-9]+\)?$/ && ours { on_constant($2, $3, 0) }
/^#/ || !ours { next }

{
  statement = statement " " $0
  gsub(/__attribute__\(\(([^()]|\([^()]*\))*\)\)/, "", statement)
  while (end_at = statement_length(statement)) {
    declare(squeezed(substr(statement, 1, end_at)))
    statement = substr(statement, end_at + 1)
  }
}

END {
  if (!failed && squeezed(statement) != "") refuse("an unfinished declaration", squeezed(statement))
  if (failed) exit 1
}

function refuse(what, text) {
  print file ": cannot bind " what ": " text > "/dev/stderr"
  failed = 1
  exit 1
}

function squeezed(text) {
  gsub(/\*/, " * ", text)
  gsub(/[ \t]+/, " ", text)
  gsub(/^ | $/, "", text)
  return text
}

# Up to a semicolon outside braces, or the end of a function's body. 0 if neither has come yet.
function statement_length(text,   i, letter, depth) {
  if (text !~ /[;}]/) return 0
  for (i = 1; i <= length(text); i++) {
    letter = substr(text, i, 1)
    if (letter == "{") depth++
    if (letter == "}" && --depth == 0 && text ~ /^[^{]*\) *\{/) return i
    if (letter == ";" && depth == 0) return i
  }
  return 0
}

function declare(text,   name) {
  current = text
  # The library exports neither of these.
  if (text ~ /^static / || text ~ /^struct [A-Za-z_0-9]+;$/) return
  sub(/ ?;$/, "", text)
  if (text ~ /^typedef enum ?\{[^{}]*\} ?[a-z_]+$/) return declare_enum(text)
  if (text ~ /^typedef struct [A-Za-z_0-9]* ?\{[^{}]*\} ?[A-Za-z_0-9]+$/) return
  if (match(text, /^typedef [^(]*\( \* [a-z_]+\)\(/)) {
    name = substr(text, 1, RLENGTH - 2)
    sub(/.* /, "", name)
    return define_type(name, "function", 0, 0)
  }
  if (sub(/^typedef /, "", text)) {
    parse_slot(0, text)
    return define_type(label[0], base[0], stars[0], is_const[0])
  }
  if (text ~ /^[^()]+\([^()]*\)$/) return declare_routine(text)
  refuse("this declaration", current)
}

function define_type(name, its_base, its_stars, its_const) {
  # A handle is a value to its users, although C knows that it is a pointer.
  if (its_base ~ /^struct / && its_stars == 1) {
    its_base = "handle"
    its_stars = 0
  }
  type_base[name] = its_base
  type_stars[name] = its_stars
  type_const[name] = its_const
}

function declare_enum(text,   parts, items, count, pair, i) {
  split(text, parts, / ?[{}] ?/)
  sub(/,$/, "", parts[2])
  count = split(parts[2], items, / ?, ?/)
  for (i = 1; i <= count; i++) {
    if (items[i] !~ /^[A-Za-z_0-9]+ = -?[0-9]+$/) refuse("an enumerator without a plain value", items[i])
    split(items[i], pair, / = /)
    on_constant(pair[1], pair[2], 1)
  }
  define_type(parts[3], "int", 0, 0)
}

function declare_routine(text,   halves, list, count, i) {
  split(text, halves, / ?[()] ?/)
  parse_slot(0, halves[1])
  count = halves[2] == "void" ? 0 : split(halves[2], list, / ?, ?/)
  if (halves[2] == "") refuse("a routine without a prototype", current)
  for (i = 1; i <= count; i++) parse_slot(i, list[i])
  on_routine(label[0], count)
}

function parse_slot(i, text,   words, count, w, name) {
  count = split(text, words, " ")
  if (count < 2 || text !~ /^[A-Za-z_0-9 *]* [A-Za-z][A-Za-z_0-9]*$/) refuse("'" text "' in", current)
  label[i] = words[count]
  stars[i] = is_const[i] = is_ptr_type[i] = 0
  for (w = 1; w < count; w++) {
    if (words[w] == "*") {
      if (stars[i]++) is_const[i] = words[w - 1] == "const"
    } else if (words[w] == "const") {
      if (!stars[i]) is_const[i] = 1
    } else {
      name = name (name == "" ? "" : " ") words[w]
    }
  }
  # magma_int_t keeps its name, since its width depends on the build.
  if (name in type_base && name != "magma_int_t") {
    if (type_stars[name] && !stars[i]) {
      is_const[i] = type_const[name]
      is_ptr_type[i] = 1
    }
    stars[i] += type_stars[name]
    name = type_base[name]
  }
  base[i] = name
}
