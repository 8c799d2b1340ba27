#include "Matcher/Precheck.h"

#include "mlir/AsmParser/AsmParser.h"
#include "mlir/Dialect/PDL/IR/PDLTypes.h"

using namespace mlir;

namespace tosa_rewrite {

using Kind = Term::Kind;

/// A pre-check holds only this many steps, since later ones seldom fail and
/// cost more.
constexpr size_t maxEntries = 64;

static bool isRange(const Term *term) {
  return isa_and_present<pdl::RangeType>(term->type);
}

/// Flags change how elements and locations are printed.
static bool printsWhole(Attribute literal) {
  return !literal
              .walk([](Attribute part) {
                return WalkResult(
                    failure(isa<ElementsAttr, LocationAttr>(part)));
              })
              .wasInterrupted();
}

static bool fitsPrecheck(const Term &term) {
  switch (term.kind) {
  case Kind::Constant:
    return !isRange(&term) && printsWhole(term.detail);
  case Kind::Operands:
  case Kind::Results:
    return !term.detail && isRange(&term);
  case Kind::TypeOf:
  case Kind::Same:
    return !isRange(term.arguments[0]);
  default:
    return !llvm::is_contained(
        {Kind::Element, Kind::Kept, Kind::EachUser, Kind::Every, Kind::Filter},
        term.kind);
  }
}

static bool add(const Term *term, Precheck &precheck,
                DenseMap<const Term *, uint64_t> &places) {
  if (places.contains(term))
    return true;
  if (!fitsPrecheck(*term))
    return false;
  Precheck::Entry entry{term->kind, {}, 0, ""};
  for (const Term *argument : term->arguments) {
    if (!add(argument, precheck, places))
      return false;
    entry.arguments.push_back(places.at(argument));
  }
  if (term->kind == Kind::Constant) {
    entry.number = isa<pdl::TypeType>(term->type);
    llvm::raw_string_ostream(entry.text) << term->detail;
  } else if (isa_and_present<StringAttr>(term->detail)) {
    entry.text = term->name();
  } else if (term->detail) {
    entry.number = term->number();
  }
  places[term] = precheck.entries.size();
  precheck.entries.push_back(std::move(entry));
  return true;
}

Precheck precheckOf(const MatchPlan &plan) {
  Precheck precheck;
  DenseMap<const Term *, uint64_t> places;
  for (const Step &step : plan.steps)
    if (size_t size = precheck.entries.size();
        !add(step.test, precheck, places) ||
        precheck.entries.size() > maxEntries) {
      precheck.entries.resize(size);
      break;
    }
  return precheck;
}

BoundPrecheck::BoundPrecheck(Precheck precheck, MLIRContext &context,
                             FindNative find) {
  entries.reserve(precheck.entries.size());
  for (Precheck::Entry &source : precheck.entries) {
    Entry entry{std::move(source), {}, {}};
    if (entry.kind == Kind::Call || entry.kind == Kind::NegatedCall)
      entry.call = find(entry.text);
    else if (entry.kind == Kind::Constant)
      entry.detail = parseAttribute(entry.text, &context);
    else if (entry.kind == Kind::HasName || entry.kind == Kind::Attribute)
      entry.detail = StringAttr::get(&context, entry.text);
    if (!entry.text.empty() && !entry.call && !entry.detail)
      break;
    entries.push_back(std::move(entry));
  }
}

/// Runs a pre-check on one op. Each entry does what its instruction of the
/// bytecode does.
class BoundPrecheck::Try {
public:
  Try(ArrayRef<Entry> entries, Operation *root, PatternRewriter &rewriter)
      : entries(entries), root(root), rewriter(rewriter) {}

  bool passesFrom(size_t index) {
    for (; index < entries.size(); ++index) {
      Kind kind = entries[index].kind;
      if (kind == Kind::Call || kind == Kind::NegatedCall)
        return passesCall(index);
      if (kind == Kind::Some || kind == Kind::Either)
        return llvm::any_of(candidatesOf(entries[index]), [&](Value each) {
          return passesWith(index, each);
        });
      if (kind == Kind::Operands || kind == Kind::Results) {
        auto *op = argumentOf(entries[index]).cast<Operation *>();
        ValueRange all = kind == Kind::Operands ? ValueRange(op->getOperands())
                                                : ValueRange(op->getResults());
        return passesWith(index, &all);
      }
      if (kind < Kind::Exists)
        values[index] = partOf(entries[index]);
      else if (!holds(entries[index]))
        return false;
    }
    return true;
  }

private:
  PDLValue argumentOf(const Entry &entry, size_t position = 0) const {
    return values[entry.arguments[position]];
  }

  bool passesWith(size_t index, PDLValue value) {
    values[index] = value;
    return passesFrom(index + 1);
  }

  bool passesCall(size_t index) {
    const Entry &entry = entries[index];
    SmallVector<PDLValue, 4> arguments;
    for (uint64_t place : entry.arguments)
      arguments.push_back(values[place]);
    NativeResults results;
    return succeeded(entry.call(rewriter, results, arguments)) ==
               (entry.kind == Kind::Call) &&
           passesWith(index, results.first());
  }

  ValueRange candidatesOf(const Entry &entry) const {
    PDLValue whole = argumentOf(entry);
    if (entry.kind == Kind::Some)
      return whole ? whole.cast<ValueRange>() : ValueRange();
    ValueRange operands = whole.cast<Operation *>()->getOperands();
    return operands.take_front(operands.size() < 2 ? 0 : 2);
  }

  static Operation *producerOf(PDLValue whole) {
    if (whole.isa<Value>())
      return whole.cast<Value>().getDefiningOp();
    ValueRange range = whole.cast<ValueRange>();
    return range.empty() ? nullptr : range.front().getDefiningOp();
  }

  static Type typeOf(PDLValue whole) {
    if (whole.isa<Value>())
      return whole.cast<Value>().getType();
    auto typed = dyn_cast<TypedAttr>(whole.cast<Attribute>());
    return typed ? typed.getType() : Type();
  }

  PDLValue partOf(const Entry &entry) const {
    if (entry.kind == Kind::Root)
      return root;
    if (entry.kind == Kind::Constant)
      return entry.number != 0
                 ? PDLValue(cast<TypeAttr>(entry.detail).getValue())
                 : PDLValue(entry.detail);
    PDLValue whole = argumentOf(entry);
    if (!whole)
      return nullptr;
    if (entry.kind == Kind::DefiningOp)
      return producerOf(whole);
    if (entry.kind == Kind::TypeOf)
      return typeOf(whole);
    auto *op = whole.cast<Operation *>();
    if (entry.kind == Kind::Attribute)
      return op->getAttr(cast<StringAttr>(entry.detail));
    ValueRange list = entry.kind == Kind::Operand
                          ? ValueRange(op->getOperands())
                          : ValueRange(op->getResults());
    return entry.number < list.size() ? list[entry.number] : Value();
  }

  bool holds(const Entry &entry) const {
    PDLValue subject = argumentOf(entry);
    if (entry.kind == Kind::Exists)
      return static_cast<bool>(subject);
    if (entry.kind == Kind::Same)
      return subject.getAsOpaquePointer() ==
             argumentOf(entry, 1).getAsOpaquePointer();
    auto *op = subject.cast<Operation *>();
    switch (entry.kind) {
    case Kind::HasName:
      return op->getName().getIdentifier() == entry.detail;
    case Kind::OperandCount:
      return op->getNumOperands() == entry.number;
    case Kind::MinOperandCount:
      return op->getNumOperands() >= entry.number;
    case Kind::ResultCount:
      return op->getNumResults() == entry.number;
    default:
      return op->getNumResults() >= entry.number;
    }
  }

  ArrayRef<Entry> entries;
  Operation *root;
  PatternRewriter &rewriter;
  std::array<PDLValue, maxEntries> values;
};

bool BoundPrecheck::admits(Operation *op, PatternRewriter &rewriter) const {
  return Try(entries, op, rewriter).passesFrom(0);
}

} // namespace tosa_rewrite
