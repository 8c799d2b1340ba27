#include "Pdll/Mistakes.h"

using namespace mlir;

namespace tosa_rewrite {

FileLineColLoc definitionOf(Location location) {
  if (auto call = dyn_cast<CallSiteLoc>(location))
    location = call.getCallee();
  return cast<FileLineColLoc>(location);
}

FileLineColLoc placeInRule(Location location) {
  while (auto call = dyn_cast<CallSiteLoc>(location))
    location = call.getCaller();
  return cast<FileLineColLoc>(location);
}

InFlightDiagnostic emitRuleError(Location part) {
  InFlightDiagnostic error = emitError(placeInRule(part));
  if (isa<CallSiteLoc>(part))
    error.attachNote(definitionOf(part)) << "in this helper";
  return error;
}

} // namespace tosa_rewrite
