#include "Natives/Workspace.h"

namespace tosa_rewrite {

static thread_local Workspace *innermost = nullptr;

Workspace::Workspace() : outer(std::exchange(innermost, this)) {}

Workspace::~Workspace() { innermost = outer; }

Workspace &Workspace::current() {
  if (innermost)
    return *innermost;
  // The loader, and `--why-not`, call natives outside any driver.
  static thread_local Workspace standing;
  return standing;
}

LazyArray &Workspace::addArray() {
  if (arraysInUse == arrays.size())
    arrays.emplace_back();
  return arrays[arraysInUse++];
}

LoopState &Workspace::loop(size_t slot) {
  if (slot >= loops.size())
    loops.resize(slot + 1);
  return loops[slot];
}

uint64_t Workspace::countCellsRead() const {
  uint64_t count = 0;
  for (size_t index = 0; index < arraysInUse; ++index)
    count += arrays[index].cellsRead;
  return count;
}

void Workspace::finishOp() {
  while (arraysInUse > 0)
    arrays[--arraysInUse] = {};
}

} // namespace tosa_rewrite
