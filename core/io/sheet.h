#pragma once

#include <QStringList>

#include <vector>

namespace voxicon {

/// A table of text that is on its way out.
struct Sheet {
    QStringList header{};
    std::vector<QStringList> rows{};
    QString caption{};

    /// The same without the columns that are empty or n/a throughout.
    [[nodiscard]] Sheet withoutBlankColumns() const;
};

// In each of these a cell stays the text that it is, whatever it holds.
[[nodiscard]] QByteArray toTsv(const Sheet& sheet);
[[nodiscard]] QString toHtml(const Sheet& sheet);
/// Needs the booktabs package.
[[nodiscard]] QString toLatex(const Sheet& sheet);

} // namespace voxicon
