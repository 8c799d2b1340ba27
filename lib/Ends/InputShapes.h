// Carries out `--batch` and `--input-shape`: gives the inputs of a model the
// extents that the user asks for.

#ifndef TOSA_REWRITE_ENDS_INPUTSHAPES_H
#define TOSA_REWRITE_ENDS_INPUTSHAPES_H

#include "Ends/End.h"
#include "Ends/Request.h"

namespace tosa_rewrite {

/// Also fills in what follows, up to the results. `ends` are those of `module`.
mlir::LogicalResult fixInputShapes(mlir::ModuleOp module,
                                   llvm::ArrayRef<End> ends,
                                   const EndRequest &request);

} // namespace tosa_rewrite

#endif
