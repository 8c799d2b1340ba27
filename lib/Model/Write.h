// Writes a model in any of the formats. The tools call `writeModel` for the
// result, and `writeModule` for each trial of a search.

#ifndef TOSA_REWRITE_MODEL_WRITE_H
#define TOSA_REWRITE_MODEL_WRITE_H

#include "Model/Model.h"

namespace tosa_rewrite {

/// `module` is that of `model`, or is made of it. What `format` cannot hold is
/// an error, before anything is written.
mlir::LogicalResult writeModule(mlir::ModuleOp module, Model &model,
                                Format format,
                                const mlir::DialectRegistry &otherDialects,
                                llvm::raw_ostream &os);

inline mlir::LogicalResult
writeModel(Model &model, Format format,
           const mlir::DialectRegistry &otherDialects, llvm::raw_ostream &os) {
  return writeModule(*model.module, model, format, otherDialects, os);
}

} // namespace tosa_rewrite

#endif
