// The flags that let a cost choose among optional rules, and that save its
// choices. The tool calls `attach`, then `search` on the model, and `finish`
// after the rules have run.

#ifndef TOSA_REWRITE_TOOLS_CHOOSING_H
#define TOSA_REWRITE_TOOLS_CHOOSING_H

#include "Choose/Search.h"
#include "support/Toolkit.h"
#include "tosa-rewrite/Costs.h"

namespace tosa_rewrite {

class Choosing {
public:
  explicit Choosing(Toolkit &toolkit) : toolkit(toolkit) {}

  /// Where the choices are to be saved, or empty.
  static llvm::StringRef savePath();

  /// Keeps outputs off the files that the cost's command names.
  void protectCost();
  /// Checks the flags.
  mlir::LogicalResult attach();
  bool hasCost() const { return cost != nullptr; }
  /// Sets the toolkit's choices. Trials are written in `format`.
  mlir::LogicalResult search(Model &model, Format format, bool dropsBodies);
  /// Null if there was no search.
  const SearchResult *result() const { return found ? &*found : nullptr; }
  /// After the rules have run.
  mlir::LogicalResult finish();

private:
  Toolkit &toolkit;
  FileCost cost;
  std::optional<SearchResult> found;
  SiteLog log;
};

} // namespace tosa_rewrite

#endif
