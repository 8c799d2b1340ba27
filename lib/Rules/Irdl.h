// Loads the dialects that a user has written in IRDL.

#ifndef TOSA_REWRITE_RULES_IRDL_H
#define TOSA_REWRITE_RULES_IRDL_H

#include "mlir/IR/MLIRContext.h"
#include "mlir/Support/LLVM.h"

namespace tosa_rewrite {

/// The text of a file, which may be loaded into any number of contexts.
struct IrdlFile {
  std::string path, text;

  /// Errors go to `context`, for both.
  static mlir::FailureOr<IrdlFile> read(llvm::StringRef path,
                                        mlir::MLIRContext &context);
  /// A context that has the dialects already stays as it is.
  mlir::LogicalResult loadInto(mlir::MLIRContext &context) const;
};

} // namespace tosa_rewrite

#endif
