// The flags that show what the rules did, and the observers behind them. The
// tool calls `attach` first, tells it of each module, and calls `finish` to
// print and write the reports.

#ifndef TOSA_REWRITE_TOOLS_REPORTERS_H
#define TOSA_REWRITE_TOOLS_REPORTERS_H

#include "Observe/Diff.h"
#include "Observe/Drawings.h"
#include "Observe/Report.h"
#include "Observe/Trace.h"
#include "Observe/WhyNot.h"
#include "support/Toolkit.h"

#include <list>

namespace tosa_rewrite {

class Reporters {
public:
  explicit Reporters(Toolkit &toolkit) : toolkit(toolkit) {}

  /// Adds the observers that the flags ask for, and no others.
  mlir::LogicalResult attach(bool alwaysReport);

  /// Runs `work` as a phase of the report.
  template <typename Work> auto time(llvm::StringRef phase, Work work) {
    auto start = std::chrono::steady_clock::now();
    auto result = work();
    report.addTime(phase, std::chrono::steady_clock::now() - start);
    return result;
  }

  /// Whether the diff takes the module's place on standard output.
  static bool showsDiff();
  /// Whether some report says where an op is.
  static bool namesOps();
  static llvm::SmallVector<llvm::StringRef> reportPaths();
  mlir::LogicalResult reserveReports();

  void noteInput(const llvm::MemoryBuffer &input);
  void noteBefore(mlir::ModuleOp module, bool movesEnds);
  void noteSearch(const SearchResult *search) { report.search = search; }
  /// The run on `module` has failed, perhaps only at a gate.
  void noteRefused(mlir::ModuleOp module);
  void noteAfter(mlir::ModuleOp module);

  /// Prints and writes what was gathered.
  mlir::LogicalResult finish(bool hasSucceeded);

private:
  mlir::LogicalResult attachByName(mlir::MLIRContext &context);
  mlir::LogicalResult writeRunLog(bool hasSucceeded);
  mlir::LogicalResult writePage();

  Toolkit &toolkit;
  Trace trace{llvm::errs()};
  std::list<WhyNot> whyNots;
  Report report;
  Diff diff;
  Drawings drawings;
  bool printsReport = false, gathersReport = false, printsEnds = false;
  std::string inputText, diffText;
};

} // namespace tosa_rewrite

#endif
