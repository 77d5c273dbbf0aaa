#include "core/features/tokens.h"

namespace voxicon {
namespace {

/// she's → she, 's and don't → do, n't. Empty for any other token.
QStringList contractionParts(const QString& token) {
    const qsizetype split = token.endsWith("n't", Qt::CaseInsensitive) ? token.size() - 3 : token.lastIndexOf('\'');
    return split > 0 ? QStringList{token.first(split), token.sliced(split)} : QStringList();
}

} // namespace

QString stripped(QStringView token) {
    while (!token.empty() && token.front().isPunct())
        token.slice(1);
    while (!token.empty() && token.back().isPunct())
        token.chop(1);
    return token.toString().replace(u'’', u'\'');
}

QStringList tokensOf(const QString& text) {
    QStringList tokens = text.simplified().split(' ');
    for (QString& token : tokens)
        token = stripped(token);
    tokens.removeAll("");
    return tokens;
}

QStringList lookUp(const QString& token, const std::function<bool(const QString&)>& has) {
    const auto spelt = [&](const QString& word) {
        return has(word) ? word : has(word.toLower()) ? word.toLower() : QString();
    };
    if (const QString whole = spelt(token); !whole.isEmpty())
        return {whole};
    QStringList parts = contractionParts(token);
    for (QString& part : parts)
        part = spelt(part);
    return parts.contains("") ? QStringList() : parts;
}

QStringList spellingsOf(const QString& token) {
    QStringList all;
    for (const QString& word : QStringList{token} + contractionParts(token))
        all << word << word.toLower();
    return all;
}

int lettersIn(const QString& text) {
    return static_cast<int>(
        std::ranges::count_if(text.toUcs4(), [](char32_t letter) { return QChar::isLetterOrNumber(letter); }));
}

} // namespace voxicon
