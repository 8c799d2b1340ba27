// The groups of standard natives, one for each source file.

#ifndef TOSA_REWRITE_NATIVES_FAMILIES_H
#define TOSA_REWRITE_NATIVES_FAMILIES_H

#include "Natives/Native.h"

namespace tosa_rewrite {

void addSplatNatives(NativeTable &table);
void addArithmeticNatives(NativeTable &table);
void addAttributeNatives(NativeTable &table);
void addShapeNatives(NativeTable &table);
void addListNatives(NativeTable &table);
void addLayoutNatives(NativeTable &table);
void addChainNatives(NativeTable &table);
void addOpNatives(NativeTable &table);

} // namespace tosa_rewrite

#endif
