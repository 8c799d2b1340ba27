// What is known of a user's ops, and MLIR has no place for: the attributes that
// IRDL declares, and which ops have a meaning. It is a dialect with no ops,
// since that is how a context keeps such facts.

#ifndef TOSA_REWRITE_SUPPORT_OWNOPS_H
#define TOSA_REWRITE_SUPPORT_OWNOPS_H

#include "mlir/IR/Dialect.h"
#include "mlir/IR/Operation.h"

#include <map>
#include <set>

namespace tosa_rewrite {

class OwnOps : public mlir::Dialect {
public:
  explicit OwnOps(mlir::MLIRContext *context);
  static constexpr llvm::StringLiteral getDialectNamespace() {
    return "tosa_rewrite_own";
  }
  static OwnOps &in(mlir::MLIRContext &context) {
    return *context.getOrLoadDialect<OwnOps>();
  }

  llvm::DenseMap<mlir::OperationName, llvm::SmallVector<mlir::StringAttr>>
      attributes;
  /// The name of each op that has a meaning, and its label or "".
  std::set<std::pair<std::string, std::string>> meant;
  /// For each of the user's dialects, a text that changes when it does.
  std::map<std::string, std::string> versions;
};

/// Some ops stand for many, which a *label* tells apart: a custom op and a
/// call. This is the attribute that holds it, or "" for any other op.
llvm::StringRef labelAttributeOf(llvm::StringRef opName);
/// The text of a string or a symbol, or null.
mlir::StringAttr asLabel(mlir::Attribute attribute);
/// Two vendors may give their custom ops one name.
constexpr llvm::StringLiteral domainAttribute = "domain_name";
/// The label of an op with this `name`, and perhaps a `domain`; or nothing if
/// it needs a name and has none.
std::optional<std::string> labelOf(llvm::StringRef opName, mlir::Attribute name,
                                   mlir::Attribute domain);

/// Those that the op defines, in ODS or in IRDL.
llvm::ArrayRef<mlir::StringAttr> attributeNamesOf(mlir::OperationName name);
/// Whether a rule in a file of meanings names it. An op with no result is there
/// for its effect, and no meaning is of that.
bool hasMeaning(mlir::Operation *op);
/// Whether its dialect says so, or it has a meaning.
bool isFreeOfEffects(mlir::Operation *op);

} // namespace tosa_rewrite

#endif
