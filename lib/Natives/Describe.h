// Describes the arguments of a native in one short line each, for error
// messages and for `--why-not`.

#ifndef TOSA_REWRITE_NATIVES_DESCRIBE_H
#define TOSA_REWRITE_NATIVES_DESCRIBE_H

#include "mlir/IR/PatternMatch.h"

#include <string>

namespace tosa_rewrite {

/// One short line, however large the value.
std::string describe(const mlir::PDLValue &value);
/// The same, however long the line. It still leaves out many elements.
std::string describeInFull(const mlir::PDLValue &value);

/// `DimOf(argument 0 (tensor<?xf32>), 0)`
std::string describeCall(llvm::StringRef name,
                         llvm::ArrayRef<mlir::PDLValue> arguments);

} // namespace tosa_rewrite

#endif
