// Sums up a run: firings by rule, the model before and after, and time by
// phase. It observes the run, and then prints itself as text or as JSON.

#ifndef TOSA_REWRITE_OBSERVE_REPORT_H
#define TOSA_REWRITE_OBSERVE_REPORT_H

#include "Choose/Search.h"
#include "Observe/EndFacts.h"
#include "Rewrite/Observer.h"
#include "llvm/ADT/MapVector.h"

#include <chrono>
#include <mutex>

namespace tosa_rewrite {

class Report : public Observer {
public:
  /// Raised only when a field changes its meaning or goes away.
  static constexpr int formatVersion = 1;

  struct Change {
    uint64_t before = 0, after = 0;
  };

  struct Firings {
    llvm::StringRef stage;
    const Rule *rule;
    uint64_t count;
  };

  void didFire(const Firing &firing) override;
  void didKeepApart(const Firing &firing) override { didFire(firing); }
  void didInfer(const Firing &firing) override { didFire(firing); }
  void didSettleEnds(llvm::ArrayRef<End> settled) override;
  void didCheckGate(llvm::StringRef recipePath, size_t refusedOps) override;
  bool isThreadSafe() const override { return true; }

  /// These add up, for an input of several modules.
  void countBefore(mlir::Operation *module) { count(module, &Change::before); }
  void countAfter(mlir::Operation *module) { count(module, &Change::after); }
  void addTime(llvm::StringRef phase, std::chrono::duration<double> time) {
    seconds[phase] += time.count();
  }

  /// The rule sets that fired must still exist.
  void print(llvm::raw_ostream &os) const;
  void printJson(llvm::raw_ostream &os) const;

  /// The stages in order, and in each the most fired rule first.
  std::vector<Firings> firingsByStage() const;
  const std::map<std::string, Change> &opCounts() const { return ops; }
  Change allOps() const;
  Change constantSizes() const { return constantBytes; }
  llvm::ArrayRef<EndFacts> settledEnds() const { return ends; }
  /// The ops that each gate has refused, by the name of its recipe.
  const auto &gateVerdicts() const { return gates; }
  bool isRefused() const;

  /// Not owned. Null unless a cost has chosen.
  const SearchResult *search = nullptr;

private:
  void count(mlir::Operation *module, uint64_t Change::*side);

  std::mutex mutex;
  llvm::MapVector<llvm::StringRef, llvm::DenseMap<const Rule *, uint64_t>>
      firings;
  std::map<std::string, Change> ops;
  Change constantBytes;
  std::vector<EndFacts> ends;
  llvm::MapVector<std::string, size_t, std::map<std::string, unsigned>> gates;
  llvm::MapVector<llvm::StringRef, double> seconds;
};

} // namespace tosa_rewrite

#endif
