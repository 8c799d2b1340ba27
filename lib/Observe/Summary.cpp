#include "Observe/Summary.h"

#include "Observe/Trials.h"
#include "llvm/Support/FormatVariadic.h"

using llvm::formatv;

namespace tosa_rewrite {

void printEnds(const Report &report, llvm::raw_ostream &os) {
  constexpr size_t maxUnchanged = 8;
  size_t unchanged = 0;
  for (const EndFacts &end : report.settledEnds()) {
    if (!end.hasChanged && ++unchanged > maxUnchanged)
      continue;
    end.print(os);
    os << '\n';
  }
  if (unchanged > maxUnchanged)
    os << "and " << unchanged - maxUnchanged << " more ends, as they were\n";
}

void printSummary(const Report &report, llvm::raw_ostream &os) {
  os << formatv("ops: {0:N} -> {1:N}\nweight bytes: {2:N} -> {3:N}\n",
                report.allOps().before, report.allOps().after,
                report.constantSizes().before, report.constantSizes().after);
  if (report.search)
    printOutcome(*report.search, os);
  printEnds(report, os);
  for (const auto &[recipe, refused] : report.gateVerdicts())
    if (refused == 0)
      os << "gate of " << recipe << ": passed\n";
    else
      os << formatv("gate of {0}: {1:N} op{2} refused\n", recipe, refused,
                    refused == 1 ? "" : "s");
}

} // namespace tosa_rewrite
