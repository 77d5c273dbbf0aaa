#pragma once

#include "core/base/matrix.h"
#include "core/io/sheet.h"

#include <QColor>
#include <QTableView>

namespace voxicon {

/// A table as a plain value. Cells are asked for as they come into view, so its size costs nothing.
struct TextGrid {
    struct Cell {
        QString text;
        QString tip{};
        QColor ground{};
        double order = 0; ///< What a sortable table goes by.
    };

    QStringList rows{};
    QStringList columns{};
    std::function<Cell(int row, int column)> cell{};
    QString caption{}; ///< For an export.
};

[[nodiscard]] Sheet sheetOf(const TextGrid& grid);
[[nodiscard]] TextGrid gridOf(const Sheet& sheet);

class GridView : public QTableView {
public:
    GridView();
    void setGrid(TextGrid grid);
    /// As it is sorted on the screen.
    [[nodiscard]] Sheet sheet() const;

    /// The row of the TextGrid that is shown at `index`.
    [[nodiscard]] int gridRow(const QModelIndex& index) const;

private:
    class Model;
    Model* model_;
};

} // namespace voxicon
