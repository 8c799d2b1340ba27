// What an application must know of an input or an output. It outlives the
// model's context.

#ifndef TOSA_REWRITE_OBSERVE_ENDFACTS_H
#define TOSA_REWRITE_OBSERVE_ENDFACTS_H

#include "Ends/End.h"
#include "llvm/Support/JSON.h"

namespace tosa_rewrite {

struct EndFacts {
  explicit EndFacts(const End &end);

  llvm::json::Value toJson() const;
  /// One line, without its end.
  void print(llvm::raw_ostream &os) const;

  std::string function, title, name;
  bool isOutput, hasChanged;
  unsigned position;
  /// `type` is that of the elements.
  std::string type, wholeType, formerType;
  /// Nothing if the rank is unknown.
  std::optional<llvm::SmallVector<int64_t>> shape;
  std::optional<Scaling> scaling;
  llvm::SmallVector<int64_t> axisOrder;
};

} // namespace tosa_rewrite

#endif
