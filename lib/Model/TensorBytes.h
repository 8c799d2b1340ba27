// The elements of a constant as a `.tosa` file lays them out: a byte for each
// boolean, two int4 to the byte, and splats in full.

#ifndef TOSA_REWRITE_MODEL_TENSORBYTES_H
#define TOSA_REWRITE_MODEL_TENSORBYTES_H

#include "mlir/IR/BuiltinAttributes.h"

#include <memory>

namespace tosa_rewrite {

/// Nothing for a type that is dynamic, or absurdly large.
std::optional<uint64_t> storedSizeOf(mlir::ShapedType type);

/// `bytes` are exactly that many. Large contents point into them, and keep
/// `owner` alive.
mlir::ElementsAttr decodeTensor(mlir::ShapedType type,
                                llvm::ArrayRef<char> bytes,
                                llvm::StringRef name,
                                const std::shared_ptr<void> &owner);

/// Whether the elements are there to be written.
bool canEncode(mlir::ElementsAttr contents);
void encodeTensor(mlir::ElementsAttr contents, llvm::raw_ostream &os);

} // namespace tosa_rewrite

#endif
