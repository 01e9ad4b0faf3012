# Prints the fenced sample whose first line is a comment that names it: awk -v name=norms.cpp -f doc_sample.awk PAGES
/^```/ { inside = 0 }
previous ~ /^```/ && $1 ~ /^(\/\/|\/\*|!)$/ && $2 == name { inside = 1 }
inside { print }
{ previous = $0 }
