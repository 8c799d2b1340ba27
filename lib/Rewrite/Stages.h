// Runs a pipeline: each stage to its fixed point, and then the gate.

#ifndef TOSA_REWRITE_REWRITE_STAGES_H
#define TOSA_REWRITE_REWRITE_STAGES_H

#include "Rewrite/Driver.h"
#include "Rules/Pipeline.h"

namespace tosa_rewrite {

/// A pipeline, made ready for one context. Threads may share it.
class Stages {
public:
  /// Null after an error.
  static std::shared_ptr<Stages>
  prepare(std::shared_ptr<const Pipeline> pipeline, mlir::MLIRContext &context);

  /// Each recipe in turn: its stages, and then its gate.
  mlir::LogicalResult run(mlir::Operation *op, const RewriteOptions &options);
  /// The stages of each recipe, and no gate.
  mlir::LogicalResult rewrite(mlir::Operation *op,
                              const RewriteOptions &options);
  /// One stage, with the options that `optionsFor` gives or with others.
  mlir::LogicalResult rewrite(const Pipeline::Stage &stage, mlir::Operation *op,
                              const RewriteOptions &options);
  static RewriteOptions optionsFor(const Pipeline::Stage &stage,
                                   RewriteOptions options);
  /// That of the last recipe.
  mlir::LogicalResult checkGate(mlir::Operation *op,
                                const RewriteOptions &options) {
    return checkGate(*pipeline->chain().back(), op, options);
  }

private:
  struct Prepared {
    Bytecode *bytecode;
    mlir::DictionaryAttr parameters;
  };

  mlir::LogicalResult add(const Pipeline::Stage &stage,
                          mlir::MLIRContext &context);

  mlir::LogicalResult runChain(mlir::Operation *op,
                               const RewriteOptions &options, bool withGates);
  mlir::LogicalResult rewrite(const Pipeline &recipe, mlir::Operation *op,
                              const RewriteOptions &options,
                              std::atomic<uint64_t> &firings);
  mlir::LogicalResult checkGate(const Pipeline &recipe, mlir::Operation *op,
                                const RewriteOptions &options);

  std::shared_ptr<const Pipeline> pipeline;
  std::map<const RuleSet *, Bytecode> bytecodes;
  llvm::DenseMap<const Pipeline::Stage *, Prepared> prepared;
};

} // namespace tosa_rewrite

#endif
