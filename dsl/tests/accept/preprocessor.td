// Conditionals, guarded includes, and comments that nest.
include "guarded.td"
include "guarded.td"

#define LOCAL
#ifdef LOCAL // a comment may follow
  #ifndef FROM_OUTSIDE
    "text that is never read
  #else /* so may this */
    def both_defined;
  #endif
#else
  #define HIDDEN
#endif

#ifdef HIDDEN
  def wrong;
#endif

/* outer /* inner */ def hidden; */
def spliced { list<int> Numbers = include "numbers.td"; string Text = "// not /* a comment"; }
