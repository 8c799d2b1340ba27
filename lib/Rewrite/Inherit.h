// Passes users' own attributes, and locations, from the ops that a firing
// removes to those that it makes. The driver calls this after each firing.

#ifndef TOSA_REWRITE_REWRITE_INHERIT_H
#define TOSA_REWRITE_REWRITE_INHERIT_H

#include "Rewrite/Observer.h"

namespace tosa_rewrite {

/// Gives the new ops the attributes with a dialect's prefix that would die with
/// the old ones, unless the rule names them.
void inheritFromDyingOps(const Firing &firing);

} // namespace tosa_rewrite

#endif
