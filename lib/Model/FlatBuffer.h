// Reads and writes Arm's `.tosa` files. `readModel` and `writeModule` call this
// for that format.

#ifndef TOSA_REWRITE_MODEL_FLATBUFFER_H
#define TOSA_REWRITE_MODEL_FLATBUFFER_H

#include "mlir/IR/BuiltinOps.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/SourceMgr.h"

namespace tosa_rewrite {

inline bool isFlatBuffer(llvm::StringRef bytes) {
  // The root's offset, before that, is no text.
  return bytes.substr(4, 4) == "TOSA" && !llvm::isPrint(bytes[3]);
}

/// The module is not yet verified. Large constants keep `source` alive.
mlir::OwningOpRef<mlir::ModuleOp>
readFlatBuffer(const std::shared_ptr<llvm::SourceMgr> &source,
               mlir::MLIRContext &context);

mlir::LogicalResult writeFlatBuffer(mlir::ModuleOp module,
                                    llvm::raw_ostream &os);

/// One warning for each attribute that the file would leave out.
void warnOfLosses(mlir::ModuleOp module);

} // namespace tosa_rewrite

#endif
