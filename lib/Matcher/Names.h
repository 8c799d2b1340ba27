// The names that rules spell in literals: of ops, attributes, kinds, enum cases
// and parameters. A misspelt one would load in silence, and never match.

#ifndef TOSA_REWRITE_MATCHER_NAMES_H
#define TOSA_REWRITE_MATCHER_NAMES_H

#include "Matcher/Texts.h"
#include "Natives/ValueChanges.h"
#include "mlir/Dialect/PDL/IR/PDLOps.h"
#include "llvm/ADT/SetVector.h"

namespace tosa_rewrite {

struct Mention {
  enum class Kind : uint64_t {
    /// An op that is only compared by name, or is a rule's root.
    ListedOp,
    MatchedOp,
    CreatedOp,
    /// `detail` is the message.
    Warning,
    /// `detail` is its type, or `= default`.
    Parameter,
    /// The root is the op `name`, with the label `detail`.
    Label,
  };

  Kind kind;
  std::string name, detail;
  mlir::Location place;
};

struct Names {
  std::vector<Mention> mentions;
  /// The attributes that the rule names, on each op and in all.
  llvm::DenseMap<mlir::Value, llvm::SmallVector<mlir::Attribute>> attributesOn;
  llvm::SetVector<mlir::Attribute> attributes;
  /// What the rule says that it may change.
  ValueChanges changes = 0;
  ErrorBound bound;
};

/// Checks the names in `pattern`, makes strings of those written as `@symbols`,
/// and folds `Enum` and `Union`. `isUpgrade` rules name old attributes.
mlir::FailureOr<Names> resolveNames(mlir::pdl::PatternOp pattern,
                                    const NativeTable &natives,
                                    SourceFrom sourceFrom, bool isUpgrade);

/// Whether any TOSA op defines an attribute of this name.
bool isTosaAttribute(mlir::StringAttr name);

/// Checks that `context` has an op of this name, and loads its dialect.
mlir::LogicalResult validateOpName(llvm::StringRef name, mlir::Location place);

} // namespace tosa_rewrite

#endif
