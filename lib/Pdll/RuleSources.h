// Reads rule files and follows their includes. `mlir-pdll` sees only the
// expanded text, so what is hashed is what is compiled, wherever it came from.

#ifndef TOSA_REWRITE_PDLL_RULESOURCES_H
#define TOSA_REWRITE_PDLL_RULESOURCES_H

#include "Pdll/RuleFiles.h"
#include "mlir/IR/Location.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/FileSystem/UniqueID.h"

#include <deque>
#include <map>
#include <set>

namespace tosa_rewrite {

struct SourceFile {
  std::string path;
  std::string text;
  std::string digest;
  /// The quoted names of its includes, which point into `text`.
  std::vector<llvm::StringRef> includes;
  /// Whether it is a part of the shipped vocabulary.
  bool isShippedInclude = false;
};

/// One rule file with its PDLL includes, each at most once.
struct Unit {
  struct Piece {
    unsigned file;
    llvm::StringRef text;
  };

  RuleFile origin;
  std::vector<Piece> pieces;
  /// All the files that it reads, as indices into `RuleSources::files`.
  std::vector<unsigned> files;
  /// Where `mlir-pdll` finds the TableGen files, which it reads by itself.
  std::vector<std::string> searchDirs;

  /// Whether it is written in the `pdl` dialect, and needs no compiler.
  bool isPdl() const { return llvm::StringRef(origin.path).ends_with(".mlir"); }
};

class RuleSources {
public:
  /// Reads the files of one phase. Errors are reported to `context`.
  mlir::LogicalResult read(const RuleFiles &found, Phase phase,
                           mlir::MLIRContext &context);

  /// Stands for all that compiling `unit` depends on, and for no path.
  std::string digestOf(const Unit &unit) const;

  /// The rest of a file, from a place in it on.
  llvm::StringRef textFrom(mlir::FileLineColLoc place) const;

  /// The comment above a line, without its slashes.
  std::string commentAbove(unsigned file, unsigned line) const;

  std::deque<SourceFile> files;
  std::vector<Unit> units;

private:
  class Expander;

  std::map<llvm::sys::fs::UniqueID, unsigned> fileIndices;
  /// Most units include the same files.
  llvm::StringMap<std::optional<unsigned>> filesByPath;
};

} // namespace tosa_rewrite

#endif
