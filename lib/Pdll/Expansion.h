// Joins a rule file and its includes into the one text that `mlir-pdll`
// compiles, and maps a place in that text back to the user's files.

#ifndef TOSA_REWRITE_PDLL_EXPANSION_H
#define TOSA_REWRITE_PDLL_EXPANSION_H

#include "Pdll/RuleSources.h"

namespace tosa_rewrite {

class Expansion {
public:
  /// A shipped declaration gives way to any name of the user's own, so that
  /// the vocabulary can grow without breaking a rule file.
  Expansion(const RuleSources &sources, const Unit &unit);

  /// The place in the user's files of a place in the text.
  mlir::FileLineColLoc locate(unsigned line, unsigned column,
                              mlir::MLIRContext &context) const;

  const Unit &unit;
  std::string text;

private:
  /// From `firstLine` of the text on, the lines are those of `file`.
  struct Segment {
    unsigned firstLine;
    const SourceFile *file;
    unsigned lineInFile;
  };

  void markLocals();

  std::vector<Segment> segments;
  /// The length of each marker, by its line and column in the text.
  std::map<std::pair<unsigned, unsigned>, unsigned> markers;
};

} // namespace tosa_rewrite

#endif
