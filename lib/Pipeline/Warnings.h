// Warns of what a run has done to the model as a whole: weights that have
// grown, an input that is no longer used, a flag that has changed nothing.
// `Stages::run` calls these.

#ifndef TOSA_REWRITE_PIPELINE_WARNINGS_H
#define TOSA_REWRITE_PIPELINE_WARNINGS_H

#include "Ends/End.h"
#include "Ends/Request.h"

namespace tosa_rewrite {

/// As a back end would lay it out: splats and elided data count in full. Zero
/// for any other op.
uint64_t bytesOfConstant(mlir::Operation *op);
uint64_t countConstantBytes(mlir::Operation *scope);

void warnIfGrown(mlir::Operation *scope, uint64_t constantBytesBefore);

/// The arguments of public functions that something uses.
llvm::SmallVector<mlir::BlockArgument> listUsedInputs(mlir::Operation *scope);

void warnIfUnused(llvm::ArrayRef<mlir::BlockArgument> inputs);

/// Of each part of `request` that has changed none of the `ends`.
void warnIfIdle(const EndRequest &request, llvm::ArrayRef<End> ends,
                mlir::Location place);

} // namespace tosa_rewrite

#endif
