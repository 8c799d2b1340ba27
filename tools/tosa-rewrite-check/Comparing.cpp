#include "tosa-rewrite-check/Comparing.h"

#include "Support/HeldErrors.h"
#include "Verify/Check/Npy.h"
#include "support/Diagnostics.h"
#include "support/Files.h"
#include "support/Progress.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"

using namespace mlir;
using llvm::formatv;

namespace tosa_rewrite::check {

namespace {
using Names = std::vector<std::string>;

/// A model, and what `--io` would make of its ends.
class Party {
public:
  Party(Toolkit &toolkit, StringRef path) : path(path), toolkit(toolkit) {}

  LogicalResult read() {
    std::unique_ptr<llvm::MemoryBuffer> input = openInput(path);
    if (!input)
      return failure();
    source->AddNewSourceBuffer(std::move(input), {});
    model = toolkit.read(source);
    printer.emplace(*source, model->context);
    model->emitDiagnostics();
    auto pipeline = model->module ? toolkit.pipeline(model->context) : nullptr;
    auto stages =
        pipeline ? Stages::prepare(pipeline, model->context) : nullptr;
    if (!stages || failed(stages->expandMeanings(*model->module)))
      return failure();
    symbols.emplace(*model->module);
    entries = functionsOf(listEnds(*model->module));
    return entries.empty()
               ? printError("'" + path + "' has no function to execute")
               : success();
  }

  std::vector<End> endsAfter(const Names &io, func::FuncOp function) {
    if (io.empty())
      return listEnds(function);
    auto [entry, isNew] = moved.try_emplace(io);
    auto &[copy, byFunction] = entry->second;
    if (isNew) {
      MLIRContext &context = model->context;
      HeldErrors ignored(&context);
      auto pipeline =
          toolkit.pipeline(context)->withEnds({{}, {}, io}, context);
      copy = model->module->clone();
      if (auto stages = pipeline ? Stages::prepare(pipeline, context) : nullptr)
        for (End &end : stages->rewriteWithEnds(*copy, toolkit.rewriteOptions())
                            .value_or(std::vector<End>()))
          byFunction[end.function.getNameAttr()].push_back(end);
    }
    return byFunction.lookup(function.getNameAttr());
  }

  /// Null unless it has a body.
  func::FuncOp find(StringRef name) const {
    auto function = symbols->lookup<func::FuncOp>(name);
    return function && !function.isDeclaration() ? function : nullptr;
  }

  /// Each choice among the rules that move any end, the smaller ones first.
  std::vector<Names> choicesFor(func::FuncOp function) {
    Names asked = toolkit.pipeline(model->context)->ends.io;
    if (!asked.empty())
      return {asked};
    std::vector<End> ends = endsAfter(shippedEndRules, function);
    std::vector<Names> choices{{}};
    for (const std::string &name : shippedEndRules)
      if (llvm::any_of(ends, [&](const End &end) {
            return llvm::is_contained(end.movedBy, name);
          }))
        for (size_t index : llvm::seq(choices.size()))
          choices.emplace_back(Names(choices[index])).push_back(name);
    // A move that leaves no trace in the types could as well be a fault.
    std::vector<SmallVector<Type>> signatures;
    llvm::erase_if(choices, [&](const Names &io) {
      auto types =
          llvm::map_to_vector(endsAfter(io, function), std::mem_fn(&End::type));
      bool isNew = !llvm::is_contained(signatures, types);
      signatures.push_back(types);
      return io.empty() || !isNew;
    });
    return choices;
  }

  StringRef path;
  std::shared_ptr<llvm::SourceMgr> source = std::make_shared<llvm::SourceMgr>();
  std::unique_ptr<Model> model;
  SmallVector<func::FuncOp> entries;

private:
  Toolkit &toolkit;
  std::optional<DiagnosticPrinter> printer;
  std::optional<SymbolTable> symbols;
  using EndsByFunction = DenseMap<StringAttr, std::vector<End>>;
  std::map<Names, std::pair<OwningOpRef<ModuleOp>, EndsByFunction>> moved;
};

class Comparer {
public:
  Comparer(Toolkit &toolkit, const CompareRequest &request)
      : request(request), outputs(toolkit.outputs),
        parties{Party(toolkit, request.path),
                Party(toolkit, request.otherPath)} {}

  LogicalResult run(Results &results) {
    setActivity("reading and verifying the models");
    if (failed(parties[0].read()) || failed(parties[1].read()) ||
        failed(chooseFunctions()) || failed(readInputs()))
      return failure();
    setActivity("comparing the models");
    for (func::FuncOp function : chosen) {
      Measurement found = compare(function);
      showProgress("");
      results.add(function, {found, {}}, found.gaps);
      if (!request.outputFolder.empty() && found.example &&
          failed(save(found.example->first, found.example->second)))
        return failure();
    }
    return success();
  }

private:
  LogicalResult chooseFunctions() {
    if (request.functions.empty())
      chosen = parties[0].entries;
    for (const std::string &name : request.functions) {
      chosen.push_back(parties[0].find(name));
      if (!chosen.back())
        return printError("there is no function named '" + name + "'");
    }
    if (chosen.size() > 1 &&
        !(request.inputPaths.empty() && request.outputFolder.empty()))
      return printError("--input and --save-outputs are for one function; "
                        "choose it with --function");
    return success();
  }

  LogicalResult readInputs() {
    if (!request.inputPaths.empty() &&
        request.inputPaths.size() != chosen[0].getNumArguments())
      return printError(formatv(
          "@{0} takes {1} input(s), and --input gives {2}", chosen[0].getName(),
          chosen[0].getNumArguments(), request.inputPaths.size()));
    for (const std::string &path : request.inputPaths) {
      std::unique_ptr<llvm::MemoryBuffer> file = openInput(path);
      if (!file)
        return failure();
      auto tensor = readNpy(file->getBuffer(), parties[0].model->context);
      if (!tensor)
        return printError("cannot read '" + path +
                          "': " + toString(tensor.takeError()));
      given.push_back(*tensor);
    }
    return success();
  }

  Measurement compare(func::FuncOp function) {
    functions = {function, parties[1].find(function.getName())};
    // A `.tosa` file may have renamed its only function.
    if (!functions[1] && chosen.size() == 1 && parties[1].entries.size() == 1)
      functions[1] = parties[1].entries[0];
    if (!functions[1])
      return {{Verdict::Unjudged,
               formatv("{0} has no such function", parties[1].path)}};
    options = request.optionsFor(function);
    best.reset();
    inputsFit = false;
    if (attempt(0, {}))
      return *best;
    for (size_t former : {0, 1})
      for (const Names &io : parties[former].choicesFor(functions[former]))
        if (attempt(former, io))
          return *best;
    return best.value_or(Measurement{
        {inputsFit ? Verdict::Different : Verdict::Unjudged,
         formatv("it is {0} in {1} and {2} in {3}, which no --io explains",
                 functions[0].getFunctionType(), parties[0].path,
                 functions[1].getFunctionType(), parties[1].path)}});
  }

  /// Compares the two models on the assumption that `io` has made the other
  /// from `former`. Says whether they then are the same.
  bool attempt(size_t former, const Names &io) {
    size_t present = 1 - former;
    auto sideOf = [&](size_t party) {
      return Side{functions[party], *parties[party].model->module};
    };
    std::vector<End> ends = parties[former].endsAfter(io, functions[former]);
    std::optional<Link> link =
        Link::between(sideOf(former), ends, sideOf(present));
    inputsFit |= link && !ends.empty();
    if (!link || !link->outputsFit)
      return false;
    Measurement found = measure(
        *link, {parties[former].path, parties[present].path}, given, options);
    if (!io.empty())
      found.explanation += formatv(
          "\n  {0} has the ends that --io={1} gives {2}", parties[present].path,
          llvm::join(io, ","), parties[former].path);
    if (found.example && former != 0)
      std::swap(found.example->first, found.example->second);
    if (!best || distanceOf(found) < distanceOf(*best))
      best = std::move(found);
    return best->verdict == Verdict::Same;
  }

  static std::tuple<bool, bool, double> distanceOf(const Measurement &found) {
    double largest = 0;
    for (const Gap &gap : found.gaps)
      largest = std::max(largest, gap.largestDifference);
    return {found.verdict != Verdict::Same, found.verdict == Verdict::Unjudged,
            largest};
  }

  LogicalResult save(const Trial &first, const Trial &second) const {
    StringRef folder = request.outputFolder;
    if (std::error_code error = llvm::sys::fs::create_directories(folder))
      return printError("cannot make '" + folder + "': " + error.message());
    auto saveAll = [&](StringRef stem, ArrayRef<Tensor> tensors) {
      return llvm::all_of(llvm::seq(tensors.size()), [&](size_t position) {
        std::string path = formatv("{0}/{1}-{2}.npy", folder, stem, position);
        return succeeded(
                   outputs.reserve("--save-outputs", path, "an output")) &&
               succeeded(outputs.write(path, [&](raw_ostream &os) {
                 writeNpy(tensors[position], os);
                 return success();
               }));
      });
    };
    return success(saveAll("a-output", first.outputs) &&
                   saveAll("b-output", second.outputs) &&
                   (!given.empty() || (saveAll("a-input", first.inputs) &&
                                       saveAll("b-input", second.inputs))));
  }

  const CompareRequest &request;
  Outputs &outputs;
  std::array<Party, 2> parties;
  SmallVector<func::FuncOp> chosen;
  Tensors given;

  // Of the function at hand.
  std::array<func::FuncOp, 2> functions;
  CheckOptions options;
  std::optional<Measurement> best;
  bool inputsFit = false;
};
} // namespace

LogicalResult compareModels(Toolkit &toolkit, const CompareRequest &request,
                            Results &results) {
  return Comparer(toolkit, request).run(results);
}

} // namespace tosa_rewrite::check
