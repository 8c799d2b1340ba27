#include "Pdll/Guards.h"

#include "Pdll/Marks.h"
#include "Pdll/Mistakes.h"
#include "Pdll/Patterns.h"
#include "mlir/IR/Iterators.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;

namespace tosa_rewrite {

/// A call that a rule could do without: it feeds nothing.
static bool isGuard(pdl::ApplyNativeConstraintOp call) {
  // A name in angle brackets is one of the loader's own.
  if (!call->use_empty() || call.getName().starts_with("<") ||
      calls(call, Trait::IsNote) || calls(call, Trait::BindsValue) ||
      calls(call, Trait::BindsAttribute))
    return false;
  // PDLL makes a call again where a helper returns its value.
  return call->getNumResults() == 0 ||
         llvm::none_of(*call->getBlock(), [&](Operation &other) {
           return !other.use_empty() &&
                  definitionOf(other.getLoc()) == definitionOf(call.getLoc());
         });
}

/// Empty for a guard that is a part of what a term matches.
static std::string guardId(Location location) {
  for (; isa<CallSiteLoc>(location);
       location = cast<CallSiteLoc>(location).getCaller()) {
    StringRef file = definitionOf(location).getFilename();
    Marks marks = llvm::expectedToOptional(readMarks(file)).value_or(Marks());
    if (marks.isTerms)
      return "";
    if (!marks.isVocabulary)
      break;
  }
  FileLineColLoc place = definitionOf(location);
  SmallString<128> file;
  std::ignore = llvm::sys::fs::real_path(place.getFilename().strref(), file);
  return llvm::formatv("{0}:{1}:{2}", file, place.getLine(), place.getColumn());
}

std::vector<std::string> guardsOf(pdl::PatternOp pattern) {
  std::vector<std::string> ids;
  for (auto call : pattern.getOps<pdl::ApplyNativeConstraintOp>())
    if (std::string id = isGuard(call) ? guardId(call.getLoc()) : "";
        !id.empty())
      ids.push_back(std::move(id));
  return ids;
}

/// Whether `call` reads a list into named sizes, which is a part of the match.
static bool readsSizes(pdl::ApplyNativeConstraintOp call) {
  const Native *native = findStandardNative(call.getName());
  return native && native->roleOf(1) == Role::AxesToRead;
}

void dropGuard(pdl::PatternOp pattern, StringRef id) {
  DenseSet<Operation *> arguments;
  pattern.walk<WalkOrder::PostOrder, ReverseIterator>(
      [&](pdl::ApplyNativeConstraintOp call) {
        // A filter rejects nothing, and it gives its variables their values.
        if (calls(call, Trait::KeepsMatches) ||
            calls(call, Trait::DropsMatches) ||
            (arguments.contains(call)
                 ? !call->use_empty() || readsSizes(call)
                 : !isGuard(call) || guardId(call.getLoc()) != id))
          return;
        for (Value argument : call.getArgs())
          arguments.insert(argument.getDefiningOp());
        call.erase();
      });
}

} // namespace tosa_rewrite
