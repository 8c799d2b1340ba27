// Shows only what a run changed. A value keeps the name that MLIR prints for it
// in the input, and hands it on to the new value that replaces it.

#ifndef TOSA_REWRITE_OBSERVE_DIFF_H
#define TOSA_REWRITE_OBSERVE_DIFF_H

#include "Rewrite/Observer.h"

namespace tosa_rewrite {

class Diff : public Observer {
public:
  void start(mlir::ModuleOp module);
  void finish(mlir::ModuleOp module, llvm::raw_ostream &os);

  void didFire(const Firing &firing) override;
  void willRemove(mlir::Operation *op) override;

private:
  struct Line {
    std::string function, text, place;
    /// Of a constant.
    uint64_t bytes;
    /// The text as it would be without the extents of its results.
    std::string gist;
  };

  /// Many changes of one kind, which get a line together.
  static void sumUpConstants(std::array<std::vector<Line>, 2> &sides,
                             llvm::raw_ostream &os);
  static void sumUpExtents(std::array<std::vector<Line>, 2> &sides,
                           llvm::raw_ostream &os);

  std::vector<Line> linesOf(mlir::ModuleOp module);
  std::string nameOf(mlir::Value value);

  llvm::DenseMap<mlir::Value, std::string> names;
  size_t newNames = 0;
  std::vector<Line> before;
};

} // namespace tosa_rewrite

#endif
