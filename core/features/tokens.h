#pragma once

#include <QStringList>

#include <functional>

namespace voxicon {

/// `token` without the punctuation at its ends.
[[nodiscard]] QString stripped(QStringView token);

/// Split on white space, and stripped.
[[nodiscard]] QStringList tokensOf(const QString& text);

/// The rows of a vocabulary that stand for `token`: itself as typed, else in lower case, else the two parts of a
/// contraction as GloVe splits it. Empty if the vocabulary `has` none of these.
[[nodiscard]] QStringList lookUp(const QString& token, const std::function<bool(const QString&)>& has);

/// Every row that lookUp could ask for.
[[nodiscard]] QStringList spellingsOf(const QString& token);

/// Digits count too.
[[nodiscard]] int lettersIn(const QString& text);

} // namespace voxicon
