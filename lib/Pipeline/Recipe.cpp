#include "Pipeline/Recipe.h"

#include "Pdll/Mistakes.h"
#include "Pdll/RuleFiles.h"
#include "Tosa/Target.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/GlobPattern.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/YAMLTraits.h"

using namespace mlir;
using tosa_rewrite::Merging;
using tosa_rewrite::Recipe;
namespace fs = llvm::sys::fs;
namespace spec = tosa_rewrite::spec;

namespace {
struct ChangeName {
  tosa_rewrite::ValueChanges change = 0;
};
} // namespace

LLVM_YAML_IS_SEQUENCE_VECTOR(ChangeName)
LLVM_YAML_IS_SEQUENCE_VECTOR(Recipe::Stage)
LLVM_YAML_IS_STRING_MAP(std::string)

namespace llvm::yaml {

template <> struct ScalarEnumerationTraits<Merging> {
  static void enumeration(IO &io, Merging &merging) {
    io.enumCase(merging, "none", Merging::None);
    io.enumCase(merging, "constants", Merging::Constants);
    io.enumCase(merging, "all", Merging::All);
  }
};

template <> struct ScalarTraits<ChangeName> {
  static void output(const ChangeName &, void *, raw_ostream &) {}
  static StringRef input(StringRef text, void *, ChangeName &name) {
    static const std::string expected =
        "expected one of " +
        join(tosa_rewrite::namesOf(tosa_rewrite::anyChange), ", ");
    name.change = tosa_rewrite::findChange(text);
    return name.change == 0 ? StringRef(expected) : StringRef();
  }
  static QuotingType mustQuote(StringRef) { return QuotingType::None; }
};

template <> struct MappingTraits<Recipe::Stage> {
  static void mapping(IO &io, Recipe::Stage &stage) {
    io.mapRequired("name", stage.name);
    io.mapOptional("rules", stage.rules);
    io.mapOptional("only", stage.only);
    io.mapOptional("disable", stage.disable);
    io.mapOptional("merge", stage.merge);
    io.mapOptional("parameters", stage.parameters);
    io.mapOptional("stays_last", stage.staysLast);
  }
  static std::string validate(IO &io, Recipe::Stage &stage) {
    const auto &recipe = *static_cast<const Recipe *>(io.getContext());
    return stage.rules.empty() && recipe.bases.empty() ? "a stage needs rules"
                                                       : "";
  }
};

template <> struct MappingTraits<Recipe::Gate> {
  static void mapping(IO &io, Recipe::Gate &gate) {
    io.mapOptional("profiles", gate.profiles);
    io.mapOptional("extensions", gate.extensions);
    gate.namesLevel = is_contained(io.keys(), "level");
    io.mapOptional("level", gate.level);
    io.mapOptional("ops", gate.ops);
    io.mapOptional("rules", gate.rules);
    io.mapOptional("warn_only", gate.warnOnly);
  }
  static std::string validate(IO &, Recipe::Gate &gate) {
    for (const std::string &name : gate.profiles)
      if (!spec::findFeature(name, spec::profiles))
        return "there is no profile '" + name +
               "'; there are pro_int and pro_fp";
    for (const std::string &name : gate.extensions)
      if (!spec::findFeature(name, spec::extensions))
        return "TOSA 1.0 has no extension '" + name + "'; it has " +
               spec::spell(spec::extensions);
    if (!spec::Level::find(gate.level))
      return "there is no level '" + gate.level + "'; there are 8k and none";
    if (gate.profiles.empty() && !gate.extensions.empty())
      return "extensions need profiles";
    for (const std::string &text : gate.ops)
      if (auto glob = GlobPattern::create(text, 1024); !glob)
        return toString(glob.takeError());
    return "";
  }
};

template <> struct MappingTraits<Recipe> {
  static void mapping(IO &io, Recipe &recipe) {
    unsigned version = Recipe::formatVersion;
    io.mapOptional("format_version", version);
    if (version != Recipe::formatVersion)
      return io.setError("this recipe is of format " + Twine(version) +
                         ", and this release reads format " +
                         Twine(Recipe::formatVersion));
    io.mapOptional("description", recipe.description);
    std::string base;
    io.mapOptional("extends", base);
    if (!base.empty())
      recipe.bases = {base};
    std::string irdlFile;
    io.mapOptional("irdl_file", irdlFile);
    if (!irdlFile.empty())
      recipe.irdlFiles = {irdlFile};
    std::optional<std::vector<ChangeName>> allowed;
    io.mapOptional("allow", allowed);
    if (allowed)
      recipe.allowed = 0;
    for (ChangeName name : allowed.value_or(std::vector<ChangeName>()))
      *recipe.allowed |= name.change;
    io.mapOptional("parameters", recipe.parameters);
    io.mapOptional("batch", recipe.ends.batch);
    std::map<std::string, std::string> shapes;
    io.mapOptional("input_shape", shapes);
    recipe.ends.inputShapes.assign(shapes.begin(), shapes.end());
    io.mapOptional("io", recipe.ends.io);
    io.mapOptional("warn_on_growth", recipe.warnsOnGrowth);
    io.mapOptional("stages", recipe.stages);
    io.mapOptional("gate", recipe.gate);
  }
  static std::string validate(IO &io, Recipe &recipe) {
    // There may be no node then, and LLVM would crash to point at one.
    if (io.error())
      return "";
    StringSet<> names;
    for (const Recipe::Stage &stage : recipe.stages)
      if (!names.insert(stage.name).second)
        return "two stages are named '" + stage.name + "'";
    return recipe.ends.findMistake();
  }
};

} // namespace llvm::yaml

namespace tosa_rewrite {

std::string findRecipe(StringRef nameOrPath, StringRef dataDir) {
  StringRef name = nameOrPath;
  if (!name.consume_front(builtinPrefix) && fs::exists(name) &&
      !fs::is_directory(name))
    return name.str();
  std::string shipped = (dataDir + "/patterns/recipes/" + name + ".yaml").str();
  return fs::exists(shipped) ? shipped : nameOrPath.str();
}

static std::string listShipped(StringRef dataDir) {
  std::vector<std::string> names;
  std::error_code error;
  for (fs::directory_iterator entry(dataDir + "/patterns/recipes", error), end;
       !error && entry != end; entry.increment(error))
    names.push_back(llvm::sys::path::stem(entry->path()).str());
  llvm::sort(names);
  return llvm::join(names, ", ");
}

static void resolvePaths(MutableArrayRef<std::string> paths, StringRef recipe) {
  for (std::string &path : paths) {
    if (StringRef(path).starts_with(builtinPrefix) ||
        llvm::sys::path::is_absolute(path))
      continue;
    SmallString<128> whole(llvm::sys::path::parent_path(recipe));
    llvm::sys::path::append(whole, path);
    path = whole.str();
  }
}

static FailureOr<Recipe> readFile(StringRef nameOrPath, StringRef dataDir,
                                  Location from) {
  MLIRContext &context = *from.getContext();
  std::string path = findRecipe(nameOrPath, dataDir);
  auto file = llvm::MemoryBuffer::getFile(path);
  if (!file)
    return emitError(from) << "cannot read the recipe '" << nameOrPath
                           << "': " << file.getError().message()
                           << "; the shipped ones are " << listShipped(dataDir);
  // The parser recurses, and a recipe is a few lines.
  constexpr size_t maxBytes = 64 << 10, maxBrackets = 1000;
  StringRef text = (*file)->getBuffer();
  if (text.size() > maxBytes ||
      text.count('[') + text.count('{') + text.count("- ") > maxBrackets)
    return emitError(UnknownLoc::get(&context))
           << "the recipe '" << path << "' passes the limit of 64 KB and "
           << maxBrackets << " lists and entries";
  Recipe recipe;
  llvm::yaml::Input input(
      (*file)->getMemBufferRef(), &recipe,
      [](const llvm::SMDiagnostic &error, void *context) {
        emitError(FileLineColLoc::get(static_cast<MLIRContext *>(context),
                                      error.getFilename(), error.getLineNo(),
                                      error.getColumnNo() + 1))
            << error.getMessage();
      },
      &context);
  if ((input >> recipe).error())
    return failure();
  if (recipe.stages.empty() && !recipe.gate && recipe.bases.empty() &&
      recipe.ends.isEmpty())
    return emitError(FileLineColLoc::get(&context, path, 1, 1))
           << "a recipe needs stages or a gate";
  // The parser takes a document at a time, and finds errors as it does.
  if (input.nextDocument() && input.setCurrentDocument())
    return emitError(FileLineColLoc::get(&context, path,
                                         1 + std::count(text.begin(),
                                                        input.getCurrentNode()
                                                            ->getSourceRange()
                                                            .Start.getPointer(),
                                                        '\n'),
                                         1))
           << "a recipe is one YAML document, and this is a second; to run "
              "two, give --recipe twice";
  if (input.error())
    return failure();
  if (recipe.gate && recipe.gate->profiles.empty() &&
      !recipe.gate->namesLevel && recipe.gate->ops.empty() &&
      recipe.gate->rules.empty())
    emitWarning(FileLineColLoc::get(&context, path, 1, 1))
        << "the gate checks nothing; give it profiles, a level, ops or rules";
  recipe.path = path;
  resolvePaths(recipe.irdlFiles, path);
  for (Recipe::Stage &stage : recipe.stages)
    resolvePaths(stage.rules, path);
  if (recipe.gate)
    resolvePaths(recipe.gate->rules, path);
  for (std::string &name : recipe.ends.io)
    if (!llvm::is_contained(shippedEndRules, name))
      resolvePaths(name, path);
  return recipe;
}

/// A stage with the name of one of `base` adds to that one.
static LogicalResult extend(Recipe &base, Recipe own, Location place) {
  for (Recipe::Stage &stage : own.stages) {
    auto same = llvm::find_if(base.stages, [&](const Recipe::Stage &each) {
      return each.name == stage.name;
    });
    if (same == base.stages.end() && stage.rules.empty())
      return emitError(place)
             << "the stage '" << stage.name << "' needs rules, as " << base.path
             << " has only "
             << llvm::join(llvm::map_range(base.stages,
                                           [](const Recipe::Stage &each) {
                                             return each.name;
                                           }),
                           ", ");
    if (same == base.stages.end()) {
      auto before = stage.staysLast
                        ? base.stages.end()
                        : llvm::find_if(base.stages,
                                        std::mem_fn(&Recipe::Stage::staysLast));
      base.stages.insert(before, std::move(stage));
      continue;
    }
    llvm::append_range(same->rules, stage.rules);
    llvm::append_range(same->only, stage.only);
    llvm::append_range(same->disable, stage.disable);
    same->merge = stage.merge ? stage.merge : same->merge;
    stage.parameters.merge(same->parameters);
    same->parameters = std::move(stage.parameters);
  }
  own.stages = std::move(base.stages);
  own.parameters.merge(base.parameters);
  own.gate = own.gate ? own.gate : base.gate;
  own.allowed = own.allowed ? own.allowed : base.allowed;
  own.warnsOnGrowth =
      own.warnsOnGrowth ? own.warnsOnGrowth : base.warnsOnGrowth;
  llvm::append_range(own.irdlFiles, base.irdlFiles);
  base.ends.add(own.ends);
  own.ends = std::move(base.ends);
  own.bases = {base.path};
  llvm::append_range(own.bases, base.bases);
  base = std::move(own);
  return success();
}

/// `extending` are the files that lead to this one.
static FailureOr<Recipe> readChain(StringRef nameOrPath, StringRef dataDir,
                                   Location from,
                                   std::vector<std::string> extending) {
  FailureOr<Recipe> own = readFile(nameOrPath, dataDir, from);
  if (failed(own) || own->bases.empty())
    return own;
  Location place = FileLineColLoc::get(from.getContext(), own->path, 1, 1);
  if (llvm::any_of(extending, [&](const std::string &path) {
        return fs::equivalent(path, own->path);
      }))
    return emitError(place) << "the recipe extends itself";
  extending.push_back(own->path);
  std::string name = own->bases.front();
  resolvePaths(own->bases, own->path);
  // A bare name is that of a shipped recipe, unless a file beside this one has
  // it.
  if (fs::is_regular_file(own->bases.front()) ||
      name.find_first_of("./:") != std::string::npos)
    name = own->bases.front();
  else
    name.insert(0, builtinPrefix);
  FailureOr<Recipe> base = readChain(name, dataDir, place, extending);
  if (failed(base) || failed(extend(*base, std::move(*own), place)))
    return failure();
  return base;
}

FailureOr<Recipe> readRecipe(StringRef nameOrPath, StringRef dataDir,
                             MLIRContext &context) {
  return readChain(nameOrPath, dataDir, UnknownLoc::get(&context), {});
}

} // namespace tosa_rewrite
