// Reads rule files and expands their includes. `mlir-pdll` sees only the
// expanded text, so what is hashed is what is compiled, wherever it came from.

#ifndef TOSA_REWRITE_RULES_RULESOURCES_H
#define TOSA_REWRITE_RULES_RULESOURCES_H

#include "Rules/RuleFiles.h"
#include "mlir/IR/Location.h"
#include "llvm/Support/FileSystem/UniqueID.h"

#include <deque>
#include <map>
#include <set>

namespace tosa_rewrite {

struct SourceFile {
  std::string path;
  std::string text;
  /// The quoted names of its includes, which point into `text`.
  std::vector<llvm::StringRef> includes;
};

/// One rule file with its PDLL includes spliced in, each at most once.
struct Unit {
  /// From `firstLine` of the text on, the lines are those of `file`.
  struct Segment {
    unsigned firstLine;
    unsigned file;
    unsigned lineInFile;
  };

  RuleFile origin;
  std::string text;
  std::vector<Segment> segments;
  /// The TableGen files that `mlir-pdll` reads by itself, and their folders.
  std::vector<unsigned> tableGenFiles;
  std::vector<std::string> searchDirs;
};

class RuleSources {
public:
  /// Reads the files of one phase. Errors are reported to `context`.
  mlir::LogicalResult read(const RuleFiles &found, Phase phase,
                           mlir::MLIRContext &context);

  /// The place in the user's files of a place in the text of `unit`.
  mlir::FileLineColLoc locate(const Unit &unit, unsigned line, unsigned column,
                              mlir::MLIRContext &context) const;

  /// All that compiling `unit` depends on, and no path.
  std::string contentsOf(const Unit &unit) const;

  /// The comment above a line, without its slashes.
  std::string commentAbove(unsigned file, unsigned line) const;

  std::deque<SourceFile> files;
  std::vector<Unit> units;

private:
  class Expander;

  std::map<llvm::sys::fs::UniqueID, unsigned> fileIndices;
};

} // namespace tosa_rewrite

#endif
