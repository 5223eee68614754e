include "cycle-a.td"
