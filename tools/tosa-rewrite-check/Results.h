// Prints the checker's findings, and sums them up.

#ifndef TOSA_REWRITE_TOOLS_RESULTS_H
#define TOSA_REWRITE_TOOLS_RESULTS_H

#include "Verify/Check/Against.h"
#include "Verify/Check/Check.h"
#include "support/Outputs.h"
#include "llvm/Support/JSON.h"

#include <map>

namespace tosa_rewrite::check {

constexpr int differs = 1, couldNotJudge = 2;

/// Writes a rule test into `folder`, and keeps any that is there.
mlir::LogicalResult saveTest(Outputs &outputs, llvm::StringRef folder,
                             llvm::StringRef rule, llvm::StringRef explanation,
                             llvm::StringRef function);

/// A line on the largest difference that has passed, or nothing if none has.
std::string describePassed(Difference largest);
/// The same as `before` and `after`, or null.
llvm::json::Value passedToJson(Difference largest);

class Results {
public:
  Results(bool proves, bool isExact) : proves(proves), isExact(isExact) {}

  void add(mlir::func::FuncOp function, const FunctionFinding &finding,
           llvm::ArrayRef<Gap> gaps = {});
  bool isEmpty() const { return counts.empty(); }
  void printSummary() const;
  int exitStatus() const;
  mlir::LogicalResult writeJson(llvm::raw_ostream &os, bool isComplete) const;
  /// One for each rule that was refuted.
  mlir::LogicalResult saveTests(Outputs &outputs, llvm::StringRef folder) const;

private:
  using Counts = std::map<Verdict, size_t>;
  struct RuleResults {
    Counts counts;
    std::optional<JudgedFiring> worst;
  };

  llvm::StringRef wordFor(Verdict verdict) const;
  std::string describe(const Counts &counts, bool withZeros) const;

  bool proves;
  /// Whether no difference at all is allowed.
  bool isExact;
  Counts counts;
  std::map<std::string, RuleResults> rules;
  llvm::json::Array functions;
};

} // namespace tosa_rewrite::check

#endif
