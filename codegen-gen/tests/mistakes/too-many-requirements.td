// More different requirements than a byte can number.

include "Base.td"

foreach sm = [20, 21, 30, 32, 35, 37, 50, 52, 53, 60, 61, 62, 70, 72, 75, 80] in
  foreach ptx = [60, 61, 62, 63, 64, 65, 70, 71, 72, 73, 74, 75, 76, 77, 78, 80, 81] in
    def : Directive<"op" # sm # "." # ptx>, Requires<sm, ptx>;  // wrong
