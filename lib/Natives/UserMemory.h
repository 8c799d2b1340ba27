// Remembers which users of a value have passed a test. Each of n users may ask
// whether all n are of some kind, and without this that would take quadratic
// time.

#ifndef TOSA_REWRITE_NATIVES_USERMEMORY_H
#define TOSA_REWRITE_NATIVES_USERMEMORY_H

#include "mlir/IR/Operation.h"

namespace tosa_rewrite {

/// Its owner tells it of each new use, and keeps removed ops until `clear`.
class UserMemory {
public:
  /// Whether `holds` of each user. `question` stands for `holds`.
  bool holdsOfAll(mlir::Value value, mlir::Attribute question,
                  llvm::function_ref<bool(mlir::Operation *)> holds) {
    constexpr unsigned few = 32;
    if (!value.hasNUsesOrMore(few))
      return llvm::all_of(value.getUsers(), holds);
    auto [entry, isNew] = unasked[value].try_emplace(question);
    std::vector<mlir::Operation *> &users = entry->second;
    if (isNew)
      users.assign(value.user_begin(), value.user_end());
    for (; !users.empty(); users.pop_back())
      if (!holds(users.back()) &&
          llvm::is_contained(users.back()->getOperands(), value))
        return false;
    return true;
  }

  void noteUse(mlir::Value value, mlir::Operation *user) {
    if (auto found = unasked.find(value); found != unasked.end())
      for (auto &users : llvm::make_second_range(found->second))
        users.push_back(user);
  }

  void clear() { unasked.clear(); }

private:
  llvm::DenseMap<mlir::Value, llvm::DenseMap<mlir::Attribute,
                                             std::vector<mlir::Operation *>>>
      unasked;
};

} // namespace tosa_rewrite

#endif
