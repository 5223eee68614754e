// The vocabulary of the description, and the facts that every family draws on.
// docs/description.md is the reference for these classes.

include "base/Requirements.td"
include "base/Types.td"
include "base/OperandKinds.td"
include "base/Operations.td"
include "base/Records.td"

include "Gpus.td"
include "Features.td"
include "StateSpaces.td"
include "Registers.td"

include "base/Families.td"
include "base/Numbers.td"
include "base/Copies.td"
