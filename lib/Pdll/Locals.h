// `mlir-pdll` forgets a constraint's variables before it evaluates the
// `return`, and so evaluates them again: one `let` would match two ops. Markers
// in the text let the loader find the two copies, and make them one.

#ifndef TOSA_REWRITE_PDLL_LOCALS_H
#define TOSA_REWRITE_PDLL_LOCALS_H

#include "mlir/Dialect/PDL/IR/PDLOps.h"

#include <map>

namespace tosa_rewrite {

/// Every position points into the text that it is built from.
class Locals {
public:
  explicit Locals(llvm::StringRef text);

  /// What to insert where, before the text is compiled.
  std::multimap<const char *, llvm::StringRef> markers() const;
  /// A variable that cannot be marked, or nothing.
  llvm::StringRef findUnmarkable() const;
  /// For a pattern of the text with its markers, which it removes.
  void
  merge(mlir::pdl::PatternOp pattern,
        llvm::function_ref<const char *(mlir::Operation *)> positionOf) const;

private:
  using Tokens = llvm::ArrayRef<llvm::StringRef>;

  struct Helper {
    llvm::StringRef name;
    /// From its brace or arrow on. Empty for a native.
    Tokens body;
    /// The names in its `return`, and in the `let`s of those.
    llvm::DenseSet<llvm::StringRef> returned;
    bool givesTuple = false, returnsLocal = false;
  };

  void addHelper(Tokens declaration);
  const Helper *helperAt(const char *position) const;
  bool matchesOp(const Helper &helper, unsigned depth = 0) const;
  /// The calls of helpers that are evaluated twice, with their variables.
  void forEachRepeatedCall(
      llvm::function_ref<void(llvm::StringRef variable, const Helper &callee,
                              Tokens call)>
          visit) const;

  std::vector<llvm::StringRef> tokens;
  std::vector<Helper> helpers;
  llvm::StringMap<size_t> byName;
};

} // namespace tosa_rewrite

#endif
