#pragma once

#include "core/base/error.h"
#include "core/base/resources.h"

#include <QLibrary>

namespace voxicon {

/// A function of one of the program's modules, which hold the libraries that are slow to load.
template <class Function> Function* moduleFunction(const QString& module, const char* name) {
    QLibrary library(modulePath(module));
    if (const QFunctionPointer found = library.resolve(name))
        return reinterpret_cast<Function*>(found);
    if (library.errorString().contains("failed to map"))
        throw std::bad_alloc();
    throw Error(fill(Tr::tr("a part of Voxicon cannot be loaded. Install it again. %1"), library.errorString()));
}

} // namespace voxicon
