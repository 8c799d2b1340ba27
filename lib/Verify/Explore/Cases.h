// Says how good a graph is for a test that a person will read. The search keeps
// the best that it meets, and shrinks it for as long as it stays as telling.

#ifndef TOSA_REWRITE_VERIFY_EXPLORE_CASES_H
#define TOSA_REWRITE_VERIFY_EXPLORE_CASES_H

#include "mlir/IR/BuiltinOps.h"

namespace tosa_rewrite::explore {

struct Quality {
  static Quality of(mlir::ModuleOp graph);

  /// Whether it has neither dynamic extents nor unusual types, and is small.
  bool isPlain = true;
  /// A function that computes on constants alone is a poor example.
  bool hasInput = false;
  /// Extents that differ, and constants that are neither zero nor one, let a
  /// test notice a mixed-up axis or operand.
  size_t extents = 0, constants = 0;
  size_t ops = 0, elements = 0;

  bool isAsTellingAs(const Quality &other) const {
    return isPlain >= other.isPlain && hasInput >= other.hasInput &&
           extents >= other.extents && constants >= other.constants;
  }
  bool isBetterThan(const Quality &other) const {
    return std::tie(isPlain, hasInput, extents, other.ops, constants,
                    other.elements) > std::tie(other.isPlain, other.hasInput,
                                               other.extents, ops,
                                               other.constants, elements);
  }
};

} // namespace tosa_rewrite::explore

#endif
