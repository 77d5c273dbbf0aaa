#pragma once

#include "core/base/matrix.h"

#include <QByteArray>

namespace voxicon::test {

/// The bytes of a .npy file of doubles. `shape` is as Python writes it, without brackets.
[[nodiscard]] inline QByteArray npyOf(std::span<const double> values, const QByteArray& shape, bool isFortran = false) {
    const QByteArray header = "{'descr': '<f8', 'fortran_order': " + QByteArray(isFortran ? "True" : "False") +
                              ", 'shape': (" + shape + "), }\n";
    return QByteArray("\x93NUMPY\x01\x00", 8) + static_cast<char>(header.size()) + '\0' + header +
           QByteArray(reinterpret_cast<const char*>(values.data()), static_cast<qsizetype>(values.size_bytes()));
}

} // namespace voxicon::test
