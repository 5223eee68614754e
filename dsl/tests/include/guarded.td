#ifndef GUARDED
#define GUARDED
include "guarded.td"
def included_once;
#endif
