// The check at the end of a recipe: finds every op that its destination does
// not accept. Make a `GateCheck`, let it apply the gate's rules, and call
// `finish` to report each cause once.

#ifndef TOSA_REWRITE_PIPELINE_GATE_H
#define TOSA_REWRITE_PIPELINE_GATE_H

#include "Pipeline/Recipe.h"
#include "Rewrite/Driver.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringSet.h"

namespace tosa_rewrite {

class GateCheck {
public:
  /// Checks the list of ops, and the profiles and the level.
  GateCheck(mlir::ModuleOp module, const Recipe::Gate &gate);

  /// Notes what the rules refuse. They change nothing.
  void applyRules(Bytecode &bytecode, mlir::DictionaryAttr parameters,
                  const llvm::DenseSet<const Rule *> &disabled,
                  llvm::ArrayRef<Observer *> observers);

  /// How many ops or ends are refused, by cause.
  using Counts = std::map<std::string, size_t>;
  const Counts &counts() const { return tally; }
  static size_t totalOf(const Counts &counts);
  /// One that is refused for several causes counts once.
  size_t countOps() const { return refusedOps.size(); }
  /// In a public function.
  bool isAboutDynamicShape(llvm::StringRef cause) const {
    return dynamicCauses.contains(cause);
  }
  /// With `flag`, all or some of what has this cause would pass.
  void noteHelpfulFlag(llvm::StringRef cause, llvm::StringRef flag,
                       bool isWhole);

  /// Reports each cause once, with its count and places.
  mlir::LogicalResult finish();

private:
  void checkOps();
  void checkSpecification();
  void add(const llvm::Twine &cause, mlir::Operation *op,
           bool isDynamic = false);
  void addEnds(mlir::func::FuncOp function, llvm::StringRef side,
               llvm::ArrayRef<size_t> positions, llvm::StringRef fault,
               bool isDynamic);
  void note(const std::string &text, std::string cause, size_t count,
            mlir::Operation *op, bool isDynamic);

  struct Offenders {
    /// Unlike its text, it does not say which ends.
    std::string cause;
    llvm::SmallVector<mlir::Location> places;
  };

  mlir::ModuleOp module;
  const Recipe::Gate &gate;
  llvm::MapVector<std::string, Offenders, std::map<std::string, unsigned>>
      offenders;
  Counts tally;
  llvm::DenseSet<mlir::Operation *> refusedOps;
  llvm::StringSet<> dynamicCauses;
  llvm::StringMap<std::string> suggestions;
};

} // namespace tosa_rewrite

#endif
