// Says at which sites optional rules fire, and reads and writes the file that
// keeps that. A search makes the choices, and the driver asks them through
// `RewriteOptions::choices`.

#ifndef TOSA_REWRITE_REWRITE_CHOICES_H
#define TOSA_REWRITE_REWRITE_CHOICES_H

#include "Rules/RuleSet.h"
#include "llvm/Support/JSON.h"

#include <map>

namespace tosa_rewrite {

/// Where an optional rule matches, in terms that outlast other choices, new
/// weights and a move of the file. Matches that agree in all are one site.
struct FiringSite {
  std::string rule, function;
  /// The name in the root's location, or else its line and column.
  std::string place;
  /// Those of the root's first operand and of its results.
  std::string types;

  static FiringSite of(const Rule &rule, mlir::Operation *root);

  auto key() const { return std::tie(rule, function, place, types); }
  bool operator<(const FiringSite &other) const { return key() < other.key(); }
  bool operator==(const FiringSite &other) const {
    return key() == other.key();
  }
};

struct Choices {
  static constexpr int formatVersion = 1;

  /// Whether the rule fires there.
  std::map<FiringSite, bool> decided;
  /// Whether `MayHelp` rules fire where nothing is decided.
  bool firesAll = false;

  bool allows(const Rule &rule, const FiringSite &site) const;

  llvm::json::Array listAsJson() const;
  /// The contents of the file.
  llvm::json::Value toJson() const;
  static llvm::Expected<Choices> parse(llvm::StringRef json);
};

llvm::json::Value toJSON(const FiringSite &site);

} // namespace tosa_rewrite

#endif
