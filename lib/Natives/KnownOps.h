// An attribute that its op does not define, and that has no dialect's prefix,
// may be one of a newer TOSA, and change what the op means. A rule leaves such
// an op alone, unless it names the attribute.

#ifndef TOSA_REWRITE_NATIVES_KNOWNOPS_H
#define TOSA_REWRITE_NATIVES_KNOWNOPS_H

#include "mlir/IR/Operation.h"

namespace tosa_rewrite {

/// The first such attribute of `op` that is not among `named`, or null.
inline mlir::StringAttr findUnknownAttribute(mlir::Operation *op,
                                             mlir::ArrayAttr named = {}) {
  for (mlir::NamedAttribute each : op->getRawDictionaryAttrs())
    if (mlir::StringAttr name = each.getName();
        op->isRegistered() && !name.strref().contains('.') &&
        !llvm::is_contained(op->getName().getAttributeNames(), name) &&
        !(named && llvm::is_contained(named, name)))
      return name;
  return {};
}

} // namespace tosa_rewrite

#endif
