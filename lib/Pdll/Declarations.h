// The declarations of a unit and the calls between them. `mlir-pdll` inlines
// helpers and forgets who called them; this recovers the line in the rule.

#ifndef TOSA_REWRITE_PDLL_DECLARATIONS_H
#define TOSA_REWRITE_PDLL_DECLARATIONS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringMap.h"

#include <vector>

namespace tosa_rewrite {

/// Every position and token points into the text that it is built from.
class Declarations {
public:
  explicit Declarations(llvm::StringRef text);

  /// The calls, outermost first, that lead from the rule at `rule` to `target`
  /// for the `nth` time, counting from 0. None unless `target` is in a helper.
  std::vector<const char *> findCalls(const char *rule, const char *target,
                                      unsigned nth) const;

  /// The names of the declarations that have a C++ body.
  std::vector<llvm::StringRef> findInlineCpp() const;

private:
  using Declaration = llvm::ArrayRef<llvm::StringRef>;

  Declaration declarationAt(const char *position) const;
  unsigned countPaths(llvm::StringRef from, llvm::StringRef to,
                      llvm::StringMap<unsigned> &known) const;

  std::vector<llvm::StringRef> tokens;
  std::vector<Declaration> all;
  llvm::StringMap<Declaration> helpers;
};

} // namespace tosa_rewrite

#endif
