// A recipe as its YAML file says it: stages of rules, parameters and a gate.
// `readRecipe` reads one with all that it extends, and `Pipeline::load` then
// loads the rules that it names.

#ifndef TOSA_REWRITE_PIPELINE_RECIPE_H
#define TOSA_REWRITE_PIPELINE_RECIPE_H

#include "Ends/Request.h"
#include "Natives/ValueChanges.h"
#include "Rewrite/Merge.h"
#include "Rules/Parameters.h"
#include "mlir/IR/MLIRContext.h"
#include "mlir/Support/LLVM.h"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace tosa_rewrite {

struct Recipe {
  static constexpr unsigned formatVersion = 1;

  struct Stage {
    std::string name;
    std::vector<std::string> rules, only, disable;
    std::optional<Merging> merge;
    ParameterTexts parameters;
    /// The new stages of a recipe that extends this one run before it.
    bool staysLast = false;
  };

  /// What the destination accepts.
  struct Gate {
    std::vector<std::string> profiles, extensions;
    std::string level = "8k";
    /// Globs. Functions and returns are always accepted.
    std::vector<std::string> ops;
    /// Rules that refuse what else it cannot take.
    std::vector<std::string> rules;
    bool warnOnly = false;
    /// Without profiles, the level is checked only if the recipe names it.
    bool namesLevel = false;

    bool checksLevel() const { return !profiles.empty() || namesLevel; }
  };

  std::string path, description;
  ParameterTexts parameters;
  std::vector<Stage> stages;
  std::optional<Gate> gate;
  /// What its rules may change. By default, anything.
  std::optional<ValueChanges> allowed = {};
  /// The files of the recipes that it extends, the nearest first.
  std::vector<std::string> bases = {};
  EndRequest ends = {};
  std::optional<bool> warnsOnGrowth = {};
  /// Its own, and those of the recipes that it extends.
  std::vector<std::string> irdlFiles = {};
};

/// The file itself, or else the shipped recipe of that name.
std::string findRecipe(llvm::StringRef nameOrPath, llvm::StringRef dataDir);

/// The result holds what it extends. Its paths are no longer relative to a
/// file.
mlir::FailureOr<Recipe> readRecipe(llvm::StringRef nameOrPath,
                                   llvm::StringRef dataDir,
                                   mlir::MLIRContext &context);

} // namespace tosa_rewrite

#endif
