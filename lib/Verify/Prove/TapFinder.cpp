#include "Verify/Prove/TapFinder.h"

using namespace mlir;

namespace tosa_rewrite::proof {

/// It has no parts if it is not linear in the unknowns, and so says nothing.
TapFinder::Line TapFinder::lineOf(Path &path,
                                  const Polynomial &polynomial) const {
  Reasoner &reasoner = path.reasoner();
  auto isUnknown = [&](Variable each) {
    return path.terms[reasoner.termOf(each)].anchor >= tap.front().term();
  };
  std::map<Variable, Polynomial> coefficients;
  Polynomial rest;
  for (const auto &[monomial, coefficient] : polynomial.parts()) {
    const Variable *unknown = llvm::find_if(monomial, isUnknown);
    if (llvm::count_if(monomial, isUnknown) > 1 || isHuge(polynomial))
      return {};
    if (unknown == monomial.end())
      rest = rest + Polynomial(monomial, coefficient);
    else
      coefficients[*unknown] =
          coefficients[*unknown] +
          Polynomial(*divide(monomial, {*unknown}), coefficient);
  }
  auto sorted =
      llvm::to_vector_of<std::pair<Variable, Polynomial>>(coefficients);
  auto sizeOf = [](const Polynomial &coefficient) {
    std::pair<size_t, Coefficient> most;
    for (const Polynomial::Part &part : coefficient.parts())
      most = std::max(most, {part.monomial.size(), abs(part.coefficient)});
    return most;
  };
  llvm::sort(sorted, [&](const auto &a, const auto &b) {
    return std::pair(sizeOf(a.second), b.first) >
           std::pair(sizeOf(b.second), a.first);
  });
  Line line{{}, SymInt::ofTerm(reasoner.termOf(rest))};
  for (const auto &[unknown, coefficient] : sorted) {
    bool isNegative = coefficient.parts().front().coefficient < 0;
    line.parts.push_back({reasoner.termOf(unknown),
                          SymInt::ofTerm(reasoner.termOf(
                              isNegative ? -coefficient : coefficient)),
                          isNegative});
  }
  return line;
}

TapFinder::TapFinder(Path &path, SymList unknowns, SymList box,
                     ArrayRef<Reasoner::Equation> given, ArrayRef<Read> made)
    : tap(std::move(unknowns)), box(std::move(box)) {
  // A digit that the tap was taken apart into may still be all of it.
  for (auto [zero, isDivision] : std::vector<Reasoner::Equation>(given)) {
    equations.push_back(lineOf(path, *zero));
    equations.back().isDivision = isDivision;
  }
  for (const Read &read : llvm::reverse(made)) {
    if (llvm::any_of(reads, [&](const Key &other) {
          return other.node == read.node && other.value == read.value.term();
        }))
      continue;
    Key &key = reads.emplace_back(
        Key{read.node, read.value.term(), read.position.shape, {}});
    for (SymInt index : read.position.index)
      key.index.push_back(
          path.domainOf(path.idOf(index)) > Domain::Extents
              ? Line()
              : lineOf(path, *path.reasoner().polynomialOf(path.idOf(index))));
  }
  // The others that the facts have solved for follow from those that are left.
  for (SymInt each : tap) {
    Polynomial value = *path.reasoner().polynomialOf(each.term());
    Line line = lineOf(path, value);
    if (line.rest.term() == 0 || llvm::any_of(line.parts, [&](auto part) {
          return part.unknown == each.term();
        }))
      continue;
    line.parts.push_back({each.term(), 1, /*isNegative=*/true});
    line.isDivision = true;
    equations.push_back(line);
  }
}

Nodes TapFinder::keys() const {
  Nodes all = llvm::map_to_vector(reads, std::mem_fn(&Key::node));
  return llvm::filter_to_vector(
      all, [&](Node *each) { return llvm::count(all, each) == 1; });
}

bool TapFinder::isPinned() const {
  return llvm::any_of(equations, [](const Line &line) {
    return !line.isDivision && !line.parts.empty();
  });
}

/// Several unknowns in one line are taken to be the digits of its rest.
void TapFinder::solve(const Line &line, Values &values) const {
  SymInt rest = line.rest;
  SmallVector<Line::Part, 2> open;
  for (Line::Part part : line.parts)
    if (auto known = values.find(part.unknown); known == values.end())
      open.push_back(part);
    else
      rest = rest + known->second * part.magnitude * (part.isNegative ? -1 : 1);
  bool areNegative = open.back().isNegative;
  SymInt total = areNegative ? rest : 0 - rest;
  for (auto [unknown, magnitude, isNegative] : open) {
    if (isNegative == areNegative) {
      values[unknown] =
          (magnitude == 1).known() == 1 ? total : total / magnitude;
      // Where windows overlap, the first takes no more than it can hold.
      for (auto [own, extent] : llvm::zip(tap, box))
        if (own.term() == unknown && open.size() == 2 &&
            open.back().unknown != unknown &&
            (open.back().magnitude == magnitude).known() == 1)
          values[unknown] =
              SymInt::apply(SymInt::Op::Min, values[unknown], extent - 1);
      total = total - values[unknown] * magnitude;
    } else {
      values[unknown] = (magnitude - 1 - total) / magnitude;
      total = total + values[unknown] * magnitude;
    }
  }
}

SymList TapFinder::find(Path &path, const Read *key) const {
  auto own = llvm::find_if(
      reads, [&](const Key &each) { return key && each.node == key->node; });
  return locate(path, own == reads.end() ? nullptr : &*own, key);
}

std::vector<SymList> TapFinder::findAll(Path &path, const Read &key) const {
  std::vector<SymList> taps;
  for (const Key &own : reads)
    if (own.node == key.node)
      taps.push_back(locate(path, &own, &key));
  return taps;
}

SymList TapFinder::locate(Path &path, const Key *own, const Read *key) const {
  std::vector<Line> lines;
  if (own) {
    // That makes the answer depend on the element, and not on how it is named.
    path.claim(productOf(own->shape) == productOf(key->position.shape),
               "the result may read another element");
    for (auto [line, index] : llvm::zip(
             own->index, key->position.reshaped().indexIn(own->shape, path))) {
      lines.push_back(line);
      lines.back().rest = line.rest - index;
    }
  }
  llvm::append_range(lines, equations);
  Values values;
  auto countOpen = [&](const Line &line) {
    return llvm::count_if(line.parts, [&](Line::Part part) {
      return !values.contains(part.unknown);
    });
  };
  for (;;) {
    auto next = llvm::find_if(
        lines, [&](const Line &line) { return countOpen(line) == 1; });
    if (next == lines.end())
      next = llvm::find_if(lines, [&](const Line &line) {
        return countOpen(line) > 1 && !line.isDivision;
      });
    if (next == lines.end())
      break;
    solve(*next, values);
  }
  return llvm::map_to_vector<6>(tap, [&](SymInt each) {
    return path.settled(values.lookup(each.term()));
  });
}

} // namespace tosa_rewrite::proof
