// The flags that show what the rules did, and the observers behind them.

#ifndef TOSA_REWRITE_TOOLS_INSIGHT_H
#define TOSA_REWRITE_TOOLS_INSIGHT_H

#include "Rewrite/Report.h"
#include "Rewrite/Trace.h"
#include "Rewrite/WhyNot.h"
#include "mlir/Pass/PassManager.h"
#include "support/Toolkit.h"

#include <list>

namespace tosa_rewrite {

class Insight {
public:
  /// Adds the observers that the flags ask for, and no others.
  mlir::LogicalResult attach(Toolkit &toolkit, bool alwaysReport);

  /// Runs `work` as a phase of the report.
  template <typename Work> auto time(llvm::StringRef phase, Work work) {
    auto start = std::chrono::steady_clock::now();
    auto result = work();
    report.addTime(phase, std::chrono::steady_clock::now() - start);
    return result;
  }

  /// Runs `passes`. Their set-up makes the bytecode, and counts as loading.
  mlir::LogicalResult timePasses(mlir::PassManager &passes,
                                 mlir::ModuleOp module);

  void noteInput(const llvm::MemoryBuffer &input);
  void countBefore(mlir::ModuleOp module);
  void countAfter(mlir::ModuleOp module);

  /// Prints and writes what was gathered.
  mlir::LogicalResult finish(bool hasSucceeded);

private:
  mlir::LogicalResult writeRunLog(bool hasSucceeded);

  Trace trace{llvm::errs()};
  std::list<WhyNot> whyNots;
  Report report;
  bool printsReport = false, gathersReport = false;
  std::string inputText;
};

} // namespace tosa_rewrite

#endif
