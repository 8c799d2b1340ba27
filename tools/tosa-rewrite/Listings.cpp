#include "tosa-rewrite/Listings.h"

#include "Pdll/Guards.h"
#include "Tosa/Operators.h"
#include "support/Diagnostics.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/YAMLParser.h"

using namespace mlir;
namespace json = llvm::json;

namespace tosa_rewrite {

/// The upgrade rules count as chosen only if they lie under the given paths.
static LogicalResult forEachChosenSet(
    Toolkit &toolkit,
    function_ref<LogicalResult(const RuleSet &, MLIRContext &)> use) {
  return toolkit.withContext([&](MLIRContext &context) {
    std::vector<const RuleSet *> sets = toolkit.loadAll(context);
    for (const RuleSet *set : sets) {
      ArrayRef<Unit> units = set->sources().units;
      if (!units.empty() && !units.front().origin.isFallback &&
          failed(use(*set, context)))
        return failure();
    }
    return failure(sets.empty());
  });
}

static std::string noteOn(const Rule &rule) {
  std::string option = rule.mayHelp ? " [may help]" : "";
  if (rule.mayHurt)
    option = " [may hurt]";
  if (!rule.isFastMath)
    return option;
  return option + " [may change " +
         (rule.claimed == 0 ? "anything"
                            : llvm::join(namesOf(rule.claimed), ", ")) +
         "]";
}

LogicalResult listRules(Toolkit &toolkit, raw_ostream &os) {
  std::vector<std::array<std::string, 4>> rows;
  std::set<std::string> listed;
  auto addRows = [&](const RuleSet &set, MLIRContext &) {
    for (const Rule &rule : set.rules())
      if (!toolkit.isDisabled(rule) &&
          listed.insert(rule.place() + rule.name).second)
        rows.push_back({rule.name, rule.place(),
                        rule.root.empty() ? "(any op)" : rule.root,
                        StringRef(set.commentOf(rule)).split('\n').first.str() +
                            (set.phase() == Phase::Meaning ? " [meaning]"
                                                           : noteOn(rule))});
    return success();
  };
  if (failed(forEachChosenSet(toolkit, addRows)))
    return failure();
  std::array<size_t, 3> widths{};
  for (const auto &row : rows)
    for (auto [width, cell] : llvm::zip(widths, row))
      width = std::max(width, cell.size());
  for (const auto &row : rows) {
    for (auto [width, cell] : llvm::zip(widths, row))
      os << llvm::left_justify(cell, width + 2);
    os << row.back() << '\n';
  }
  return success();
}

static std::vector<std::string> listGuards(ArrayRef<Alternative> alternatives) {
  std::vector<std::string> guards;
  for (const Alternative &each : alternatives)
    llvm::append_range(guards, guardsOf(each.pattern));
  return guards;
}

LogicalResult describeRules(Toolkit &toolkit, raw_ostream &os) {
  json::Array rules, natives;
  auto addRules = [&](const RuleSet &set, MLIRContext &context) {
    const RuleSources &sources = set.sources();
    auto planned = planUnits(
        sources, llvm::to_vector(llvm::make_pointer_range(sources.units)),
        set.options(), context);
    if (failed(planned))
      return failure();
    bool movesEnds = llvm::any_of(toolkit.pipeline(context)->endStages,
                                  [&](const Pipeline::Stage &stage) {
                                    return stage.rules.get() == &set;
                                  });
    for (const Rule &rule : set.rules())
      rules.push_back(json::Object{
          {"name", rule.name},
          {"file", rule.file},
          {"line", rule.line},
          {"comment", set.commentOf(rule)},
          {"builtin", sources.units[rule.unit].origin.isShipped},
          {"marked_exact", sources.units[rule.unit].origin.isMarkedExact},
          {"may_change", json::Array(namesOf(rule.mayChange()))},
          {"may_help", rule.mayHelp},
          {"may_hurt", rule.mayHurt},
          {"moves_ends", movesEnds},
          {"is_meaning", set.phase() == Phase::Meaning},
          {"explorable",
           rule.rewrites() && !movesEnds && set.phase() == Phase::Rewrite},
          {"fingerprint", llvm::utohexstr(rule.fingerprint)},
          {"guards",
           listGuards((*planned)[rule.unit].rules[rule.indexInUnit])}});
    return success();
  };
  if (failed(forEachChosenSet(toolkit, addRules)))
    return failure();
  for (const auto &[name, native] : NativeTable::standard())
    natives.push_back(native.signature.spell(name));
  os << json::Value(json::Object{{"rules", std::move(rules)},
                                 {"natives", std::move(natives)}})
     << '\n';
  return success();
}

static std::string absolute(StringRef path) {
  SmallString<128> result(path);
  std::ignore = llvm::sys::fs::make_absolute(result);
  llvm::sys::path::remove_dots(result, /*remove_dot_dot=*/true);
  return result.str().str();
}

LogicalResult listCompileCommands(raw_ostream &os) {
  RuleFileList found = listRuleFiles();
  if (!found.error.empty())
    return printError(found.error);
  std::set<std::string> paths;
  for (StringRef path : found.paths)
    if (!path.ends_with(".td") && !path.ends_with(".yaml") &&
        !path.ends_with(".mlir"))
      paths.insert(absolute(path));
  // This folder has the ops for completion, in a file that is otherwise empty.
  found.includeDirs.insert(found.includeDirs.begin(),
                           found.dataDir + "/editor");
  std::string includes =
      llvm::join(llvm::map_to_vector(found.includeDirs, absolute), ";");
  for (const std::string &path : paths)
    os << llvm::formatv(
        "--- !FileInfo:\n  filepath: \"{0}\"\n  includes: \"{1}\"\n",
        llvm::yaml::escape(path, /*EscapePrintable=*/false),
        llvm::yaml::escape(includes, /*EscapePrintable=*/false));
  return success();
}

LogicalResult listOpsForEditors(raw_ostream &os) {
  os << "include \"mlir/IR/OpBase.td\"\n"
        "def Tosa_Names : Dialect { let name = \"tosa\"; }\n";
  // If PDLL finds an op's definition, it refuses `(x, rest: ValueRange)` for
  // its operands. With a space after its name, an op is offered for completion
  // and is never found.
  for (const spec::Operator &kind : spec::operators())
    os << "def : Op<Tosa_Names, \"" << kind.name.split('.').second << " \">;\n";
  return success();
}

} // namespace tosa_rewrite
