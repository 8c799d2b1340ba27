// One pass over a model's text, for what MLIR's parser would crash on, drop in
// silence, or misread.

#ifndef TOSA_REWRITE_MODEL_SCAN_H
#define TOSA_REWRITE_MODEL_SCAN_H

#include "mlir/IR/MLIRContext.h"

#include <vector>

namespace tosa_rewrite {

/// MLIR's parser and printer recurse once for each open bracket.
constexpr unsigned maxNesting = 1000;

/// `dense<"0x..."> : tensor<...xi1>`, of which `digits` follow the `0x`.
struct BooleanHex {
  llvm::StringRef whole, digits;
  uint64_t elementCount;

  /// MLIR 22 has a bit for each element, and 24 a byte.
  bool hasBytePerElement() const {
    return elementCount > 1 && digits.size() == 2 * elementCount;
  }
};

struct Scan {
  /// The bracket that passes `maxNesting`, or null.
  const char *excessNesting = nullptr;
  /// Whether a TOSA op has a property that `context` does not know.
  bool hasUnknownProperty = false;
  std::vector<BooleanHex> booleans;
};

Scan scanText(llvm::StringRef text, mlir::MLIRContext &context);

} // namespace tosa_rewrite

#endif
