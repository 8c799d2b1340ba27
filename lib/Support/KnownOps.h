// An attribute that its op does not define, and that has no dialect's prefix,
// may be one of a newer TOSA, and change what the op means. A rule leaves such
// an op alone, unless it names the attribute.

#ifndef TOSA_REWRITE_SUPPORT_KNOWNOPS_H
#define TOSA_REWRITE_SUPPORT_KNOWNOPS_H

#include "Support/OwnOps.h"

namespace tosa_rewrite {

/// A user's own attribute has a dot, or is a label such as `op_name`.
inline bool isUsersOwn(mlir::NamedAttribute attribute) {
  llvm::StringRef name = attribute.getName();
  return name.contains('.') ||
         (name.ends_with("_name") &&
          mlir::isa<mlir::StringAttr>(attribute.getValue()));
}

/// The first such attribute of `op` that is not among `named`, or null.
inline mlir::StringAttr findUnknownAttribute(mlir::Operation *op,
                                             mlir::ArrayAttr named = {}) {
  for (mlir::NamedAttribute each : op->getRawDictionaryAttrs())
    if (mlir::StringAttr name = each.getName();
        op->isRegistered() && !isUsersOwn(each) &&
        !llvm::is_contained(attributeNamesOf(op->getName()), name) &&
        !(named && llvm::is_contained(named, name)))
      return name;
  return {};
}

} // namespace tosa_rewrite

#endif
