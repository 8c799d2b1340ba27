#include "tosa-rewrite/Listings.h"

#include "Rules/Patterns.h"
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
    for (Phase phase : {Phase::Rewrite, Phase::Upgrade}) {
      std::shared_ptr<const RuleSet> set = toolkit.rules(phase, context);
      if (!set)
        return failure();
      ArrayRef<Unit> units = set->sources().units;
      if (!units.empty() && !units.front().origin.isFallback &&
          failed(use(*set, context)))
        return failure();
    }
    return success();
  });
}

LogicalResult listRules(Toolkit &toolkit, raw_ostream &os) {
  std::vector<std::array<std::string, 4>> rows;
  auto addRows = [&](const RuleSet &set, MLIRContext &) {
    for (const Rule &rule : set.rules())
      if (!toolkit.rewriteOptions().disabled.contains(&rule))
        rows.push_back(
            {rule.name, rule.place(),
             rule.root.empty() ? "(any op)" : rule.root,
             StringRef(set.commentOf(rule)).split('\n').first.str()});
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

static json::Array guardsOf(pdl::PatternOp pattern) {
  json::Array guards;
  for (auto call : pattern.getOps<pdl::ApplyNativeConstraintOp>())
    if (isGuard(call))
      guards.push_back(guardId(call));
  return guards;
}

LogicalResult describeRules(Toolkit &toolkit, raw_ostream &os) {
  json::Array rules, natives;
  auto addRules = [&](const RuleSet &set, MLIRContext &context) {
    auto compiled = compilePatterns(set.sources(), set.options(), context);
    if (failed(compiled))
      return failure();
    for (auto [rule, pattern] : llvm::zip(set.rules(), compiled->patterns))
      rules.push_back(json::Object{{"name", rule.name},
                                   {"file", rule.file},
                                   {"line", rule.line},
                                   {"comment", set.commentOf(rule)},
                                   {"guards", guardsOf(pattern.op)}});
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
  llvm::Expected<RuleFiles> found = findRuleFiles(ruleOptionsFromFlags());
  if (!found)
    return printError(toString(found.takeError()));
  // A broken rule file needs its editor most, so errors do not stop this.
  MLIRContext context(MLIRContext::Threading::DISABLED);
  ScopedDiagnosticHandler ignore(&context, [](Diagnostic &) {});
  std::set<std::string> paths;
  for (const RuleFile &file : found->files) {
    if (file.isFallback)
      continue;
    RuleSources sources;
    std::ignore =
        sources.read({{file}, found->includeDirs}, file.phase, context);
    for (const SourceFile &source : sources.files)
      if (!StringRef(source.path).ends_with(".td"))
        paths.insert(absolute(source.path));
  }
  std::string includes =
      llvm::join(llvm::map_to_vector(found->includeDirs, absolute), ";");
  for (const std::string &path : paths)
    os << llvm::formatv(
        "--- !FileInfo:\n  filepath: \"{0}\"\n  includes: \"{1}\"\n",
        llvm::yaml::escape(path, /*EscapePrintable=*/false),
        llvm::yaml::escape(includes, /*EscapePrintable=*/false));
  return success();
}

} // namespace tosa_rewrite
