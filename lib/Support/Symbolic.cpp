#include "Support/Symbolic.h"

#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/Dialect.h"

using namespace mlir;

namespace tosa_rewrite {

namespace {
struct TermsStorage : AttributeStorage {
  /// The form, and for each of its entries a term, or 0 if it is a number.
  using KeyTy = std::pair<Attribute, ArrayRef<uint32_t>>;

  explicit TermsStorage(KeyTy key) : key(std::move(key)) {}
  bool operator==(const KeyTy &other) const { return key == other; }
  static TermsStorage *construct(AttributeStorageAllocator &allocator,
                                 const KeyTy &key) {
    return new (allocator.allocate<TermsStorage>())
        TermsStorage({key.first, allocator.copyInto(key.second)});
  }

  KeyTy key;
};

struct TermsAttr : Attribute::AttrBase<TermsAttr, Attribute, TermsStorage> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(TermsAttr)
  using Base::Base;
  static constexpr StringLiteral name = "proof.terms";

  Attribute form() const { return getImpl()->key.first; }
  ArrayRef<uint32_t> terms() const { return getImpl()->key.second; }
};

struct ProofDialect : Dialect {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(ProofDialect)
  static StringRef getDialectNamespace() { return "proof"; }

  explicit ProofDialect(MLIRContext *context)
      : Dialect(getDialectNamespace(), context, TypeID::get<ProofDialect>()) {
    addAttributes<TermsAttr>();
  }
  void printAttribute(Attribute, DialectAsmPrinter &) const override {}
};
} // namespace

Attribute formOf(Attribute attr) {
  auto symbolic = dyn_cast_if_present<TermsAttr>(attr);
  return symbolic ? symbolic.form() : attr;
}

Attribute withTerms(Attribute form, ArrayRef<SymInt> entries) {
  if (!form || llvm::none_of(entries, std::mem_fn(&SymInt::term)))
    return form;
  auto terms = llvm::map_to_vector(entries, std::mem_fn(&SymInt::term));
  form.getContext()->getOrLoadDialect<ProofDialect>();
  return TermsAttr::get(form.getContext(), form, ArrayRef(terms));
}

void fillInTerms(Attribute attr, MutableArrayRef<SymInt> entries) {
  if (auto symbolic = dyn_cast_if_present<TermsAttr>(attr))
    for (auto [entry, term] : llvm::zip(entries, symbolic.terms()))
      if (term != 0)
        entry = Unknowns::current()->read(term);
}

bool refuseTerms(Attribute attr) {
  if (!isa_and_present<TermsAttr>(attr))
    return false;
  Unknowns::current()->hasNeededNumber = true;
  return true;
}

bool hasTerms(Attribute attr) {
  if (auto array = dyn_cast<ArrayAttr>(attr))
    return llvm::any_of(array, [](Attribute each) { return hasTerms(each); });
  if (auto fields = dyn_cast<DictionaryAttr>(attr))
    return llvm::any_of(
        fields, [](NamedAttribute each) { return hasTerms(each.getValue()); });
  auto type = dyn_cast<TypeAttr>(attr);
  return type ? hasTerms(type.getValue()) : isa<TermsAttr>(attr);
}

bool hasTerms(Type type) {
  auto tensor = dyn_cast<RankedTensorType>(type);
  return tensor && isa_and_present<TermsAttr>(tensor.getEncoding());
}

std::optional<SymList> extentsOf(Type type) {
  auto tensor = dyn_cast<RankedTensorType>(type);
  if (!tensor)
    return std::nullopt;
  SymList extents;
  for (int64_t extent : tensor.getShape())
    extents.push_back(ShapedType::isDynamic(extent) ? -1 : extent);
  fillInTerms(tensor.getEncoding(), extents);
  return extents;
}

RankedTensorType makeTensorType(ArrayRef<SymInt> extents, Type element) {
  SmallVector<int64_t> shape;
  for (SymInt extent : extents)
    shape.push_back(extent.known().value_or(-1) == -1 ? ShapedType::kDynamic
                                                      : extent.clamped());
  Attribute terms = withTerms(UnitAttr::get(element.getContext()), extents);
  return RankedTensorType::get(shape, element, dyn_cast<TermsAttr>(terms));
}

Attribute encodingOf(RankedTensorType type) {
  return hasTerms(type) ? Attribute() : type.getEncoding();
}

SymInt areSame(Type a, Type b) {
  if (!Unknowns::current() || !(hasTerms(a) || hasTerms(b)))
    return a == b;
  auto left = dyn_cast<RankedTensorType>(a),
       right = dyn_cast<RankedTensorType>(b);
  if (!left || !right || left.getElementType() != right.getElementType() ||
      encodingOf(left) != encodingOf(right))
    return false;
  return allEqual(*extentsOf(a), *extentsOf(b));
}

} // namespace tosa_rewrite
