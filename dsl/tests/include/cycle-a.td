include "cycle-b.td"
