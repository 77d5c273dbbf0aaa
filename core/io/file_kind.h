#pragma once

#include <QString>

namespace voxicon {

/// Throws, naming what they are, if they are recognisably not plain text.
void refuseUnlessText(QByteArrayView head);

/// Throws, naming both, if the file is recognisably something else than `needed`, which `signatures` may begin.
void refuseOtherKind(const QString& path, const QString& needed, std::initializer_list<QByteArrayView> signatures);

} // namespace voxicon
