// Draws some firings of each rule, before and after, with Graphviz. It observes
// the run, and `printPage` then puts the drawings into the HTML report.

#ifndef TOSA_REWRITE_OBSERVE_DRAWINGS_H
#define TOSA_REWRITE_OBSERVE_DRAWINGS_H

#include "Rewrite/Observer.h"
#include "llvm/Support/Error.h"

namespace tosa_rewrite {

class Drawings : public Observer {
public:
  struct Drawing {
    std::string place;
    /// In the DOT language, and after `layOut` as SVG.
    std::string before, after;
  };

  struct OfRule {
    std::vector<Drawing> drawn;
    /// The places of some of the firings that are not drawn.
    std::vector<std::string> otherPlaces;
  };

  void didFire(const Firing &firing) override;

  /// Runs `dot`, once.
  llvm::Error layOut();

  /// By stage and rule.
  std::map<std::pair<std::string, const Rule *>, OfRule> byRule;
};

} // namespace tosa_rewrite

#endif
