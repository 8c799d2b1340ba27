// Runs a pipeline on a model: moves its ends, takes each stage to its fixed
// point, and then checks the gate. Call `prepare` once for a context, and `run`
// for each model.

#ifndef TOSA_REWRITE_PIPELINE_STAGES_H
#define TOSA_REWRITE_PIPELINE_STAGES_H

#include "Ends/End.h"
#include "Pipeline/Gate.h"
#include "Pipeline/Pipeline.h"

namespace tosa_rewrite {

/// A pipeline, made ready for one context. Threads may share it.
class Stages {
public:
  /// Null after an error.
  static std::shared_ptr<Stages>
  prepare(std::shared_ptr<const Pipeline> pipeline, mlir::MLIRContext &context);

  /// Each recipe in turn: its stages, and then its gate. The ends move as the
  /// pipeline asks.
  mlir::LogicalResult run(mlir::Operation *op, const RewriteOptions &options);
  /// The same without gates and warnings.
  mlir::FailureOr<std::vector<End>>
  rewriteWithEnds(mlir::ModuleOp module, const RewriteOptions &options);
  /// Moves those ends that can move before any stage has run.
  mlir::LogicalResult moveEnds(mlir::ModuleOp module,
                               const RewriteOptions &options);
  /// The stages of each recipe, and no gate. The ends stay.
  mlir::LogicalResult rewrite(mlir::Operation *op,
                              const RewriteOptions &options);
  /// One stage, with the options that `optionsFor` gives or with others.
  mlir::LogicalResult rewrite(const Pipeline::Stage &stage, mlir::Operation *op,
                              const RewriteOptions &options);
  static RewriteOptions optionsFor(const Pipeline::Stage &stage,
                                   RewriteOptions options);
  /// Those that have been given. No other thread may run while they change.
  mlir::DictionaryAttr &parametersOf(const Pipeline::Stage &stage) {
    return prepared[&stage].parameters;
  }
  /// Replaces each op in `scope` that a meaning fits. It fails, with an error,
  /// if one then makes invalid ops.
  mlir::LogicalResult expandMeanings(mlir::Operation *scope);
  /// That of the last recipe.
  mlir::LogicalResult checkGate(mlir::Operation *op,
                                const RewriteOptions &options) {
    return checkGate(*pipeline->chain().back(), op, options);
  }
  /// What the gate of `recipe` refuses, of which nothing is reported yet.
  GateCheck inspect(const Pipeline &recipe, mlir::ModuleOp module,
                    llvm::ArrayRef<Observer *> observers);

private:
  struct Prepared {
    Bytecode *bytecode;
    mlir::DictionaryAttr parameters;
  };

  struct Run {
    mlir::Operation *op;
    const RewriteOptions &options;
    std::atomic<uint64_t> firings = 0;
    /// Those that are to move.
    std::vector<End> ends = {};
  };

  Bytecode &bytecodeOf(const RuleSet &rules, mlir::MLIRContext &context);
  mlir::LogicalResult add(const Pipeline::Stage &stage,
                          mlir::MLIRContext &context);

  mlir::LogicalResult takeEnds(Run &run);
  /// Says whether a signature has changed.
  mlir::FailureOr<bool> moveEnds(Run &run, ConstantStore &constants);
  void reportEnds(Run &run);
  mlir::LogicalResult rewriteAll(Run &run);
  mlir::LogicalResult rewrite(const Pipeline &recipe, Run &run);
  mlir::LogicalResult checkGate(const Pipeline &recipe, mlir::Operation *op,
                                const RewriteOptions &options);

  std::shared_ptr<const Pipeline> pipeline;
  std::map<const RuleSet *, Bytecode> bytecodes;
  llvm::DenseMap<const Pipeline::Stage *, Prepared> prepared;
};

} // namespace tosa_rewrite

#endif
