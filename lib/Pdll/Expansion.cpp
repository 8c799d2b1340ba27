#include "Pdll/Expansion.h"

#include "Pdll/Locals.h"
#include "Pdll/Tokens.h"
#include "llvm/ADT/StringSet.h"

using namespace mlir;

namespace tosa_rewrite {

/// The shipped helpers and natives whose names the user's files declare too.
static llvm::StringSet<> findShadowed(const RuleSources &sources,
                                      const Unit &unit) {
  llvm::StringSet<> shipped, own, both;
  for (const Unit::Piece &piece : unit.pieces) {
    bool isShipped = sources.files[piece.file].isShippedInclude;
    StringRef second;
    for (StringRef token : tokenize(piece.text)) {
      StringRef first = std::exchange(second, token);
      if (first == "Constraint" || first == "Rewrite")
        (isShipped ? shipped : own).insert(second);
      else if (!isShipped && (first == "Pattern" || first == "let"))
        own.insert(second);
      else if (!isShipped && second == ":")
        own.insert(first);
    }
  }
  for (StringRef name : own.keys())
    if (shipped.contains(name))
      both.insert(name);
  return both;
}

Expansion::Expansion(const RuleSources &sources, const Unit &unit)
    : unit(unit) {
  llvm::StringSet<> shadowed = findShadowed(sources, unit);
  unsigned nextLine = 1;
  for (const Unit::Piece &piece : unit.pieces) {
    const SourceFile &file = sources.files[piece.file];
    auto linesBefore = static_cast<unsigned>(
        std::count(file.text.data(), piece.text.begin(), '\n'));
    segments.push_back({nextLine, &file, 1 + linesBefore});
    nextLine += 1 + piece.text.count('\n');
    const char *copied = piece.text.begin();
    if (file.isShippedInclude && !shadowed.empty())
      for (StringRef token : tokenize(piece.text))
        if (shadowed.contains(token))
          text.append(std::exchange(copied, token.end()), token.end())
              .append(shadowedSuffix);
    text.append(copied, piece.text.end()).push_back('\n');
  }
  markLocals();
}

void Expansion::markLocals() {
  std::string plain = std::exchange(text, {});
  const char *copied = plain.data();
  unsigned line = 1;
  for (auto [position, marker] : Locals(plain).markers()) {
    line += std::count(copied, position, '\n');
    text.append(std::exchange(copied, position), position);
    markers[{line, text.size() - text.rfind('\n')}] = marker.size();
    text.append(marker);
  }
  text.append(copied);
}

FileLineColLoc Expansion::locate(unsigned line, unsigned column,
                                 MLIRContext &context) const {
  line = std::max(line, 1U);
  for (auto [place, length] :
       llvm::reverse(llvm::make_range(markers.lower_bound({line, 0}),
                                      markers.lower_bound({line, column}))))
    column -= std::min(length, column - place.second);
  const Segment &segment = *std::prev(llvm::partition_point(
      segments, [&](const Segment &each) { return each.firstLine <= line; }));
  return FileLineColLoc::get(&context, segment.file->path,
                             segment.lineInFile + line - segment.firstLine,
                             column);
}

} // namespace tosa_rewrite
