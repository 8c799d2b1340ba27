// The standard natives come in families, one for each source file.
// `NativeTable::standard` adds them all. This also declares the few helpers
// that several families share.

#ifndef TOSA_REWRITE_NATIVES_FAMILIES_H
#define TOSA_REWRITE_NATIVES_FAMILIES_H

#include "Natives/Native.h"

namespace tosa_rewrite {

void addConstantNatives(NativeTable &table);
void addArithmeticNatives(NativeTable &table);
void addAlgebraNatives(NativeTable &table);
void addAttributeNatives(NativeTable &table);
void addShapeNatives(NativeTable &table);
void addListNatives(NativeTable &table);
void addOpNatives(NativeTable &table);
void addValueListNatives(NativeTable &table);
void addSubgraphNatives(NativeTable &table);
void addRegionNatives(NativeTable &table);
void addDraftNatives(NativeTable &table);
void addAxesNatives(NativeTable &table);
void addAxesMatcher(NativeTable &table);
void addSizeNatives(NativeTable &table);

/// The contents of the constant op that gives `value`, or null.
mlir::Attribute contentsOf(mlir::Value value);

/// The natives of these names.
mlir::Attribute lookUp(mlir::Attribute table, mlir::Attribute key);
mlir::Attribute unionOf(mlir::Attribute a, mlir::Attribute b);

/// `Pick` and `Put`, where an argument is an array.
mlir::Attribute pickElements(mlir::Attribute array, mlir::Attribute positions);
mlir::Attribute putElements(mlir::Attribute array, mlir::Attribute positions,
                            mlir::Attribute entries);

/// The positions of those operands of `op` that `names` gives, by name or by
/// position, in that order.
llvm::SmallVector<unsigned> findOperands(mlir::Operation *op,
                                         mlir::Attribute names);
/// A new op like `op`, with at least so many `regions`. Null if it branches.
mlir::Operation *copyOp(mlir::PatternRewriter &rewriter, mlir::Operation *op,
                        mlir::ValueRange operands, mlir::TypeRange types,
                        unsigned regions = 0);
/// A tensor of this shape with the elements of `like`. If those are tied to its
/// axes, the rule declines.
mlir::Type reshapeOrDecline(mlir::Type like, llvm::ArrayRef<SymInt> extents);

/// Whether `op` is named in the array `names`, and a rule can know all of it.
bool isKnownAs(mlir::Operation *op, mlir::Attribute names);

} // namespace tosa_rewrite

#endif
