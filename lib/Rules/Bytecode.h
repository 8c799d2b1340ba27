// A rule set as PDL bytecode. MLIR cannot store that, and making it for every
// rule would take most of a small run, so each part is made when an op first
// passes its root filter, and the pre-check of one of its rules.

#ifndef TOSA_REWRITE_RULES_BYTECODE_H
#define TOSA_REWRITE_RULES_BYTECODE_H

#include "Rules/RuleSet.h"
#include "mlir/Rewrite/FrozenRewritePatternSet.h"
#include "mlir/Rewrite/PatternApplicator.h"

#include <mutex>

namespace tosa_rewrite {

enum class RuleKind { Rewriting, KeepingApart, Inferring };

/// Belongs to one context. Threads may share it.
class Bytecode {
public:
  /// Loads the dialects that the rules need.
  Bytecode(const RuleSet &rules, mlir::MLIRContext &context);

  const RuleSet &rules;

private:
  friend class RuleRunner;

  struct Part {
    const RuleSet::Part *source = nullptr;
    size_t index = 0;
    RuleKind kind = RuleKind::Rewriting;
    llvm::SmallVector<
        std::pair<uint64_t, llvm::SmallVector<mlir::StringAttr, 1>>, 2>
        feeders;
    std::once_flag bound, made;
    std::vector<BoundPrecheck> prechecks;
    mlir::FrozenRewritePatternSet patterns;

    bool admits(mlir::Operation *op) const;
  };

  llvm::ArrayRef<BoundPrecheck> prechecksOf(Part &part);
  const mlir::FrozenRewritePatternSet &patternsOf(Part &part);

  mlir::MLIRContext &context;
  std::deque<Part> parts;
  llvm::DenseMap<mlir::StringAttr, std::vector<Part *>> partsByRoot;
  std::vector<Part *> partsForAnyOp;
};

/// Runs bytecode on one thread.
class RuleRunner {
public:
  /// It does not match a part in which no rule `isWanted`.
  explicit RuleRunner(
      Bytecode &bytecode,
      llvm::function_ref<bool(const Rule &)> isWanted = nullptr);

  using Kind = RuleKind;

  /// Offers `accept` the rules that match `op`, best first, and runs the first
  /// that it takes. Gives that rule, or null. If its rewrite declines,
  /// `withdraw` is to undo that, and to say whether it could.
  const Rule *run(mlir::Operation *op, Kind kind,
                  mlir::PatternRewriter &rewriter,
                  llvm::function_ref<bool(const Rule &)> accept,
                  llvm::function_ref<bool()> withdraw = nullptr);

private:
  struct PartState {
    bool isSkipped = false;
    size_t prechecksTried = 0;
    std::unique_ptr<mlir::PatternApplicator> applicator;
  };

  /// Null if it is not made yet, and could not match `op`.
  mlir::PatternApplicator *applicatorFor(Bytecode::Part &part,
                                         mlir::Operation *op,
                                         mlir::PatternRewriter &rewriter);

  Bytecode &bytecode;
  std::vector<PartState> states;
};

} // namespace tosa_rewrite

#endif
